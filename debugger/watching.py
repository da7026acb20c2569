"""Keeps a source file judged: each save builds it again and starts a new hunt."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Generic, NamedTuple

from debugger.finding import Finding, RunWarning
from debugger.hunt.sizes import key_of
from debugger.hunt.trial import judged
from debugger.running import (
    HEADER_SUFFIXES,
    Cancelled,
    Program,
    from_source,
    language_of,
    read_source,
)
from debugger.stress import examine, finding_of
from solvers import Budget, InputError
from solvers.i18n import _
from solvers.problem import Case, Problem
from solvers.reading.text import decoded
from solvers.verdicts import Verdict

_POLL_SECONDS = 0.1
_SOLVING_SECONDS = 5  # for a case from the page, which may be far past the judge's limits
_MOST_ATTEMPTS = 64
_MOST_WAITING = 3  # a drag makes many cases, and only the last ones matter
_MOST_EARLIER = 8


class Status(NamedTuple, Generic[Case]):
    version: int  # rises with each build
    source: str  # the text that was built
    progress: str  # what is going on, or "" once the finding is final
    finding: Finding[Case] | None  # None until this version has a verdict


@contextmanager
def watch(
    problem: Problem[Case],
    path: Path,
    seed: int = 1,
    seconds: float | None = None,
    megabytes: float | None = None,
) -> Iterator[WatchedProgram[Case]]:
    """Watch a source file. `seconds` and `megabytes` replace the judge's limits.

    May raise InputError on entry.
    """
    language_of(path)
    build = partial(from_source, problem, path, seconds, megabytes)
    with closing(WatchedProgram(problem, path, seed, build)) as watched:
        yield watched


class _Version(Generic[Case]):
    """One saved text: its build, its hunt and the page's attempts on it."""

    def __init__(self, problem: Problem[Case], number: int, source: str) -> None:
        self._problem, self.stop = problem, Event()
        self.status: Status[Case] = Status(number, source, _("building"), None)
        self.program: Program | None = None
        self._attempts: dict[Hashable, Future[Finding[Case]]] = {}
        self._unjudged: set[Hashable] = set()
        self._lock, self._pool = Lock(), ThreadPoolExecutor(2)

    def show(self, progress: str, finding: Finding[Case] | None = None) -> None:
        self.status = self.status._replace(progress=progress, finding=finding)

    def attempt(self, cases: Sequence[Case]) -> Finding[Case] | None:
        if not self.program:
            return self.status.finding
        key = key_of(cases)
        with self._lock:
            if self.stop.is_set():
                return None
            for other in self._unjudged - {key}:
                self._attempts.pop(other, None)
            self._unjudged &= {key}
            try:
                if key not in self._attempts:
                    self._make_room()
                    self._attempts[key] = self._pool.submit(self._judged, self.program, cases)
                return self._attempts[key].result() if self._attempts[key].done() else None
            except Cancelled:
                return None
            except Exception as fault:
                self._unjudged.add(key)
                return finding_of(fault)

    @property
    def judged(self) -> bool:
        """False if the hunt or the latest attempt met a fault of ours or of the machine."""
        finding = self.status.finding
        return not self._unjudged and (not finding or finding.judged)

    def close(self) -> None:
        with self._lock:
            self.stop.set()
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _make_room(self) -> None:
        waiting = [key for key, one in self._attempts.items() if not (one.done() or one.running())]
        for key in {*waiting[:-_MOST_WAITING], *list(self._attempts)[:-_MOST_ATTEMPTS]}:
            self._attempts.pop(key).cancel()

    def _judged(self, program: Program, cases: Sequence[Case]) -> Finding[Case]:
        given = self._problem.format(cases)
        run = program.run(given)
        trial = judged(self._problem, cases, run, Budget(_SOLVING_SECONDS))
        outside = islice(self._problem.judge_faults(cases), 1)
        return replace(
            trial.finding,
            line=program.locate(given, run) if run.verdict is Verdict.RUNTIME_ERROR else None,
            warnings=[
                RunWarning(_("A judge would never send this ({reason}).", reason=fault))
                for fault in outside
            ],
            seconds=run.seconds,
            megabytes=run.megabytes,
        )


