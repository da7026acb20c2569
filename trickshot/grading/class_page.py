"""The coach's page: the class, grouped by mistake, the commonest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from solvers.i18n import _, capitalized, ngettext
from solvers.verdicts import Verdict
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.tables import figures
from trickshot.grading.templating import render


class _Standing(IntEnum):
    """The order of the page's groups."""

    FAILED = auto()
    MUST_CHANGE = auto()
    WARNED = auto()
    PASSED = auto()
    NOT_JUDGED = auto()


class _Group(NamedTuple):
    standing: _Standing
    title: str


def class_page(
    settings: Settings, grades: Sequence[Grade], pages: Sequence[str], left_out: Sequence[str]
) -> bytes:
    groups = defaultdict(list)
    for grade, page in zip(grades, pages, strict=True):
        groups[_group(grade)].append((grade, page, _detail(grade), figures(grade)))
    order = sorted(groups, key=lambda group: (group.standing, -len(groups[group]), group.title))
    verdicts = Counter(grade.finding.verdict for grade in grades)
    return render(
        "class.html",
        settings=settings,
        headline=ngettext(
            "{passed} of {count:,} program passed",
            "{passed} of {count:,} programs passed",
            len(grades),
            passed=verdicts[Verdict.OK],
        ),
        verdicts=sorted(
            verdicts.most_common(),
            key=lambda item: (item[0] is not Verdict.OK, item[0] is Verdict.NOT_JUDGED),
        ),
        groups=[(group.title, groups[group]) for group in order],
        left_out=left_out,
        allowances=sorted({grade.limits.allowance for grade in grades if grade.limits}),
    ).encode()


def _group(grade: Grade) -> _Group:
    if grade.finding.failed:
        return _Group(_Standing.FAILED, capitalized(grade.finding.cause))
    if not grade.finding.judged:
        return _Group(_Standing.NOT_JUDGED, "Not judged")
    if grade.finding.changes_due:
        return _Group(_Standing.MUST_CHANGE, "Right answers, with lines that must change")
    if grade.finding.warnings:
        return _Group(_Standing.WARNED, "Passed, with a warning")
    return _Group(_Standing.PASSED, "Passed")


def _detail(grade: Grade) -> str:
    """What sets this student apart within the group."""
    finding, line = grade.finding, grade.finding.line
    if finding.fix:
        return finding.fix.headline
    if line and grade.name.endswith(line.file):
        return _("line {number}: {note}", number=line.number, note=line.note)
    if line:
        return str(line)
    if finding.passed:
        return " · ".join(warning.message for warning in finding.warnings)
    return finding.reason
