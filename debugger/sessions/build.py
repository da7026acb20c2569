"""A submission in the worker process, and the steps that are taken with it there."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count, islice
from threading import Condition, Event
from typing import Any, NamedTuple

from debugger.finding import Finding, RunWarning
from debugger.hunt.trial import judged
from debugger.problem_guess import problem_by_samples, problem_by_text
from debugger.running import Cancelled, Confinement
from debugger.running.built_program import BuiltProgram, Recipe, built
from debugger.sessions.protocol import FirstFailure, Identified, Progress, Report
from debugger.sessions.settings import Settings
from debugger.sessions.submission import Submission
from debugger.stress import examine
from solvers import PROBLEMS, Budget
from solvers.i18n import Message, _
from solvers.verdicts import Verdict

_SAMPLE_SECONDS = 0.5  # a program may never end on the other problem's sample
_SOLVING_SECONDS = 5  # for a case from the page, which may be far past the judge's limits

Cases = Sequence[Any]


class Caller(NamedTuple):
    stop: Event
    report: Callable[[Report], None]


class Build:
    """It builds when a step needs the program, so `discard` costs only time."""

    def __init__(
        self, submission: Submission, settings: Settings, confinement: Confinement | None
    ) -> None:
        self._submission, self._settings, self._confinement = submission, settings, confinement
        self._program: BuiltProgram | None = None
        self._recipe: Recipe | None = None
        self._cleanup, self._ended = ExitStack(), Event()
        self._users, self._changed = 0, Condition()
        self.idle_since: float | None = None  # None unless it holds a program that is not in use

    def hunt(
        self,
        caller: Caller,
        problem: str | None,
        earlier: Mapping[str, Sequence[Cases]],
        workers: int,
    ) -> Finding[Any]:
        """Look for a failure, among the problem's `earlier` ones first, and explain it."""
        text, samples = self._submission.text, self._settings.samples
        failures = count()

        def show(progress: Message) -> None:
            caller.report(Progress(progress))

        def on_failure(finding: Finding[Any]) -> None:
            if next(failures) == 0:
                caller.report(FirstFailure(finding))

        show(_("building"))
        try:
            with self._using() as program:
                run = partial(program.run, seconds=_SAMPLE_SECONDS)
                problem = problem or problem_by_samples(text, samples, run)
                self._limit(program, problem)
                caller.report(Identified(problem, program.source.language.name, is_built=True))
                first = earlier.get(problem, ())
                show(_("trying earlier failures") if first else _("searching"))
                return examine(
                    PROBLEMS[problem],
                    program,
                    self._settings.seed,
                    on_progress=show,
                    workers=workers,
                    first=first,
                    on_failure=on_failure,
                    stop=caller.stop,
                )
        finally:
            if not problem:
                caller.report(Identified(problem_by_text(text, samples), self._submission.language))

    def fix(self, caller: Caller, name: str, finding: Finding[Any], is_alone: bool) -> Finding[Any]:
        """The search goes by the clock, so it gets longer when it shares the cores."""
        from debugger.repair.search import SEARCH_SECONDS, with_fix  # the server needs no parser

        if not self._recipe:  # the hunt was an earlier process's
            with self._using() as program:
                self._limit(program, name)
        assert self._recipe
        caller.report(Progress(_("looking for a fix")))
        return with_fix(
            PROBLEMS[name],
            self._recipe,
            finding,
            self._settings.seed,
            confinement=self._confinement,
            stop=caller.stop,
            seconds=SEARCH_SECONDS if is_alone else 2 * SEARCH_SECONDS,
        )

    def attempt(self, caller: Caller, name: str, cases: Cases) -> Finding[Any]:
        """One run, on cases from the page."""
        problem = PROBLEMS[name]
        given = problem.format(cases)
        with self._using() as program:
            self._limit(program, name)
            run = program.run(given, stop=caller.stop)
            line = program.locate(given, run) if run.verdict is Verdict.RUNTIME_ERROR else None
        return replace(
            judged(problem, cases, run, Budget(_SOLVING_SECONDS)).finding,
            line=line,
            warnings=[
                RunWarning(_("A judge would never send this ({reason}).", reason=fault))
                for fault in islice(problem.judge_faults(cases), 1)
            ],
            seconds=run.seconds,
            megabytes=run.megabytes,
        )

    def discard(self) -> None:
        """Free the program's folder and processes, unless it is in use."""
        with self._changed:
            if not self._users:
                self._program = self.idle_since = None
                self._cleanup.close()

    def end(self) -> None:
        """Stop every step, and delete the program for good."""
        self._ended.set()
        with self._changed:
            self._changed.wait_for(lambda: not self._users)
            self.discard()

    @contextmanager
    def _using(self) -> Iterator[BuiltProgram]:
        with self._changed:
            if self._ended.is_set():
                raise Cancelled
            self.idle_since = None
            if not self._program:
                source = self._submission.load()
                seconds = max(problem.judge_seconds for problem in PROBLEMS.values())
                limits = self._settings.limits(source.language, seconds)
                building = built(source, limits, self._confinement, self._ended)
                self._program = self._cleanup.enter_context(building)
            program = self._program
            self._users += 1
        try:
            yield program
        finally:
            with self._changed:
                self._users -= 1
                self.idle_since = None if self._users else time.monotonic()
                self._changed.notify_all()

    def _limit(self, program: BuiltProgram, problem: str) -> None:
        """Give the program its problem's time limit, which was not known when it was built."""
        language, seconds = program.source.language, PROBLEMS[problem].judge_seconds
        program.limits = self._settings.limits(language, seconds)
        self._recipe = program.recipe._replace(limits=program.limits)
