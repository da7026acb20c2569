"""The inputs on which mutants are tried before any is built on its own."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Generic

from debugger.hunt.inputs import small_cases
from debugger.hunt.sizes import is_small, point_count
from debugger.repair.mutants import ORIGINAL, Batch, Outcome
from solvers.budget import Budget
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

_LONE_CASES = 5
_FEW_POINTS = 7  # even a slow method takes no time for these
# What a mutant may take for a quick input, beyond a multiple of the original's time.
_MILLISECONDS = {"C": 8, "C++": 8, "Java": 10, "Python": 25}
_SHARED_MILLISECONDS = 1000  # few mutants can have longer


class Screen(Generic[Case]):
    """One input, with its solutions. Most mutants print the same, so verdicts are kept."""

    def __init__(self, problem: Problem[Case], cases: Sequence[Case], is_quick: bool) -> None:
        self._problem, self._cases, self._is_quick = problem, cases, is_quick
        self.given, self.size = problem.format(cases), len(cases)
        self._solutions = list(problem.solve_each(cases, Budget()))
        self.right_output = problem.format_answers(self._solutions)
        self._most_bytes = 2 * len(self.right_output) + 500
        self._right_cases = cache(self._judge)
        self._original: Outcome | None = None

    def results(self, batch: Batch, numbers: Sequence[int]) -> dict[int, frozenset[int]]:
        """The cases that each mutant gets right."""
        milliseconds = int(1000 * batch.workspace.limits.seconds)
        if self._is_quick:
            least = _MILLISECONDS[batch.workspace.language.name]
            milliseconds = least + _SHARED_MILLISECONDS // (1 + len(numbers))
            if len(batch.numbers) > 1 and not self._original:  # one alone may have no switch
                [self._original] = batch.run([ORIGINAL], self.given, 10 * least, self._most_bytes)
            if self._original and self._original.output is not None:
                milliseconds += 3 * self._original.milliseconds
        outcomes = batch.run(numbers, self.given, milliseconds, self._most_bytes)
        return dict(
            zip(numbers, (self._right_cases(each.output) for each in outcomes), strict=True)
        )

    @property
    def right_before(self) -> frozenset[int]:
        """The cases that the original is known to get right."""
        return self._right_cases(self._original.output if self._original else None)

    def _judge(self, output: bytes | None) -> frozenset[int]:
        if output is None:
            return frozenset()
        verdicts = self._problem.judge(self._cases, output, self._solutions)
        return frozenset(at for at, (verdict, _why) in enumerate(verdicts) if verdict is Verdict.OK)


def quick_screens(problem: Problem[Case], failure: Sequence[Case], seed: int) -> list[Screen[Case]]:
    """For every mutant: the smallest failure, if it is small, then files of very small cases."""
    few = _cases_of_few_points(problem, seed)
    files = [list(islice(few, size)) for size in (problem.judge_cases // 2, problem.judge_cases)]
    inputs = [failure, *files] if is_quick(failure) else files
    return [Screen(problem, cases, is_quick=True) for cases in inputs]


def slow_screens(
    problem: Problem[Case], failure: Sequence[Case], seed: int
) -> Iterator[Screen[Case]]:
    """For the few that are left, when their turn comes."""
    if not is_quick(failure):
        yield Screen(problem, failure, is_quick=False)
    cases = list(islice(small_cases(problem, seed, 8), problem.judge_cases))
    yield Screen(problem, cases, is_quick=False)


def output_words(screens: Sequence[Screen[Case]]) -> list[str]:
    """The words in the screens' right outputs."""
    text = b" ".join(screen.right_output for screen in screens).decode()
    return sorted(set(re.findall("[A-Za-z]+", text)))


def lone_cases(problem: Problem[Case], seed: int) -> list[Screen[Case]]:
    several = (case for case in _cases_of_few_points(problem, seed) if point_count(case) > 3)
    return [Screen(problem, [case], is_quick=True) for case in islice(several, _LONE_CASES)]


def _cases_of_few_points(problem: Problem[Case], seed: int) -> Iterator[Case]:
    return (case for case in small_cases(problem, seed, 7) if point_count(case) <= _FEW_POINTS)


def is_quick(cases: Sequence[Case]) -> bool:
    return is_small(cases) and len(cases) <= 3
