import pytest

from debugger.strictness import strict_faults
from solvers import BALLOON, BILLIARDS, BalloonCase

BOARDS = BILLIARDS.parse(b"3\n0 0\n2 0\n2 2\n0\n")
RIGHT = "1\n(0, 0) RIGHT\n(2, 0) UP\n0\n"  # not the solver's own hits


@pytest.mark.parametrize(
    ("output", "faults"),
    [
        (RIGHT, []),
        (RIGHT.replace("\n", "\r\n").rstrip(), []),
        (RIGHT.replace("UP", "DOWN").replace(" ", ""), []),
        (
            RIGHT.replace(", ", ","),
            ["output line 2 is '(0,0) RIGHT'; the statement has '(0, 0) RIGHT'"],
        ),
        (
            RIGHT.replace("T\n", "T "),
            ["output line 2 goes on after '(0, 0) RIGHT', which should end it"],
        ),
        (RIGHT.replace(" UP", "\nUP"), ["output line 3 ends in the middle of '(2, 0) UP'"]),
        (
            RIGHT.replace("UP", "UP \n"),
            [
                "output line 3 ends in white space",
                "output line 4 is blank, and the statement has no blank lines",
            ],
        ),
        ("\ufeff" + RIGHT, ["output line 1 holds bytes that are not plain ASCII text"]),
    ],
)
def test_each_departure_in_a_right_output_is_named(output, faults):
    assert strict_faults(BILLIARDS, BOARDS, output.encode()) == faults


def test_balloon_answers_on_one_line():
    cases = [BalloonCase([(0, 0, 0)], [(6,)])] * 2
    assert strict_faults(BALLOON, cases, b"6 6\n") == [
        "output line 1 goes on after '6', which should end it"
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_full_width_minus_is_named(encoding):
    cases = [BalloonCase([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [(1,)] * 3)]
    assert strict_faults(BALLOON, cases, "－1\n".encode(encoding)) == [
        "the output holds the full-width '－'"
    ]
