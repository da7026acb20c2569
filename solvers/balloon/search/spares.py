"""The best use of the shots that a cover leaves over.

A spare shot pops loose balloons, or takes balloons off the cover's lines before their turn.
Once the spare shots' turns are fixed, the cover's lines make an assignment problem. Its dual
prices bound what every possible spare shot could gain, all in one pass, and few are worth trying.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints, run_starts
from solvers.balloon.search.assignment import best_assignment, regrets
from solvers.balloon.search.covers import Cover, Covers
from solvers.balloon.search.kernel import POINT, Kernel
from solvers.balloon.search.lines import Lines
from solvers.balloon.search.ordering import order
from solvers.balloon.search.record import Record

_SCHEDULES_AT_ONCE = 4_000  # are ranked by promise; there can be too many to rank them all
_NEVER = 2**56  # the loss of a choice that cannot be made: past any score, yet safe to add to


class _Position(NamedTuple):
    turns: tuple[int, ...]  # of the spare shots still to be chosen
    line_turns: Ints
    pinned: dict[int, Ints]
    worth: Ints  # [turn, balloon]: its score if its own line is shot in that turn
    takeable: Flags
    loose: Ints  # the loose balloons still to be popped
    earned: int  # by those already popped


class _Outlook(NamedTuple):
    """Upper bounds: on the total without the next spare shot, and on what each choice adds."""

    rest: int
    by_balloon: Ints
    by_line: Ints
    best_choice: int


def search_cover(kernel: Kernel, record: Record, cover: Cover, covers: Covers) -> Iterator[int]:
    """Offer the record every plan on this cover that beats it. Yields the work of each step."""
    lines = [kernel.lines[line] for line in cover.lines]
    for pairs, loose in _pairings(kernel, cover.loose.tolist(), kernel.shots - len(lines)):
        yield 1
        shots = lines + pairs
        if not loose:
            yield from order(kernel, record, shots, {})
        if len(shots) < kernel.shots:
            yield from _Spares(kernel, record, cover, covers, shots, np.array(loose, int)).search()


def _pairings(
    kernel: Kernel, loose: list[int], shots: int
) -> Iterator[tuple[list[Ints], list[int]]]:
    """Each way to pair off loose balloons that leaves a shot for every one still single."""
    if not loose:
        yield [], []
    elif len(loose) <= 2 * shots:
        first, *rest = loose
        for at, second in enumerate(rest):
            if not kernel.share_a_line(first, second):
                for pairs, single in _pairings(kernel, rest[:at] + rest[at + 1 :], shots - 1):
                    yield [np.array([first, second]), *pairs], single
        for pairs, single in _pairings(kernel, rest, shots - 1):
            yield pairs, [first, *single]


class _Spares:
    """`shots` are the cover's lines and pairs. Each `loose` balloon needs its own spare shot."""

    def __init__(
        self,
        kernel: Kernel,
        record: Record,
        cover: Cover,
        covers: Covers,
        shots: list[Ints],
        loose: Ints,
    ) -> None:
        self._kernel, self._record, self._shots, self._loose = kernel, record, shots, loose
        own = Lines.of(shots)
        self._home = np.full(kernel.count, len(own))  # loose balloons come after every line
        self._home[own.members] = own.owners
        self._by_home = np.argsort(self._home, stable=True)[: kernel.count - len(loose)]
        self._home_starts = run_starts(self._home[self._by_home])
        crossed = np.bincount(own.members, minlength=kernel.count) > 1
        self._worth = np.where(crossed, kernel.best_so_far, kernel.scores)
        off_lines = self._home >= len(cover.lines)
        self._takeable = kernel.movable & (~off_lines | (self._home == len(own)))
        self._is_only_cover, allowed = covers.is_single, covers.usable.copy()
        allowed[cover.lines] = False
        allowed[kernel.lines.owners[off_lines[kernel.lines.members]]] = False  # another cover's
        self._lines = kernel.lines.select(np.flatnonzero(allowed))

    def search(self) -> Iterator[int]:
        kernel, lines = self._kernel, len(self._shots)
        schedules = (
            turns
            for spare in range(max(1, len(self._loose)), kernel.shots - lines + 1)
            for turns in combinations(range(lines + spare), spare)
        )
        while batch := list(islice(schedules, _SCHEDULES_AT_ONCE)):
            hopes = []
            for turns in batch:
                yield 1
                if outlook := self._outlook(self._start(turns)):
                    hopes.append((outlook.rest + outlook.best_choice, turns))
            is_all_that_is_left = self._is_only_cover and len(batch) < _SCHEDULES_AT_ONCE
            for hope, turns in sorted(hopes, reverse=True):
                if hope >= self._record.target:
                    if is_all_that_is_left:
                        self._record.limit_to(hope // POINT)
                    yield from self._descend(self._start(turns))

    def _start(self, turns: tuple[int, ...]) -> _Position:
        count = len(self._shots) + len(turns)
        line_turns = np.array([turn for turn in range(count) if turn not in turns], int)
        worth, loose = self._worth[:count], self._loose
        return _Position(turns, line_turns, {}, worth, self._takeable, loose, 0)

    def _assign(self, position: _Position) -> tuple[int, Ints, Ints]:
        """The lines' best total as things stand, their worth by turn, and the line of each."""
        if not self._shots:
            return position.earned, np.zeros((0, 0), np.int64), position.line_turns
        owned = position.worth[position.line_turns].take(self._by_home, axis=1)
        # A line is worth no less than one forbidden score, which keeps the sums in range.
        worth = np.add.reduceat(owned, self._home_starts, axis=1)
        worth = np.maximum(worth, self._kernel.forbidden)
        total, placed = best_assignment(worth)
        return position.earned + total, worth, placed

    def _outlook(self, position: _Position) -> _Outlook | None:
        """Bound every way to finish, or return None if none can beat the record.

        1. With no more spare shots, an order of the lines earns the best order's total, less
           the regret of each line in its turn. A loose balloon is counted at its best.
        2. A spare shot that takes a balloon adds its score then, less its score on its line.
        3. Regrets are never negative, and a spare shot meets each line once at most. So each
           regret can be split evenly among the spare shots, and charged to those that meet it.
        4. The order of the lines is not known, so each meeting is counted at the turn of the
           line that suits it best: a later one for `taking`, an earlier one for `passing`.

        The spare shots are then independent, and the best gain of each is added to the total.
        """
        turns, line_turns, _, worth, takeable, loose, _ = position
        total, line_worth, placed = self._assign(position)
        regret = np.zeros((len(line_turns), len(line_turns) + 1), np.int64)  # none when loose
        regret[:, :-1] = regrets(line_worth, placed) // len(turns)
        loss = worth[line_turns] + regret.take(self._home, axis=1)
        loose_worth = worth[list(turns)][:, loose].max(axis=0)
        total += int(loose_worth.sum())
        may_shoot_lines = len(loose) < len(turns)
        # The next spare shot comes last, so that its gains are the ones returned.
        for earlier, turn in reversed(list(enumerate(turns))):
            split = np.searchsorted(line_turns, turn)
            taking = worth[turn] - loss[split:].min(axis=0, initial=_NEVER)
            taking[loose] = worth[turn, loose] - loose_worth
            taking[~takeable] = -_NEVER
            passing = -regret[:split].min(axis=0, initial=_NEVER).take(self._home) * takeable
            by_line = self._line_gains(taking, passing, earlier) if may_shoot_lines else taking[:0]
            second, first = np.partition(np.append(taking, -_NEVER), -2)[-2:]
            best = int(max(first + max(second, 0), by_line.max(initial=-_NEVER)))
            if earlier:
                total += best
        if total + best < self._record.target:
            return None
        return _Outlook(total, taking, by_line, best)

    def _line_gains(self, taking: Ints, passing: Ints, earlier: int) -> Ints:
        """A line takes one balloon at least. Each earlier spare shot may rid it of a bad one."""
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

    def _descend(self, position: _Position) -> Iterator[int]:
        yield 1
        if not position.turns:
            if self._assign(position)[0] >= self._record.target:
                yield from order(self._kernel, self._record, self._shots, position.pinned)
        elif outlook := self._outlook(position):
            for shot, is_line in self._choices(position, outlook):
                yield from self._descend(self._after(position, shot, is_line))

    def _choices(self, position: _Position, outlook: _Outlook) -> Iterator[tuple[Ints, bool]]:
        """Next spare shots that could still beat the record, the more promising first."""
        record, gains = self._record, outlook.by_balloon
        owed = len(position.loose) == len(position.turns)  # it must pop a loose balloon
        if not owed:
            lines = np.flatnonzero(outlook.by_line >= record.target - outlook.rest)
            for line in lines[np.argsort(-outlook.by_line[lines])].tolist():
                if outlook.rest + outlook.by_line[line] < record.target:
                    break
                yield self._lines[line], True
        hopeful = np.flatnonzero(gains + max(gains.max(), 0) >= record.target - outlook.rest)
        ranked = hopeful[np.argsort(-gains[hopeful])].tolist()
        loose = set(position.loose.tolist())
        for rank, first in enumerate(ranked):
            total = outlook.rest + gains[first]
            for second in islice(ranked, rank + 1, None):
                if total + gains[second] < record.target:
                    break
                pays = owed <= (first in loose) + (second in loose) <= 1
                if pays and not self._kernel.share_a_line(first, second):
                    yield np.array([first, second]), False
            if total >= record.target and (first in loose) >= owed:
                yield np.array([first]), False

    def _after(self, position: _Position, shot: Ints, is_line: bool) -> _Position:
        turn, loose, earned = position.turns[0], position.loose, position.earned
        worth, takeable = position.worth.copy(), position.takeable.copy()
        worth[turn + 1 :, shot], takeable[shot] = worth[turn, shot], False
        if not is_line:
            worth[:turn, shot] = self._kernel.forbidden  # a pair that pops one is tried as a single
            earned += int(worth[turn, loose[~takeable[loose]]].sum())
            loose = loose[takeable[loose]]
        pinned = {**position.pinned, turn: shot}
        turns = position.turns[1:]
        return _Position(turns, position.line_turns, pinned, worth, takeable, loose, earned)
