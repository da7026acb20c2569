"""The guards against naming a bug that the program does not have."""

from dataclasses import replace

import pytest

from debugger.evidence import Run
from debugger.hunt import matching
from debugger.hunt.run_log import RunLog
from debugger.traps import FormatBug, KnownBug
from solvers.verdicts import Verdict

import toy
from toy import COINS
from toy.problem import Shelf
from toy.traps import FIRST_CASE_ONLY, TAKES_ALL, Total, best

pytestmark = pytest.mark.usefixtures("coins")
# A shelf's values and what was printed for it, as `TAKES_ALL` sees them.
AGREES, PREDICTED, MISSED, REFUTES = ([1, 2], 3), ([5, -1], 4), ([5, -1], 9), ([5, -1], 5)


def log_of(*groups):
    """A log of so many different cases, each with these values and this output."""
    log = RunLog(COINS)
    for count, (values, printed) in groups:
        for _ in range(count):
            places = range(10 * len(log.trials), 10 * len(log.trials) + len(values))
            log.record([Shelf(list(zip(places, values, strict=True)))], Run(b"%d\n" % printed))
    return log


def named(log):
    match = matching.sole_match(log, matching.matches(log))
    return match.bugs if match else ()


@pytest.mark.parametrize(
    ("agrees", "predicted", "missed", "refutes", "is_named"),
    [
        (9, 3, 0, 0, True),
        (8, 3, 0, 0, False),
        (30, 2, 0, 0, False),
        (30, 30, 0, 1, False),
        (9, 8, 1, 0, True),
        (9, 7, 1, 0, False),
        (9, 9, 3, 0, True),
        (9, 11, 4, 0, False),
    ],
)
def test_a_bug_is_named_only_on_enough_evidence(agrees, predicted, missed, refutes, is_named):
    log = log_of((agrees, AGREES), (predicted, PREDICTED), (missed, MISSED), (refutes, REFUTES))
    assert named(log) == ((TAKES_ALL,) if is_named else ())


def rival(is_family):
    model = Total(lambda values: values.sum() if len(values) == 2 else best(values))
    model.is_family = is_family
    return KnownBug("takes both of two coins", [model])


def test_of_two_bugs_that_fit_neither_is_named_until_a_case_tells_them_apart(known_bugs):
    known_bugs(rival(is_family=False), TAKES_ALL)
    log = log_of((9, AGREES), (3, PREDICTED))
    assert named(log) == ()
    for shelf in matching.distinguishing_cases(COINS, matching.matches(log), 1):
        log.record([shelf], Run(b"%d\n" % shelf.values.sum()))
    assert named(log) == (TAKES_ALL,)


def test_a_family_yields_to_an_exact_model_and_may_miss_nothing(known_bugs):
    family = rival(is_family=True)
    known_bugs(family, TAKES_ALL)
    assert named(log_of((9, AGREES), (3, PREDICTED))) == (TAKES_ALL,)
    known_bugs(family)
    assert named(log_of((9, AGREES), (9, PREDICTED))) == (family,)
    assert named(log_of((9, AGREES), (9, PREDICTED), (1, MISSED))) == ()


def test_only_a_failure_that_the_bug_predicts_is_shown_for_it():
    log = log_of((1, ([5], 9)), (9, PREDICTED), (9, AGREES))
    (match,) = matching.matches(log)
    assert [case.values.tolist() for case in matching.likely_smallest(log, None, 1)] == [[5]]
    shown = matching.likely_smallest(log, match, 1)
    assert [case.values.tolist() for case in shown] == [[-1], [5, -1]]


@pytest.mark.parametrize(
    ("cases", "other_run", "bug"),
    [
        (12, Run(b"1\n"), FIRST_CASE_ONLY),
        (11, Run(b"1\n"), None),
        (12, Run(b"1\n1\n"), None),
        (12, Run(b"", verdict=Verdict.RUNTIME_ERROR), FIRST_CASE_ONLY),
    ],
)
def test_a_format_bug_must_fit_a_long_input_and_every_other_output(cases, other_run, bug):
    log, shelves = RunLog(COINS), [Shelf([(place, 1)]) for place in range(cases)]
    log.record(shelves, Run(b"1\n"))
    log.record(shelves[:2], other_run)
    assert matching.format_bug(log) is bug


@pytest.mark.parametrize("output", [b"", b"1\n" * 12])
def test_no_format_bug_is_named_for_no_output_or_a_right_one(output, monkeypatch):
    fits_anything = FormatBug("prints anything", lambda _cases, _output: True)
    monkeypatch.setattr(toy, "TRAPS", replace(toy.TRAPS, format_bugs=[fits_anything]))
    log = RunLog(COINS)
    log.record([Shelf([(place, 1)]) for place in range(12)], Run(output))
    assert matching.format_bug(log) is None


class Offset(Total):
    """Adds a number to the total of a shelf that holds some value."""

    def __init__(self, *offsets):
        super().__init__(lambda values: best(values) + sum(n for v, n in offsets if v in values))
        self.offsets = offsets

    def combined_with(self, other):
        return Offset(*self.offsets, *other.offsets) if isinstance(other, Offset) else None


@pytest.mark.parametrize("order", [1, -1])
def test_two_bugs_are_named_together_if_one_shows_by_itself(order, known_bugs):
    ones, twos = KnownBug("ones", [Offset((1, 10))]), KnownBug("twos", [Offset((2, 20))])
    seen = (6, ([1], 11)), (6, ([1, 2], 33))
    known_bugs(*[ones, TAKES_ALL, twos][::order])
    assert named(log_of(*seen)) == (ones, twos)[::order]
    assert named(log_of((12, ([1, 2], 33)))) == ()
    known_bugs(KnownBug("either", [*ones.models, *twos.models]))
    assert named(log_of(*seen)) == ()


def test_the_distinguishing_cases_expose_each_rival_four_times_and_one_alone_once():
    rivals = [matching.Match((value,), Offset((value, 1))) for value in (1, 2)]
    cases = matching.distinguishing_cases(COINS, rivals, 1)
    assert all(sum(value in case.values for case in cases) >= 4 for value in (1, 2))
    assert (1 in cases[0].values) != (2 in cases[0].values)
