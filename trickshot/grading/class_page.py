"""The coach's page: the class, grouped by mistake, the commonest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from solvers.errors import counted
from solvers.verdicts import Verdict
from trickshot.grading.marking import Result, Terms
from trickshot.grading.markup import filled, sentence
from trickshot.grading.tables import figures

_LAST_GROUPS = ("Passed, with a warning", "Passed", "Not judged")


class _Row(NamedTuple):
    name: str
    page: str
    verdict: str
    detail: str
    figures: str


def class_page(
    terms: Terms, results: Sequence[Result], pages: Sequence[str], left_out: Sequence[str]
) -> bytes:
    groups = defaultdict(list)
    for result, page in zip(results, pages, strict=True):
        seconds, megabytes = figures(result)
        used = f"{seconds} s · {megabytes} MB" if seconds else ""
        row = _Row(result.name, page, result.finding.verdict.value, _detail(result), used)
        groups[_title(result)].append(row)
    failures = sorted(groups.keys() - _LAST_GROUPS, key=lambda title: (-len(groups[title]), title))
    verdicts = Counter(result.finding.verdict for result in results)
    return filled(
        "class.html",
        terms=terms,
        headline=f"{verdicts[Verdict.OK]} of {counted(len(results), 'program')} passed",
        verdicts=sorted(
            verdicts.most_common(),
            key=lambda item: (item[0] is not Verdict.OK, item[0] is Verdict.NOT_JUDGED),
        ),
        groups=[(title, groups[title]) for title in (*failures, *_LAST_GROUPS) if title in groups],
        left_out=left_out,
        allowances=sorted({result.limits.allowance for result in results if result.limits}),
    ).encode()


def _title(result: Result) -> str:
    warned, passed, not_judged = _LAST_GROUPS
    if not result.finding.judged:
        return not_judged
    if result.finding.passed:
        return warned if result.finding.warnings else passed
    return sentence(result.finding.cause)


def _detail(result: Result) -> str:
    """What sets this student apart within the group."""
    finding = result.finding
    if line := finding.line:
        place = "line" if result.name.endswith(line.file) else f"{line.file}, line"
        return f"{place} {line.number}: {line.note}"
    return (
        " ".join(w.splitlines()[0] for w in finding.warnings) if finding.passed else finding.reason
    )
