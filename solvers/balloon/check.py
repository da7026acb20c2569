"""The checker: one number for each case, compared with a proved score."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.balloon.solve import solve_each
from solvers.budget import Budget
from solvers.errors import InputError, counted, quoted
from solvers.problem import Outcome, Solution, Verdict
from solvers.reading.text import plain_text


def check(cases: Sequence[BalloonCase], data: bytes, budget: Budget) -> Iterator[Verdict]:
    """One verdict for each case. Output that is left over is charged to the last."""
    try:
        text = plain_text(data)
    except InputError as fault:
        yield from (Verdict(Outcome.WRONG_FORMAT, str(fault)) for _ in cases)
        return
    words, solutions = _words(text), solve_each(cases, budget)
    for number, (case, solution) in enumerate(zip(cases, solutions, strict=True), 1):
        verdict = _judge(case, solution, next(words, None))
        if number == len(cases) and verdict.outcome is Outcome.OK and (extra := next(words, None)):
            reason = f"extra output after the last case, from line {extra[0]}"
            verdict = Verdict(Outcome.WRONG_ANSWER, reason)
        yield verdict


def _words(text: str) -> Iterator[tuple[int, str]]:
    line, at = 1, 0
    for match in re.finditer(r"\S+", text):
        line, at = line + text.count("\n", at, match.start()), match.start()
        yield line, match[0]


def _judge(case: BalloonCase, solution: Solution, answer: tuple[int, str] | None) -> Verdict:
    if answer is None:
        return Verdict(Outcome.WRONG_ANSWER, "output missing: it ends before this case")
    line, word = answer
    if not re.fullmatch(r"[-+]?\d{1,30}", word, re.ASCII):
        reason = f"line {line}: expected a whole number, found {quoted(word)}"
        return Verdict(Outcome.WRONG_FORMAT, reason)
    if not solution.proved:
        return Verdict(Outcome.FAIL, "the best score is not proved, so this cannot be judged")
    if int(word) == solution.best:
        return Verdict(Outcome.OK, f"the answer is {solution.best}")
    reason = f"line {line}: expected {solution.best}, found {int(word)}; {_plan(case, solution)}"
    return Verdict(Outcome.WRONG_ANSWER, reason)


def _plan(case: BalloonCase, solution: Solution) -> str:
    if solution.best == -1:
        return f"{counted(case.shots, 'shot')} cannot pop every balloon"
    popped_by = rules.replay(case, solution.moves)
    steps = [
        f"shot {shot + 1} pops {rules.name_balloons(np.flatnonzero(popped_by == shot))} for {gain}"
        for shot, gain in enumerate(rules.earnings(case, popped_by).tolist())
    ]
    return "; ".join(steps) or "there is no balloon to pop"
