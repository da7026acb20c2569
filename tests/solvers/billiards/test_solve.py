import random
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.billiards import published
from solvers.billiards.generate import stairs
from solvers.billiards.model import DIRECTIONS
from solvers.problem import Solution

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


def groups_by_union(places):
    leader = {}

    def find(lane):
        while leader.setdefault(lane, lane) != lane:
            lane = leader[lane]
        return lane

    for x, y in places:
        leader[find(("x", x))] = find(("y", y))
    return [find(("x", x)) for x, _ in places]


@pytest.mark.parametrize("family", BILLIARDS.families)
def test_scrambled_boards_with_kept_balls_play_out_group_after_group(family):
    """Renumbering the rows and columns makes the forest take many rounds."""
    rng, cases = np.random.default_rng(1), []
    for n in rng.integers(1, 40 if family == "row" else 300, 25).tolist():
        points = BILLIARDS.generate(family, seed=n, n=n)[0].points
        points = rng.permutation(points.max() + 1)[points]
        cases.append(BILLIARDS.from_table(points, rng.integers(0, n, n % 4).tolist()))
    for case, solution in zip(cases, BILLIARDS.solve_each(cases, Budget()), strict=True):
        places = list(map(tuple, case.points.tolist()))
        group = dict(zip(places, groups_by_union(places), strict=True))
        left = assert_played_out(case, solution)
        assert solution.best == len(set(group.values()))
        assert set({group[place]: place for place in case.keep}.values()) <= set(left)
        turns = [key for key, _ in groupby(group[x, y] for x, y, _ in solution.moves.tolist())]
        assert len(turns) == len(set(turns))


@given(boards)
def test_the_published_search_plays_out_and_finds_parents_first(case):
    order, parent, hits = published.breadth_first(case)
    best = BILLIARDS.solve(case).best
    assert_played_out(case, Solution(best, best, hits))
    assert sorted(order) == list(range(len(case.points)))
    assert (np.diff(np.argsort(order)[parent[order]]) >= 0).all()


def test_short_and_long_answers_print_alike():
    cases = [BILLIARDS.generate("grid", n=n)[0] for n in (3, 0, 1, 1500, 0, 20_000, 2)]
    solutions = list(BILLIARDS.solve_each(cases, Budget()))
    lines = (
        f"{s.best}\n" + "".join(f"({x}, {y}) {way}\n" for x, y, way in named(s.moves))
        for s in solutions
    )
    assert BILLIARDS.format_answers(solutions).decode() == "".join(lines)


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


@pytest.mark.parametrize("kept", [0, 17, 40, 149, 299])
def test_any_ball_of_a_deep_staircase_can_be_kept(kept):
    case = BILLIARDS.from_table(stairs(300), [kept])
    assert set(assert_played_out(case, BILLIARDS.solve(case))) == set(case.keep)


def test_a_case_cannot_be_changed():
    source = np.array([[0, 0]])
    case = BilliardsCase(source)
    source[0] = 5
    assert case.points.tolist() == [[0, 0]]
    with pytest.raises(ValueError, match="read-only"):
        case.points[0] = 1
