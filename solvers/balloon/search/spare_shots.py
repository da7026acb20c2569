"""The cover search: for each cover, branch and bound on the spare shots that it leaves over.

A spare shot pops uncovered balloons, or takes balloons off the cover's lines before their turn.
Once the spare shots' turns are fixed, the cover's lines make an assignment problem. Its
reduced costs bound the gain of every possible spare shot in one pass, which prunes most of them.
A schedule is a choice of turns for the spare shots.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints, run_starts
from solvers.balloon.search.assignment import best_assignment, reduced_costs
from solvers.balloon.search.cover_enumeration import Cover, CoverEnumerator
from solvers.balloon.search.incumbent import Incumbent
from solvers.balloon.search.index_lists import IndexLists
from solvers.balloon.search.presolve import SCALE, Instance
from solvers.balloon.search.shot_order import search_orders

_SCHEDULES_AT_ONCE = 4_000  # are ranked by bound; there can be too many to rank them all
_INFINITY = 2**56  # the loss of a choice that cannot be made: past any score, yet safe to add to


class _Node(NamedTuple):
    turns: tuple[int, ...]  # of the spare shots still to be chosen
    line_turns: Ints
    fixed: dict[int, Ints]
    values: Ints  # [turn, balloon]: its score if its own line is shot in that turn
    takeable: Flags
    uncovered: Ints  # the uncovered balloons still to be popped
    earned: int  # by those already popped


class _Bounds(NamedTuple):
    """Upper bounds: on the total without the next spare shot, and on what each choice adds."""

    rest: int
    by_balloon: Ints
    by_line: Ints
    best_choice: int


def cover_search(
    instance: Instance, incumbent: Incumbent, covers: CoverEnumerator
) -> Iterator[int]:
    """Offer the incumbent every better plan, cover by cover. Yields the work of each step."""
    for cover in covers:
        if not isinstance(cover, Cover):
            yield cover
            continue
        lines = [instance.lines[line] for line in cover.lines]
        spare = instance.shots - len(lines)
        for pairs, single in _pairings(instance, cover.uncovered.tolist(), spare):
            yield 1
            shots, left = lines + pairs, np.array(single, int)
            if not single:
                yield from search_orders(instance, incumbent, shots, {})
            if len(pairs) < spare:
                yield from _SpareSearch(instance, incumbent, cover, covers, shots, left).search()


def _pairings(
    instance: Instance, uncovered: list[int], shots: int
) -> Iterator[tuple[list[Ints], list[int]]]:
    """Each way to pair off uncovered balloons that leaves a shot for every one still single."""
    if not uncovered:
        yield [], []
    elif len(uncovered) <= 2 * shots:
        first, *rest = uncovered
        for at, second in enumerate(rest):
            if not instance.share_a_line(first, second):
                for pairs, single in _pairings(instance, rest[:at] + rest[at + 1 :], shots - 1):
                    yield [np.array([first, second]), *pairs], single
        for pairs, single in _pairings(instance, rest, shots - 1):
            yield pairs, [first, *single]


class _SpareSearch:
    """Adds spare shots to a cover's lines and pairs. Each `uncovered` balloon takes one."""

    def __init__(
        self,
        instance: Instance,
        incumbent: Incumbent,
        cover: Cover,
        covers: CoverEnumerator,
        shots: list[Ints],
        uncovered: Ints,
    ) -> None:
        self._instance, self._incumbent = instance, incumbent
        self._shots, self._uncovered = shots, uncovered
        own = IndexLists.of(shots)
        self._owner = np.full(instance.count, len(own))  # uncovered balloons come after every line
        self._owner[own.members] = own.owners
        self._by_owner = np.argsort(self._owner, stable=True)[: instance.count - len(uncovered)]
        self._owner_starts = run_starts(self._owner[self._by_owner])
        crossed = np.bincount(own.members, minlength=instance.count) > 1
        self._values = np.where(crossed, instance.prefix_max, instance.scores)
        off_lines = self._owner >= len(cover.lines)
        self._takeable = instance.movable & (~off_lines | (self._owner == len(own)))
        self._is_only_cover, allowed = covers.is_single, covers.usable.copy()
        allowed[cover.lines] = False
        allowed[instance.lines.owners[off_lines[instance.lines.members]]] = False  # another cover's
        self._lines = instance.lines.select(np.flatnonzero(allowed))

    def search(self) -> Iterator[int]:
        instance, lines = self._instance, len(self._shots)
        schedules = (
            turns
            for spare in range(max(1, len(self._uncovered)), instance.shots - lines + 1)
            for turns in combinations(range(lines + spare), spare)
        )
        while batch := list(islice(schedules, _SCHEDULES_AT_ONCE)):
            ranked = []
            for turns in batch:
                yield 1
                if bounds := self._bounds(self._root(turns)):
                    ranked.append((bounds.rest + bounds.best_choice, turns))
            is_all_that_is_left = self._is_only_cover and len(batch) < _SCHEDULES_AT_ONCE
            for bound, turns in sorted(ranked, reverse=True):
                if bound >= self._incumbent.cutoff:
                    if is_all_that_is_left:
                        self._incumbent.tighten_bound(bound // SCALE)
                    yield from self._descend(self._root(turns))

    def _root(self, turns: tuple[int, ...]) -> _Node:
        count = len(self._shots) + len(turns)
        line_turns = np.array([turn for turn in range(count) if turn not in turns], int)
        values, uncovered = self._values[:count], self._uncovered
        return _Node(turns, line_turns, {}, values, self._takeable, uncovered, 0)

    def _assign(self, node: _Node) -> tuple[int, Ints, Ints]:
        """The lines' best total as things stand, their weights by turn, and the line of each."""
        if not self._shots:
            return node.earned, np.zeros((0, 0), np.int64), node.line_turns
        owned = node.values[node.line_turns].take(self._by_owner, axis=1)
        # A line weighs no less than one forbidden score, which keeps the sums in range.
        weights = np.add.reduceat(owned, self._owner_starts, axis=1)
        weights = np.maximum(weights, self._instance.forbidden)
        total, matching = best_assignment(weights)
        return node.earned + total, weights, matching

    def _bounds(self, node: _Node) -> _Bounds | None:
        """Bound every way to finish, or return None if none can beat the incumbent.

        1. With no more spare shots, an order of the lines earns the best order's total, less
           the reduced cost of each line in its turn. An uncovered balloon is counted at its best.
        2. A spare shot that takes a balloon adds its score then, less its score on its line.
        3. Reduced costs are never negative, and a spare shot meets each line once at most. So each
           can be split evenly among the spare shots, and charged to those that meet it.
        4. The order of the lines is not known, so each meeting is counted at the turn of the
           line that suits it best: a later one for `taking`, an earlier one for `passing`.

        The spare shots are then independent, and the best gain of each is added to the total.
        """
        turns, line_turns, _, values, takeable, uncovered, _ = node
        total, weights, matching = self._assign(node)
        reduced = np.zeros((len(line_turns), len(line_turns) + 1), np.int64)  # none when uncovered
        reduced[:, :-1] = reduced_costs(weights, matching) // len(turns)
        loss = values[line_turns] + reduced.take(self._owner, axis=1)
        uncovered_best = values[list(turns)][:, uncovered].max(axis=0)
        total += int(uncovered_best.sum())
        may_shoot_lines = len(uncovered) < len(turns)
        # The next spare shot comes last, so that its gains are the ones returned.
        for earlier, turn in reversed(list(enumerate(turns))):
            split = np.searchsorted(line_turns, turn)
            taking = values[turn] - loss[split:].min(axis=0, initial=_INFINITY)
            taking[uncovered] = values[turn, uncovered] - uncovered_best
            taking[~takeable] = -_INFINITY
            passing = -reduced[:split].min(axis=0, initial=_INFINITY).take(self._owner) * takeable
            by_line = self._line_gains(taking, passing, earlier) if may_shoot_lines else taking[:0]
            second, first = np.partition(np.append(taking, -_INFINITY), -2)[-2:]
            best = int(max(first + max(second, 0), by_line.max(initial=-_INFINITY)))
            if earlier:
                total += best
        if total + best < self._incumbent.cutoff:
            return None
        return _Bounds(total, taking, by_line, best)

    def _line_gains(self, taking: Ints, passing: Ints, earlier: int) -> Ints:
        """Bound each line's gain as a spare shot.

        It takes one balloon at least, and each `earlier` spare shot may rid it of a bad one.
        """
        lines = self._lines
        if not len(lines):
            return taking[:0]
        either = np.maximum(taking, passing)
        gains = either.take(lines.members)
        totals: Ints = np.add.reduceat(gains, lines.starts)
        totals += np.maximum.reduceat((taking - either).take(lines.members), lines.starts)
        if earlier:
            totals -= earlier * np.minimum.reduceat(gains, lines.starts).clip(max=0)
        return totals

    def _descend(self, node: _Node) -> Iterator[int]:
        yield 1
        if not node.turns:
            if self._assign(node)[0] >= self._incumbent.cutoff:
                yield from search_orders(self._instance, self._incumbent, self._shots, node.fixed)
        elif bounds := self._bounds(node):
            for shot, is_line in self._choices(node, bounds):
                yield from self._descend(self._child(node, shot, is_line))

    def _choices(self, node: _Node, bounds: _Bounds) -> Iterator[tuple[Ints, bool]]:
        """Next spare shots that could still beat the incumbent, the more promising first."""
        incumbent, gains = self._incumbent, bounds.by_balloon
        must_cover = len(node.uncovered) == len(node.turns)  # it must pop an uncovered balloon
        if not must_cover:
            lines = np.flatnonzero(bounds.by_line >= incumbent.cutoff - bounds.rest)
            for line in lines[np.argsort(-bounds.by_line[lines])].tolist():
                if bounds.rest + bounds.by_line[line] < incumbent.cutoff:
                    break
                yield self._lines[line], True
        candidates = np.flatnonzero(gains + max(gains.max(), 0) >= incumbent.cutoff - bounds.rest)
        ranked = candidates[np.argsort(-gains[candidates])].tolist()
        uncovered = set(node.uncovered.tolist())
        for rank, first in enumerate(ranked):
            total = bounds.rest + gains[first]
            for second in islice(ranked, rank + 1, None):
                if total + gains[second] < incumbent.cutoff:
                    break
                is_allowed = must_cover <= (first in uncovered) + (second in uncovered) <= 1
                if is_allowed and not self._instance.share_a_line(first, second):
                    yield np.array([first, second]), False
            if total >= incumbent.cutoff and (first in uncovered) >= must_cover:
                yield np.array([first]), False

    def _child(self, node: _Node, shot: Ints, is_line: bool) -> _Node:
        turn, uncovered, earned = node.turns[0], node.uncovered, node.earned
        values, takeable = node.values.copy(), node.takeable.copy()
        values[turn + 1 :, shot], takeable[shot] = values[turn, shot], False
        if not is_line:
            # A pair that would pop only one balloon is tried as a single.
            values[:turn, shot] = self._instance.forbidden
            earned += int(values[turn, uncovered[~takeable[uncovered]]].sum())
            uncovered = uncovered[takeable[uncovered]]
        fixed = {**node.fixed, turn: shot}
        turns = node.turns[1:]
        return _Node(turns, node.line_turns, fixed, values, takeable, uncovered, earned)
