"""One text's way through the queues: its verdict, the search for a fix, and the page's attempts."""

from collections import deque
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import count
from threading import Event, RLock, Timer
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.hunt.sizes import key_of
from debugger.running import Cancelled
from debugger.sessions.build import Build, Cases
from debugger.sessions.job_queue import Job, JobQueue, Rank
from debugger.sessions.protocol import FirstFailure, Identified, Progress, Report, Step
from debugger.sessions.status import Status
from debugger.sessions.submission import Submission
from debugger.sessions.worker_process import WorkerProcess
from solvers.i18n import _

_MOST_ATTEMPTS = 8  # that are remembered, each with its output
_MOST_WAITING = 3  # a drag makes many cases, and only the last ones matter
_MOST_EARLIER = 8
_SECONDS_TO_EXPLAIN = 1.0  # enough for most failures
_keys = count()


class Machine(NamedTuple):
    """What all visitors share. Attempts have a queue of their own, as they must feel immediate."""

    worker: WorkerProcess
    hunts: JobQueue
    attempts: JobQueue


class Run:
    """`earlier` holds each problem's failures, the latest first. It gains this run's."""

    def __init__(
        self,
        machine: Machine,
        submission: Submission,
        status: Status,
        earlier: dict[str, Sequence[Cases]],
    ) -> None:
        self._machine, self._submission, self._earlier = machine, submission, earlier
        self._status = status._replace(progress=_("waiting for its turn"))
        self._key, self._lock = next(_keys), RLock()
        self._is_built = self._is_ended = False
        self._first_failure: Finding[Any] | None = None
        self._results: dict[Hashable, Finding[Any]] = {}
        self._wanted: deque[tuple[Hashable, Cases]] = deque(maxlen=_MOST_WAITING)
        self._under_way: Hashable = None
        self._attempt: Job | None = None
        self._hunt = Job(self._find_failure)
        machine.hunts.submit(self._hunt)

    def status(self) -> Status:
        return self._status._replace(place=self._machine.hunts.place(self._hunt))

    def attempt(self, cases: Cases) -> Finding[Any] | None:
        if not self._is_built:
            return self._status.finding
        key = key_of(cases)
        with self._lock:
            self._results = {k: r for k, r in self._results.items() if r.judged or k == key}
            is_known = key in self._results or key == self._under_way
            if not is_known and all(key != wanted for wanted, _cases in self._wanted):
                self._wanted.append((key, cases))
                self._queue_attempt()
            return self._results.get(key)

    @property
    def judged(self) -> bool:
        """False if the hunt or the latest attempt met a fault of ours or of the machine."""
        with self._lock:
            findings = [self._status.finding, *self._results.values()]
        return all(finding.judged for finding in findings if finding)

    def end(self) -> None:
        with self._lock:
            self._is_ended = True
            self._machine.hunts.cancel(self._hunt)
            if self._attempt:
                self._machine.attempts.cancel(self._attempt)
            self._machine.worker.end(self._key)

    def _find_failure(self, stop: Event) -> None:
        workers = 1 if self._machine.hunts.length else 2  # a second often runs in vain
        finding = self._step(stop, Build.hunt, dict(self._earlier), workers)
        if self._first_failure and not finding.failed:  # a second hunt may not meet it again
            finding = self._first_failure
        with self._lock:
            if self._is_ended or not (finding.cases and (problem := self._status.problem)):
                self._update(finding=finding, progress="")
                return
            key = key_of(finding.cases)
            others = (c for c in self._earlier.get(problem, ()) if key_of(c) != key)
            self._earlier[problem] = [finding.cases, *others][:_MOST_EARLIER]
            self._update(finding=finding, progress=_("waiting to look for a fix"))
            is_alone = not self._machine.hunts.is_shared
            self._hunt = Job(partial(self._find_fix, finding, is_alone), Rank.FIX)
            self._machine.hunts.submit(self._hunt)

    def _find_fix(self, finding: Finding[Any], is_alone: bool, stop: Event) -> None:
        found = self._step(stop, Build.fix, finding, is_alone)
        if not found.cases:  # the machine failed
            found = finding.with_search_cut_short(found.reason)
        self._update(finding=found, progress="")

    def _step(self, stop: Event, step: Step, *arguments: object) -> Finding[Any]:
        """A call that may have to give way, and wait again."""
        try:
            return self._call(stop, step, *arguments)
        except Cancelled:
            self._update(progress=_("waiting until others have their verdicts"))
            raise

    def _show_bare_verdict(self, failure: Finding[Any]) -> None:
        """The explanation is slow, so the verdict goes ahead of it, as do other visitors'."""
        with self._lock:
            if not self._status.finding:
                self._update(finding=Finding(verdict=failure.verdict, reason=failure.reason))
                self._machine.hunts.demote(self._hunt, Rank.EXPLANATION)

    def _queue_attempt(self) -> None:
        """One at a time, each from the back of the queue, so that visitors take turns."""
        if self._wanted and not (self._attempt or self._is_ended):
            self._attempt = Job(self._make_attempt)
            self._machine.attempts.submit(self._attempt)

    def _make_attempt(self, stop: Event) -> None:
        with self._lock:
            self._under_way, cases = self._wanted.pop()
        finding = self._call(stop, Build.attempt, cases)
        with self._lock:
            results = [*self._results.items(), (self._under_way, finding)]
            self._results = dict(results[-_MOST_ATTEMPTS:])
            self._under_way = self._attempt = None
            self._queue_attempt()

    def _call(self, stop: Event, step: Step, *arguments: object) -> Finding[Any]:
        worker, arguments = self._machine.worker, (self._status.problem, *arguments)
        return worker.call(self._key, self._submission, step, arguments, stop, self._on_report)

    def _on_report(self, report: Report) -> None:
        match report:
            case Progress(text):
                self._update(progress=text)
            case Identified(problem, language, is_built):
                self._update(problem=problem, language=language)
                self._is_built = is_built
            case FirstFailure(finding):
                self._first_failure = finding
                Timer(_SECONDS_TO_EXPLAIN, self._show_bare_verdict, [finding]).start()

    def _update(self, **fields: Any) -> None:
        with self._lock:
            self._status = self._status._replace(**fields)
