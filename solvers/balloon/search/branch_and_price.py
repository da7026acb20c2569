"""Branch, price and cut: column generation at each node, with bounds from lagrangian.py."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search.incumbent import Incumbent
from solvers.balloon.search.lagrangian import DenseInstance, Duals, Lagrangian, Node
from solvers.balloon.search.lp import INTEGRALITY_TOLERANCE
from solvers.balloon.search.master_lp import FractionalPlan, MasterLp
from solvers.balloon.search.presolve import SCALE, Instance
from solvers.budget import Budget

_MOST_CELLS = 10_000_000  # in any one table, which bounds the memory and the time of one step
_MOST_POINTS = 10**9  # HiGHS's doubles cannot tell one point in much more
_MOST_OPEN_NODES = 5_000  # past this the search goes depth first, to save memory
_NEW_COLUMNS, _NEW_CUTS = 60, 30  # added to the master before it is solved again
_LAST_TURN_SPAN = 5  # turns: branching on whether a line is shot at all is worth about this much
_DIVE_THRESHOLD = 0.3  # below 1/2, because the early child decides more and so ends a dive sooner


class _OpenNode(NamedTuple):
    bound: int
    node: Node
    centre: Duals | None = None  # of the duals' box: its parent's duals


def is_tractable(instance: Instance) -> bool:
    """Whether the dense tables fit in memory, and the scores in HiGHS's precision."""
    lines, count = instance.lines, instance.count
    cells = max(len(lines) * count, (len(lines.members) + count**2) * instance.shots)
    return cells <= _MOST_CELLS and instance.max_total <= _MOST_POINTS * SCALE


def branch_and_price(
    instance: Instance, incumbent: Incumbent, usable: Flags, budget: Budget
) -> Iterator[int]:
    """Improve the incumbent and its bound until they meet. Yields the work of each step."""
    solver = _NodeSolver(instance, incumbent, usable, budget)
    open_nodes = [_OpenNode(incumbent.bound, solver.root())]
    while open_nodes := [each for each in open_nodes if each.bound > incumbent.score]:
        incumbent.tighten_bound(highest := max(each.bound for each in open_nodes))
        # Dive, which finds plans with few pivots. In the lowest third of the gap, go best first.
        newest, gap = open_nodes[-1].bound - incumbent.score, highest - incumbent.score
        dives = 3 * newest > gap or len(open_nodes) > _MOST_OPEN_NODES
        chosen = -1 if dives else [each.bound for each in open_nodes].index(highest)
        open_nodes += yield from solver.explore(*open_nodes.pop(chosen), is_alone=not open_nodes)
    incumbent.mark_optimal()


