"""The coach's page: the class, grouped by mistake, the commonest first."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from solvers.i18n import _, capitalized, joined
from solvers.verdicts import Verdict
from trickshot import terminal
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.marks import Mark
from trickshot.grading.submissions import Kind, Submission
from trickshot.grading.tables import figures, passes
from trickshot.grading.templating import render
from viz.export.page import LANGUAGE_TAGS


class _Standing(IntEnum):
    """The order of the page's groups."""

    FAILED = auto()
    MUST_CHANGE = auto()
    WARNED = auto()
    PASSED = auto()
    NOT_JUDGED = auto()
    NO_ATTEMPT = auto()


class _Group(NamedTuple):
    standing: _Standing
    title: str


def class_page(
    settings: Settings,
    marks: Sequence[Mark],
    pages: Mapping[Submission, str],
    left_out: Sequence[str],
) -> bytes:
    groups, grades = defaultdict(list), [mark.grade for mark in marks]
    for mark in marks:
        detail = terminal.localized(_detail(mark.grade))  # before the template shortens it
        groups[_group(mark.grade)].append((mark, detail, figures(mark.grade)))
    order = sorted(groups, key=lambda group: (group.standing, -len(groups[group]), group.title))
    verdicts = Counter(grade.finding.verdict for grade in grades)
    return render(
        "class.html",
        language=LANGUAGE_TAGS[terminal.locale],
        settings=settings,
        headline=passes(marks),
        pages=pages,
        verdicts=sorted(
            verdicts.most_common(),
            key=lambda item: (item[0] is not Verdict.OK, item[0] is Verdict.NOT_JUDGED),
        ),
        groups=[(group.title, groups[group]) for group in order],
        left_out=left_out,
        allowances=sorted({grade.limits.allowance for grade in grades if grade.limits}),
    ).encode()


def _group(grade: Grade) -> _Group:
    if grade.kind is Kind.OTHER_PROBLEM:
        return _Group(_Standing.NO_ATTEMPT, _("For another problem"))
    if grade.kind is Kind.NO_SOURCE:
        return _Group(_Standing.NO_ATTEMPT, _("Nothing usable was handed in"))
    if grade.finding.failed:
        return _Group(_Standing.FAILED, capitalized(grade.finding.cause))
    if not grade.finding.judged:
        return _Group(_Standing.NOT_JUDGED, _("Not judged"))
    if grade.finding.changes_due:
        return _Group(_Standing.MUST_CHANGE, _("Right answers, with lines that must change"))
    if grade.finding.warnings:
        return _Group(_Standing.WARNED, _("Passed, with a warning"))
    return _Group(_Standing.PASSED, _("Passed"))


def _detail(grade: Grade) -> str:
    """What sets this student apart within the group."""
    finding, line = grade.finding, grade.finding.line
    if finding.fix:
        return finding.fix.headline
    if line and grade.name.endswith(line.file):
        return _("line {number}: {note}", number=line.number, note=line.note)
    if line:
        return line.message
    if finding.passed:
        return joined(" · ", (warning.message for warning in finding.warnings))
    return finding.reason
