"""Coins lie on a shelf. Take any of them, for the highest total. A move is a coin's row."""

import pkgutil
from functools import partial

import numpy as np

from solvers import IllegalMoveError, InputError, Reading
from solvers.arrays import frozen_rows
from solvers.errors import DuplicatePointError
from solvers.i18n import _, ngettext
from solvers.problem import Family, Problem, Solution
from solvers.verdicts import Judgement, Verdict

NO_MOVES = frozen_rows([], 1)
MOST_COINS = 99


class Shelf:
    def __init__(self, table, marked=()):
        self.table = frozen_rows(table, 2)
        self.points, self.values = self.table[:, :1], self.table[:, 1]
        self.columns = ["x", "value"]
        places = self.points[:, 0].tolist()
        for row, x in enumerate(places):
            if places.index(x) < row:
                raise DuplicatePointError((x,), row, places.index(x))


def read(data):
    """A line for each coin, and a blank line between cases."""
    try:
        tables = [np.array(text.split(), np.int64) for text in data.split(b"\n\n")]
        return Reading([Shelf(table.reshape(-1, 2)) for table in tables])
    except ValueError as fault:
        raise InputError(_("expected a place and a value for each coin")) from fault


def written(shelves):
    return b"\n".join(b"%d %d\n" * len(s.table) % tuple(s.table.flat) for s in shelves)


def replay(shelf, moves):
    coins = moves[:, 0].tolist()
    for index, coin in enumerate(coins):
        if coin in coins[:index] or coin not in range(len(shelf.points)):
            raise IllegalMoveError(index, "that coin is not on the shelf")
    return moves[:, 0]


def finish(shelf, moves, budget):
    rest = np.setdiff1d(np.flatnonzero(shelf.values > 0), moves)
    total = int(shelf.values[moves[:, 0]].sum() + shelf.values[rest].sum())
    return Solution(total, total, rest[:, None])


def judge(shelves, output, solutions):
    words = output.split()
    for index, solution in enumerate(solutions):
        is_last = index == len(shelves) - 1
        right = words[index : None if is_last else index + 1] == [b"%d" % solution.best]
        outcome = Verdict.OK if right else Verdict.WRONG_ANSWER
        yield outcome, partial(Judgement, outcome, f"the best total is {solution.best}")


def scattered(rng, count, n):
    return [
        Shelf(np.column_stack([np.arange(n), rng.integers(-9, 10, n)])) for _case in range(count)
    ]


class Coins(Problem):
    def __reduce__(self):
        return pkgutil.resolve_name, ("toy:COINS",)


COINS = Coins(
    name="coins",
    title="Coins",
    point_name=_("coin"),
    points_name=_("coins"),
    count_points=lambda count: ngettext("{count:,} coin", "{count:,} coins", count),
    judge_seconds=1,
    judge_cases=20,
    judge_fewest_points=1,
    size_limits={"n": range(MOST_COINS + 1)},
    read=read,
    format=written,
    from_table=Shelf,
    marked=lambda shelf: [],
    save=lambda shelf: written([shelf]),
    restore=lambda data: read(data).cases[0],
    solve_each=lambda shelves, budget: (finish(shelf, NO_MOVES, budget) for shelf in shelves),
    format_answers=lambda solutions: b"".join(b"%d\n" % solution.best for solution in solutions),
    describe_moves=lambda shelf, moves: [{"coin": coin + 1} for (coin,) in moves.tolist()],
    replay=replay,
    finish=finish,
    blame=lambda shelf, moves, ending: "that coin is worth less than nothing",
    name_move=lambda move: f"take coin {move[0] + 1}",
    no_moves=NO_MOVES,
    judge=judge,
    judge_faults=lambda shelves: iter(()),
    families={"scattered": Family("values of either sign", scattered, {"n": 6})},
)
SAMPLE = Shelf([(0, 5), (1, -2), (3, 4), (4, 1)])
