"""Changes to a board that keep its groups, and what it means if one makes it pass."""

from collections.abc import Iterator

import numpy as np

from debugger import clues
from debugger.billiards.output import group_count, names_only_balls, parsed
from debugger.clues import Clue, ClueKind, guess
from debugger.hunt.inputs import reorderings
from debugger.hunt.larger_numbers import moved_outward
from debugger.hunt.sizes import magnitude
from debugger.hunt.smaller_numbers import ranked
from debugger.traps import Answer, Experiment, OtherFormat
from solvers.arrays import Ints
from solvers.billiards import text
from solvers.billiards.model import JUDGE_COORDINATE, BilliardsCase
from solvers.i18n import _
from solvers.verdicts import Verdict

_SMALL = 8
_BYTE = _("a coordinate is kept in a byte")
_SHORT = _("a coordinate is kept in 16 bits")
_SQUARE = _("a squared distance overflows")
# What a failure that begins in each range of coordinates usually comes from.
_THRESHOLDS = {
    range(127, 133): guess(_("coordinates are compared with == on Java's Integer"), _BYTE),
    range(255, 261): guess(_("coordinates are compared with Python's `is`"), _BYTE),
    range(2**15 - 1, 2**15 + 5): guess(_SHORT),
    range(46_340, 46_346): guess(_SQUARE),
    range(2**16 - 1, 2**16 + 5): guess(_SHORT, _SQUARE),
    range(2**24, 2**24 + 5): guess(_("a coordinate is kept in a 32-bit float")),
}


def _moved(case: BilliardsCase, *places: Ints) -> Iterator[BilliardsCase]:
    for points in places:
        if points.size and points.max() <= JUDGE_COORDINATE and (points != case.points).any():
            yield BilliardsCase(points)


def _in_small_numbers(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if magnitude(case) > max(_SMALL, len(case.points)):
        yield from _moved(case, ranked(case.points), ranked(case.points) + 1)


def _magnitude_clue(answer: Answer[BilliardsCase]) -> Clue[BilliardsCase]:
    size, indexes = magnitude(answer.case), _("a coordinate indexes an array")
    if answer.verdict is not Verdict.WRONG_ANSWER:
        usually = guess(indexes)
    elif _surplus(answer) > 0:
        usually = guess(_("an infinity is too small"), indexes)
    else:
        usually = guess(_("two places share a packed key"), indexes)
    known = (each for span, each in _THRESHOLDS.items() if size in span)
    return clues.fails_from_magnitude(size, next(known, usually))


def _digits_clue(answer: Answer[BilliardsCase]) -> Clue[BilliardsCase]:
    printed, usually = parsed(answer.printed), None
    if answer.verdict is Verdict.WRONG_ANSWER:
        misread = _("the code that reads a number gets a digit wrong")
        usually = guess(misread)
        if printed and names_only_balls(answer.case, printed.hits):
            usually = guess(_("coordinates are handled as text"), misread)
    return clues.fails_with_certain_numbers(magnitude(answer.case), usually)


def _order_clue(answer: Answer[BilliardsCase]) -> Clue[BilliardsCase]:
    usually = guess(
        _("groups that meet are not merged all the way"),
        _("a ball is hit while it still links others"),
    )
    return Clue(
        ClueKind.ORDER,
        _("depends on the order of the balls"),
        _("It passes with the same balls in another order."),
        usually if _surplus(answer) > 0 else None,
    )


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


def _surplus(answer: Answer[BilliardsCase]) -> int:
    """By how much the count is too high. It is 0 where no count can be read."""
    found = parsed(answer.printed)
    return found.left - group_count(answer.case) if found else 0


_EMPTY_BOARD: Clue[BilliardsCase] = Clue(
    ClueKind.ZERO,
    _("fails on an empty board"),
    _(
        "It fails on an empty board, and passes with one ball. N = 0 is a real case, with the "
        "answer 0."
    ),
    guess(_("the program takes the first ball for granted")),
)
_ZERO_COORDINATE: Clue[BilliardsCase] = Clue(
    ClueKind.ZERO,
    _("fails only with a coordinate of 0"),
    _("It passes when the board is moved off 0."),
    guess(_("0 also stands for none"), _("a test like x > 0 leaves out the edge")),
)
_MIXES_AXES: Clue[BilliardsCase] = Clue(
    ClueKind.AXES,
    _("mixes up x and y values"),
    _("It passes when no x value is also a y value."),
    guess(_("one table serves both rows and columns"), _("an x is compared with a y")),
)
_FIRST_BALL: Clue[BilliardsCase] = Clue(
    ClueKind.POSITION,
    _("mishandles the first ball"),
    _("It passes when a ball that touches no other is put first."),
    guess(_("the index 0 also stands for none"), _("a loop starts one too late")),
)
_LAST_BALL: Clue[BilliardsCase] = Clue(
    ClueKind.POSITION,
    _("mishandles the last ball"),
    _("It passes when a ball that touches no other is put last."),
    guess(_("a loop ends one too early"), _("the last run of a sorted list is never closed")),
)
_AXES_DIFFER: Clue[BilliardsCase] = Clue(
    ClueKind.AXES,
    _("treats rows and columns differently"),
    _("It passes when rows and columns change places."),
    guess(_("the code for one direction differs from the rest")),
)
EXPERIMENTS: list[Experiment[BilliardsCase]] = [
    Experiment(
        lambda case: [] if len(case.points) else [BilliardsCase([[0, 0]])],
        lambda _answer: _EMPTY_BOARD,
        least_share_fixed=0,
    ),
    Experiment(
        _in_small_numbers,
        _magnitude_clue,
        unless=Experiment(lambda case: _moved(case, *moved_outward(case.points)), _digits_clue),
    ),
    Experiment(_off_zero, lambda _answer: _ZERO_COORDINATE, 0.75),
    Experiment(_with_disjoint_axes, lambda _answer: _MIXES_AXES, 0.75),
    Experiment(lambda case: _with_a_lone_ball(case, first=True), lambda _answer: _FIRST_BALL, 0.75),
    Experiment(lambda case: _with_a_lone_ball(case, first=False), lambda _answer: _LAST_BALL, 0.75),
    Experiment(
        lambda case: map(case.only, reorderings(len(case.points), 6)),
        _order_clue,
        least_share_fixed=0,
        applies_to=lambda answer: _surplus(answer) != 0,
    ),
    Experiment(
        lambda case: _moved(case, case.points[:, ::-1]) if len(case.points) <= 3 else (),
        lambda _answer: _AXES_DIFFER,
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
