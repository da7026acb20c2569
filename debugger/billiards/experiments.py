"""Changes to a board that keep its groups, and what it means if one makes it pass."""

from collections.abc import Iterator

import numpy as np

from debugger import clues
from debugger.billiards.output import group_count, parsed
from debugger.clues import Clue, ClueKind
from debugger.hunt.inputs import reorderings
from debugger.hunt.sizes import magnitude
from debugger.hunt.smaller_numbers import ranked
from debugger.traps import Answer, Experiment, OtherFormat
from solvers.arrays import Ints
from solvers.billiards import text
from solvers.billiards.model import JUDGE_COORDINATE, BilliardsCase
from solvers.i18n import _

_SMALL = 8
# What a failure that begins in each range of coordinates usually comes from. The first one counts.
_THRESHOLDS = {
    range(_SMALL, 13): _("Usually coordinates are compared, sorted or joined as text."),
    range(127, 133): _(
        "Usually coordinates are compared with == on Java's Integer, or kept in a byte."
    ),
    range(255, 261): _("Usually coordinates are compared with Python's `is`, or kept in a byte."),
    range(2**15 - 1, 2**15 + 5): _("Usually a coordinate is kept in 16 bits."),
    range(46_340, 46_346): _("Usually a squared distance overflows an int."),
    range(2**16 - 1, 2**16 + 5): _(
        "Usually a coordinate is kept in 16 bits, or a square overflows."
    ),
    range(2**24, 2**24 + 5): _("Usually a coordinate is kept in a 32-bit float."),
    range(2**63): _(
        "Usually a coordinate indexes an array or is packed into a key, or an infinity is too "
        "small."
    ),
}


def _moved(case: BilliardsCase, *places: Ints) -> Iterator[BilliardsCase]:
    for points in places:
        if points.size and points.max() <= JUDGE_COORDINATE and (points != case.points).any():
            yield BilliardsCase(points)


def _in_small_numbers(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if magnitude(case) > max(_SMALL, len(case.points)):
        yield from _moved(case, ranked(case.points), ranked(case.points) + 1)


def _magnitude_clue(case: BilliardsCase) -> Clue[BilliardsCase]:
    usually = next(usually for span, usually in _THRESHOLDS.items() if magnitude(case) in span)
    return clues.fails_from_magnitude(magnitude(case), usually)


def _off_zero(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if not case.points.all():
        yield from _moved(case, case.points + 1, ranked(case.points) + 1)


def _with_disjoint_axes(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if np.intersect1d(*case.points.T).size:
        yield from _moved(case, ranked(case.points) + np.array([0, len(case.points)]))


def _with_a_lone_ball(case: BilliardsCase, first: bool) -> Iterator[BilliardsCase]:
    """The board with one more ball, first or last, which shares no row or column."""
    if len(case.points) and magnitude(case) < JUDGE_COORDINATE:
        rows = ([0, 0], case.points + 1) if first else (case.points, case.points.max(axis=0) + 1)
        yield BilliardsCase(np.vstack(rows))


def _miscounts(answer: Answer[BilliardsCase]) -> bool:
    found = parsed(answer.printed)
    return found is not None and found.left != group_count(answer.case)


_EMPTY_BOARD: Clue[BilliardsCase] = Clue(
    ClueKind.ZERO,
    _("fails on an empty board"),
    _(
        "It fails on an empty board, and passes with one ball. N = 0 is a real case, with the "
        "answer 0; usually the program takes the first ball for granted."
    ),
)
_ZERO_COORDINATE: Clue[BilliardsCase] = Clue(
    ClueKind.ZERO,
    _("fails only with a coordinate of 0"),
    _("It passes when the board is moved off 0."),
    _("Usually 0 also stands for none or not seen, or a test like x > 0 leaves out the edge."),
)
_MIXES_AXES: Clue[BilliardsCase] = Clue(
    ClueKind.AXES,
    _("mixes up x and y values"),
    _("It passes when no x value is also a y value."),
    _("Usually one table serves both rows and columns, or an x is compared with a y."),
)
_FIRST_BALL: Clue[BilliardsCase] = Clue(
    ClueKind.POSITION,
    _("mishandles the first ball"),
    _("It passes when a ball that touches no other is put first."),
    _("Usually the index 0 also stands for none, or a loop starts one too late."),
)
_LAST_BALL: Clue[BilliardsCase] = Clue(
    ClueKind.POSITION,
    _("mishandles the last ball"),
    _("It passes when a ball that touches no other is put last."),
    _("Usually a loop ends one too early, or the last run of a sorted list is never closed."),
)
_DEPENDS_ON_ORDER: Clue[BilliardsCase] = Clue(
    ClueKind.ORDER,
    _("depends on the order of the balls"),
    _("It passes with the same balls in another order."),
    _(
        "Usually groups are not merged all the way: labels spread in one pass, a union without "
        "find, or a greedy choice."
    ),
)
_AXES_DIFFER: Clue[BilliardsCase] = Clue(
    ClueKind.AXES,
    _("treats rows and columns differently"),
    _("It passes when rows and columns change places."),
    _("Usually the code for one axis, or for one of the four directions, differs from the rest."),
)
EXPERIMENTS: list[Experiment[BilliardsCase]] = [
    Experiment(
        lambda case: [] if len(case.points) else [BilliardsCase([[0, 0]])],
        lambda _case: _EMPTY_BOARD,
        least_share_fixed=0,
    ),
    Experiment(_in_small_numbers, _magnitude_clue),
    Experiment(_off_zero, lambda _case: _ZERO_COORDINATE, 0.75),
    Experiment(_with_disjoint_axes, lambda _case: _MIXES_AXES, 0.75),
    Experiment(lambda case: _with_a_lone_ball(case, first=True), lambda _case: _FIRST_BALL, 0.75),
    Experiment(lambda case: _with_a_lone_ball(case, first=False), lambda _case: _LAST_BALL, 0.75),
    Experiment(
        lambda case: map(case.only, reorderings(len(case.points), 6)),
        lambda _case: _DEPENDS_ON_ORDER,
        least_share_fixed=0,
        applies_to=_miscounts,
    ),
    Experiment(
        lambda case: _moved(case, case.points[:, ::-1]) if len(case.points) <= 3 else (),
        lambda _case: _AXES_DIFFER,
        least_share_fixed=0.3,
    ),
]
WITH_CASE_COUNT: OtherFormat[BilliardsCase] = OtherFormat(
    lambda cases: b"%d\n" % len(cases) + text.format_cases(cases),
    clues.expects_other_format(
        _(
            "It passes when the input starts with the number of cases. The real input has no "
            "such line: read cases until the end of the file."
        )
    ),
)
