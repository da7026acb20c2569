"""python -m benchmarks.proofs compares the Balloon solver with an exhaustive search in C++.

Every case is solved as users solve it, and again by one search alone. That search is stopped
after a fixed number of steps, so that unfinished bounds are compared too and every run repeats.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from solvers import BALLOON, BalloonCase, Budget
from solvers.arrays import Ints
from solvers.balloon import generate, rules
from solvers.balloon.model import MAX_SCORE
from solvers.balloon.search import Method, solve_large
from solvers.balloon.shortfall import shortfall
from solvers.budget import OutOfTimeError
from solvers.problem import Solution

SIZES = range(13, 19)
_BOXES = [(3, 3, 3), (3, 3, 2), (5, 4, 1), (6, 3, 1), (9, 2, 1), (4, 4, 4)]
_SECONDS = 60  # for one case; a case that needs more counts as a fault
_STEPS = 250  # for one search alone
_CHUNK = 100


class Truth(NamedTuple):
    best: int
    fewest_shots: int
    most_popped: int


class Steps(Budget):
    """Runs out after a number of checks, whatever the clock says."""

    def __init__(self, steps: int) -> None:
        super().__init__()
        self._steps = steps

    def check(self) -> None:
        self._steps -= 1
        if self._steps < 0:
            raise OutOfTimeError


def make_case(seed: int, index: int) -> BalloonCase:
    """Even indexes have extreme scores, and odd ones small, tied or spread ones."""
    rng = np.random.default_rng([seed, index])
    n = int(rng.choice(SIZES))
    points, shots = _sky(rng, n)
    spare = n if rng.random() < 0.02 else rng.choice([-1, 0, 0, 1, 1, 2, 3])
    shape = n, max(1, shots + int(spare))
    if index % 2:
        scores = rng.integers(0, rng.choice([1, 2, 11, 11, MAX_SCORE + 1]), shape)
    elif rng.random() < 0.75:
        scores = rng.choice([0, 1, MAX_SCORE - 1, MAX_SCORE], shape)
    else:
        scores = MAX_SCORE - rng.integers(0, 3, shape)
    return BalloonCase(points, np.sort(scores) if rng.random() < 0.1 else scores)


def _sky(rng: np.random.Generator, n: int) -> tuple[Ints, int]:
    """Balloons, and about as many shots as they need."""
    kind = rng.integers(len(_BOXES) + 3)
    if kind < len(_BOXES):
        box = _BOXES[kind]
        return generate.in_box(rng, n, box), min(box[1] * box[2], -(-n // 3) + (box[2] > 2))
    lines, strays = int(rng.integers(1, 6)), int(rng.choice([0, 0, 1, 2, 3, n]))
    far_off = generate.in_box(rng, strays, (30, 30, 30)) + 1000
    points = np.vstack([generate.on_lines(rng, n - strays, lines), far_off])
    return rng.permutation(points), lines * (strays < n) + (strays + 1) // 2


def build_oracle(folder: Path) -> Path:
    source = Path(__file__).with_name("oracle.cpp")
    subprocess.run(["g++", "-O2", "-w", source, "-o", folder / "oracle"], check=True)
    return folder / "oracle"


def ask(oracle: Path, cases: list[BalloonCase]) -> list[Truth]:
    said = subprocess.check_output([oracle], input=BALLOON.format(cases))
    return [Truth(*map(int, line.split())) for line in said.splitlines()]


def agrees(case: BalloonCase, solution: Solution, truth: Truth) -> bool:
    """The plan is legal and earns what it says, and the true answer lies in the range given."""
    if solution.best is None or solution.best == -1:
        return truth.best <= solution.bound and solution.proved == (solution.best == -1)
    popped_by = rules.replay(case, solution.moves)
    earned = rules.earnings(case, popped_by).sum() if rules.UNPOPPED not in popped_by else None
    return bool(earned == solution.best <= truth.best <= solution.bound)


def _trials(case: BalloonCase, index: int, truth: Truth) -> Iterator[tuple[str, bool, bool]]:
    """What was tried, whether it finished, and whether it was right."""
    solution = BALLOON.solve(case, Budget(_SECONDS))
    yield "the solver", solution.proved, solution.proved and agrees(case, solution, truth)
    method: Method = "prices" if index // 2 % 2 else "covers"
    solution = solve_large(case, Steps(_STEPS), method)
    yield f"{method} alone", solution.proved, agrees(case, solution, truth)
    if truth.best == -1:
        found = shortfall(case, Budget(_SECONDS))
        expected = (truth.fewest_shots,) * 2, (truth.most_popped,) * 2
        yield "shortfall", found.proved, (found.fewest_shots, found.most_popped) == expected


def compare(oracle: Path, seed: int, indexes: range) -> tuple[Counter[tuple[str, bool]], list[str]]:
    """How many trials of each kind finished or did not, and a line for each wrong one."""
    cases = [make_case(seed, index) for index in indexes]
    counts, faults = Counter[tuple[str, bool]](), []
    for index, case, truth in zip(indexes, cases, ask(oracle, cases), strict=True):
        for name, finished, is_right in _trials(case, index, truth):
            counts[name, finished] += 1
            if not is_right:
                faults.append(f"{name} is wrong on make_case({seed}, {index})")
    return counts, faults


@click.command(help=__doc__)
@click.option("--cases", default=20_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one for each core]")
def main(cases: int, seed: int, jobs: int | None) -> None:
    chunks = [range(start, min(cases, start + _CHUNK)) for start in range(0, cases, _CHUNK)]
    counts, wrong = Counter[tuple[str, bool]](), 0
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(jobs) as pool:
        results = pool.map(partial(compare, build_oracle(Path(folder)), seed), chunks)
        with click.progressbar(results, len(chunks), file=sys.stderr) as progress:
            for found, faults in progress:
                counts, wrong = counts + found, wrong + len(faults)
                for fault in faults:
                    print(fault, flush=True)
    for name in sorted({name for name, _ in counts}):
        print(f"{name}: {counts[name, True]:,} proved, {counts[name, False]:,} stopped with bounds")
    print(f"{cases:,} cases of {SIZES[0]} to {SIZES[-1]} balloons, seed {seed}: {wrong} wrong")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
