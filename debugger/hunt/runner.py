"""Runs experiments through whatever can start the program, and counts what they cost."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Generic, Protocol, TypeVar

from debugger.evidence import Run
from debugger.hunt.run_log import Notebook, Trial, key_of
from solvers.budget import Budget
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

Item = TypeVar("Item")
_RUNS_IN_A_WAVE = 2  # fixed, so that the findings do not depend on the machine
_LONGEST_WAIT = 15  # seconds by the clock for one allowance, since a program may sleep
_LEAST_COST = 0.01  # seconds charged for a run, which also caps their number


class Started(Protocol):
    def result(self) -> Run: ...
    def cancel(self) -> None: ...


Start = Callable[[bytes, float | None], Started]  # an input, and a lower time limit for it


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


class Lab(Generic[Case]):
    """Effort is counted in the program's CPU time, so a busy machine changes no finding."""

    def __init__(self, problem: Problem[Case], start: Start, limit: float, workers: int) -> None:
        self.problem, self.notebook, self.limit = problem, Notebook(problem), limit
        self._start, self._workers = start, workers
        self.packs = False  # whether to send many one-case experiments in one input
        self.patience: float | None = None  # a lower time limit, for finding a hang
        self.cost = 0.0
        self.runs = self.cases_run = 0
        self.slowest = self.peak = 0.0
        self._most_cost, self._clock = 0.0, Budget()

    def allow(self, cost: float) -> None:
        """Set what the experiments from now on may cost."""
        self._most_cost, self._clock = self.cost + cost, Budget(_LONGEST_WAIT)

    def affordable(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, for as long as the allowance lasts."""
        return takewhile(lambda _: self.cost < self._most_cost and self._clock.left > 0, items)

    @property
    def width(self) -> int:
        """How many experiments are worth making before looking at the results."""
        return _RUNS_IN_A_WAVE * (self.problem.judge_cases if self._packing else 1)

    @property
    def _packing(self) -> bool:
        return self.packs and self.notebook.keeps_cases_apart

    def run_each(self, inputs: Iterable[Sequence[Case]]) -> Iterator[Trial[Case]]:
        """Trials in order. Runs started ahead leave no trace if the caller stops early."""
        waiting: deque[tuple[Sequence[Case], Started]] = deque()
        rest = iter(inputs)
        try:
            while True:
                for cases in islice(rest, self._workers - len(waiting)):
                    waiting.append((cases, self._start(self.problem.format(cases), self.patience)))
                if not waiting:
                    return
                cases, run = waiting[0][0], self._finish(waiting[0][1])
                waiting.popleft()
                self.cases_run += len(cases)
                yield self.notebook.record(cases, run)
        finally:
            for _, started in waiting:
                started.cancel()

    def trial(self, cases: Sequence[Case]) -> Trial[Case]:
        """A run on this very input."""
        return self.notebook.trials.get(key_of(cases)) or next(self.run_each([cases]))

    def learn(self, inputs: Iterable[Sequence[Case]]) -> None:
        """Let the notebook know how these inputs fare, as far as the allowance goes."""
        unknown = list({key_of(i): i for i in inputs if not self.notebook.result(i)}.values())
        if self._packing:
            cases = [case for cases in unknown for case in cases]
            unknown = list(batched(cases, self.problem.judge_cases))
        for wave in self.affordable(batched(unknown, _RUNS_IN_A_WAVE)):
            deque(self.run_each(wave), 0)

    def passes_as(self, cases: Sequence[Case], text: bytes) -> bool:
        """Whether the answers are right when the cases are written in some other way."""
        run = self._finish(self._start(text, self.patience))
        return not self.notebook.judge(cases, run)[0].failed

    def _finish(self, started: Started) -> Run:
        run = started.result()
        waited = (self.patience or self.limit) if run.verdict is Verdict.TIME_LIMIT else 0
        self.cost += max(run.seconds, waited, _LEAST_COST)
        self.runs += 1
        self.slowest, self.peak = max(self.slowest, run.seconds), max(self.peak, run.megabytes)
        return run
