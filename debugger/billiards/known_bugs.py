"""Known mistakes: those that undoing makes right, and those that predict a wrong count."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from debugger.billiards.output import (
    Printed,
    could_remove_others,
    is_right,
    least,
    parsed,
    playable_order,
    split,
)
from debugger.traps import Habit, Misreading, Model
from solvers.arrays import Flags, Ints
from solvers.billiards.model import DOWN, LEFT, RIGHT, UP, BilliardsCase

_LOOSE_HIT = re.compile(rb"(?i)[(\[]? *(\d+)[ ,;]+(\d+) *[)\]]?\W*([LRDU])[A-Z]*")
_WORDS = {word[:1]: word for word in (b"LEFT", b"RIGHT", b"DOWN", b"UP")}
_PROPER_LINE = re.compile(rb"(?m)^(?:Case[ #]*\d+:)? *(\d+|\(\d+, ?\d+\) ?[A-Z]+)\s*?$")


class _Undone(Model[BilliardsCase]):
    """The answer is right once `undo` has been applied to it."""

    def __init__(
        self, undo: Callable[[BilliardsCase, Printed], Printed], part: str, loose: bool = False
    ) -> None:
        self._undo, self._part, self.loose = undo, part, loose

    def explains(self, case: BilliardsCase, printed: bytes) -> bool:
        answer = parsed(printed)
        return answer is not None and self._undo(case, answer).is_right_for(case)

    def joined(self, other: Model[BilliardsCase]) -> _Undone | None:
        if not isinstance(other, _Undone) or self._part == other._part:
            return None
        return _Undone(
            lambda case, answer: other._undo(case, self._undo(case, answer)),
            "",
            self.loose or other.loose,
        )


class _Counted(Model[BilliardsCase]):
    """Only the count is predicted, since the hits follow from the wrong groups in any way."""

    def __init__(
        self,
        count: Callable[[BilliardsCase], int],
        mislinks: Callable[[BilliardsCase], bool] = lambda _: False,
    ) -> None:
        self._count, self._mislinks = count, mislinks

    def explains(self, case: BilliardsCase, printed: bytes) -> bool:
        answer = parsed(printed)
        if answer is None or answer.left != self._count(case):
            return False
        return answer.left != least(case) or self._mislinks(case) or answer.is_right_for(case)

    def exposed_by(self, case: BilliardsCase) -> bool:
        return self._count(case) != least(case)


class _NamesTheOther(Model[BilliardsCase]):
    """Of the two balls in a hit, it prints the one that stays."""

    loose = True

    def __init__(self, *ways: int) -> None:
        self._ways = ways  # for each direction printed, that in which the other ball lies

    def explains(self, case: BilliardsCase, printed: bytes) -> bool:
        answer = parsed(printed)
        if answer is None or not answer.adds_up(case):
            return False
        return could_remove_others(case, _redirected(answer.hits, self._ways))


def _redirected(hits: Ints, ways: Sequence[int]) -> Ints:
    return np.column_stack([hits[:, :2], np.take(ways, hits[:, 2])])


def _hits(undo: Callable[[BilliardsCase, Ints], Ints], part: str, loose: bool = False) -> _Undone:
    return _Undone(lambda case, answer: answer._replace(hits=undo(case, answer.hits)), part, loose)


def _turned(*meant: int) -> _Undone:
    return _hits(lambda _, hits: _redirected(hits, meant), "way")


def _groups(linked: Callable[[Ints, Ints], Flags]) -> _Counted:
    """The number of groups under another idea of which balls are linked."""

    def count(case: BilliardsCase) -> int:
        reach = linked(case.points[:, None], case.points) | np.eye(len(case.points), dtype=bool)
        for _ in range(len(reach).bit_length()):
            reach = reach @ reach
        return len({row.tobytes() for row in reach})

    def mislinks(case: BilliardsCase) -> bool:
        a, b = case.points[:, None], case.points
        return bool((linked(a, b) > (a == b).any(axis=2)).any())

    return _Counted(count, mislinks)


def _in_floats(a: Ints, b: Ints) -> Flags:
    return np.asarray((a.astype(np.float32) == b.astype(np.float32)).any(axis=2))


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


def _unlinked_to_earlier(case: BilliardsCase) -> int:
    linked = (case.points[:, None] == case.points).any(axis=2)
    return int((~np.tril(linked, -1).any(axis=1)).sum())


MISREADINGS: list[Misreading[BilliardsCase]] = [
    Misreading("swaps UP and DOWN", _turned(LEFT, RIGHT, UP, DOWN)),
    Misreading("swaps LEFT and RIGHT", _turned(RIGHT, LEFT, DOWN, UP)),
    Misreading("hits each ball away from its target", _turned(RIGHT, LEFT, UP, DOWN)),
    *(
        Misreading("takes x as the vertical axis", _turned(*meant))
        for meant in ((DOWN, UP, LEFT, RIGHT), (DOWN, UP, RIGHT, LEFT))
    ),
    Misreading("prints y before x", _hits(lambda _, hits: hits[:, [1, 0, 2]], "place")),
    Misreading("prints its hits in reverse order", _hits(lambda _, hits: hits[::-1], "order")),
    Misreading(
        "has the right hits, but in an order that cannot be played",
        _hits(playable_order, "order", loose=True),
    ),
    *(
        Misreading(
            "prints the place that stays, not the one that is emptied", _NamesTheOther(*ways)
        )
        for ways in ((LEFT, RIGHT, DOWN, UP), (RIGHT, LEFT, UP, DOWN))
    ),
    Misreading(
        "prints the number of hits, not of the balls left",
        _Undone(lambda case, a: a._replace(left=len(case.points) - a.left), "count"),
    ),
    Misreading("compares coordinates as 32-bit floats", _groups(_in_floats)),
    Misreading(
        "links balls only along rows, or only along columns",
        _groups(lambda a, b: (a == b)[..., 0]),
    ),
    Misreading(
        "links balls only along rows, or only along columns",
        _groups(lambda a, b: (a == b)[..., 1]),
    ),
    Misreading(
        "links only balls that are one step apart",
        _groups(lambda a, b: abs(a - b).sum(axis=2) == 1),
    ),
    Misreading(
        "keeps x and y values in one table, so x = 3 meets y = 3",
        _groups(lambda a, b: np.asarray(((a == b) | (a == b[:, ::-1])).any(axis=2))),
    ),
    Misreading(
        "spreads group labels in a single pass",
        _Counted(lambda case: len(set(one_pass_labels(case)))),
    ),
    Misreading(
        "puts each ball in an earlier ball's group, and never merges two groups",
        _Counted(_unlinked_to_earlier),
    ),
]


def _sizes(cases: Sequence[BilliardsCase]) -> list[int]:
    return [len(case.points) for case in cases]


def _right_once_rewritten(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    proper = _LOOSE_HIT.sub(
        lambda hit: b"(%s, %s) %s" % (*hit.group(1, 2), _WORDS[hit[3].upper()]), output
    )
    return is_right(cases, proper)


def _goes_on(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    pieces = split(output)
    return len(pieces) > len(cases) and is_right(cases, b"".join(pieces[: len(cases)]))


def _counts_hits(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    pieces = split(output)
    counts = [b"%d" % n for case in cases for n in (least(case), len(case.points) - least(case))]
    return [piece.split()[0] for piece in pieces] == counts


def _right_once_sorted(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    """Counts and hits are each in order, but do not alternate as they should."""
    lines = output.splitlines()
    counts, hits = (line for line in lines if b"(" not in line), (h for h in lines if b"(" in h)
    dealt = [
        line
        for case in cases
        for line in (next(counts, b""), *islice(hits, len(case.points) - least(case)))
    ]
    return len(dealt) == len(lines) and is_right(cases, b"\n".join(dealt))


HABITS: list[Habit[BilliardsCase]] = [
    Habit(
        "takes N = 0 as the end of the input",
        lambda cases, output: is_right(cases[: [*_sizes(cases), 0].index(0)], output),
    ),
    Habit(
        "prints nothing for a case with N = 0, where the answer is 0",
        lambda cases, output: is_right([case for case in cases if len(case.points)], output),
    ),
    Habit("reads only the first case", lambda cases, output: is_right(cases[:1], output)),
    Habit(
        "prints the count but not the hits",
        lambda cases, output: output.split() == [b"%d" % least(case) for case in cases],
    ),
    Habit("also prints the number of hits", _counts_hits),
    Habit("goes on answering after the input ends", _goes_on),
    Habit(
        "prints the right lines out of turn: hits before their count, or cout mixed with printf",
        _right_once_sorted,
    ),
    Habit("writes its hits in another form than (x, y) LEFT", _right_once_rewritten),
    Habit(
        "prints more than the answers, such as a label or a line for debugging",
        lambda cases, output: is_right(cases, b"\n".join(_PROPER_LINE.findall(output))),
    ),
]
