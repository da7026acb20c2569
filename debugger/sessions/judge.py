"""The server's one judge, which knows who may run code."""

import secrets
from pathlib import Path

from debugger.running.limits import hunts_at_once
from debugger.sessions.job_queue import JobQueue
from debugger.sessions.run import Machine
from debugger.sessions.session import Session
from debugger.sessions.settings import Settings
from debugger.sessions.status import Denial
from debugger.sessions.watched import WatchedSession
from debugger.sessions.worker_process import WorkerProcess


class Judge:
    """Settings that demand a sandbox let every visitor run code. Otherwise it takes `secret`."""

    def __init__(self, settings: Settings) -> None:
        self.secret = secrets.token_urlsafe(24)
        self.admits_everyone = settings.confinement is not None
        hunts = hunts_at_once()
        attempts = max(hunts // 2, 2)
        self._machine = Machine(WorkerProcess(settings), JobQueue(hunts), JobQueue(attempts))
        self._watched: WatchedSession | None = None

    def watch(self, path: Path, problem: str) -> None:
        """From now on, the owner's one session is fed by this file."""
        self._watched = WatchedSession(self._machine, path, problem)

    @property
    def is_watching(self) -> bool:
        return self._watched is not None

    def session_for(self, secret: str | None) -> Session | Denial:
        offered = (secret or "").encode(errors="replace")
        is_owner = secrets.compare_digest(offered, self.secret.encode())
        if not (is_owner or self.admits_everyone):
            return Denial.NO_SECRET
        self._machine.worker.start()
        return self._watched if is_owner and self._watched else Session(self._machine)

    def close(self) -> None:
        """End every job, and wait until every source is deleted."""
        if self._watched:
            self._watched.stop_watching()
        self._machine.worker.close()
