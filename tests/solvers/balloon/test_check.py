import pytest

from solvers import BALLOON, BalloonCase, Budget
from solvers.verdicts import Verdict

CASES = [BalloonCase([(0, 0, 0)], [(score,)]) for score in (6, 0, 8)]


def verdicts(output):
    return list(BALLOON.check(CASES, output.encode(), Budget()))


@pytest.mark.parametrize(
    ("output", "outcomes", "reason"),
    [
        ("6 0\n\n8", [0, 0, 0], ""),
        ("+6\n0\n8", [2, 0, 0], "line 1: expected a whole number, found '+6'; judges refuse"),
        ("006\n0\n8", [2, 0, 0], "a leading zero"),
        ("6\n-0\n8", [0, 2, 0], "line 2"),
        ("6\nnan\n7", [0, 2, 1], "found 'nan'"),
        ("6\n0\ndebug\n8", [0, 0, 2], "line 3"),
        ("6\n4 states\n0\n8", [0, 2, 2], "line 2: expected a whole number, found 'states'"),
        ("6 points\n0 points\n8 points", [2, 2, 2], "line 1"),
        ("6\n0\n8\ndone", [0, 0, 1], "extra output after the last case, from line 4"),
        ("6\n0\n" + "9" * 5000, [0, 0, 2], "line 3"),
        ("6", [0, 1, 1], "output missing"),
    ],
)
def test_each_fault_falls_on_its_own_case(output, outcomes, reason):
    found = verdicts(output)
    assert [list(Verdict).index(verdict.outcome) for verdict in found] == outcomes
    assert reason in next((v.reason for v in found if list(Verdict).index(v.outcome)), "")