class _NodeSolver:
    def __init__(
        self, instance: Instance, incumbent: Incumbent, usable: Flags, budget: Budget
    ) -> None:
        self._instance, self._incumbent, self._budget = instance, incumbent, budget
        self._dense = DenseInstance(instance, usable)
        self._master = MasterLp(self._dense)

    def root(self) -> Node:
        dense = self._dense
        may_shoot = np.ones((len(dense.lines), dense.turns), bool)
        may_pop = np.ones(dense.scores.shape, bool)
        return Node(may_shoot, may_pop, dense.forced, np.ones(dense.turns, bool))

    def explore(
        self, bound: int, node: Node, centre: Duals | None, is_alone: bool
    ) -> Generator[int, None, list[_OpenNode]]:
        """Solve a node's LP. Returns its children, the likelier last, or none if it is pruned."""
        master, incumbent = self._master, self._incumbent
        if (node.may_pop.sum(axis=1) <= 1).all():
            self._offer(node.may_pop.argmax(axis=1))
            return []
        master.enter(node, centre)
        has_grown = False  # the master was given columns or cuts since it was last solved
        while True:
            duals, solution = master.solve(self._budget)
            lagrangian = Lagrangian(self._dense, node, duals)
            bound = min(bound, lagrangian.bound)
            if is_alone:
                incumbent.tighten_bound(bound)
            yield solution.work
            if bound <= incumbent.score:
                return []
            is_stuck = has_grown and not solution.pivots  # it would be given the same again
            has_grown = not is_stuck and self._price_or_cut(lagrangian)
            if not has_grown and not master.widen_box():
                break
        plan = master.fractional_plan()
        self._offer(np.diff(plan.popped_by, prepend=0).argmax(axis=1))
        return [_OpenNode(bound, child, duals) for child in self._children(node, plan)]

    def _price_or_cut(self, lagrangian: Lagrangian) -> bool:
        """Add improving columns or, if there are none, violated cuts. Returns whether it did."""
        master = self._master
        if len((columns := lagrangian.improving_columns(_NEW_COLUMNS)).turns):
            master.add_columns(columns)
            return True
        cuts = master.violated_cuts(master.fractional_plan(), _NEW_CUTS)
        master.add_cuts(cuts)
        return len(cuts) > 0

    def _offer(self, turns: Ints) -> None:
        """Offer the plan that pops each balloon in its turn, if shots can do that."""
        dense, shots = self._dense, []
        for turn in range(turns.max() + 1):
            popped = np.flatnonzero(turns == turn)
            if not len(popped):
                return
            is_pair = len(popped) == 2 and not dense.unpairable[tuple(popped)]
            if (len(popped) == 1 or is_pair) and dense.movable[popped].all():
                shots.append(popped)
            elif len(through := np.flatnonzero(dense.on[:, popped].all(axis=1))):
                shots.append(dense.lines[through[0]])
            else:
                return
        self._incumbent.offer_shots(self._instance, shots)

    def _children(self, node: Node, plan: FractionalPlan) -> list[Node]:
        """Branch on whether, by some turn, the game ends, a line is shot or a balloon is popped."""
        dense = self._dense
        # A branching moves the bound more, the more balloons it decides.
        weights = np.r_[dense.lines.sizes - 1, np.ones(dense.count), dense.count]
        values = np.vstack([plan.shot_by, plan.popped_by, plan.ended_by])
        fractionality = _fractionality(values) * weights[:, None] ** 2
        # Each child must rule something out, so that the search ends whatever the LP says.
        # A line that is not required can also go unshot, which counts as later than any turn.
        choices = np.vstack([node.may_shoot, node.may_pop, node.may_end]).cumsum(axis=1)
        splits = (choices > 0) & (choices < choices[:, -1:])
        splits[: len(dense.lines)] |= (choices[: len(dense.lines)] > 0) & ~node.required[:, None]
        row, turn = divmod(int(np.where(splits, fractionality, -1).argmax()), dense.turns)

        early, late = (Node(*(part.copy() for part in node)) for _ in range(2))
        by_then, later, balloon = slice(turn + 1), slice(turn + 1, None), row - len(dense.lines)
        if row < len(dense.lines):
            early.may_shoot[row, later] = early.may_pop[dense.lines[row], later] = False
            early.required[row], late.may_shoot[row, by_then] = True, False
        elif balloon < dense.count:
            early.may_pop[balloon, later] = late.may_pop[balloon, by_then] = False
        else:
            early.may_end[later] = early.may_pop[:, later] = late.may_end[by_then] = False
        return [late, early] if values[row, turn] > _DIVE_THRESHOLD else [early, late]


def _fractionality(values: Floats) -> Floats:
    """[row, turn]: the branching score of "by this turn".

    It is highest for a value of 1/2, in the middle of a long fractional span of turns.
    """
    fractionality = values * (1 - values)
    fractionality[fractionality < INTEGRALITY_TOLERANCE] = 0
    span = np.minimum(fractionality.cumsum(axis=1), fractionality[:, ::-1].cumsum(axis=1)[:, ::-1])
    span /= fractionality.max(axis=1, keepdims=True).clip(min=INTEGRALITY_TOLERANCE)
    span[:, -1] = _LAST_TURN_SPAN
    weighted: Floats = fractionality * span
    return weighted
