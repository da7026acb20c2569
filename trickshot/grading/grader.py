"""Judges submissions side by side. Whatever goes wrong with one affects only its own grade."""

import os
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from itertools import islice
from threading import Event
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.running import Confinement, Limits, UnreadableSourceError, from_source
from debugger.stress import examine, finding_of
from solvers.problem import Problem
from solvers.verdicts import Verdict
from trickshot.grading.submissions import Submission

_MOST_JOBS = 8  # beyond this, our own checking would be what they all wait for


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
    source: str = ""  # the text of the file that holds the finding's line

    def summary(self) -> "Grade":
        """A copy without the inputs, outputs and source, which only the student's page shows."""
        clues = [clue._replace(twin=None) for clue in self.finding.clues]
        finding = replace(self.finding, cases=(), output=b"", errors=b"", clues=clues)
        return Grade(self.name, finding, self.limits)


def grade_all(
    settings: Settings, submissions: Sequence[Submission], jobs: int | None
) -> Generator[tuple[Submission, Grade], None, None]:
    """Yield grades as they come. Closing the iterator stops every program that is still running."""
    stop, waiting = Event(), iter(submissions)
    jobs = jobs or min(max(_cores(), 2), _MOST_JOBS)
    pool, pending = ThreadPoolExecutor(jobs), dict[Future[Grade], Submission]()
    try:
        while True:
            # Few are handed out at a time, so that large grades cannot pile up.
            for submission in islice(waiting, 2 * jobs - len(pending)):
                pending[pool.submit(_grade, settings, submission, stop)] = submission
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
    try:
        with from_source(problem, path, time_limit, memory_limit, confinement, stop) as program:
            finding = examine(problem, program, seed, seconds, workers=1)
            source = program.texts.get(finding.line.file, "") if finding.line else ""
            return Grade(name, finding, program.limits, source)
    except Exception as fault:
        if isinstance(fault, UnreadableSourceError) and fault.path == path:  # the row names it
            return Grade(name, Finding(verdict=Verdict.NOT_JUDGED, reason=fault.reason))
        return Grade(name, finding_of(fault))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
