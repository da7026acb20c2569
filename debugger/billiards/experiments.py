"""Changes to a board that keep its groups, and what a wrong answer says by itself."""

from collections.abc import Iterator, Sequence

import numpy as np

from debugger.billiards import output
from debugger.billiards.output import Printed, least, parsed
from debugger.finding import Clue
from debugger.hunt.clues import orders, threshold
from debugger.hunt.coordinates import ranked
from debugger.hunt.run_log import magnitude
from debugger.traps import Answer, Change, Layout
from solvers.arrays import Ints
from solvers.billiards import text
from solvers.billiards.model import JUDGE_COORDINATE, BilliardsCase
from solvers.errors import counted

_SMALL = 8
# What a failure that begins in each range of coordinates usually comes from.
_THRESHOLDS = [
    (range(_SMALL, 13), "coordinates are compared, sorted or joined as text"),
    (range(127, 133), "coordinates are compared with == on Java's Integer, or kept in a byte"),
    (range(255, 261), "coordinates are compared with Python's `is`, or kept in a byte"),
    (range(2**15 - 1, 2**15 + 5), "a coordinate is kept in 16 bits"),
    (range(46_340, 46_346), "a squared distance overflows an int"),
    (range(2**16 - 1, 2**16 + 5), "a coordinate is kept in 16 bits, or a square overflows"),
    (range(2**24, 2**24 + 5), "a coordinate is kept in a 32-bit float"),
]
_OTHERWISE = "a coordinate indexes an array or is packed into a key, or an infinity is too small"


def _moved(case: BilliardsCase, *places: Ints) -> Iterator[BilliardsCase]:
    for points in places:
        if points.size and points.max() <= JUDGE_COORDINATE and (points != case.points).any():
            yield BilliardsCase(points)


