"""What our checker forgives and a judge that compares text, or scans a format, may not."""

import re
from collections.abc import Iterator, Sequence

from solvers.budget import Budget
from solvers.errors import quoted
from solvers.problem import Case, Problem
from solvers.reading.text import plain_text
from solvers.verdicts import Verdict


def strict_faults(problem: Problem[Case], cases: Sequence[Case], output: bytes) -> dict[str, str]:
    """For each kind of departure from the statement's layout, a sentence on the first.

    Empty unless the output is right. Windows line ends and the file's ending are left alone.
    """
    solutions = list(problem.solve_each(cases, Budget()))
    verdicts = [explain() for _, explain in problem.judge(cases, output, solutions)]
    if any(verdict.outcome is not Verdict.OK for verdict in verdicts):
        return {}
    exact = problem.format_answers(
        [
            solution if verdict.moves is None else solution._replace(moves=verdict.moves)
            for solution, verdict in zip(solutions, verdicts, strict=True)
        ]
    )
    faults: dict[str, str] = {}
    if odd := re.search(rb"[^ -~\t\r\n]", output):
        line = output.count(b"\n", 0, odd.start()) + 1
        faults["encoding"] = f"line {line} holds bytes that are not plain ASCII text"
    if output != exact:
        for kind, sentence in _departures(plain_text(output), exact.decode()):
            faults.setdefault(kind, sentence)
    return faults


def _departures(text: str, exact: str) -> Iterator[tuple[str, str]]:
    """The texts differ only in white space, so the characters between locate a line in both."""
    wanted, at = {}, 0
    for line in exact.splitlines():
        wanted[at] = line
        at += _ink(line)
    at = 0
    for number, line in enumerate(text.rstrip().split("\n"), 1):
        model, ink = wanted.get(at), _ink(line)
        at += ink
        if not ink:
            yield "blank", f"line {number} is blank, and the statement has no blank lines"
        elif model is None or line == model:
            continue
        elif ink > _ink(model):
            yield "joined", f"line {number} goes on after {quoted(model)}, which should end it"
        elif ink < _ink(model):
            yield "split", f"line {number} ends in the middle of {quoted(model)}"
        elif line.rstrip() == model:
            yield "trailing", f"line {number} ends in white space"
        else:
            yield "spacing", f"line {number} is {quoted(line)}; the statement has {quoted(model)}"


def _ink(line: str) -> int:
    return len("".join(line.split()))
