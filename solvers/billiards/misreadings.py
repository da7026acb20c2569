"""Known mistakes, each recognised by undoing it and finding the output right."""

from collections.abc import Callable, Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.check import check
from solvers.billiards.lanes import Lanes
from solvers.billiards.model import DOWN, LEFT, RIGHT, UP, BilliardsCase
from solvers.billiards.output import Output
from solvers.billiards.text import format_answers
from solvers.budget import Budget
from solvers.errors import InputError
from solvers.hunt.traps import Misreading
from solvers.problem import Outcome, Solution

Explains = Callable[[Sequence[BilliardsCase], bytes], bool]


def _is_right(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    if not cases:
        return not output.strip()
    return all(verdict.outcome is Outcome.OK for verdict in check(cases, output, Budget()))


def _answers(output: bytes) -> list[tuple[int, Ints]]:
    try:
        return list(Output(output))
    except InputError:
        return []


def _right_after(repair: Callable[[Ints], Ints]) -> Explains:
    def explains(cases: Sequence[BilliardsCase], output: bytes) -> bool:
        repaired = [Solution(count, count, repair(hits)) for count, hits in _answers(output)]
        return _is_right(cases, format_answers(repaired))

    return explains


def _right_when_turned(*meant: int) -> Explains:
    return _right_after(lambda hits: np.column_stack([hits[:, :2], np.take(meant, hits[:, 2])]))


def _stops_at_zero(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    sizes = [len(case.points) for case in cases]
    return _is_right(cases[: [*sizes, 0].index(0)], output)


def _counts_match(count: Callable[[BilliardsCase], int]) -> Explains:
    return lambda cases, output: [c for c, _ in _answers(output)] == list(map(count, cases))


def _groups_in_floats(case: BilliardsCase) -> int:
    rounded = np.unique(case.points.astype(np.float32).astype(np.int64), axis=0)
    return len(Lanes([BilliardsCase(rounded)]).group_firsts)


def one_pass_labels(case: BilliardsCase) -> list[int]:
    """The published mistake: one pass in which each linked pair takes the lower label."""
    count = len(case.points)
    labels = np.full(count, count)
    for ball, place in enumerate(case.points):
        linked = np.flatnonzero((case.points == place).any(axis=1))
        labels[linked] = np.minimum.accumulate(labels[linked].clip(max=min(ball, labels[ball])))
        labels[ball] = labels[linked[-1]]
    found: list[int] = np.unique(labels, return_inverse=True)[1].tolist()
    return found


MISREADINGS: list[Misreading[BilliardsCase]] = [
    Misreading("swaps UP and DOWN", _right_when_turned(LEFT, RIGHT, UP, DOWN)),
    Misreading("swaps LEFT and RIGHT", _right_when_turned(RIGHT, LEFT, DOWN, UP)),
    Misreading("hits each ball away from its target", _right_when_turned(RIGHT, LEFT, UP, DOWN)),
    Misreading("takes x as the vertical axis", _right_when_turned(DOWN, UP, LEFT, RIGHT)),
    Misreading("prints y before x", _right_after(lambda hits: hits[:, [1, 0, 2]])),
    Misreading("prints its hits in reverse order", _right_after(lambda hits: hits[::-1])),
    Misreading("takes N = 0 as the end of the input", _stops_at_zero),
    Misreading("reads only the first case", lambda cases, output: _is_right(cases[:1], output)),
    Misreading("compares coordinates as 32-bit floats", _counts_match(_groups_in_floats)),
    Misreading(
        "spreads group labels in a single pass",
        _counts_match(lambda case: len(set(one_pass_labels(case)))),
    ),
]
