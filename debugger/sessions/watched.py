"""A session that runs a file again at each save."""

from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from debugger.running import read_source
from debugger.running.source_files import Source, load_source
from debugger.sessions.run import Machine
from debugger.sessions.session import Session
from debugger.sessions.submission import Submission
from solvers import InputError
from solvers.i18n import Message

_POLL_SECONDS = 0.1


class _Saved(NamedTuple):
    data: bytes = b""
    source: Source | None = None  # with its headers
    fault: Message | None = None


class WatchedSession(Session):
    """All the owner's tabs share it. A text from one of them stands until the next save.

    Contents are compared, so that any way of saving counts and no other change does. Only a
    version that was not judged is tried again when the same text is saved.
    """

    is_watched = True

    def __init__(self, machine: Machine, path: Path, problem: str) -> None:
        super().__init__(machine)
        self._path, self._problem, self._stopped = path.absolute(), problem, Event()
        self._take(self._read())
        self._thread = Thread(target=self._poll, daemon=True)
        self._thread.start()

    def close(self) -> None:
        """A tab that closes ends nothing, as the file is still watched."""

    def stop_watching(self) -> None:
        self._stopped.set()
        self._thread.join()
        self._end_run()

    def _submitted(self, text: str | bytes, name: str, language: str | None) -> Submission:
        submission, source = super()._submitted(text, name, language), self._saved.source
        return submission._replace(home=self._path.parent, headers=source.headers if source else {})

    def _poll(self) -> None:
        """Run a changed text once it holds still: an editor may write it in parts."""
        before = self._saved
        while not self._stopped.wait(_POLL_SECONDS):
            now, run = self._read(), self._run
            is_retry = run and not run.judged and self._modified() != self._modified_at
            if now == before and (now != self._saved or is_retry):
                self._take(now)
            before = now

    def _take(self, saved: _Saved) -> None:
        self._saved, self._modified_at = saved, self._modified()
        if saved.fault:
            self._refuse(saved.fault, self._path.name)
        else:
            self.run(saved.data, self._path.name, self._problem)

    def _read(self) -> _Saved:
        try:
            return _Saved(read_source(self._path), load_source(self._path))
        except InputError as fault:
            return _Saved(fault=fault.message)

    def _modified(self) -> int | None:
        try:
            return self._path.stat().st_mtime_ns
        except OSError:
            return None
