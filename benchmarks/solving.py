"""The solvers against the peers, on the peers' own inputs. Times include parsing and printing."""

import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.browser import ROOT, TRICKSHOT
from benchmarks.measure import (
    Setting,
    against,
    duration,
    heading,
    peak_megabytes,
    process_seconds,
    ratio,
    row,
    seconds,
)
from solvers import BALLOON, BILLIARDS, BalloonCase, Budget
from solvers.problem import Outcome, Problem

PEER_LIMIT = 10.0
# (n, t) with no spare shot. The first two families take spares out of t; the rest add them.
_MID_SIZED = {
    "planted": [(25, 5), (60, 20), (200, 10), (1000, 10)],
    "coplanar": [(30, 5), (100, 6), (1000, 6)],
    "square": [(25, 5), (50, 7), (100, 10)],
    "cube": [(27, 9), (48, 12)],
    "general": [(25, 13), (100, 50)],
    "nearmiss": [(25, 5), (30, 10), (1000, 10)],
}


def answer(problem: Problem[Any], text: bytes, limit: float = float("inf")) -> bytes:
    return problem.format_answers(list(problem.solve_each(problem.parse(text), Budget(limit))))


def _net(command: list[str | Path], text: bytes, empty: bytes) -> float:
    """A compiled program's time, less its time on an empty input."""
    return process_seconds(command, text, 9) - process_seconds(command, empty, 9)


def billiards(setting: Setting) -> None:
    families = setting.families()
    accepted, fast = (setting.compiled(f"billiards_{name}.cpp") for name in ("accepted", "sorted"))
    answer(BILLIARDS, b"1 0 0")
    heading("Billiards, 200 cases of 2,000", "Family", "Trickshot", "Accepted C++", "Sorted C++")
    for family in families.BILLIARDS:
        text = families.billiards_text(family, 2000, 200, setting.seed).encode()
        ours = seconds(partial(answer, BILLIARDS, text))
        peers = (against(_net(peer, text, b""), ours) for peer in (accepted, fast))
        row(family, duration(ours), *peers)
    columns = "Family", "Trickshot", "Sorted C++", "Check ÷ solve", "Peak memory", "At 100,000"
    heading("Billiards, 1,000,000 balls", *columns)
    for family in families.BILLIARDS:
        small, text = (
            families.billiards_text(family, n, 1, setting.seed).encode() for n in (10**5, 10**6)
        )
        ours = seconds(partial(answer, BILLIARDS, text))
        checking = seconds(partial(_check, text, answer(BILLIARDS, text)))
        memory = partial(peak_megabytes, [*TRICKSHOT, "solve", "billiards"])
        tenth = f"{duration(seconds(partial(answer, BILLIARDS, small)))}, {memory(small)}"
        theirs = against(_net(fast, text, b""), ours)
        row(family, duration(ours), theirs, ratio(checking, ours), memory(text), tenth)


def _check(text: bytes, output: bytes) -> None:
    (verdict,) = BILLIARDS.check(BILLIARDS.parse(text), output, Budget())
    assert verdict.outcome is Outcome.OK


def balloon_small(setting: Setting) -> None:
    peers = ["balloon_accepted.cpp", "../correct/balloon_int32_cross.cpp"]
    columns = "Family", "Trickshot", "Accepted C++", "Memoised C++"
    heading("Balloon, 20 cases of n = 10, t = 4", *columns)
    for family in ("random", "planted", "collinear", "square"):
        text = setting.families().balloon_text(family, 10, 4, 0, 20, setting.seed).encode()
        ours = seconds(partial(answer, BALLOON, text), 21)
        theirs = (against(_net(setting.compiled(peer), text, b"0"), ours) for peer in peers)
        row(family, duration(ours), *theirs)