class WatchedProgram(Generic[Case]):
    """A source file that is judged again at each save. The page can run it, but never choose it.

    Contents are compared, so that any way of saving counts and no other change does. Only a
    version that was not judged is tried again when the same text is saved.
    """

    def __init__(
        self,
        problem: Problem[Case],
        path: Path,
        seed: int,
        build: Callable[..., AbstractContextManager[Program]],
    ) -> None:
        self._problem, self._path, self._seed, self._build = problem, path, seed, build
        self.name = path.name
        self._earlier: list[Sequence[Case]] = []  # failures, the latest first
        self._built: dict[Path, bytes | None] = {path: read_source(path)}
        self._closed = Event()
        self._threads = [Thread(target=self._poll, daemon=True)]
        self._version = self._started(1)
        self._threads[0].start()

    def status(self) -> Status[Case]:
        """How the latest save has fared. Never blocks or raises."""
        return self._version.status

    def attempt(self, cases: Sequence[Case]) -> Finding[Case] | None:
        """The current build's result on these cases, or None until it is known.

        Never blocks or raises. Cases that were not judged run again once others have been tried.
        """
        return self._version.attempt(cases)

    def close(self) -> None:
        self._closed.set()
        self._threads[0].join()
        self._version.close()
        for thread in self._threads:
            thread.join()

    def _poll(self) -> None:
        """Start a version when a changed text holds still: an editor may write it in parts."""
        before = self._built
        while not self._closed.wait(_POLL_SECONDS):
            now = {path: _content(path) for path in list(self._built)}
            changed = any(now[path] != self._built[path] for path in now)
            again = not self._version.judged and _saved_at(self._path) != self._saved_at
            if now == before and now[self._path] and (changed or again):
                self._built = dict(now)
                self._version.close()
                self._version = self._started(self._version.status.version + 1)
            before = now

    def _started(self, number: int) -> _Version[Case]:
        self._saved_at = _saved_at(self._path)
        version = _Version(self._problem, number, decoded(self._built[self._path] or b""))
        thread = Thread(target=self._judge, args=[version], daemon=True)
        try:
            thread.start()
            self._threads[1:] = [*filter(Thread.is_alive, self._threads[1:]), thread]
        except RuntimeError as fault:  # the machine has no thread to spare
            version.show("", finding_of(fault))
        return version

    def _judge(self, version: _Version[Case]) -> None:
        with ExitStack() as cleanup:
            try:
                program = cleanup.enter_context(self._build(stop=version.stop))
                self._watch_too(program.files)
                version.program = program
                version.show(_("trying earlier failures") if self._earlier else _("searching"))
                finding = examine(
                    self._problem,
                    program,
                    self._seed,
                    on_progress=version.show,
                    first=self._earlier,
                )
            except Cancelled:
                return
            except Exception as fault:
                finding = finding_of(fault)
            if not version.program:
                # A failed build does not say what it read, so any header near the file may matter.
                near = self._path.parent.glob("*.*")
                self._watch_too([path for path in near if path.suffix in HEADER_SUFFIXES])
            if finding.cases:
                others = (c for c in self._earlier if key_of(c) != key_of(finding.cases))
                self._earlier = [finding.cases, *others][:_MOST_EARLIER]
            version.show("", finding)
            version.stop.wait()  # the build serves attempts until the next save

    def _watch_too(self, headers: Sequence[Path]) -> None:
        for path in headers:
            self._built.setdefault(path, _content(path))


def _content(path: Path) -> bytes | None:
    try:
        return read_source(path)
    except (InputError, OSError):
        return None


def _saved_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
