"""What our checker forgives and a judge that compares text, or scans a format, may not."""

import re
from collections.abc import Iterator, Sequence

from solvers.budget import Budget
from solvers.errors import quoted
from solvers.i18n import Message, _
from solvers.problem import Case, Problem
from solvers.reading.text import decoded, half_width, plain_text
from solvers.verdicts import Verdict


def strict_faults(problem: Problem[Case], cases: Sequence[Case], output: bytes) -> list[Message]:
    """The first of each kind of departure from the statement's layout, if the output is right.

    Windows line ends and the file's ending are left alone.
    """
    solutions = list(problem.solve_each(cases, Budget()))
    judgements = [explain() for _verdict, explain in problem.judge(cases, output, solutions)]
    if any(judgement.outcome is not Verdict.OK for judgement in judgements):
        return []
    exact = problem.format_answers(
        [
            solution if judgement.moves is None else solution._replace(moves=judgement.moves)
            for solution, judgement in zip(solutions, judgements, strict=True)
        ]
    )
    first_of_kind: dict[str, Message] = {}
    for fault in _departures(output, exact) if output != exact else ():
        first_of_kind.setdefault(fault.msgid, fault)
    return list(first_of_kind.values())


def _departures(output: bytes, exact: bytes) -> Iterator[Message]:
    """Each line that is not as in `exact`.

    The texts differ only in white space, so a count of other characters locates a line in both.
    """
    if odd := re.search(rb"[^ -~\t\r\n]", output):
        number = output.count(b"\n", 0, odd.start()) + 1
        wide = next((each for each in decoded(output) if half_width(each) != each), None)
        if wide:
            yield _("the output holds the full-width '{wide}'", wide=wide)
        else:
            yield _("output line {line} holds bytes that are not plain ASCII text", line=number)
    wanted, at = {}, 0
    for line in exact.decode().splitlines():
        wanted[at] = line
        at += _visible(line)
    at = 0
    for number, line in enumerate(plain_text(output).rstrip().split("\n"), 1):
        expected, visible = wanted.get(at), _visible(line)
        at += visible
        facts = {"line": number, "found": quoted(line), "expected": quoted(expected or "")}
        if not visible:
            yield _("output line {line} is blank, and the statement has no blank lines", **facts)
        elif expected is None or line == expected:
            continue
        elif visible > _visible(expected):
            yield _("output line {line} goes on after {expected}, which should end it", **facts)
        elif visible < _visible(expected):
            yield _("output line {line} ends in the middle of {expected}", **facts)
        elif line.rstrip() == expected:
            yield _("output line {line} ends in white space", **facts)
        else:
            yield _("output line {line} is {found}; the statement has {expected}", **facts)


def _visible(line: str) -> int:
    return len("".join(line.split()))
