"""Programs dropped on the page: one alone beside `stress`, and a whole class's at once.

The class speaks the browser's protocol, as in `classroom`, whose pupils edit cells meanwhile.
"""

import asyncio
import base64
import json
import statistics
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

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
_POLL_SECONDS, _QUEUE_POLL_SECONDS = 0.25, 1.0  # as the page asks a browser to
_EDIT_SECONDS = 0.25
_SECONDS_TO_DRAG = 2
_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  document.querySelector("[data-testid=page]").dispatchEvent(new DragEvent("drop", options));
}"""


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
        shown = """() => document.querySelector(".ts-verdict.ts-good")
          || document.querySelector("[data-testid=page]")?.innerText.includes("Smallest failure")"""
        page.wait_for_function(shown, polling=20, timeout=120_000)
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


class Waits(NamedTuple):
    verdict: float
    explanation: float  # the smallest failure, or the final verdict if there is none


class Student(Pupil):
    def __init__(self, source: Path) -> None:
        problem = _problem_of(source)
        super().__init__(problem, problem.generate(next(iter(problem.families)))[0])
        self._source = source

    async def submit(self) -> Waits:
        began, verdict = time.perf_counter(), None
        data = base64.b64encode(self._source.read_bytes()).decode()
        await self._run({"type": "drop", "name": self._source.name, "data": data})
        while True:
            card, waited = json.dumps(self._screen["verdict"]), time.perf_counter() - began
            assert "Not judged" not in card and "Not run" not in card, card
            if "ts-plain" not in card:
                verdict = verdict or waited
                has_failure = "Smallest failure" in json.dumps(self._screen["outputs"])
                if has_failure or '"progress"' not in card:
                    return Waits(verdict, waited)
            await asyncio.sleep(_QUEUE_POLL_SECONDS if "in the queue" in card else _POLL_SECONDS)
            await self.poll()

    async def poll(self) -> None:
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
    waiting, edits = asyncio.gather(*(student.submit() for student in students)), list[float]()
    while not waiting.done():
        edits.append(await editor.edit(len(edits) % 10, 3000 + len(edits)))
        await asyncio.sleep(_EDIT_SECONDS)
    verdicts, explanations = zip(*await waiting, strict=True)
    waits = statistics.median(verdicts), max(verdicts), max(explanations)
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
