import pytest

from solvers import BALLOON, BILLIARDS, BalloonCase, BilliardsCase, Budget, judging
from solvers.billiards import rules
from solvers.judging import judge_all, judge_file, solve_sharing
from solvers.output_faults import naming_the_output
from solvers.problem import Solution
from solvers.verdicts import Verdict

OK, UNJUDGED = Verdict.OK, Verdict.NOT_JUDGED
EASY = BalloonCase([(0, 0, 0)], [(6,)])
(HARD,) = BALLOON.generate("lattice", n=216, t=40)


def outcomes(problem, cases, output, budget):
    judgements = judge_all(problem, cases, output, solve_sharing(problem, cases, budget))
    return [judgement.outcome for judgement in judgements]


@pytest.mark.parametrize("seconds", [0, 0.3])
def test_a_hard_case_does_not_keep_easy_ones_from_being_judged(seconds):
    judged = outcomes(BALLOON, [EASY, HARD, EASY, EASY], b"6\n1\n5\n6\n", Budget(seconds))
    assert judged == [OK, UNJUDGED, Verdict.WRONG_ANSWER, OK]


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        ((869, 990), (770, 950), (869, 950)),
        ((None, 900), (0, 950), (0, 900)),
        ((None, 900), (-1, -1), (-1, -1)),
        ((869, 990), (None, 869), (869, 869)),
    ],
)
def test_two_searches_give_the_better_plan_and_the_tighter_bound(first, second, both):
    one, other = (Solution(best, bound, [best]) for best, bound in (first, second))
    assert one.combined_with(other) == other.combined_with(one) == (*both, [both[0]])


@pytest.fixture
def searching(monkeypatch):
    """A Balloon on a clock of its own, whose search takes as many seconds as a case's score."""
    now = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])

    def solve_each(cases, budget):
        for case in cases:
            needed = int(case.scores[0, 0])
            now[0] += min(needed, budget.seconds)
            yield Solution(needed if needed <= budget.seconds else None, needed, BALLOON.no_moves)

    return BALLOON._replace(solve_each=solve_each)


@pytest.mark.parametrize(
    ("needs", "seconds", "expected"),
    [
        ([999, 999, 2, 0, 5], 60, [UNJUDGED, UNJUDGED, OK, OK, OK]),
        ([50, 1], 60, [OK, OK]),
        ([999] * 50 + [0], 1, [UNJUDGED] * 50 + [OK]),
        ([999, 500], float("inf"), [OK, OK]),
    ],
)
def test_hard_cases_share_one_budget(searching, needs, seconds, expected):
    cases = [BalloonCase([(0, 0, 0)], [(needed,)]) for needed in needs]
    if not needs[-1]:
        cases[:-1] = [BalloonCase([(0, 0, 0), (1, 0, 0)], [(999,), (0,)])] * (len(cases) - 1)
    budget = Budget(seconds)
    assert outcomes(searching, cases, " ".join(map(str, needs)).encode(), budget) == expected
    assert budget.spent <= seconds + 1e-6


def test_counting_failures_does_not_wait_for_a_hard_case(searching):
    cases = [BalloonCase([(0, 0, 0)], [(needed,)]) for needed in (1, 10**6, 0)]
    budget = Budget()
    judgement = judge_file(searching, cases, b"2\n2\n2\n", budget)
    assert judgement.outcome is Verdict.WRONG_ANSWER
    assert judgement.reason.endswith("(2 of 3 cases fail, 1 not judged)")
    assert budget.spent < 10


def test_a_wrong_case_outranks_an_unproved_one_before_it():
    judgement = judge_file(BALLOON, [HARD, EASY], b"1\n5\n", Budget(0))
    assert (judgement.outcome, judgement.reason[:7]) == (Verdict.WRONG_ANSWER, "case 2:")


@pytest.mark.parametrize("hit", [b"(5, 0) LEFT", b"(5, 0) UP"])
def test_many_cases_are_judged_without_a_replay_of_each(monkeypatch, hit):
    replays, replay = [], rules.replay
    monkeypatch.setattr(rules, "replay", lambda *given: replays.append(1) or replay(*given))
    monkeypatch.setattr(judging, "_MOST_EXPLAINED", 5)
    cases, output = [BilliardsCase([(0, 0), (5, 0)])] * 20_000, b"1\n%s\n" % hit * 20_000
    judgement = judge_file(BILLIARDS, cases, output, Budget())
    assert judgement.reason.endswith("20,000 cases" if b"LEFT" in hit else "of 20,000 cases fail)")
    assert set(outcomes(BILLIARDS, cases, output, Budget())) == {judgement.outcome}
    assert len(replays) <= 6


@pytest.mark.parametrize(
    "output", [b"2", b"1\n(9, 9) UP", b"2\n(2, 0) LEFT", b"1\nx", b"1\n(0, 0) RIGHT (4, 0) LEFT 0"]
)
def test_each_line_of_a_reason_can_be_named_as_the_outputs(output):
    cases = BILLIARDS.parse(b"3\n0 0\n2 0\n2 2\n" if b"2\n" in output else b"3\n0 0\n2 0\n4 0\n")
    reason = judge_file(BILLIARDS, cases, output, Budget()).reason
    assert ("line " in reason, "output line" in reason) == (True, False)
    assert naming_the_output(reason) == reason.replace("line ", "output line ")
