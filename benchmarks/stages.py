"""Each stage of the Balloon solver, with and without it, on a case that it is there for."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from benchmarks.measure import Setting, duration, heading, row, seconds
from benchmarks.peers import families
from solvers import BALLOON, BalloonCase, Budget
from solvers.balloon import search, small
from solvers.balloon.search import blend, covering, covers, kernel, lines, spares

_SECONDS = 8  # for one run
_SEED = 71  # fixed, so that the work repeats


class Stage(NamedTuple):
    name: str
    sky: tuple[str, int, int, int]  # a family, n, t and the spare shots
    removal: Callable[[], AbstractContextManager[Any]]


def _replacing(owner: object, name: str, stand_in: object) -> Callable[[], Any]:
    return partial(patch.object, owner, name, stand_in)


def _only(method: search.Method) -> Callable[[], Any]:
    return _replacing(search, "solve_large", partial(search.solve_large, only=method))


def _no_estimate(_: object, chosen: Any, *_rest: object) -> covering.Estimate:
    return covering.Estimate(0, np.zeros(len(chosen), int), np.zeros(len(chosen)), 0)


_STAGES = [
    Stage(
        "Forced lines", ("planted", 3000, 10, 2), _replacing(search, "forced_lines", lambda *_: [])
    ),
    Stage(
        "Listing lines by planes",
        ("planted", 3000, 10, 2),
        _replacing(lines, "_may_be_crossed", lambda _points, _known, homes, _budget: homes > 0),
    ),
    Stage(
        "Merging balloons",
        ("planted", 100_000, 10, 2),
        _replacing(kernel, "_best_leavers", lambda scores, *_: np.ones(len(scores), bool)),
    ),
    Stage("Assignment when there is no line", ("general", 100, 51, 0), _only("prices")),
    Stage(
        "Dropping wasteful lines",
        ("square", 400, 20, 0),
        _replacing(covers.Covers, "_affordable", lambda self, _: np.ones(len(self._waste), bool)),
    ),
    Stage("Cover search", ("square", 100, 11, 0), _only("prices")),
    Stage(
        "Its linear program",
        ("random", 50, 14, 0),
        _replacing(covering.Covering, "estimate", _no_estimate),
    ),
    Stage(
        "Its regrets",
        ("planted", 200, 10, 3),
        _replacing(spares, "regrets", lambda worth, _: 0 * worth),
    ),
    Stage(
        "Its ranking of schedules",
        ("coplanar", 60, 8, 4),
        _replacing(spares, "_SCHEDULES_AT_ONCE", 1),
    ),
    Stage("Price search", ("cube", 48, 14, 0), _only("covers")),
    Stage(
        "Its fines",
        ("square", 36, 10, 0),
        _replacing(blend.Blend, "broken_clauses", lambda *_: np.zeros((0, 3), int)),
    ),
    Stage("Its leeway", ("planes", 64, 18, 0), _replacing(blend, "_BALLOON_LEEWAY", 1e9)),
    Stage(
        "Its forgetting of shots", ("planes", 64, 18, 0), _replacing(blend, "_SHOTS_PER_ROW", 10**9)
    ),
]


def _case(family: str, n: int, t: int, spare: int) -> BalloonCase:
    if family in families.BALLOON:
        return BalloonCase(*families.balloon(family, n, t, spare, np.random.default_rng(_SEED)))
    return BALLOON.generate(family, seed=_SEED, n=n, t=t)[0]


def _measured(case: BalloonCase) -> tuple[str, str]:
    """The time and the work that a proof takes."""
    steps, work = search._steps, list[int]()

    def counted(*arguments: Any) -> Iterator[int]:
        for step in steps(*arguments):
            work.append(step)
            yield step

    with patch.object(search, "_steps", counted):
        began = time.perf_counter()
        proved = BALLOON.solve(case, Budget(_SECONDS)).proved
        took = time.perf_counter() - began
    more = "" if proved else "over "
    return more + duration(took), f"{more}{sum(work):,}"


def stages(_setting: Setting) -> None:
    columns = "Stage", "Case", "With", "Steps", "Without", "Steps"
    heading("Balloon's stages, as a library", *columns)
    BALLOON.solve(BALLOON.generate("lattice", n=27, t=11)[0])  # imports HiGHS
    for stage in _STAGES:
        case, cells = _case(*stage.sky), list[str]()
        for setting in (nullcontext(), stage.removal()):
            with setting:
                cells += _measured(case)
        row(stage.name, "{}, n = {:,}, t = {}".format(*stage.sky), *cells)


def table_reach(setting: Setting) -> None:
    skies = [("planted", 4), ("lattice", 7), ("planes", 16), ("general", 9)]
    columns = (f"{family}, t = {t}" for family, t in skies)
    heading("Balloon's table / its search, for one case as a library", "n", *columns)
    for n in range(12, 17):
        cells = []
        for family, t in skies:
            (case,) = BALLOON.generate(family, seed=setting.seed, n=n, t=t)
            table = seconds(partial(_by_table, case), 3)
            searched = seconds(partial(search.solve_large, case, Budget()), 3)
            cells.append(f"{duration(table)} / {duration(searched)}")
        row(n, *cells)


def _by_table(case: BalloonCase) -> None:
    next(small.solve_small([case]))


PARTS = {"balloon-stages": stages, "balloon-table": table_reach}
