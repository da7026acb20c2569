"""What a wrong answer shows by itself: a wrong count, or what is wrong with its hits."""

from collections.abc import Sequence

import numpy as np

from debugger.billiards.output import (
    Printed,
    aimed_anew,
    group_count,
    names_only_balls,
    parsed,
    playable_order,
)
from debugger.clues import Clue, ClueKind, guess
from debugger.traps import Answer
from solvers.billiards.model import BilliardsCase
from solvers.billiards.rules import count_groups
from solvers.i18n import _, ngettext


def answer_clue(
    answer: Answer[BilliardsCase], _others: Sequence[Answer[BilliardsCase]]
) -> Clue[BilliardsCase] | None:
    printed, groups = parsed(answer.printed), group_count(answer.case)
    if printed is None or printed.is_right_for(answer.case):
        return None
    if printed.left == groups:
        return _hits_clue(answer.case, printed)
    if not groups:
        return Clue(
            ClueKind.ZERO, _("fails on an empty board"), _("An empty board leaves 0 balls.")
        )
    counted_groups = count_groups(groups)
    if printed.left < groups:
        joined = _("two groups are joined by mistake") if printed.left > 0 else None
        return Clue(
            ClueKind.TOO_LOW,
            _("counts too few groups"),
            _(
                "The count is too low: the balls form {groups}, and each can be cut to one ball, "
                "but no further.",
                groups=counted_groups,
            ),
            guess(_("a group is not counted"), joined),
        )
    return Clue(
        ClueKind.TOO_HIGH,
        _("counts too many groups"),
        _(
            "The count is too high: the balls form {groups}, and each can be cut to one ball.",
            groups=counted_groups,
        ),
        guess(_("a link between two balls is missed"), _("a linking ball is hit too early")),
    )


def _hits_clue(case: BilliardsCase, printed: Printed) -> Clue[BilliardsCase]:
    hits, needed = printed.hits, len(case.points) - printed.left
    if len(hits) != needed:
        observed = ngettext(
            "The count is right, but it prints {count:,} hit where it takes {needed}.",
            "The count is right, but it prints {count:,} hits where it takes {needed}.",
            len(hits),
            needed=needed,
        )
        if len(hits) < needed:
            usually = guess(_("the walk that prints the hits misses a link"), _("it ends early"))
            if printed.left > 1:
                usually = guess(_("the hits of only some of the groups are kept"))
            return Clue(ClueKind.HITS, _("prints too few hits"), observed, usually)
        usually = guess(_("the ball that should stay is hit too"))
        if len(np.unique(hits[:, :2], axis=0)) < len(hits):
            usually = guess(_("a ball is reached twice before it is marked as seen"))
        return Clue(ClueKind.HITS, _("prints too many hits"), observed, usually)
    if not names_only_balls(case, hits):
        return Clue(
            ClueKind.HITS,
            _("hits a place with no ball"),
            _("The count is right, but a hit names a place that never held a ball."),
            guess(_("it prints an index for a coordinate"), _("it mixes two balls' x and y")),
        )
    if printed._replace(hits=playable_order(case, hits)).is_right_for(case):
        return Clue(
            ClueKind.HITS,
            _("orders its hits wrongly"),
            _("The count is right, but the hits work only in another order."),
            remarks=(_("A ball must be hit before the ball that it is aimed at."),),
        )
    if printed._replace(hits=aimed_anew(case, hits)).is_right_for(case):
        return Clue(
            ClueKind.HITS,
            _("aims a hit the wrong way"),
            _("The count is right, but the hits work only with other directions."),
            guess(_("the comparison that picks the direction is wrong")),
        )
    return Clue(
        ClueKind.HITS,
        _("hits the wrong balls"),
        _("The count is right, but these hits fail in any order, and also with other directions."),
        guess(
            _("a ball is aimed at one outside its row and column"),
            _("the target's place is printed for the ball hit"),
        ),
    )
