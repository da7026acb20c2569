"""A link that unpacks soundly may still name moves and rows that its case does not have."""

import json
import sys

import numpy as np
import pytest

from solvers import BALLOON, BILLIARDS, BilliardsCase, Budget, IllegalMoveError, InputError
from viz.export import links

BOARD = BilliardsCase([(0, 0), (2, 0), (2, 2)])
SKY = BALLOON.from_table(np.array([[0, 0, 0, 1, 2], [1, 1, 1, 3, 4], [5, 0, 0, 5, 6]]))
CASES = {"billiards": (BILLIARDS, BOARD), "balloon": (BALLOON, SKY)}


def link_with(problem, case, **fields):
    head, _, body = links.to_bytes(problem, links.Shared([case])).partition(b"\n")
    head = json.dumps(json.loads(head) | fields, separators=(",", ":")).encode()
    return "2." + links.squeeze(head + b"\n" + body)


def version_1_link(case, kept):
    return "1." + links.squeeze(BILLIARDS.format([case]) + b"#" + json.dumps(kept).encode())


@pytest.mark.parametrize(
    ("name", "moves", "index", "reason"),
    [
        ("billiards", [[0, 0, 9]], 0, "no direction 9"),
        ("billiards", [[2, 0, -1]], 0, "no direction -1"),
        ("billiards", [[0, 0, 1], [2, 0, 2**62 + 3]], 1, "no direction"),
        ("billiards", [[0, 0, 0], [2, 0, 4]], 0, "nothing ahead"),
        ("billiards", [[2**32, 0, 1]], 0, "never held one"),
        ("billiards", [[-(2**63), 0, 1]], 0, "never held one"),
        ("billiards", [[1, 2**32, 0]], 0, "never held one"),
        ("billiards", [[3, -(2**32), 0]], 0, "never held one"),
        ("balloon", [[0, 3]], 0, "no balloon 4"),
        ("balloon", [[0, 0], [-1, -1]], 1, "no balloon 0"),
        ("balloon", [[2**32, 1]], 0, "no balloon"),
        ("balloon", [[0, 0], [1, 1], [2, 2]], 2, "no shot is left"),
    ],
)
def test_a_move_outside_the_case_is_illegal(name, moves, index, reason):
    problem, case = CASES[name]
    with pytest.raises(InputError):
        links.decode(problem, link_with(problem, case, moves=moves))
    with pytest.raises(IllegalMoveError, match=reason) as caught:
        problem.finish(case, np.array(moves), Budget())
    assert caught.value.index == index


@pytest.mark.parametrize("direction", [9, -1])
def test_an_unknown_direction_is_named_by_its_number(direction):
    assert BILLIARDS.name_move(np.array([2, 0, direction])) == f"(2, 0) {direction}"


@pytest.mark.parametrize("name", CASES)
def test_moves_are_rows_of_whole_numbers_of_any_type(name):
    problem, case = CASES[name]
    solution = problem.solve(case)
    assert problem.finish(case, solution.moves.astype(np.int32), Budget()).best == solution.best
    for moves in (solution.moves + 0.5, solution.moves[0], np.tile(solution.moves, 2)):
        with pytest.raises(InputError, match="whole numbers"):
            problem.finish(case, moves, Budget())


@pytest.mark.parametrize("rows", [[-1], [0, 3], [2**32], [2**70], [1.0], ["1"], [[1]], [None], 1])
def test_a_marked_row_outside_the_case_is_refused(rows):
    for problem, case in CASES.values():
        with pytest.raises(InputError):
            links.decode(problem, link_with(problem, case, marked={0: rows}))
    with pytest.raises(InputError):
        links.decode(BILLIARDS, version_1_link(BOARD, rows))


def test_a_ball_that_is_kept_again_counts_once_as_the_latest():
    rows = [2, 0, 1, 0, 2, 0]
    for link in (link_with(BILLIARDS, BOARD, marked={0: rows}), version_1_link(BOARD, rows)):
        (case,) = links.decode(BILLIARDS, link).cases
        assert (BILLIARDS.marked(case), case.keep) == ([1, 2, 0], ((2, 0), (2, 2), (0, 0)))


def test_a_kept_place_without_a_ball_is_dropped():
    assert BilliardsCase(BOARD.points, ((2, 2), (7, 7), (2**32, 0))).keep == ((2, 2),)


def array_calls(work):
    """How often the work calls a method of an array. Each call may pass over every ball."""
    calls = []

    def count(_frame, event, function):
        if event == "c_call" and isinstance(function.__self__, np.ndarray):
            calls.append(function.__name__)

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize(
    ("balls", "rows"),
    [(18_000, [7] * 280_000), (9_000, list(range(9_000)))],
    ids=["repeated", "distinct"],
)
def test_more_kept_balls_need_no_more_passes_over_the_board(balls, rows):
    board = BilliardsCase([(x, 0) for x in range(balls)])

    def passes(kept):
        link = link_with(BILLIARDS, board, marked={0: kept})

        def open_and_play():
            (case,) = links.decode(BILLIARDS, link).cases
            assert BILLIARDS.marked(case) == sorted(set(kept))
            assert BILLIARDS.finish(case, np.array([[0, 0, 1]]), Budget()).best == 1

        return array_calls(open_and_play)

    assert passes(rows) <= passes(rows[-1:])
