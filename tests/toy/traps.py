"""How programs for Coins are broken and diagnosed: the least that `stress` and `pack` need, and
one or two of each thing that gives a cause."""

import numpy as np

from debugger import clues
from debugger.clues import Clue, ClueKind, guess
from debugger.hunt.inputs import reorderings
from debugger.hunt.sizes import magnitude
from debugger.hunt.smaller_numbers import ranked, smaller_tables
from debugger.traps import BugModel, Experiment, FormatBug, KnownBug, OtherFormat, Traps
from solvers.i18n import _

from toy.problem import MOST_COINS, Shelf, written


def best(values):
    return int(values.clip(0).sum())


def shelf_of(rng, count, lowest=-9):
    places = rng.choice(1000, count, replace=False)
    return Shelf(np.column_stack([places, rng.integers(lowest, 10, count)]))


def simpler(shelf):
    for table in smaller_tables(shelf.table):
        if len(set(table[:, 0])) == len(table):
            yield Shelf(table)


class Total(BugModel):
    """A program that works out its total from the values in this way."""

    def __init__(self, total):
        self.total = total

    def predicts(self, shelf, printed):
        return printed.strip() == b"%d" % self.total(shelf.values)

    def exposed_by(self, shelf):
        return self.total(shelf.values) != best(shelf.values)


def answer_clue(answer, _others):
    if not answer.printed.strip().removeprefix(b"-").isdigit():
        return None
    right = best(answer.case.values)
    if int(answer.printed) > right:
        observed = _("No choice of coins is worth more than {best}.", best=right)
        return Clue(ClueKind.TOO_HIGH, _("scores too high"), observed)
    observed = _("Some coins are worth {best} together.", best=right)
    return Clue(ClueKind.TOO_LOW, _("scores too low"), observed, guess(_("a coin is missed")))


TAKES_ALL = KnownBug(_("takes every coin"), [Total(np.sum)])
TAKES_ONE = KnownBug(_("takes only the best coin"), [Total(lambda values: values.max(initial=0))])
FIRST_CASE_ONLY = FormatBug(
    _("answers only the first case"),
    lambda shelves, output: output.split() == [b"%d" % best(shelves[0].values)],
)
TRAPS = Traps(
    probes={
        "either-sign": lambda rng: shelf_of(rng, rng.integers(1, 7)),
        "positive": lambda rng: shelf_of(rng, rng.integers(1, 7), lowest=1),
    },
    full_size_probes={"full": lambda rng: shelf_of(rng, MOST_COINS)},
    most_pasted=20,
    keep_points=lambda shelf, rows: Shelf(shelf.table[rows]),
    simpler=simpler,
    many_points=20,
    split_output=bytes.split,
    known_bugs=[TAKES_ALL, TAKES_ONE],
    format_bugs=[FIRST_CASE_ONLY],
    experiments=[
        Experiment(
            lambda shelf: [Shelf(np.column_stack([ranked(shelf.points), shelf.values]))],
            lambda answer: clues.fails_from_magnitude(
                magnitude(answer.case), guess(_("a place indexes an array"))
            ),
        ),
        Experiment(
            lambda shelf: (Shelf(shelf.table[rows]) for rows in reorderings(len(shelf.table), 3)),
            lambda _answer: Clue(
                ClueKind.ORDER,
                _("depends on the order of the coins"),
                _("It passes with the same coins in another order."),
            ),
            least_share_fixed=0,
        ),
    ],
    other_formats=[
        OtherFormat(
            lambda shelves: b"%d\n\n" % len(shelves) + written(shelves),
            clues.expects_other_format(_("It passes when the number of cases comes first.")),
        )
    ],
    answer_clue=answer_clue,
)
