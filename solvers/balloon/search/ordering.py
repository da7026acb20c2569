"""The best order for a given set of shots."""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.search.assignment import best_assignment
from solvers.balloon.search.kernel import Kernel
from solvers.balloon.search.lines import Lines
from solvers.balloon.search.record import Record


def order(
    kernel: Kernel, record: Record, lines: list[Ints], pinned: dict[int, Ints]
) -> Iterator[int]:
    """Give each line a turn that `pinned` has not taken. Yields the work of each step.

    Lines that do not cross make an assignment problem. A balloon where they do is counted at
    the best score it could have by then, and a line is pinned wherever that proves too hopeful.
    """
    yield 1
    turns, everyone = len(lines) + len(pinned), np.arange(kernel.count)
    free = np.array([turn for turn in range(turns) if turn not in pinned], int)
    first_pin = np.full(kernel.count, turns - 1)
    for turn in sorted(pinned, reverse=True):
        first_pin[pinned[turn]] = turn
    floating = Lines.of(lines)
    members = floating.members
    crossings = np.bincount(members, minlength=kernel.count)
    bound = kernel.scores[first_pin, everyone][crossings == 0].sum()
    shots = dict(pinned)
    if lines:
        when = np.minimum(free[:, None], first_pin[members])
        shared = crossings[members]
        hoped = np.where(
            shared > 1, kernel.best_so_far[when, members], kernel.scores[when, members]
        )
        worth = np.add.reduceat(-(-hoped // shared), floating.starts, axis=1)  # shares round up
        for turn, shot in pinned.items():
            if len(shot) == 1:  # its balloon has to be there still
                through = floating.owners[members == shot[0]]
                worth[np.ix_(free < turn, through)] = kernel.forbidden
        total, placed = best_assignment(worth)
        bound += total
        shots.update(zip(free.tolist(), (lines[line] for line in placed), strict=True))
    if bound < record.target:
        return
    in_order = [shots[turn] for turn in range(turns)]
    plan = record.offer_shots(kernel, in_order)
    if bound < record.target or not lines:
        return
    if plan is None:
        trouble = _wasted(kernel, in_order)[members].astype(np.int64)
    else:
        slot_of = np.argsort(placed)[floating.owners]
        trouble = hoped[slot_of, np.arange(len(members))] - kernel.scores[plan[members], members]
    culprit = int(np.add.reduceat(trouble, floating.starts).argmax())
    others = lines[:culprit] + lines[culprit + 1 :]
    for turn in free[np.argsort(-worth[:, culprit] + worth.mean(axis=1))].tolist():
        if bound >= record.target:
            yield from order(kernel, record, others, {**pinned, turn: lines[culprit]})


def _wasted(kernel: Kernel, shots: list[Ints]) -> Flags:
    """The balloons of shots that find nothing left to pop."""
    popped, wasted = np.zeros(kernel.count, bool), np.zeros(kernel.count, bool)
    for shot in shots:
        wasted[shot] |= popped[shot].all()
        popped[shot] = True
    return wasted


def order_pairs(kernel: Kernel, record: Record) -> None:
    """With no three balloons in line, each shot is two seats, and the first must be filled."""
    count = kernel.count
    for turns in range((count + 1) // 2, kernel.shots + 1):
        worth = np.zeros((2 * turns, 2 * turns), np.int64)  # rows past the balloons leave a seat
        worth[:count] = np.tile(kernel.scores[:turns].T, 2)
        worth[count:, :turns] = kernel.forbidden
        record.offer(kernel, best_assignment(worth)[1][:count] % turns)
