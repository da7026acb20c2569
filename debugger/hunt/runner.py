"""Runs experiments through whatever can start the program, and counts what they cost."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, takewhile
from typing import Generic, Protocol, TypeVar

from debugger.evidence import Run
from debugger.hunt.run_log import RunLog
from debugger.hunt.shrinking import batched
from debugger.hunt.sizes import key_of
from debugger.hunt.trial import Trial, judged
from solvers.budget import Budget
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

Item = TypeVar("Item")
_RUNS_IN_A_BATCH = 2  # fixed, so that the findings do not depend on the machine
_LONGEST_WAIT = 15  # seconds by the clock for one allowance, since a program may sleep
_LEAST_COST = 0.01  # seconds charged for a run, which also caps their number


class PendingRun(Protocol):
    def result(self) -> Run: ...
    def cancel(self) -> None: ...


StartRun = Callable[[bytes, float | None], PendingRun]  # an input, and a lower time limit for it


class BudgetedRunner(Generic[Case]):
    """Runs inputs and logs them, within an allowance of the program's own CPU time.

    Counting that instead of the clock means that a busy machine changes no finding.
    """

    def __init__(
        self, problem: Problem[Case], start: StartRun, time_limit: float, workers: int
    ) -> None:
        self.problem, self.log, self.time_limit = problem, RunLog(problem), time_limit
        self._start, self._workers = start, workers
        self.may_share_inputs = False  # whether one input may hold many one-case experiments
        self.short_time_limit: float | None = None  # for finding a hang
        self.runs = self.cases_run = 0
        self.most_seconds = self.most_megabytes = 0.0
        self._cost, self._allowance, self._clock = 0.0, 0.0, Budget()

    def allow(self, seconds: float) -> None:
        """Set what the experiments from now on may cost."""
        self._allowance, self._clock = self._cost + seconds, Budget(_LONGEST_WAIT)

    @contextmanager
    def time_limit_of(self, seconds: float) -> Iterator[None]:
        """Run under a short time limit. Its time-outs prove nothing, and are then forgotten."""
        self.short_time_limit, before = seconds, set(self.log.trials)
        try:
            yield
        finally:
            self.short_time_limit = None
            for key, trial in list(self.log.trials.items()):
                if key not in before and trial.verdict is Verdict.TIME_LIMIT:
                    self.log.forget(trial.cases)

    def affordable(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, for as long as the allowance lasts."""
        return takewhile(lambda _: self._cost < self._allowance and self._clock.left > 0, items)

    @property
    def batch_size(self) -> int:
        """How many experiments are worth making before looking at the results."""
        return _RUNS_IN_A_BATCH * (self.problem.judge_cases if self._shares_inputs else 1)

    def run_each(self, inputs: Iterable[Sequence[Case]]) -> Iterator[Trial[Case]]:
        """Trials in order. Runs started ahead leave no trace if the caller stops early."""
        pending: deque[tuple[Sequence[Case], PendingRun]] = deque()
        rest = iter(inputs)
        try:
            while True:
                for cases in islice(rest, self._workers - len(pending)):
                    given = self.problem.format(cases)
                    pending.append((cases, self._start(given, self.short_time_limit)))
                if not pending:
                    return
                cases, run = pending[0][0], self._finish(pending[0][1])
                pending.popleft()
                self.cases_run += len(cases)
                yield self.log.record(cases, run)
        finally:
            for _, started in pending:
                started.cancel()

    def trial(self, cases: Sequence[Case]) -> Trial[Case]:
        """A run on this very input, from the log if it has one."""
        return self.log.trials.get(key_of(cases)) or next(self.run_each([cases]))

    def run_unknown(self, inputs: Iterable[Sequence[Case]]) -> None:
        """Run those inputs whose verdict the log lacks, as far as the allowance goes."""
        unknown = list({key_of(i): i for i in inputs if self.log.verdict(i) is None}.values())
        if self._shares_inputs:
            cases = [case for cases in unknown for case in cases]
            unknown = list(batched(cases, self.problem.judge_cases))
        for batch in self.affordable(batched(unknown, _RUNS_IN_A_BATCH)):
            list(self.run_each(batch))

    def passes_as(self, cases: Sequence[Case], given: bytes) -> bool:
        """Whether the answers are right when the cases are written in some other way."""
        run = self._finish(self._start(given, self.short_time_limit))
        return not judged(self.problem, cases, run).failed

    @property
    def _shares_inputs(self) -> bool:
        return self.may_share_inputs and self.log.cases_are_independent

    def _finish(self, started: PendingRun) -> Run:
        run = started.result()
        limit = self.short_time_limit or self.time_limit
        waited = limit if run.verdict is Verdict.TIME_LIMIT else 0
        self._cost += max(run.seconds, waited, _LEAST_COST)
        self.runs += 1
        self.most_seconds = max(self.most_seconds, run.seconds)
        self.most_megabytes = max(self.most_megabytes, run.megabytes)
        return run
