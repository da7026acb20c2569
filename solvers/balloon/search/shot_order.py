"""The best order for a given set of shots, by branch and bound on an assignment relaxation."""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.search.assignment import best_assignment
from solvers.balloon.search.incumbent import Incumbent
from solvers.balloon.search.index_lists import IndexLists
from solvers.balloon.search.presolve import Instance


def search_orders(
    instance: Instance, incumbent: Incumbent, lines: list[Ints], fixed: dict[int, Ints]
) -> Iterator[int]:
    """Give each line a turn that `fixed` has not taken. Yields the work of each step.

    Lines that do not cross make an assignment problem. A balloon where they do is counted at
    the best score it could have by then, split evenly among its lines. That is an upper bound, and
    the search branches on the turn of the line whose score it overestimates most.
    """
    yield 1
    turns, balloons = len(lines) + len(fixed), np.arange(instance.count)
    free = np.array([turn for turn in range(turns) if turn not in fixed], int)
    first_fixed = np.full(instance.count, turns - 1)
    for turn in sorted(fixed, reverse=True):
        first_fixed[fixed[turn]] = turn
    unfixed = IndexLists.of(lines)
    members = unfixed.members
    crossings = np.bincount(members, minlength=instance.count)
    bound = instance.scores[first_fixed, balloons][crossings == 0].sum()
    shots = dict(fixed)
    if lines:
        when = np.minimum(free[:, None], first_fixed[members])
        shared = crossings[members]
        exact = instance.scores[when, members]
        optimistic = np.where(shared > 1, instance.prefix_max[when, members], exact)
        weights = np.add.reduceat(-(-optimistic // shared), unfixed.starts, axis=1)  # rounded up
        for turn, shot in fixed.items():
            if len(shot) == 1:  # its balloon has to be there still
                through = unfixed.owners[members == shot[0]]
                weights[np.ix_(free < turn, through)] = instance.forbidden
        total, matching = best_assignment(weights)
        bound += total
        shots.update(zip(free.tolist(), (lines[line] for line in matching), strict=True))
    if bound < incumbent.cutoff:
        return
    in_order = [shots[turn] for turn in range(turns)]
    plan = incumbent.offer_shots(instance, in_order)
    if bound < incumbent.cutoff or not lines:
        return
    if plan is None:
        overestimate = _wasted(instance, in_order)[members].astype(np.int64)
    else:
        slot_of = np.argsort(matching)[unfixed.owners]
        assumed = optimistic[slot_of, np.arange(len(members))]
        overestimate = assumed - instance.scores[plan[members], members]
    worst = int(np.add.reduceat(overestimate, unfixed.starts).argmax())
    others = lines[:worst] + lines[worst + 1 :]
    for turn in free[np.argsort(-weights[:, worst] + weights.mean(axis=1))].tolist():
        if bound >= incumbent.cutoff:
            yield from search_orders(instance, incumbent, others, {**fixed, turn: lines[worst]})


def _wasted(instance: Instance, shots: list[Ints]) -> Flags:
    """The balloons of shots that find nothing left to pop."""
    popped, wasted = np.zeros(instance.count, bool), np.zeros(instance.count, bool)
    for shot in shots:
        wasted[shot] |= popped[shot].all()
        popped[shot] = True
    return wasted


def solve_without_lines(instance: Instance, incumbent: Incumbent) -> None:
    """Solve a case with no three balloons in line, as one assignment for each length of game.

    Each turn has two slots for balloons, and the first must be filled.
    """
    count = instance.count
    for turns in range((count + 1) // 2, instance.shots + 1):
        weights = np.zeros((2 * turns, 2 * turns), np.int64)  # extra rows leave a slot empty
        weights[:count] = np.tile(instance.scores[:turns].T, 2)
        weights[count:, :turns] = instance.forbidden
        incumbent.offer(instance, best_assignment(weights)[1][:count] % turns)
