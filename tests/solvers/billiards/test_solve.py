import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.billiards import graphs
from solvers.billiards.model import DIRECTIONS

import oracles
from strategies import boards


def named(hits):
    return [(x, y, DIRECTIONS[way]) for x, y, way in hits.tolist()]


def assert_played_out(case, solution):
    left, illegal = oracles.simulate(case.points.tolist(), named(solution.moves))
    assert (len(left), illegal) == (solution.best, None)
    return left


def test_thousands_of_cramped_boards_agree_with_brute_force():
    rng = random.Random(1)
    places = [(x, y) for x in range(-1, 3) for y in range(4)]
    cases = [BilliardsCase(rng.sample(places, rng.randrange(8))) for _ in range(3000)]
    for case, solution in zip(cases, BILLIARDS.solve_each(cases, Budget()), strict=True):
        assert solution.best == oracles.fewest_balls(frozenset(map(tuple, case.points.tolist())))
        assert_played_out(case, solution)


@given(boards, st.data())
def test_a_kept_place_survives(case, data):
    if len(case.points):
        place = tuple(data.draw(st.sampled_from(case.points.tolist())))
        kept = BilliardsCase(case.points, (place,))
        assert place in assert_played_out(kept, BILLIARDS.solve(kept))


@pytest.mark.parametrize("family", BILLIARDS.families)
def test_families_are_seeded_judge_inputs_that_play_out(family):
    for n in (0, 1, 2, 2000):
        cases = BILLIARDS.generate(family, n=n)
        assert len(cases[0].points) == n
        assert not list(BILLIARDS.judge_faults(cases))
        assert BILLIARDS.format(cases) == BILLIARDS.format(BILLIARDS.generate(family, n=n))
    (case,) = BILLIARDS.generate(family, n=90)
    assert_played_out(case, BILLIARDS.solve(case))


def test_scipy_and_the_walk_for_small_graphs_give_the_same_hits(monkeypatch):
    cases = BILLIARDS.generate("sparse", cases=20, n=60)
    monkeypatch.setattr(graphs, "_FEW_LINKS", 10**9)
    walked = BILLIARDS.format_answers(list(BILLIARDS.solve_each(cases, Budget())))
    monkeypatch.setattr(graphs, "_FEW_LINKS", 0)
    assert BILLIARDS.format_answers(list(BILLIARDS.solve_each(cases, Budget()))) == walked


def test_the_ends_of_the_coordinate_range():
    far = 10**9
    case = BilliardsCase([(-far, -far), (far, -far), (far, far), (far - 1, far - 1)])
    solution = BILLIARDS.solve(case)
    assert_played_out(case, solution)
    lines = [f"({x}, {y}) {way}\n" for x, y, way in named(solution.moves)]
    assert BILLIARDS.format_answers([solution]).decode() == "2\n" + "".join(lines)


def test_a_long_staircase_passes_the_checker():
    cases = BILLIARDS.generate("staircase", n=100_000, cases=2)
    output = BILLIARDS.format_answers(list(BILLIARDS.solve_each(cases, Budget())))
    assert [v.reason for v in BILLIARDS.check(cases, output, Budget())] == ["1 ball left"] * 2


def test_a_case_cannot_be_changed():
    source = np.array([[0, 0]])
    case = BilliardsCase(source)
    source[0] = 5
    assert case.points.tolist() == [[0, 0]]
    with pytest.raises(ValueError, match="read-only"):
        case.points[0] = 1
