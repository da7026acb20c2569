"""Judges a program on seeded inputs, and explains its first failure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from threading import Event
from weakref import WeakSet

from debugger.errors import describe_error
from debugger.evidence import Run
from debugger.finding import Finding, RunWarning
from debugger.hunt.diagnosis import Hunt
from debugger.hunt.runner import BudgetedRunner, StartRun
from debugger.hunt.sizes import is_small
from debugger.hunt.trial import Trial
from debugger.running import JUDGE_MEGABYTES, Cancelled, CompileError, JudgeError, Program
from debugger.strictness import strict_faults
from solvers.i18n import Message, _, joined
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

_NEAR_THE_LIMIT = 0.8


def examine(
    problem: Problem[Case],
    program: Program,
    seed: int,
    seconds: float = 0,
    on_progress: Callable[[Message], None] = lambda _text: None,
    *,
    workers: int = 2,
    tiny: bool = False,
    first: Iterable[Sequence[Case]] = (),
    on_failure: Callable[[Finding[Case]], None] = lambda _finding: None,
    stop: Event | None = None,
) -> Finding[Case]:
    """Run `first` and the seed's core inputs, then others until `seconds` have passed.

    `on_failure` gets each failure on the way to the smallest. A fault of ours or of the machine is
    raised if there is no verdict yet; later, it costs only the rest of the explanation. Setting
    `stop` raises Cancelled, and leaves the program usable.
    """
    finding: Finding[Case] | None = None

    def keep(latest: Finding[Case]) -> None:
        nonlocal finding
        finding = latest
        on_failure(latest)

    with _starter(program, workers, stop) as start:
        runner = BudgetedRunner(problem, start, program.limits.seconds, workers)
        hunt = Hunt(runner, seed, 1 if tiny else problem.judge_fewest_points, on_progress, keep)
        failure = hunt.search(seconds, first)
        finding = Finding(seconds=runner.most_seconds, megabytes=runner.most_megabytes)
        finding = failure.finding if failure else finding
        try:
            if failure:
                failure, finding = hunt.explain(failure)
                run = failure.run
                keep(replace(finding, seconds=run.seconds, megabytes=run.megabytes))
                on_progress(_("{verdict}; looking for the line", verdict=failure.verdict.words))
                finding = finding.with_line(program.locate(problem.format(failure.cases), run))
            else:
                on_progress(_("passed; looking for faults that did no harm"))
                finding = replace(finding, warnings=list(_warnings(problem, program, runner)))
        except Cancelled:
            raise
        except Exception as fault:
            finding = cut_short(finding, fault)
    warnings = [*_changes(program), *finding.warnings]
    return replace(
        finding, warnings=warnings, inputs_tried=runner.runs, cases_tried=runner.cases_run
    )


def first_failure(
    problem: Problem[Case],
    program: Program,
    seed: int,
    workers: int,
    first: Iterable[Sequence[Case]],
) -> tuple[Trial[Case] | None, BudgetedRunner[Case]]:
    """The search that `examine` makes, with nothing shrunk or explained."""
    with _starter(program, workers) as start:
        runner = BudgetedRunner(problem, start, program.limits.seconds, workers)
        hunt = Hunt(runner, seed, problem.judge_fewest_points, lambda _text: None, lambda _: None)
        return hunt.search(0, first), runner


def inputs_for_warnings(runner: BudgetedRunner[Case]) -> list[bytes]:
    """A few of the inputs that passed, for the sanitized build."""
    trials = runner.log.trials.values()
    largest = max(trials, key=lambda trial: sum(len(case.points) for case in trial.cases))
    inputs = [*(trial.cases for trial in _small_trials(runner)), largest.cases[:6]]
    return list(map(runner.problem.format, inputs))


def finding_of(fault: Exception) -> Finding[Case]:
    """The finding for an error that ended the judging. Only a CompileError is the program's."""
    if not isinstance(fault, CompileError):
        return Finding(verdict=Verdict.NOT_JUDGED, reason=reason_of(fault))
    return Finding(
        verdict=Verdict.COMPILE_ERROR,
        reason=fault.reason,
        line=fault.line,
        compiler_message=fault.message,
    )


def cut_short(finding: Finding[Case], fault: Exception) -> Finding[Case]:
    """The finding, with a warning that an error kept some of its explanation out."""
    warning = _(
        "The verdict stands, but its explanation was cut short ({reason}).", reason=reason_of(fault)
    )
    return replace(finding, warnings=[*finding.warnings, RunWarning(warning)])


def reason_of(fault: Exception) -> str:
    return fault.reason if isinstance(fault, JudgeError) else describe_error(fault)


class _RunStop(Event):
    """Stops one run. It counts as set too once the whole hunt is stopped."""

    def __init__(self, whole: Event | None) -> None:
        super().__init__()
        self._whole = whole

    def is_set(self) -> bool:
        return super().is_set() or bool(self._whole and self._whole.is_set())


class _PendingRun:
    def __init__(self, future: Future[Run], stop: Event) -> None:
        self._future, self._stop = future, stop

    def result(self) -> Run:
        return self._future.result()

    def cancel(self) -> None:
        self._future.cancel()
        self._stop.set()


@contextmanager
def _starter(program: Program, workers: int, whole: Event | None = None) -> Iterator[StartRun]:
    """Starts runs in a pool. Leaving stops those that remain, and the program stays usable."""
    stops: WeakSet[Event] = WeakSet()

    def start(given: bytes, seconds: float | None) -> _PendingRun:
        stops.add(stop := _RunStop(whole))
        return _PendingRun(pool.submit(program.run, given, seconds, stop), stop)

    with ThreadPoolExecutor(workers) as pool:
        try:
            yield start
        finally:
            for stop in stops:
                stop.set()


def _changes(program: Program) -> Iterator[RunWarning]:
    """One warning for each line that a judge would refuse."""
    for _place, same in groupby(program.refused_lines, lambda line: (line.file, line.number)):
        lines = list(same)
        whole = lines[0]._replace(note=joined(_("; "), (line.note for line in lines)))
        yield RunWarning(whole.message, whole.text, must_change=True)


def _small_trials(runner: BudgetedRunner[Case]) -> list[Trial[Case]]:
    trials = runner.log.trials.values()
    return [trial for trial in trials if is_small(trial.cases) and len(trial.cases) > 2][:2]


def _warnings(
    problem: Problem[Case], program: Program, runner: BudgetedRunner[Case]
) -> Iterator[RunWarning]:
    faults: dict[str, Message] = {}
    for trial in _small_trials(runner):
        found = strict_faults(problem, trial.cases, trial.run.output)
        faults = {fault.msgid: fault for fault in found} | faults
    for fault in faults.values():
        yield RunWarning(_("A stricter judge would refuse the output: {reason}.", reason=fault))
    for line in program.warnings(inputs_for_warnings(runner)):
        yield RunWarning(line.message, line.text)
    limits = program.limits
    is_bare = not program.files  # its language is unknown, so it may have an allowance
    seconds = problem.judge_seconds if is_bare else limits.seconds
    megabytes = limits.megabytes or JUDGE_MEGABYTES
    for used, limit, unit in (
        (runner.most_seconds, seconds, "s"),
        (runner.most_megabytes, megabytes, "MB"),
    ):
        facts = {"used": f"{used:.3g} {unit}", "limit": f"{limit:g} {unit}"}
        if used > limit:
            yield RunWarning(_("One run took {used}, past the judge's limit of {limit}.", **facts))
        elif used > _NEAR_THE_LIMIT * limit:
            yield RunWarning(
                _("One run took {used}, close to the judge's limit of {limit}.", **facts)
            )
