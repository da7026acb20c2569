"""Billiards against compiled programs, many cases against a release, and CSV against plain text."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from benchmarks.browser import ROOT, TRICKSHOT
from benchmarks.measure import (
    PEERS,
    Command,
    Setting,
    against,
    duration,
    heading,
    peak_megabytes,
    race,
    row,
    seconds,
)
from benchmarks.peers import families
from solvers import BALLOON, BILLIARDS, Budget
from solvers.limits import MAX_CASES
from solvers.printing import format_rows
from solvers.problem import Problem
from solvers.verdicts import Verdict

_SOLVE = (*TRICKSHOT, "solve", "billiards")
# With the three savings that cli.py makes: one thread, few collections, and no clean-up.
_NUMPY_ALONE = """import gc, os
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(200_000)
import numpy
os._exit(0)"""
_TINY = [("billiards", "sparse", "-n", "5"), ("balloon", "planted", "-n", "5", "-t", "2")]
_TABLES: list[tuple[Problem[Any], str, dict[str, int]]] = [
    (BILLIARDS, "sparse", {}),
    (BALLOON, "lattice", {"t": 1}),
    (BALLOON, "planted", {"t": 10}),
]
_CSV_FORMS: dict[str, Callable[[str, str], bytes]] = {
    "Bare": lambda _header, rows: rows.encode(),
    "Header": lambda header, rows: (header + rows).encode(),
    "Header, CRLF and BOM": lambda header, rows: (
        (header + rows).replace("\n", "\r\n").encode("utf-8-sig")
    ),
}


def answer(problem: Problem[Any], text: bytes, limit: float = float("inf")) -> bytes:
    return problem.format_answers(list(problem.solve_each(problem.parse(text), Budget(limit))))


def _require_right(text: bytes) -> None:
    """A time counts only if the output is right."""
    output = subprocess.check_output(_SOLVE, input=text, cwd=ROOT)
    verdicts = BILLIARDS.check(BILLIARDS.parse(text), output, Budget())
    assert all(verdict.outcome is Verdict.OK for verdict in verdicts)


def _boards(setting: Setting, n: int, cases: int, peers: dict[str, Command]) -> None:
    columns = [
        column
        for kind in ("Whole process", "Library")
        for column in (kind, *(f"{name} C++" for name in peers))
    ]
    title = f"{cases} cases of {n:,}" if cases > 1 else f"{n:,} balls"
    heading(f"Billiards, {title}", "Family", *columns)
    texts = {
        family: families.billiards_text(family, n, cases, setting.seed).encode()
        for family in families.BILLIARDS
    }
    if cases > 1:  # its short numbers suit the accepted program best
        texts["our staircase"] = BILLIARDS.format(
            BILLIARDS.generate("staircase", cases, setting.seed, n=n)
        )
    for family, text in texts.items():
        _require_right(text)
        ours, *theirs = race([_SOLVE, *peers.values()], text, 15 if cases > 1 else 5)
        library, idle = seconds(partial(answer, BILLIARDS, text)), race(list(peers.values()))
        working = (whole - start for whole, start in zip(theirs, idle, strict=True))
        row(
            family,
            duration(ours),
            *(against(took, ours) for took in theirs),
            duration(library),
            *(against(took, library) for took in working),
        )


def billiards(setting: Setting) -> None:
    """The library's time is reading, solving and printing; a peer's start-up is then left out."""
    fast: dict[str, Command] = {"Sorted": setting.compiled(PEERS / "billiards_sorted.cpp")}
    accepted = setting.accepted("billiards")
    _boards(setting, 2000, 20, {"Accepted": accepted, **fast} if accepted else fast)
    _boards(setting, 10**6, 1, fast)


def memory(setting: Setting) -> None:
    columns = "Family", "`solve`", "`solve --json`"
    heading("Billiards, 2,000,000 balls: peak memory of the whole process", *columns)
    for family in ("sparse", "stairs"):
        text = families.billiards_text(family, 2 * 10**6, 1, setting.seed).encode()
        row(family, peak_megabytes(_SOLVE, text), peak_megabytes([*_SOLVE, "--json"], text))


def many_cases(setting: Setting) -> None:
    heading(f"{MAX_CASES:,} tiny cases", "Command", "Whole process", "Release 0.1.0")
    given, printed = setting.scratch / "tiny.in", setting.scratch / "tiny.out"
    for name, *family in _TINY:
        generate = ["generate", name, *family, f"--cases={MAX_CASES}", f"--seed={setting.seed}"]
        given.write_bytes(subprocess.check_output([*TRICKSHOT, *generate], cwd=ROOT))
        printed.write_bytes(subprocess.check_output([*TRICKSHOT, "solve", name, given], cwd=ROOT))
        jobs: list[Command] = [["solve", name, given], ["check", name, given, printed], generate]
        for job in jobs:
            ours, released = race([[*TRICKSHOT, *job], [*setting.release(), *job]], repeats=3)
            row(f"{job[0]} {name}", duration(ours), against(released, ours))


def tables(setting: Setting) -> None:
    heading("Reading 100,000 points: CSV ÷ a judge's file", "Case", "Judge's file", *_CSV_FORMS)
    for problem, family, sizes in _TABLES:
        (case,) = problem.generate(family, 1, setting.seed, n=100_000, **sizes)
        header = ",".join(case.columns) + "\n"
        rows = format_rows(case.table).decode().replace(" ", ",")
        base = seconds(partial(problem.parse, problem.format([case])))
        cells = []
        for save in _CSV_FORMS.values():
            data = save(header, rows)
            assert np.array_equal(problem.parse(data)[0].table, case.table)
            cells.append(against(seconds(partial(problem.parse, data)), base))
        row(f"{problem.name}, {len(case.columns)} columns", duration(base), *cells)


def start_up(_setting: Setting) -> None:
    columns = "Problem", "Whole process", "With `--lang zh`", "Python with NumPy alone"
    heading("Start-up: `trickshot solve` on a sample", *columns)
    for name in ("balloon", "billiards"):
        solve: Command = [*TRICKSHOT, "solve", name, ROOT / "examples" / name / "sample.in"]
        commands = [solve, [*solve, "--lang", "zh"], [sys.executable, "-c", _NUMPY_ALONE]]
        ours, chinese, base = race(commands, repeats=25)
        row(name, duration(ours), duration(chinese), against(base, ours))


PARTS = {
    "start-up": start_up,
    "billiards": billiards,
    "memory": memory,
    "many-cases": many_cases,
    "tables": tables,
}
