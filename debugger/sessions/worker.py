"""The process in which programs are built and hunted. It ends when its standard input does.

`WorkerProcess` sends it the settings and then requests, all pickled. A reply is a call's number,
with a report, a finding, or None if the call was cancelled.
"""

import os
import pickle
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event, Lock, Thread
from typing import IO, Any

from debugger.finding import Finding
from debugger.repair.confinement import available_confinement
from debugger.running import Cancelled, JudgeError
from debugger.running.languages import LANGUAGES
from debugger.running.precompiler import precompile_headers
from debugger.sessions.build import Build, Caller
from debugger.sessions.protocol import Call, End, Stop
from debugger.sessions.settings import Settings
from debugger.stress import finding_of
from debugger.traps import KnownBug, traps_of
from solvers import PROBLEMS

_NICENESS = 10


class Worker:
    def __init__(self, settings: Settings, send: Callable[[int, object], None]) -> None:
        self._settings, self._send = settings, send
        self._confinement = settings.confinement or available_confinement()
        self._builds: dict[int, Build] = {}
        self._stops: dict[int, Event] = {}

    def warm_up(self) -> None:
        """Do now what the first program of each kind would wait for."""
        for problem in PROBLEMS.values():
            traps_of(problem)
        for language in LANGUAGES if self._confinement else ():
            with suppress(JudgeError):
                language.installation(language.find_tool(confined=True).path)
        if self._settings.confinement:  # a class is coming
            # Linux shares the cores among sessions first, and we lead one. A lone student keeps a
            # full share, or their own browser could use up the time for a fix.
            with suppress(OSError):
                Path("/proc/self/autogroup").write_text(str(_NICENESS))
            precompile_headers()

    def handle(self, request: Call | Stop | End) -> None:
        match request:
            case Call(number, key, submission):
                if key not in self._builds:
                    self._builds[key] = Build(submission, self._settings, self._confinement)
                self._stops[number] = Event()
                Thread(target=self._answer, args=[request, self._builds[key]]).start()
            case Stop(number) if stop := self._stops.get(number):
                stop.set()
            case End(key) if build := self._builds.pop(key, None):
                Thread(target=build.end).start()

    def close(self) -> None:
        for stop in list(self._stops.values()):
            stop.set()
        endings = [Thread(target=build.end) for build in self._builds.values()]
        for thread in endings:
            thread.start()
        for thread in endings:
            thread.join()

    def _answer(self, call: Call, build: Build) -> None:
        caller = Caller(self._stops[call.number], partial(self._send, call.number))
        try:
            self._send(call.number, _without_models(call.step(build, caller, *call.arguments)))
        except Cancelled:
            self._send(call.number, None)
        except Exception as fault:
            self._send(call.number, finding_of(fault))
        del self._stops[call.number]
        idle = {one: since for one in list(self._builds.values()) if (since := one.idle_since)}
        for oldest in sorted(idle, key=idle.__getitem__)[: -self._settings.idle_builds]:
            oldest.discard()


def _without_models(finding: Finding[Any]) -> Finding[Any]:
    """A known bug's models cannot be pickled, and the page needs only its words."""
    return replace(finding, known_bugs=[KnownBug(b.description, ()) for b in finding.known_bugs])


def _taken(descriptor: int, mode: str) -> IO[bytes]:
    """A standard stream, moved to where no library and no child can use it."""
    stream = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return stream


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    requests, replies, sending = _taken(0, "rb"), _taken(1, "wb"), Lock()

    def send(number: int, value: object) -> None:
        data = pickle.dumps((number, value))
        with sending, suppress(OSError):  # the server has gone
            replies.write(data)
            replies.flush()

    tempfile.tempdir = folder = sys.argv[1]
    with suppress(EOFError, pickle.UnpicklingError):
        worker = Worker(pickle.load(requests), send)
        Thread(target=worker.warm_up, daemon=True).start()
        try:
            while True:
                worker.handle(pickle.load(requests))
        finally:
            worker.close()
    shutil.rmtree(folder, ignore_errors=True)  # a server that was killed cannot
    os._exit(0)


if __name__ == "__main__":
    main()
