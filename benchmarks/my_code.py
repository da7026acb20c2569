"""Programs dropped on the page: one alone beside `stress`, and a whole class's at once.

The class speaks the browser's protocol, as in `classroom`, whose pupils edit cells meanwhile.
"""

import asyncio
import base64
import json
import re
import statistics
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks import browser as driving
from benchmarks.classroom import PUPILS, Pupil
from benchmarks.hunting import PROGRAMS
from benchmarks.measure import Setting, duration, heading, row
from solvers import BILLIARDS, PROBLEMS
from solvers.problem import Problem

_RUN_CODE = ("--host", "127.0.0.1", "--run-code")
_SOLUTIONS = driving.ROOT / "examples" / "solutions"
_ALONE = (
    driving.ROOT / "examples" / "programs" / "main.cpp",
    PROGRAMS / "balloon_bad_undo.c",
    PROGRAMS / "billiards_one_way.py",
    PROGRAMS / "billiards_first_ball.java",
    _SOLUTIONS / "billiards.cpp",
)
_EDIT_SECONDS = 0.25
_SECONDS_TO_DRAG = 2
_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  document.querySelector("[data-testid=page]").dispatchEvent(new DragEvent("drop", options));
}"""
# Asking for innerText would lay the page out at every poll.
_IS_SHOWN = """() => document.querySelector(".ts-verdict.ts-good")
  || document.querySelector("[data-testid=page]")?.textContent.includes("Smallest failure")"""


def _problem_of(source: Path) -> Problem[Any]:
    return next((PROBLEMS[name] for name in PROBLEMS if source.name.startswith(name)), BILLIARDS)


def _stress_seconds(source: Path, scratch: Path) -> float:
    """To its verdict and cause, on the inputs that the page tries."""
    words = ["stress", _problem_of(source).name, str(source), "--seed", "1", "--seconds", "0.001"]
    command = [*driving.TRICKSHOT, *words, "--no-fix", "--out", str(scratch / "failure")]
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True, cwd=driving.ROOT)
    assert done.returncode in (0, 1), "stress gave no verdict"
    return time.perf_counter() - began


def _drop_seconds(chromium: Browser, source: Path) -> float:
    """To a pass, or to the smallest failure. The server is new, so its first job is timed."""
    with driving.app(*_RUN_CODE) as server, chromium.new_page() as page:
        page.goto(f"{server.url}/{BILLIARDS.name}")
        driving.settle(page)
        time.sleep(_SECONDS_TO_DRAG)
        began = time.perf_counter()
        page.evaluate(_DROP, [source.name, source.read_text(encoding="utf-8")])
        page.wait_for_function(_IS_SHOWN, polling=50, timeout=120_000)
        return time.perf_counter() - began


def alone(setting: Setting, sources: Sequence[Path] = _ALONE, repeats: int = 3) -> None:
    heading("From a dropped file to its verdict", "Program", "stress", "The page", "Difference")
    with sync_playwright() as playwright:
        chromium = driving.launch(playwright)
        for source in sources:
            pairs = [
                (_stress_seconds(source, setting.scratch), _drop_seconds(chromium, source))
                for _ in range(repeats)
            ]
            stress, page = map(statistics.median, zip(*pairs, strict=True))
            row(source.name, duration(stress), duration(page), f"{page - stress:+.2f} s")


class _PollingSocket:
    """Notes when the page last asked to be polled."""

    def __init__(self, socket: Any) -> None:
        self._socket, self.send, self.poll = socket, socket.send, 0.0

    async def recv(self) -> bytes:
        data: bytes = await self._socket.recv()
        if found := re.search(rb'"poll": ([\d.]+)', data):
            self.poll = float(found[1])
        return data


class Student(Pupil):
    """Its times are to the verdict, and to the smallest failure or else the last word."""

    def __init__(self, source: Path) -> None:
        problem = _problem_of(source)
        super().__init__(problem, problem.generate(next(iter(problem.families)))[0])
        self._source, self.verdict_seconds, self.explanation_seconds = source, 0.0, 0.0

    async def submit(self) -> None:
        """Drop the program, and poll as a browser does until all is final."""
        began, self._socket = time.perf_counter(), _PollingSocket(self._socket)
        data = base64.b64encode(self._source.read_bytes()).decode()
        await self._run({"type": "drop", "name": self._source.name, "data": data})
        while True:
            card, waited = json.dumps(self._screen["verdict"]), time.perf_counter() - began
            assert "Not judged" not in card and "Not run" not in card, card
            if "ts-plain" not in card:
                self.verdict_seconds = self.verdict_seconds or waited
            if "Smallest failure" in json.dumps(self._screen["outputs"]) or not self._socket.poll:
                self.explanation_seconds = self.explanation_seconds or waited
            if not self._socket.poll:
                return
            await asyncio.sleep(self._socket.poll)
            await self._run({"type": "mode", "value": "code"})


def _megabytes(server: driving.Server) -> int:
    """Of the server and all that it started, with shared pages counted once."""
    first, total = psutil.Process(server.process.pid), 0
    for process in (first, *first.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total >> 20


async def _lesson(server: driving.Server, sources: Sequence[Path], seed: int) -> None:
    students = list(map(Student, sources))
    editor = Pupil(BILLIARDS, BILLIARDS.generate("sparse", 1, seed, n=2000)[0])
    await asyncio.gather(*(pupil.join(server.port) for pupil in [*students, editor]))
    tasks, edits = [asyncio.create_task(student.submit()) for student in students], list[float]()
    while not all(student.explanation_seconds for student in students):
        edits.append(await editor.edit(len(edits) % 10, 3000 + len(edits)))
        await asyncio.sleep(_EDIT_SECONDS)
        for task in filter(asyncio.Task.done, tasks):
            task.result()
    verdicts = [student.verdict_seconds for student in students]
    explained = max(student.explanation_seconds for student in students)
    waits = statistics.median(verdicts), max(verdicts), explained
    edit = sorted(edits)[len(edits) * 95 // 100]
    columns = "Median verdict", "Last verdict", "Last explanation", "Cell edit, 95th percentile"
    heading(f"{len(students)} programs at once", *columns, "Memory afterwards")
    row(*map(duration, (*waits, edit)), f"{_megabytes(server)} MB")


def together(setting: Setting, students: int = PUPILS) -> None:
    """The seed draws the class from the wrong programs and the model solutions."""
    right = sorted(_SOLUTIONS.glob("b*.*"))
    pool = [*sorted(PROGRAMS.glob("b*.*")), *right]
    sources = [pool[index] for index in setting.rng().permutation(len(pool))[:students]]
    with driving.app(*_RUN_CODE) as server:
        asyncio.run(asyncio.wait_for(_lesson(server, sources, setting.seed), 600))


def my_code(setting: Setting) -> None:
    alone(setting)
    together(setting)


PARTS = {"my-code": my_code}
