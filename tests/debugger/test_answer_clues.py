"""What each problem reads from one wrong answer."""

from itertools import islice

import pytest

from debugger import balloon, billiards
from debugger.balloon.faulty_search import RIGHT, with_rules
from debugger.hunt.inputs import small_cases
from debugger.traps import Answer
from solvers import BALLOON, BalloonCase, BilliardsCase
from solvers.verdicts import Verdict

CORNER = BilliardsCase([(0, 0), (2, 0), (2, 2)])
SKIES = [case for case in islice(small_cases(BALLOON, 1), 120) if len(case.points) <= 6]


@pytest.mark.parametrize(
    ("case", "printed", "summary"),
    [
        (CORNER, "1 (0, 0) RIGHT (2, 0) UP", None),
        (CORNER, "one", None),
        (CORNER, "0", "counts too few groups"),
        (CORNER, "2 (0, 0) RIGHT", "counts too many groups"),
        (BilliardsCase([]), "1", "fails on an empty board"),
        (CORNER, "1 (0, 0) RIGHT", "prints too few hits"),
        (CORNER, "1 (0, 0) RIGHT (2, 0) UP (2, 2) UP", "prints too many hits"),
        (CORNER, "1 (0, 0) RIGHT (0, 2) RIGHT", "hits a place with no ball"),
        (CORNER, "1 (2, 0) UP (0, 0) RIGHT", "orders its hits wrongly"),
        (CORNER, "1 (0, 0) LEFT (2, 0) UP", "aims a hit the wrong way"),
        (CORNER, "1 (2, 0) UP (2, 0) LEFT", "hits the wrong balls"),
    ],
)
def test_billiards(case, printed, summary):
    clue = billiards.TRAPS.answer_clue(Answer(case, printed.encode(), Verdict.WRONG_ANSWER), [])
    assert (clue and clue.summary) == summary


def clue_for(score, most_wrong=99, most_right=99):
    """The clue for the first wrong score of a program that prints this function of a case."""
    answers = [Answer(case, b"%d" % score(case), Verdict.WRONG_ANSWER) for case in SKIES]
    wrong = [answer for answer in answers if int(answer.printed) != RIGHT.answer(answer.case)]
    right = [answer for answer in answers if answer not in wrong]
    return balloon.TRAPS.answer_clue(wrong[0], wrong[:most_wrong] + right[:most_right])


def shifted(by, impossible=-1):
    def score(case):
        best = RIGHT.answer(case)
        return impossible if best < 0 else max(0, best + by)

    return score


@pytest.mark.parametrize(
    ("score", "summary", "usually"),
    [
        (with_rules(may_leave_some=True).answer, "scores as if balloons may be left", "is bent"),
        (with_rules(lone="none").answer, "misses plans with a shot at a lone balloon", "pairs"),
        (shifted(-1), "scores too low", "cut off too early"),
        (shifted(100), "scores too high", "from the wrong place"),
        (shifted(0, impossible=500), "scores too high", "accepts too much"),
        (lambda case: -1, "scores too low", "without the shot's number"),
        (lambda case: 20, "scores too", "not undone exactly"),
    ],
)
def test_balloon_guesses_a_cause_only_from_five_wrong_scores(score, summary, usually):
    clue = clue_for(score)
    assert clue.summary.startswith(summary)
    assert usually in clue.usually
    assert clue_for(score, most_wrong=3).usually is None


def test_a_missed_plan_says_what_it_needs():
    assert "needs crossing lines" in clue_for(with_rules(may_cross=False).answer).text


def test_a_need_is_blamed_only_beside_passes_that_did_not_have_it():
    assert clue_for(with_rules(lone="none").answer, most_right=4).summary == "scores too low"


@pytest.mark.parametrize("printed", [b"six", b"-2", b"%d" % RIGHT.answer(SKIES[0])])
def test_balloon_reads_nothing_from_what_is_no_wrong_score(printed):
    assert balloon.TRAPS.answer_clue(Answer(SKIES[0], printed, Verdict.WRONG_ANSWER), []) is None


def test_a_need_is_not_blamed_if_a_case_with_it_passed():
    solver = with_rules(lone="none")
    lucky = [case for case in SKIES if solver.exposed_by(case)][1]
    clue = clue_for(lambda case: (RIGHT if case is lucky else solver).answer(case))
    assert clue.summary == "scores too low"


def test_a_rule_is_not_called_bent_for_a_few_scores_that_happen_to_meet_it():
    solver = with_rules(may_leave_some=True)
    wide = [case for case in SKIES if solver.answer(case) > RIGHT.answer(case) + 1]

    def score(case):
        if case is wide[0]:
            return solver.answer(case)
        return RIGHT.answer(case) + (case in wide)

    assert clue_for(score).summary == "scores too high"


def test_a_sky_with_one_shot_gets_no_guess_about_orders_or_states():
    seen = [Answer(case, b"%d" % shifted(-1)(case), Verdict.WRONG_ANSWER) for case in SKIES]
    line = BalloonCase([(x, 0, 0) for x in range(5)], [(1,)] * 5)
    clue = balloon.TRAPS.answer_clue(Answer(line, b"4", Verdict.WRONG_ANSWER), seen)
    assert (clue.summary, clue.usually, clue.remarks) == ("scores too low", None, ())


def test_a_score_that_no_sum_could_reach_is_called_a_stray_value():
    assert "never set" in clue_for(lambda case: 1061421220).usually
