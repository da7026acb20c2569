from itertools import count
from types import SimpleNamespace

import pytest

from debugger.evidence import Run
from debugger.hunt.run_log import RunLog
from debugger.hunt.runner import BudgetedRunner
from debugger.hunt.trial import judged
from solvers import BALLOON, BILLIARDS, BalloonCase, BilliardsCase, Budget
from solvers.verdicts import Verdict

from toy import COINS
from toy.problem import Shelf

pytestmark = pytest.mark.usefixtures("coins")
ONE, TWO = Shelf([(0, 1)]), Shelf([(0, 2)])


def runner_of(run, workers=2):
    """A runner whose every run ends so, and the lists of the inputs started and called off."""
    started, cancelled = [], []

    def start(given, _seconds):
        started.append(given)
        return SimpleNamespace(result=lambda: run, cancel=lambda: cancelled.append(given))

    return BudgetedRunner(COINS, start, 0.5, workers), started, cancelled


def inputs(how_many):
    return [[Shelf([(place, 1)])] for place in range(how_many)]


@pytest.mark.parametrize(
    ("run", "runs"),
    [(Run(b"", seconds=0.25), 4), (Run(b"", verdict=Verdict.TIME_LIMIT), 2), (Run(b""), 100)],
)
def test_experiments_stop_when_the_allowance_is_spent(run, runs):
    runner, started, _ = runner_of(run)
    runner.allow(0.999)
    runner.run_unknown(inputs(300))
    assert len(started) == runner.runs == runs


def test_a_known_input_is_not_run_again_and_single_cases_can_share_one():
    runner, started, _ = runner_of(Run(b"1\n" * 3))
    runner.allow(1)
    runner.may_share_inputs = True
    for _ in range(2):
        runner.run_unknown(inputs(3) * 2)
    assert started == [b"0 1\n\n1 1\n\n2 1\n"]


def test_runs_started_ahead_are_called_off_and_not_logged():
    runner, started, cancelled = runner_of(Run(b"1\n", seconds=0.5, megabytes=9), workers=3)
    trials = runner.run_each([Shelf([(place, 1)])] for place in count())
    next(trials)
    trials.close()
    assert (len(started), cancelled, len(runner.log.trials)) == (3, started[1:], 1)
    assert (runner.cases_run, runner.most_seconds, runner.most_megabytes) == (1, 0.5, 9)


def test_answers_after_other_cases_count_only_until_one_differs_from_its_own_run():
    log = RunLog(COINS)
    log.record([ONE, TWO, Shelf([(0, 3)])], Run(b"1 3 6"))
    assert log.verdict([TWO]) is Verdict.WRONG_ANSWER
    log.record([TWO], Run(b"2"))
    assert (log.cases_are_independent, log.failed_only_after_others) == (False, [TWO])
    assert (log.verdict([Shelf([(0, 3)])]), log.failures()) == (None, [])


def test_a_case_that_is_wrong_in_both_places_did_not_fail_for_the_others():
    log = RunLog(COINS)
    log.record([ONE, TWO], Run(b"1 3"))
    log.record([TWO], Run(b"3"))
    assert log.cases_are_independent
    log.record([TWO], Run(b"4"))
    assert (log.cases_are_independent, log.failed_only_after_others) == (False, [])


@pytest.mark.parametrize("run", [Run(b"1"), Run(b"1 2 3"), Run(b"1 2", verdict=Verdict.TIME_LIMIT)])
def test_an_output_that_does_not_line_up_with_the_cases_gives_no_answers(run):
    log = RunLog(COINS)
    assert log.record([ONE, TWO], run).failed
    assert log.answers == []


def test_a_sleeping_program_ends_its_allowance_by_the_clock(monkeypatch):
    monkeypatch.setattr("debugger.hunt.runner._LONGEST_WAIT", 0)
    runner, started, _ = runner_of(Run(b"1\n"))
    runner.allow(1)
    runner.run_unknown(inputs(3))
    assert started == []


def test_inputs_are_no_longer_shared_once_a_case_has_touched_another():
    runner, started, _ = runner_of(Run(b"1\n"))
    runner.allow(1)
    runner.may_share_inputs, runner.log.cases_are_independent = True, False
    runner.run_unknown(inputs(3))
    assert len(started) == 3


def test_two_right_answers_may_differ_and_a_wrong_one_in_either_place_may_not():
    pair = BilliardsCase([(0, 0), (1, 0)])
    right, also_right, wrong = b"1 (0, 0) RIGHT ", b"1 (1, 0) LEFT ", b"2 "
    for first, later in [(right, also_right), (right, wrong), (wrong, right)]:
        log = RunLog(BILLIARDS)
        log.record([pair, pair], Run(first + later))
        assert log.cases_are_independent is (wrong not in (first, later))


def test_large_or_unreadable_cases_give_no_answers():
    log, large = RunLog(COINS), Shelf([(place, 0) for place in range(51)])
    log.record([large], Run(b"1"))
    skies = RunLog(BALLOON)
    skies.record([BalloonCase([(0, 0, 0)], [(6,)])] * 2, Run(b"6 six"))
    assert log.answers == skies.answers == []


def test_a_case_that_the_budget_cannot_solve_is_not_judged():
    cases = BALLOON.generate("lattice", n=60, t=20)
    assert judged(BALLOON, cases, Run(b"500"), Budget(0)).verdict is Verdict.NOT_JUDGED
