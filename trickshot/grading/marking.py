"""Judges submissions side by side. Whatever goes wrong with one is its own result."""

import os
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from itertools import islice
from threading import Event
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.running import Confinement, Limits, from_source
from debugger.stress import examine, finding_of
from solvers import InputError
from solvers.problem import Problem
from solvers.verdicts import Verdict
from trickshot.grading.folder import Submission

_MOST_JOBS = 8  # beyond this, our own checking would be what they all wait for


class Terms(NamedTuple):
    """What is the same for the whole class."""

    problem: Problem[Any]
    seed: int
    seconds: float = 0  # of further search, after the fixed inputs
    time_limit: float | None = None
    memory_limit: float | None = None
    confinement: Confinement | None = None


class Result(NamedTuple):
    name: str
    finding: Finding[Any]
    limits: Limits | None = None
    source: str = ""  # the text of the file that holds the finding's line

    def summary(self) -> "Result":
        """Without the inputs, outputs and source, which only the student's own page shows."""
        clues = [clue._replace(twin=None) for clue in self.finding.clues]
        finding = replace(self.finding, cases=(), output=b"", errors=b"", clues=clues)
        return Result(self.name, finding, self.limits)


def mark_all(
    terms: Terms, submissions: Sequence[Submission], jobs: int | None
) -> Generator[tuple[Submission, Result], None, None]:
    """Results as they come. Closing the iterator stops every program that is still running."""
    stop, waiting = Event(), iter(submissions)
    jobs = jobs or min(max(_cores(), 2), _MOST_JOBS)
    pool, marking = ThreadPoolExecutor(jobs), dict[Future[Result], Submission]()
    try:
        while True:
            # Few are handed out at a time, so that large results cannot pile up.
            for submission in islice(waiting, 2 * jobs - len(marking)):
                marking[pool.submit(_mark, terms, submission, stop)] = submission
            if not marking:
                return
            done = next(as_completed(marking))
            yield marking.pop(done), done.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _mark(terms: Terms, submission: Submission, stop: Event) -> Result:
    name, path, obstacle = submission
    problem, seed, seconds, time_limit, memory_limit, confinement = terms
    try:
        if obstacle:
            raise InputError(obstacle)
        with from_source(problem, path, time_limit, memory_limit, confinement, stop) as program:
            finding = examine(problem, program, seed, seconds, workers=1)
            source = program.texts.get(finding.line.file, "") if finding.line else ""
            return Result(name, finding, program.limits, source)
    except InputError as fault:
        reason = str(fault).removeprefix(f"{path}: ").replace(str(path), "it")
        return Result(name, Finding(verdict=Verdict.NOT_JUDGED, reason=reason))
    except Exception as fault:
        return Result(name, finding_of(fault))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
