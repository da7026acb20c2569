import math

import numpy as np
import pytest
from hypothesis import given

from solvers import BALLOON, BalloonCase, Budget
from solvers.balloon import generate
from solvers.balloon.search import collinear, solve_large
from solvers.balloon.shortfall import shortfall
from solvers.verdicts import Verdict

import oracles
from strategies import skies


def brute_force(case):
    return oracles.best_score(case.points.tolist(), case.scores.tolist(), case.shots)


def assert_right(case, solution, expected):
    assert solution.proved
    assert solution.best == expected
    if expected >= 0:
        plan = solution.moves.tolist()
        assert oracles.fire(case.points.tolist(), case.scores.tolist(), plan) == expected


def cramped(seed, count, most):
    rng = np.random.default_rng(seed)
    for _ in range(count):
        n, t = int(rng.integers(most + 1)), int(rng.integers(1, most // 2 + 2))
        shape = [(3, 3, 3), (4, 3, 1), (3, 2, 2), (6, 2, 1), (12, 1, 1)][rng.integers(5)]
        points = generate.in_box(rng, n, shape)
        if rng.random() < 0.25:
            points = generate.on_lines(rng, n, int(rng.integers(1, 4)))
        scores = rng.integers(0, rng.choice([2, 11, 10**6]), (n, t))
        scores = 10**6 - scores if rng.random() < 0.2 else scores  # near ties among large scores
        yield BalloonCase(points, np.sort(scores) if rng.random() < 0.2 else scores)


def test_thousands_of_cramped_cases_agree_with_brute_force():
    cases = list(cramped(1, 2000, 7))
    for case, solution in zip(cases, BALLOON.solve_each(cases, Budget()), strict=True):
        assert_right(case, solution, brute_force(case))


@pytest.mark.parametrize("stage", ["covers", "prices"])
def test_each_stage_alone_agrees_with_brute_force(stage):
    for case in cramped(2, 400, 8):
        if len(case.points):
            assert_right(case, solve_large(case, Budget(), only=stage), brute_force(case))


@pytest.mark.parametrize("stage", ["covers", "prices"])
def test_each_stage_agrees_with_the_table_where_lines_are_forced(stage):
    rng = np.random.default_rng(3)
    for _ in range(300):
        t = int(rng.integers(2, 5))
        points = generate.in_box(rng, int(rng.integers(10, 13)), (6, 2, 1))
        points[: rng.integers(3), 2] = 1
        case = BalloonCase(points, rng.integers(0, rng.choice([2, 11]), (len(points), t)))
        assert_right(case, solve_large(case, Budget(), only=stage), BALLOON.solve(case).best)


@pytest.mark.parametrize("scale", [1, 9_999_991])
def test_listing_by_planes_finds_every_line(monkeypatch, scale):
    monkeypatch.setattr(collinear, "_PAIRS_AT_ONCE", 40)
    rng = np.random.default_rng(4)
    for _ in range(40):
        saddle = [(x, y, x * y) for x in rng.choice(7, 3, replace=False) for y in range(7)]
        points = np.unique([*saddle, *generate.in_box(rng, 4, (4, 4, 4))], axis=0) * scale
        every = oracles.possible_shots(points.tolist())(frozenset(range(len(points))))
        known = [np.array(sorted(line)) for line in every if len(line) >= 7]
        found = collinear.all_lines(points, known, Budget())
        assert sorted(sorted(found[i].tolist()) for i in range(len(found))) == sorted(
            sorted(line) for line in every if len(line) > 2
        )


def test_a_near_miss_at_the_ends_of_the_range_is_not_a_line():
    far = 10**9
    ends = [(-far, -far, -far), (far, far, far - 1)]
    assert BALLOON.solve(BalloonCase([*ends, (far - 1, far - 1, far - 2)], [[1]] * 3)).best == -1


def test_a_large_planted_case_is_proved_and_legal():
    (case,) = BALLOON.generate("planted", n=3000, t=10)
    solution = BALLOON.solve(case)
    assert_right(case, solution, solution.bound)


@pytest.mark.parametrize("seconds", [0, 0.3])
def test_an_unfinished_search_is_never_an_answer(seconds):
    cases = BALLOON.generate("lattice", n=216, t=40)
    solution = BALLOON.solve(cases[0], Budget(seconds))
    assert not solution.proved
    assert solution.best != -1
    assert BALLOON.format_answers([solution]).startswith(b"? ")
    assert next(BALLOON.check(cases, b"-1", Budget(seconds))).outcome is Verdict.NOT_JUDGED


@given(skies(most=9))
def test_the_explanation_of_minus_one_is_exact(case):
    if BALLOON.solve(case).best == -1:
        points, found = case.points.tolist(), shortfall(case, Budget(math.inf))
        needed = next(t for t in range(9) if oracles.most_popped(points, t) == len(points))
        assert found.fewest_shots == (needed, needed)
        assert found.most_popped == (oracles.most_popped(points, case.shots),) * 2


@pytest.mark.parametrize("family", BALLOON.families)
def test_families_have_the_size_asked_for(family):
    assert not list(BALLOON.judge_faults(BALLOON.generate(family, cases=20)))
    for n, t in [(0, 1), (1, 64), (5, 1), (70, 64), (2000, 3)]:
        assert BALLOON.generate(family, n=n, t=t)[0].scores.shape == (n, t)
