"""The known bugs of billiards programs: some can be undone, and others predict a wrong count."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from debugger.billiards.output import (
    Printed,
    could_remove_others,
    group_count,
    is_right,
    parsed,
    playable_order,
    split,
)
from debugger.traps import BugModel, FormatBug, KnownBug
from solvers.arrays import Flags, Ints
from solvers.billiards.model import DOWN, LEFT, RIGHT, UP, BilliardsCase
from solvers.i18n import Message, _

_LOOSE_HIT = re.compile(rb"(?i)[(\[]? *(\d+)[ ,;]+(\d+) *[)\]]?\W*([LRDU])[A-Z]*")
_WORDS = {word[:1]: word for word in (b"LEFT", b"RIGHT", b"DOWN", b"UP")}
_PROPER_LINE = re.compile(rb"(?m)^(?:Case[ #]*\d+:)? *(\d+|\(\d+, ?\d+\) ?[A-Z]+)\s*?$")


class _Undone(BugModel[BilliardsCase]):
    """The answer is right once `undo` is applied. Bugs in different parts of it can combine."""

    def __init__(
        self, undo: Callable[[BilliardsCase, Printed], Printed], part: str, is_family: bool = False
    ) -> None:
        self._undo, self._part, self.is_family = undo, part, is_family

    def predicts(self, case: BilliardsCase, printed: bytes) -> bool:
        answer = parsed(printed)
        return answer is not None and self._undo(case, answer).is_right_for(case)

    def combined_with(self, other: BugModel[BilliardsCase]) -> _Undone | None:
        if not isinstance(other, _Undone) or self._part == other._part:
            return None
        return _Undone(
            lambda case, answer: other._undo(case, self._undo(case, answer)),
            "",
            self.is_family or other.is_family,
        )


class _Counted(BugModel[BilliardsCase]):
    """Predicts only the count, since the hits can follow from the wrong groups in any way."""

    def __init__(
        self,
        count: Callable[[BilliardsCase], int],
        mislinks: Callable[[BilliardsCase], bool] = lambda _case: False,
    ) -> None:
        self._count, self._mislinks = count, mislinks

    def predicts(self, case: BilliardsCase, printed: bytes) -> bool:
        answer = parsed(printed)
        if answer is None or answer.left != self._count(case):
            return False
        return answer.left != group_count(case) or self._mislinks(case) or answer.is_right_for(case)

    def exposed_by(self, case: BilliardsCase) -> bool:
        return self._count(case) != group_count(case)


class _NamesTheOther(BugModel[BilliardsCase]):
    """Of the two balls in a hit, it prints the one that stays."""

    is_family = True

    def __init__(self, *ways: int) -> None:
        self._ways = ways  # for each direction printed, that in which the other ball lies

    def predicts(self, case: BilliardsCase, printed: bytes) -> bool:
        answer = parsed(printed)
        if answer is None or not answer.adds_up(case):
            return False
        return could_remove_others(case, _redirected(answer.hits, self._ways))


def _redirected(hits: Ints, ways: Sequence[int]) -> Ints:
    return np.column_stack([hits[:, :2], np.take(ways, hits[:, 2])])


def _wrong_hits(
    undo: Callable[[BilliardsCase, Ints], Ints], part: str, is_family: bool = False
) -> _Undone:
    return _Undone(
        lambda case, answer: answer._replace(hits=undo(case, answer.hits)), part, is_family
    )


def _wrong_directions(*meant: int) -> _Undone:
    return _wrong_hits(lambda _case, hits: _redirected(hits, meant), "direction")


def _wrong_links(linked: Callable[[Ints, Ints], Flags]) -> _Counted:
    """The model of a program that counts groups with another idea of which balls are linked."""

    def count(case: BilliardsCase) -> int:
        reach = linked(case.points[:, None], case.points) | np.eye(len(case.points), dtype=bool)
        for _step in range(len(reach).bit_length()):
            reach = reach @ reach
        return len({row.tobytes() for row in reach})

    def mislinks(case: BilliardsCase) -> bool:
        a, b = case.points[:, None], case.points
        return bool((linked(a, b) > (a == b).any(axis=2)).any())

    return _Counted(count, mislinks)


def _in_floats(a: Ints, b: Ints) -> Flags:
    return np.asarray((a.astype(np.float32) == b.astype(np.float32)).any(axis=2))


def _one_pass_labels(case: BilliardsCase) -> list[int]:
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


_MODELS: dict[Message, list[BugModel[BilliardsCase]]] = {
    _("swaps UP and DOWN"): [_wrong_directions(LEFT, RIGHT, UP, DOWN)],
    _("swaps LEFT and RIGHT"): [_wrong_directions(RIGHT, LEFT, DOWN, UP)],
    _("hits each ball away from its target"): [_wrong_directions(RIGHT, LEFT, UP, DOWN)],
    _("takes x as the vertical axis"): [
        _wrong_directions(DOWN, UP, LEFT, RIGHT),
        _wrong_directions(DOWN, UP, RIGHT, LEFT),
    ],
    _("prints y before x"): [_wrong_hits(lambda _case, hits: hits[:, [1, 0, 2]], "place")],
    _("prints its hits in reverse order"): [_wrong_hits(lambda _case, hits: hits[::-1], "order")],
    _("has the right hits, but in an order that cannot be played"): [
        _wrong_hits(playable_order, "order", is_family=True)
    ],
    _("prints the place that stays, not the one that is emptied"): [
        _NamesTheOther(LEFT, RIGHT, DOWN, UP),
        _NamesTheOther(RIGHT, LEFT, UP, DOWN),
    ],
    _("prints the number of hits, not of the balls left"): [
        _Undone(lambda case, a: a._replace(left=len(case.points) - a.left), "count")
    ],
    _("compares coordinates as 32-bit floats"): [_wrong_links(_in_floats)],
    _("links balls only along rows, or only along columns"): [
        _wrong_links(lambda a, b: (a == b)[..., 0]),
        _wrong_links(lambda a, b: (a == b)[..., 1]),
    ],
    _("links only balls that are one step apart"): [
        _wrong_links(lambda a, b: abs(a - b).sum(axis=2) == 1)
    ],
    _("keeps x and y values in one table, so x = 3 meets y = 3"): [
        _wrong_links(lambda a, b: np.asarray(((a == b) | (a == b[:, ::-1])).any(axis=2)))
    ],
    _("spreads group labels in a single pass"): [
        _Counted(lambda case: len(set(_one_pass_labels(case))))
    ],
    _("puts each ball in an earlier ball's group, and never merges two groups"): [
        _Counted(_unlinked_to_earlier)
    ],
}
KNOWN_BUGS = [KnownBug(description, models) for description, models in _MODELS.items()]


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
    counts = [
        b"%d" % n
        for case in cases
        for n in (group_count(case), len(case.points) - group_count(case))
    ]
    return [piece.split()[0] for piece in pieces] == counts


def _right_once_sorted(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    """Whether the output is right once its counts and its hits are dealt out in turn."""
    lines = output.splitlines()
    counts, hits = (line for line in lines if b"(" not in line), (h for h in lines if b"(" in h)
    dealt = [
        line
        for case in cases
        for line in (next(counts, b""), *islice(hits, len(case.points) - group_count(case)))
    ]
    return len(dealt) == len(lines) and is_right(cases, b"\n".join(dealt))


FORMAT_BUGS: list[FormatBug[BilliardsCase]] = [
    FormatBug(
        _("takes N = 0 as the end of the input"),
        lambda cases, output: is_right(cases[: [*_sizes(cases), 0].index(0)], output),
    ),
    FormatBug(
        _("prints nothing for a case with N = 0, where the answer is 0"),
        lambda cases, output: is_right([case for case in cases if len(case.points)], output),
    ),
    FormatBug(_("reads only the first case"), lambda cases, output: is_right(cases[:1], output)),
    FormatBug(
        _("prints the count but not the hits"),
        lambda cases, output: output.split() == [b"%d" % group_count(case) for case in cases],
    ),
    FormatBug(_("also prints the number of hits"), _counts_hits),
    FormatBug(_("goes on answering after the input ends"), _goes_on),
    FormatBug(
        _("prints the right lines out of turn: hits before their count, or cout mixed with printf"),
        _right_once_sorted,
    ),
    FormatBug(_("writes its hits in another form than (x, y) LEFT"), _right_once_rewritten),
    FormatBug(
        _("prints more than the answers, such as a label or a line for debugging"),
        lambda cases, output: is_right(cases, b"\n".join(_PROPER_LINE.findall(output))),
    ),
]
