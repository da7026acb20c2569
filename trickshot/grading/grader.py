"""Judges submissions side by side. Whatever goes wrong with one affects only its own grade."""

import tempfile
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import PurePath
from threading import Event
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.problem_guess import other_problem_solved
from debugger.running import Confinement, Limits, UnreadableSourceError
from debugger.running.built_program import Recipe, built
from debugger.running.limits import hunts_at_once, limits_for
from debugger.running.source_files import Source, load_source
from debugger.stress import examine, finding_of
from examples import EXAMPLES
from solvers import PROBLEMS
from solvers.i18n import _
from solvers.problem import Problem
from solvers.verdicts import Verdict
from trickshot.grading.submissions import Kind, Submission

_EXAMPLE_SECONDS = 1  # a program may never end on the other problem's input


class Settings(NamedTuple):
    """What is the same for the whole class."""

    problem: Problem[Any]
    seed: int
    seconds: float = 0  # of further search, after the fixed inputs
    time_limit: float | None = None
    memory_limit: float | None = None
    confinement: Confinement | None = None
    homework: bool = False  # a fix gives only its lines


class Grade(NamedTuple):
    name: str
    finding: Finding[Any]
    limits: Limits | None = None
    texts: Mapping[str, str] = {}  # of the source, then of its headers
    recipe: Recipe | None = None  # if it was built
    kind: Kind = Kind.ATTEMPT

    def summary(self) -> "Grade":
        """A copy without the inputs, outputs and source, which only the student's page shows."""
        clues = [clue._replace(twin=None) for clue in self.finding.clues]
        finding = replace(self.finding, cases=(), output=b"", errors=b"", clues=clues)
        return Grade(self.name, finding, self.limits, kind=self.kind)


Graded = tuple[Submission, Grade]


class Unfixed:
    """Failing grades that wait for a fix. Their outputs may be large, and wait on disk."""

    def __init__(self) -> None:
        self._grades: dict[Submission, tuple[Grade, int, int]] = {}
        self._outputs = tempfile.TemporaryFile()  # noqa: SIM115

    def add(self, submission: Submission, grade: Grade) -> None:
        if grade.recipe and grade.finding.cases:
            start, size = self._outputs.tell(), self._outputs.write(grade.finding.output)
            finding = replace(grade.finding, output=b"")
            self._grades[submission] = grade._replace(finding=finding), start, size

    def keep_only(self, submissions: Iterable[Submission]) -> None:
        self._grades = {each: self._grades[each] for each in submissions if each in self._grades}

    def __len__(self) -> int:
        return len(self._grades)

    def __iter__(self) -> Iterator[Graded]:
        for submission, (grade, start, size) in self._grades.items():
            self._outputs.seek(start)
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
    if submission.refusal:
        grade = _unjudged(submission, submission.refusal, submission.kind)
    else:
        grade = _judge(settings, submission, stop)
    if submission.helper_note and not grade.finding.passed:
        return _unjudged(submission, submission.helper_note, Kind.HELPER)
    return grade


def _judge(settings: Settings, submission: Submission, stop: Event) -> Grade:
    problem, seed, seconds, time_limit, memory_limit, confinement, _homework = settings
    texts = {}
    try:
        source = _load(submission, confined=bool(confinement))
        texts = source.texts
        limits = limits_for(source.language, problem.judge_seconds, time_limit, memory_limit)
        with built(source, limits, confinement, stop) as program:
            run = partial(program.run, seconds=_EXAMPLE_SECONDS)
            if other := other_problem_solved(problem.name, _examples(), run):
                titles = {"other": PROBLEMS[other].title, "asked": problem.title}
                reason = _("a program for {other}, not for {asked}", **titles)
                return _unjudged(submission, reason, Kind.OTHER_PROBLEM)._replace(texts=texts)
            finding = examine(problem, program, seed, seconds, workers=1)
            return Grade(submission.name, finding, limits, texts, program.recipe)
    except Exception as fault:
        if isinstance(fault, UnreadableSourceError) and fault.path == submission.path:
            return _unjudged(submission, fault.reason, Kind.ATTEMPT)  # the row names the file
        return Grade(submission.name, finding_of(fault), texts=texts)


def _load(submission: Submission, confined: bool) -> Source:
    """The source under its readable name, which may not be the one on the disk."""
    source = load_source(submission.path, submission.root if confined else None)
    source = source._replace(path=source.path.with_name(PurePath(submission.name).name))
    return source._replace(refused=tuple(at._replace(file=source.name) for at in source.refused))


@cache
def _examples() -> dict[str, list[bytes]]:
    return {
        problem: [each.read() for each in sorted(examples, key=lambda e: e.name != "sample")]
        for problem, examples in EXAMPLES.items()
    }


def _unjudged(submission: Submission, reason: str, kind: Kind) -> Grade:
    return Grade(submission.name, Finding(verdict=Verdict.NOT_JUDGED, reason=reason), kind=kind)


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
    if settings.homework and finding.fix:  # the mended text never reaches the report
        finding = replace(finding, fix=finding.fix._replace(source=finding.fix.original))
    return grade._replace(finding=finding)