def _in_small_numbers(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if magnitude(case) > max(_SMALL, len(case.points)):
        yield from _moved(case, ranked(case.points), ranked(case.points) + 1)


def _magnitude(case: BilliardsCase) -> str:
    usually = next((words for span, words in _THRESHOLDS if magnitude(case) in span), _OTHERWISE)
    return threshold(case, f"Usually {usually}.")


def _off_zero(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if not case.points.all():
        yield from _moved(case, case.points + 1, ranked(case.points) + 1)


def _kept_apart(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if np.intersect1d(*case.points.T).size:
        yield from _moved(case, ranked(case.points) + np.array([0, len(case.points)]))


def _with_a_stranger(case: BilliardsCase, first: bool) -> Iterator[BilliardsCase]:
    """One more ball, which shares no row or column, takes the first or the last place."""
    if len(case.points) and magnitude(case) < JUDGE_COORDINATE:
        rows = ([0, 0], case.points + 1) if first else (case.points, case.points.max(axis=0) + 1)
        yield BilliardsCase(np.vstack(rows))


def _miscounts(answer: Answer[BilliardsCase]) -> bool:
    found = parsed(answer.printed)
    return found is not None and found.left != least(answer.case)


CHANGES: list[Change[BilliardsCase]] = [
    Change(
        "zero",
        "fails on an empty board",
        lambda case: [] if len(case.points) else [BilliardsCase([[0, 0]])],
        lambda _: (
            "It fails on an empty board, and passes with one ball. N = 0 is a real case, with "
            "the answer 0; usually the program takes the first ball for granted."
        ),
        cures=0,
    ),
    Change("magnitude", "fails only with large coordinates", _in_small_numbers, _magnitude),
    Change(
        "zero",
        "fails only with a coordinate of 0",
        _off_zero,
        lambda _: (
            "It passes when the board is moved off 0. Usually 0 also stands for none or not "
            "seen, or a test like x > 0 leaves out the edge."
        ),
        cures=0.75,
    ),
    Change(
        "axes",
        "mixes up x and y values",
        _kept_apart,
        lambda _: (
            "It passes when no x value is also a y value. Usually one table serves both rows "
            "and columns, or an x is compared with a y."
        ),
        cures=0.75,
    ),
    Change(
        "position",
        "mishandles the first ball",
        lambda case: _with_a_stranger(case, first=True),
        lambda _: (
            "It passes when a ball that touches no other is put first. Usually the index 0 also "
            "stands for none, or a loop starts one too late."
        ),
        cures=0.75,
    ),
    Change(
        "position",
        "mishandles the last ball",
        lambda case: _with_a_stranger(case, first=False),
        lambda _: (
            "It passes when a ball that touches no other is put last. Usually a loop ends one "
            "too early, or the last run of a sorted list is never closed."
        ),
        cures=0.75,
    ),
    Change(
        "order",
        "depends on the order of the balls",
        lambda case: map(case.only, orders(len(case.points), 6)),
        lambda _: (
            "It passes with the same balls in another order. Usually groups are not merged all "
            "the way: labels spread in one pass, a union without find, or a greedy choice."
        ),
        cures=0,
        suits=_miscounts,
    ),
    Change(
        "axes",
        "treats rows and columns differently",
        lambda case: _moved(case, case.points[:, ::-1]) if len(case.points) <= 3 else (),
        lambda _: (
            "It passes when rows and columns change places. Usually the code for one axis, or "
            "for one of the four directions, differs from the rest."
        ),
        cures=0.3,
    ),
]
LAYOUTS: list[Layout[BilliardsCase]] = [
    Layout(
        "It passes when the input starts with the number of cases. The real input has no such "
        "line: read cases until the end of the file.",
        lambda cases: b"%d\n" % len(cases) + text.format_cases(cases),
    )
]


def read_answer(
    answer: Answer[BilliardsCase], _others: Sequence[Answer[BilliardsCase]]
) -> Clue[BilliardsCase] | None:
    found = parsed(answer.printed)
    if found is None or found.is_right_for(answer.case):
        return None
    groups = least(answer.case)
    if found.left == groups:
        summary, seen = _fault_in_hits(answer.case, found)
        return Clue("hits", f"The count is right, but {seen}", None, summary)
    seen = f"the balls form {counted(groups, 'group')}, and each can be cut to one ball"
    if not groups:
        return Clue("zero", "An empty board leaves 0 balls.", None, "fails on an empty board")
    if found.left < groups:
        words = f"The count is too low: {seen}, but no further. Usually a group is not counted, "
        return Clue(
            "too low", words + "or two are joined by mistake.", None, "counts too few groups"
        )
    words = f"The count is too high: {seen}. Usually a link along a row or a column is missed, "
    words += "or is hit away too early."
    return Clue("too high", words, None, "counts too many groups")


def _fault_in_hits(case: BilliardsCase, found: Printed) -> tuple[str, str]:
    hits, needed = found.hits, len(case.points) - found.left
    if len(hits) != needed:
        seen = f"it prints {counted(len(hits), 'hit')} where it takes {needed}."
        if len(hits) < needed:
            usually = "the walk that prints the hits misses a link, or its loop ends early"
            return "prints too few hits", f"{seen} Usually {usually}."
        usually = "a ball is hit twice, or the one that should stay is hit too"
        return "prints too many hits", f"{seen} Usually {usually}."
    if not (case.points == hits[:, None, :2]).all(axis=2).any(axis=1).all():
        return (
            "hits a place with no ball",
            "a hit names a place that never held a ball. Usually it prints an index, a "
            "compressed coordinate or another ball's x or y.",
        )
    if found._replace(hits=output.playable_order(case, hits)).is_right_for(case):
        return (
            "orders its hits wrongly",
            "the hits work only in another order. A ball must be hit before the ball that it is "
            "aimed at.",
        )
    if found._replace(hits=output.aimed_anew(case, hits)).is_right_for(case):
        return (
            "aims a hit the wrong way",
            "the hits work only with other directions. Usually a comparison is the wrong way "
            "round, or the place of the target is printed for that of the ball hit.",
        )
    return (
        "hits the wrong balls",
        "these hits fail in any order, and also with other directions. Usually a ball is aimed "
        "at one outside its row and column, or the target's place is printed for the ball hit.",
    )
