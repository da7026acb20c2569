import pytest

from solvers import BALLOON, BalloonCase, Budget, i18n
from solvers.judging import judge_file
from solvers.verdicts import Verdict

from strategies import SAMPLES

OK, WRONG, FORMAT = Verdict.OK, Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT
CASES = [BalloonCase([(0, 0, 0)], [(score,)]) for score in (6, 0, 8)]


def judgements(output):
    return list(BALLOON.check(CASES, output.encode(), Budget()))


@pytest.mark.parametrize(
    ("output", "outcomes", "reason"),
    [
        ("6 0\n\n8", [OK, OK, OK], ""),
        (
            "+6\n0\n8",
            [FORMAT, OK, OK],
            "line 1: expected a whole number, found '+6'; judges refuse",
        ),
        ("006\n0\n8", [FORMAT, OK, OK], "a leading zero"),
        ("6\n-0\n8", [OK, FORMAT, OK], "line 2"),
        ("6\nnan\n7", [OK, FORMAT, WRONG], "found 'nan'"),
        ("6\n0\ndebug\n8", [OK, OK, FORMAT], "line 3"),
        (
            "6\n4 states\n0\n8",
            [OK, FORMAT, FORMAT],
            "line 2: expected a whole number, found 'states'",
        ),
        ("6 points\n0 points\n8 points", [FORMAT, FORMAT, FORMAT], "line 1"),
        ("6\n0\n8\ndone", [OK, OK, WRONG], "extra output after the last case, from line 4"),
        ("6\n0\n" + "9" * 5000, [OK, OK, FORMAT], "line 3"),
        ("6", [OK, WRONG, WRONG], "output missing"),
    ],
)
def test_each_fault_falls_on_its_own_case(output, outcomes, reason):
    found = judgements(output)
    assert [judgement.outcome for judgement in found] == outcomes
    assert reason in next((v.reason for v in found if v.outcome is not OK), "")


@pytest.mark.parametrize(
    ("output", "outcome", "reason"),
    [
        (" 6 \r\n".encode("utf-16"), OK, "6"),
        (b"7", WRONG, "expected 6, found 7; shot 1 pops balloons 1, 3, 4, 6 for 3; shot 2 pops"),
        (b"", WRONG, "output missing"),
        (b"6\n6", WRONG, "extra output after the last case, from line 2"),
        (b"6.0", FORMAT, "line 1: expected a whole number"),
    ],
)
def test_the_reason_for_each_verdict_on_the_sample(output, outcome, reason):
    (judgement,) = BALLOON.check(BALLOON.parse(SAMPLES["balloon"]), output, Budget())
    assert judgement.outcome is outcome
    assert reason in judgement.reason


def test_a_failure_is_worded_only_when_its_reason_is_asked_for(monkeypatch):
    worded, formatted = [], i18n._formatted
    monkeypatch.setattr(i18n, "_formatted", lambda *given: worded.append(1) or formatted(*given))
    judgement = judge_file(BALLOON, CASES * 1000, b"6 x 7\n" * 1000, Budget())
    assert judgement.reason.endswith("(2,000 of 3,000 cases fail)")
    assert 0 < len(worded) < 10
