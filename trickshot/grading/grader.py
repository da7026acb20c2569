"""Judges submissions side by side. Whatever goes wrong with one affects only its own grade."""

import tempfile
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from functools import partial
from itertools import islice
from threading import Event
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.running import Confinement, Limits, UnreadableSourceError
from debugger.running.built_program import Recipe, built
from debugger.running.limits import hunts_at_once, limits_for
from debugger.running.source_files import load_source
from debugger.stress import examine, finding_of
from solvers.problem import Problem
from solvers.verdicts import Verdict
from trickshot.grading.submissions import Submission


class Settings(NamedTuple):
    """What is the same for the whole class."""

    problem: Problem[Any]
    seed: int
    seconds: float = 0  # of further search, after the fixed inputs
    time_limit: float | None = None
    memory_limit: float | None = None
    confinement: Confinement | None = None


class Grade(NamedTuple):
    name: str
    finding: Finding[Any]
    limits: Limits | None = None
    texts: Mapping[str, str] = {}  # of the source, then of its headers
    recipe: Recipe | None = None  # if it was built

    def summary(self) -> "Grade":
        """A copy without the inputs, outputs and source, which only the student's page shows."""
        clues = [clue._replace(twin=None) for clue in self.finding.clues]
        finding = replace(self.finding, cases=(), output=b"", errors=b"", clues=clues)
        return Grade(self.name, finding, self.limits)


Graded = tuple[Submission, Grade]


class Unfixed:
    """Failing grades that wait for a fix. Their outputs may be large, and wait on disk."""

    def __init__(self) -> None:
        self._grades: list[tuple[Submission, Grade, int]] = []
        self._outputs = tempfile.TemporaryFile()  # noqa: SIM115

    def add(self, submission: Submission, grade: Grade) -> None:
        if grade.recipe and grade.finding.cases:
            size = self._outputs.write(grade.finding.output)
            finding = replace(grade.finding, output=b"")
            self._grades.append((submission, grade._replace(finding=finding), size))

    def __len__(self) -> int:
        return len(self._grades)

    def __iter__(self) -> Iterator[Graded]:
        self._outputs.seek(0)
        for submission, grade, size in self._grades:
            finding = replace(grade.finding, output=self._outputs.read(size))
            yield submission, grade._replace(finding=finding)

    def close(self) -> None:
        self._outputs.close()


def grade_all(
    settings: Settings, submissions: Sequence[Submission], jobs: int | None
) -> Generator[Graded, None, None]:
    """Yield grades as they come. Closing the iterator stops every program that is still running."""
    return _side_by_side(((each, partial(_grade, settings, each)) for each in submissions), jobs)


def fix_all(
    settings: Settings, unfixed: Unfixed, jobs: int | None
) -> Generator[Graded, None, None]:
    """Yield each grade again, once a fix has been sought."""
    return _side_by_side(((each, partial(_fix, settings, grade)) for each, grade in unfixed), jobs)


def _side_by_side(
    tasks: Iterator[tuple[Submission, Callable[[Event], Grade]]], jobs: int | None
) -> Generator[Graded, None, None]:
    stop, jobs = Event(), jobs or hunts_at_once()
    pool, pending = ThreadPoolExecutor(jobs), dict[Future[Grade], Submission]()
    try:
        while True:
            # Few are handed out at a time, so that large grades cannot pile up.
            for submission, task in islice(tasks, 2 * jobs - len(pending)):
                pending[pool.submit(task, stop)] = submission
            if not pending:
                return
            done = next(as_completed(pending))
            yield pending.pop(done), done.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _grade(settings: Settings, submission: Submission, stop: Event) -> Grade:
    name, path, refusal = submission
    problem, seed, seconds, time_limit, memory_limit, confinement = settings
    if refusal:
        return Grade(name, Finding(verdict=Verdict.NOT_JUDGED, reason=refusal))
    texts = {}
    try:
        source = load_source(path, confinement.submissions if confinement else None)
        texts = source.texts
        limits = limits_for(source.language, problem.judge_seconds, time_limit, memory_limit)
        with built(source, limits, confinement, stop) as program:
            finding = examine(problem, program, seed, seconds, workers=1)
            return Grade(name, finding, limits, texts, program.recipe)
    except Exception as fault:
        if isinstance(fault, UnreadableSourceError) and fault.path == path:  # the row names it
            return Grade(name, Finding(verdict=Verdict.NOT_JUDGED, reason=fault.reason))
        return Grade(name, finding_of(fault), texts=texts)


def _fix(settings: Settings, grade: Grade, stop: Event) -> Grade:
    from debugger.repair.search import SEARCH_SECONDS, with_fix

    assert grade.recipe
    finding = with_fix(
        settings.problem,
        grade.recipe,
        grade.finding,
        settings.seed,
        confinement=settings.confinement,
        stop=stop,
        workers=1,
        seconds=2 * SEARCH_SECONDS,  # it has one core, not two
    )
    return grade._replace(finding=finding)
