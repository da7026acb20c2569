"""`trickshot solve balloon` as a whole process, against its peers and the last release."""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from benchmarks.browser import ROOT, TRICKSHOT
from benchmarks.measure import (
    Command,
    Setting,
    against,
    duration,
    heading,
    peak_megabytes,
    race,
    ratio,
    row,
    seconds,
)
from benchmarks.peers import families
from benchmarks.solving import answer
from solvers import BALLOON, BalloonCase, Budget
from solvers.balloon.solve import next_shots
from solvers.coach import review

_SOLVE = (*TRICKSHOT, "solve", "balloon")
_PAGE_SECONDS = 10  # a run that is unproved by then counts as that long
_HARD_SEED = 71
# (n, t) with no spare shot. The first two families take spares out of t; the rest add them.
_MID_SIZED = {
    "planted": [(25, 5), (60, 20), (200, 10), (1000, 10)],
    "coplanar": [(30, 5), (100, 6), (1000, 6)],
    "square": [(25, 5), (50, 7), (100, 10)],
    "cube": [(27, 9), (48, 12)],
    "general": [(25, 13), (100, 50)],
    "nearmiss": [(25, 5), (30, 10), (1000, 10)],
}


class _Run(NamedTuple):
    seconds: float
    answer: str | None  # if it was proved

    def __str__(self) -> str:
        return duration(self.seconds) if self.answer else f"unproved in {self.seconds:.0f} s"


def _run(command: Command, text: bytes, limit: float) -> _Run:
    began = time.perf_counter()
    try:
        done = subprocess.run(command, input=text, capture_output=True, timeout=limit, cwd=ROOT)
    except subprocess.TimeoutExpired:
        return _Run(limit, None)
    done.check_returncode()
    return _Run(time.perf_counter() - began, done.stdout.decode().strip())


def _side_by_side(commands: list[Command], text: bytes, limit: float) -> list[_Run]:
    runs = [_run(command, text, limit) for command in commands]
    assert len({run.answer for run in runs} - {None}) <= 1, runs
    return runs


def _warm_up(commands: list[Command]) -> None:
    """A first run compiles the modules of the search."""
    _side_by_side(commands, BALLOON.format(BALLOON.generate("planted", n=99)), _PAGE_SECONDS)


def judge_sized(setting: Setting) -> None:
    accepted = setting.accepted("balloon")
    columns = "Family", "As a library", "Whole process", *(["Accepted C++"] if accepted else [])
    heading("Balloon, 20 cases of n = 10, t = 4", *columns)
    for family in ("random", "planted", "collinear", "square"):
        text = families.balloon_text(family, 10, 4, 0, 20, setting.seed).encode()
        library = seconds(partial(answer, BALLOON, text), 21)
        ours, *theirs = race([_SOLVE, *([accepted] if accepted else [])], text, 3)
        row(family, duration(library), duration(ours), *(against(peer, ours) for peer in theirs))


def mid_sized(setting: Setting) -> None:
    commands: list[Command] = [_SOLVE, [sys.executable, "-m", "benchmarks.peers.balloon_cpsat"]]
    _warm_up(commands)
    results = defaultdict(list)
    for family, sizes in _MID_SIZED.items():
        for (n, t), spare in ((size, spare) for size in sizes for spare in range(3)):
            t += 0 if family in ("planted", "coplanar") else spare
            text = families.balloon_text(family, n, t, spare, 1, setting.seed).encode()
            results[family].append(_side_by_side(commands, text, _PAGE_SECONDS))
    columns = (
        "Family",
        "Cases",
        "Trickshot",
        "CP-SAT",
        "Worst case",
        f"Unproved in {_PAGE_SECONDS} s",
    )
    heading("Balloon, one mid-sized case as a whole process (geometric means)", *columns)
    results["all"] = list(chain(*results.values()))
    for family, pairs in results.items():
        sides = list(zip(*pairs, strict=True))
        ours, theirs = (statistics.geometric_mean(run.seconds for run in side) for side in sides)
        worst = min(peer.seconds / own.seconds for own, peer in pairs)
        unproved = " / ".join(str(sum(not run.answer for run in side)) for side in sides)
        row(family, len(pairs), duration(ours), against(theirs, ours), ratio(worst, 1), unproved)


def more_shots_than_balloons(setting: Setting) -> None:
    heading("Balloon, t > n, as a whole process", "Case", "t = n", "t = 64")
    for n in (16, 24):
        (case,) = BALLOON.generate("lattice", seed=setting.seed, n=n, t=64)
        paths = [setting.scratch / f"shots{shots}.in" for shots in (n, 64)]
        for path, shots in zip(paths, (n, 64), strict=True):
            path.write_bytes(BALLOON.format([BalloonCase(case.points, case.scores[:, :shots])]))
        exact, more = race([[*_SOLVE, path] for path in paths], repeats=5)
        row(f"lattice, n = {n}", duration(exact), against(more, exact))


def dense(_setting: Setting) -> None:
    heading(f"Balloon, dense, as a whole process (seed {_HARD_SEED})", "Case", "Trickshot")
    for family, n, t in [("planes", 48, 14), ("planes", 64, 18), ("lattice", 64, 18)]:
        text = BALLOON.format(BALLOON.generate(family, seed=_HARD_SEED, n=n, t=t))
        row(f"{family}, n = {n}, t = {t}", _run(_SOLVE, text, _PAGE_SECONDS))


def large(setting: Setting) -> None:
    cases = {}
    for n, kind in [(10**4, "random"), (10**5, "random"), (10**5, "0 or 1"), (10**5, "equal")]:
        points, scores = families.balloon("planted", n, 10, 2, setting.rng())
        scores = {"random": scores, "0 or 1": scores % 2, "equal": scores * 0 + 5}[kind]
        cases[f"planted, n = {n:,}, t = 10, 2 spare, {kind} scores"] = BalloonCase(points, scores)
    cases["4×4×4 grid, t = 17"] = BalloonCase(*families.balloon("cube", 64, 17, 0, setting.rng()))
    commands: list[Command] = [_SOLVE, [*setting.release(), "solve", "balloon"]]
    _warm_up(commands)
    columns = "Case", "Whole process", "Release 0.1.0", "As a library", "Peak memory"
    heading("Balloon, large", *columns)
    for name, case in cases.items():
        text = BALLOON.format([case])
        library = seconds(partial(answer, BALLOON, text, _PAGE_SECONDS), 3)
        memory = peak_megabytes([*_SOLVE, "--time-limit", str(_PAGE_SECONDS)], text)
        row(name, *_side_by_side(commands, text, _PAGE_SECONDS), duration(library), memory)


def by_hand(_setting: Setting) -> None:
    (case,) = BALLOON.generate("planes", seed=_HARD_SEED, n=36, t=10)
    reviewed = partial(review, BALLOON, case)
    earlier = reviewed(BALLOON.no_moves, Budget())
    moves = {
        "along the best plan": earlier.optimum.moves[:1],
        "any other": next_shots(case, BALLOON.no_moves)[:1],
        "a take-back": np.zeros((0, 2), int),
    }
    columns = "Move", "With the earlier review", "Afresh"
    heading("Balloon by hand, planes, n = 36, t = 10, as a library", *columns)
    for name, played in moves.items():
        times = (
            seconds(partial(reviewed, played, Budget(), known), 1) for known in (earlier, None)
        )
        row(name, *map(duration, times))


PARTS = {
    "balloon-small": judge_sized,
    "balloon-mid": mid_sized,
    "balloon-shots": more_shots_than_balloons,
    "balloon-dense": dense,
    "balloon-large": large,
    "balloon-by-hand": by_hand,
}
