"""Judges a program on seeded inputs, and explains its first failure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from threading import Event

from solvers.hunt.diagnosis import Hunt
from solvers.hunt.evidence import COMPILE_ERROR, Run
from solvers.hunt.finding import Finding
from solvers.hunt.lab import Lab, Start
from solvers.hunt.notebook import Trial, is_small
from solvers.problem import Case, Problem
from solvers.strictness import strict_faults
from trickshot.judge import JUDGE_MEGABYTES, CompileError, Program

_NEAR_THE_LIMIT = 0.8


def examine(
    problem: Problem[Case],
    program: Program,
    seed: int,
    seconds: float = 0,
    show: Callable[[str], None] = lambda _: None,
    *,
    workers: int = 2,
    tiny: bool = False,
    first: Iterable[Sequence[Case]] = (),
    tell: Callable[[Finding[Case]], None] = lambda _: None,
) -> Finding[Case]:
    """Run `first` and the seed's core inputs, then others until `seconds` have passed.

    `tell` hears of each failure on the way to the smallest.
    """
    with _starter(program, workers) as start:
        lab = Lab(problem, start, program.limits.seconds, workers)
        hunt = Hunt(lab, seed, 1 if tiny else problem.judge_fewest_points, show, tell)
        if failure := hunt.search(seconds, first):
            failure, finding = hunt.explain(failure)
            tell(finding)
            show(f"{failure.verdict}; looking for the line")
            line = program.locate(problem.format(failure.cases), failure.run)
            run = failure.run
            finding = replace(finding, line=line, seconds=run.seconds, megabytes=run.megabytes)
        else:
            show("passed; looking for faults that did no harm")
            warnings = list(_warnings(problem, program, lab))
            finding = Finding(warnings=warnings, seconds=lab.slowest, megabytes=lab.peak)
    return replace(finding, inputs_tried=lab.runs, cases_tried=lab.cases_run)


def not_compiled(error: CompileError) -> Finding[Case]:
    return Finding(
        verdict=COMPILE_ERROR,
        reason=error.line.note if error.line else "the program could not be built",
        line=error.line,
        compiler_message=error.message,
    )


class _Started:
    def __init__(
        self, pool: ThreadPoolExecutor, program: Program, given: bytes, seconds: float | None
    ) -> None:
        self._stop = Event()
        self._future = pool.submit(program.run, given, seconds, self._stop)

    def result(self) -> Run:
        return self._future.result()

    def cancel(self) -> None:
        self._future.cancel()
        self._stop.set()


@contextmanager
def _starter(program: Program, workers: int) -> Iterator[Start]:
    with ThreadPoolExecutor(workers) as pool:
        try:
            yield lambda given, seconds: _Started(pool, program, given, seconds)
        except BaseException:
            program.close()  # or leaving the pool would wait for a run that hangs
            raise


def _warnings(problem: Problem[Case], program: Program, lab: Lab[Case]) -> Iterator[str]:
    trials: list[Trial[Case]] = list(lab.notebook.trials.values())
    small = [trial for trial in trials if is_small(trial.cases) and len(trial.cases) > 2][:2]
    faults: dict[str, str] = {}
    for trial in small:
        faults = strict_faults(problem, trial.cases, trial.run.output) | faults
    for fault in faults.values():
        yield f"A stricter judge would refuse the output: {fault}."
    largest = max(trials, key=lambda trial: sum(len(case.points) for case in trial.cases))
    inputs = [*(trial.cases for trial in small), largest.cases[:6]]
    for line in program.warnings(map(problem.format, inputs)):
        yield f"{line}\n    {line.text}"
    limits = program.limits
    is_bare = not program.files  # its language is unknown, so it may have an allowance
    seconds = problem.judge_seconds if is_bare else limits.seconds
    megabytes = limits.megabytes or JUDGE_MEGABYTES
    for used, limit, unit in ((lab.slowest, seconds, "s"), (lab.peak, megabytes, "MB")):
        if used > _NEAR_THE_LIMIT * limit:
            side = "past" if used > limit else "close to"
            yield f"One run took {used:.3g} {unit}, {side} the judge's limit of {limit:g} {unit}."