def balloon_mid(setting: Setting) -> None:
    assert setting.peers
    answer(BALLOON, setting.families().balloon_text("cube", 27, 9).encode())
    times: dict[str, list[list[float]]] = defaultdict(list)
    for family, sizes in _MID_SIZED.items():
        for (n, t), spare in ((size, spare) for size in sizes for spare in range(3)):
            t += 0 if family in ("planted", "coplanar") else spare
            text = setting.families().balloon_text(family, n, t, spare, 1, setting.seed).encode()
            began, ours = time.perf_counter(), answer(BALLOON, text, PEER_LIMIT).decode()
            results = [(time.perf_counter() - began, ours)]
            results += [
                _python_peer(setting.peers / f"balloon_{p}.py", text) for p in ("cpsat", "highs")
            ]
            assert len({said for _, said in results if "?" not in said}) <= 1, (family, n, t)
            times[family].append([PEER_LIMIT if "?" in said else took for took, said in results])
            print(family, n, t, spare, *map(duration, times[family][-1]), file=sys.stderr)
    columns = "Family", "Cases", "Trickshot", "CP-SAT", "HiGHS", "Faster peer", "Worst case"
    heading("Balloon, mid-sized (geometric means)", *columns, "Unproved")
    times["all"] = list(chain(*times.values()))
    for family, rows in times.items():
        table = np.array(rows)
        ours_mean, *theirs = map(statistics.geometric_mean, table.T)
        faster = table[:, 1:].min(axis=1) / table[:, 0]
        spread = ratio(statistics.geometric_mean(faster), 1), ratio(faster.min(), 1)
        unproved = " / ".join(map(str, (table == PEER_LIMIT).sum(axis=0)))
        peers = (against(mean, ours_mean) for mean in theirs)
        row(family, len(rows), duration(ours_mean), *peers, *spread, unproved)


_PEER_TIMER = """
import contextlib, io, json, runpy, sys, time
main = runpy.run_path(sys.argv.pop(1))["main"]
with contextlib.redirect_stdout(io.StringIO()) as said:
    began = time.perf_counter()
    main()
print(json.dumps([time.perf_counter() - began, said.getvalue()]))
"""


def _python_peer(script: Path, text: bytes) -> tuple[float, str]:
    """In a process of its own, timed after its imports. One that overruns counts as unproved."""
    command = [sys.executable, "-c", _PEER_TIMER, str(script), str(PEER_LIMIT)]
    try:
        done = subprocess.run(
            command, input=text, stdout=subprocess.PIPE, timeout=PEER_LIMIT + 3, check=True
        )
    except subprocess.TimeoutExpired:
        return PEER_LIMIT, "?"
    took, said = json.loads(done.stdout)
    return took, said


def balloon_large(setting: Setting) -> None:
    heading("Balloon, large", "Case", "Result", "Trickshot", "Of which parsing", "Peak memory")
    answer(BALLOON, setting.families().balloon_text("cube", 27, 9).encode())
    for n, kind in [(10**4, "random"), (10**5, "random"), (10**5, "0 or 1"), (10**5, "equal")]:
        points, scores = setting.families().balloon("planted", n, 10, 2, setting.rng())
        scores = {"random": scores, "0 or 1": scores % 2, "equal": scores * 0 + 5}[kind]
        _large_row(
            f"planted, n = {n:,}, t = 10, 2 spare, {kind} scores", BalloonCase(points, scores)
        )
    cube = setting.families().balloon("cube", 64, 17, 0, setting.rng())
    _large_row("4×4×4 grid, t = 17", BalloonCase(*cube))


def _large_row(name: str, case: BalloonCase) -> None:
    text, said = BALLOON.format([case]), list[bytes]()
    took = seconds(lambda: said.append(answer(BALLOON, text, PEER_LIMIT)))
    result = said[-1].decode().strip()
    memory = peak_megabytes([*TRICKSHOT, "solve", "balloon", "--time-limit", str(PEER_LIMIT)], text)
    parsing = duration(seconds(partial(BALLOON.parse, text)))
    row(name, result if "?" in result else "proved", duration(took), parsing, memory)


def start_up(_setting: Setting) -> None:
    heading(
        "Start-up: `trickshot solve` on a sample", "Problem", "Whole process", "÷ `import numpy`"
    )
    for name in ("balloon", "billiards"):
        base = process_seconds([sys.executable, "-c", "import numpy"], repeats=15)
        sample = ROOT / "examples" / name / "sample.in"
        ours = process_seconds([*TRICKSHOT, "solve", name, sample], repeats=15)
        row(name, duration(ours), ratio(ours, base))
