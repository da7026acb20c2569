"""Looks for an input that a program fails, shrinks it, and names the mistake if it is known."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import Generic, NamedTuple

import numpy as np

from solvers import Budget
from solvers.problem import Case, Outcome, Problem
from trickshot.runner import TIME_OUT, Run
from trickshot.shrinker import Shrinker

_SHRINK_SECONDS = 30
_FRESH_STARTS = 4
_DIAGNOSIS_SECONDS = 5
_DIAGNOSIS_INPUTS = 60
_LEAST_EVIDENCE = 3  # failures, on different inputs, that a misreading must predict


class Failure(NamedTuple, Generic[Case]):
    cases: Sequence[Case]
    run: Run
    verdict: str
    reason: str
    culprit: int = 0  # the case at fault, where that is known

    @property
    def points(self) -> int:
        return sum(len(case.points) for case in self.cases)


class Stress(Generic[Case]):
    """Every input follows from the seed, so a run repeats unless it meets a time cap."""

    def __init__(
        self,
        problem: Problem[Case],
        run: Callable[[bytes], Run],
        seed: int,
        show: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._problem, self._run, self._show = problem, run, show
        self._rng = np.random.default_rng(seed)
        self.runs = self.cases_tried = 0

    def search(self, seconds: float) -> Failure[Case] | None:
        budget = Budget(seconds, self._show)
        for cases in self._inputs():
            failure = self._try(cases)[1]
            if failure and failure.verdict == TIME_OUT:  # a busy machine can stall anything once
                failure = self._try(cases)[1]
            if failure:
                return failure
            if budget.left <= 0:
                break
            budget.report(lambda: f"{budget.spent:.0f} s: passed {self.cases_tried:,} cases")
        return None

    def shrink(self, failure: Failure[Case], fewest_points: int) -> Failure[Case]:
        """Shrinking can stall above the smallest input, so it restarts from fresh failures."""
        budget = Budget(_SHRINK_SECONDS / (2 if failure.verdict == TIME_OUT else 1), self._show)
        found = {self._problem.format(failure.cases): failure}
        passed: set[bytes] = set()

        def fails(cases: Sequence[Case]) -> bool:
            text = self._problem.format(cases)
            if text not in found and text not in passed and budget.left > 0:
                budget.report(lambda: f"{failure.verdict}; shrinking, {budget.spent:.0f} s")
                result = self._try(cases)[1]
                if result and (result.run.verdict == failure.run.verdict):
                    found[text] = result
                else:
                    passed.add(text)
            return text in found

        shrinker = Shrinker(self._problem, fails, fewest_points, budget)
        best = shrinker.fewer_points(failure.cases, failure.culprit)
        fresh = islice(self._small_inputs(), 0 if failure.verdict == TIME_OUT else 30)
        for cases in islice(filter(fails, fresh), _FRESH_STARTS):
            if _size(best) <= (max(fewest_points, 2), 1):
                break
            best = min(best, shrinker.fewer_points(cases), key=_size)
        return found[self._problem.format(shrinker.smaller_numbers(best))]

    def diagnose(self, failure: Failure[Case]) -> str | None:
        """The one known misreading that predicts all of the program's output, right or wrong."""
        if failure.run.verdict or failure.points > 50:
            return None
        suspects = [
            misreading
            for misreading in self._problem.traps().misreadings
            if misreading.explains(failure.cases, failure.run.output)
        ]
        budget, evidence = Budget(_DIAGNOSIS_SECONDS, self._show), 0
        for tried, cases in enumerate(islice(self._small_inputs(), _DIAGNOSIS_INPUTS), 1):
            if not suspects or budget.left <= 0:
                break
            budget.report(lambda: "comparing with known mistakes")
            run, wrong = self._try(cases)
            suspects = [s for s in suspects if not run.verdict and s.explains(cases, run.output)]
            evidence += wrong is not None
            names = {suspect.solver_that for suspect in suspects}
            if len(names) == 1 and evidence >= _LEAST_EVIDENCE and tried >= 12:
                return names.pop()
        return None

    def _try(self, cases: Sequence[Case]) -> tuple[Run, Failure[Case] | None]:
        self.runs, self.cases_tried = self.runs + 1, self.cases_tried + len(cases)
        run = self._run(self._problem.format(cases))
        if run.verdict:
            return run, Failure(cases, run, run.verdict, run.detail)
        for index, verdict in enumerate(self._problem.check(cases, run.output, Budget())):
            if verdict.outcome is not Outcome.OK:
                reason = f"case {index + 1}: {verdict.reason}"
                return run, Failure(cases, run, verdict.outcome.label, reason, index)
        return run, None

    def _draw(self, probes: Sequence[Callable[..., Case]], cases: int) -> list[Case]:
        order = np.resize(self._rng.permutation(len(probes)), cases)
        return [probes[probe](self._rng) for probe in self._rng.permutation(order)]

    def _small_inputs(self) -> Iterator[list[Case]]:
        while True:
            yield self._draw(list(self._problem.traps().probes.values()), self._problem.judge_cases)

    def _inputs(self) -> Iterator[list[Case]]:
        """One case first, since it shrinks fastest. Large cases come once small ones pass."""
        problem, small = self._problem, self._small_inputs()
        light, heavy = (
            list(problem.traps().probes.values()),
            list(problem.traps().heavy_probes.values()),
        )
        yield self._draw(light[:1], 1)
        for lap in count():
            yield from islice(small, 12)
            yield self._draw(light, 1 + lap % 3)
            yield self._draw(heavy, len(heavy)) + self._draw(light, 2)
            if lap % 4 == 1:
                yield self._draw(heavy, problem.judge_cases)


def _size(cases: Sequence[Case]) -> tuple[int, int]:
    return sum(len(case.points) for case in cases), len(cases)
