"""Proofs hold at the sizes where the search runs, whatever the libraries under it do."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import highspy
import numpy as np
import pytest

from benchmarks import proofs
from benchmarks.proofs import Steps, agrees
from solvers import BALLOON, BalloonCase, Budget
from solvers.balloon import generate, search, small
from solvers.balloon.rules import SolverError
from solvers.balloon.search import assignment, lp, solve_large
from solvers.balloon.search.collinear import all_lines
from solvers.balloon.search.incumbent import Incumbent
from solvers.balloon.search.lagrangian import DenseInstance, Duals, Lagrangian, Node
from solvers.balloon.search.presolve import Instance
from solvers.balloon.shortfall import shortfall

import oracles
from strategies import ROOT

METHODS = ["covers", "prices"]


@pytest.fixture(scope="module")
def oracle(tmp_path_factory):
    return proofs.build_oracle(tmp_path_factory.mktemp("oracle"))


@cache
def known(oracle, count):
    cases = [proofs.make_case(2, index) for index in range(count)]
    return list(zip(cases, proofs.ask(oracle, cases), strict=True))


def in_a_fresh_process(program):
    return subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()


def test_the_oracle_agrees_with_the_literal_rules(oracle):
    cases = [case.only(np.arange(7)) for case, _ in known(oracle, 120)]
    cases = [
        BalloonCase(case.points, case.scores[:, : 1 + at % 5]) for at, case in enumerate(cases)
    ]
    for case, truth in zip(cases, proofs.ask(oracle, cases), strict=True):
        points = case.points.tolist()
        assert truth.best == oracles.best_score(points, case.scores.tolist(), case.shots)
        assert truth.most_popped == oracles.most_popped(points, case.shots)
        popped = [oracles.most_popped(points, truth.fewest_shots - less) for less in (1, 0)]
        assert popped[0] < popped[1] == 7


def test_a_slice_of_the_long_comparison(oracle):
    counts, faults = proofs.compare(oracle, 1, range(240))
    assert not faults
    assert counts["the solver", True] == 240
    assert min(counts[f"{method} alone", True] for method in METHODS) > 60
    assert counts["shortfall", True] > 20


@pytest.mark.parametrize("method", METHODS)
def test_each_search_alone_proves_the_true_score(oracle, method):
    for case, truth in known(oracle, 120):
        # The cover search tries every way to use spare shots, and to pair loose balloons.
        is_tight = case.shots <= truth.fewest_shots + 1 <= 6
        if method == "prices" or is_tight:
            solution = solve_large(case, Steps(20_000), method)
            assert solution.proved
            assert agrees(case, solution, truth)


def test_the_table_alone_proves_the_true_score_in_batches_of_mixed_sizes(oracle):
    cases = [
        case.only(np.arange(len(case.points))[: at % 17])
        for at, (case, _) in enumerate(known(oracle, 120))
    ]
    for case, solution, truth in zip(
        cases, small.solve_small(cases), proofs.ask(oracle, cases), strict=True
    ):
        assert solution.proved
        assert agrees(case, solution, truth)


def test_spare_shots_that_take_from_the_same_line_are_not_ruled_out(oracle):
    rng = np.random.default_rng(3)
    skies = (generate.on_lines(rng, 14, 2) for _ in range(200))
    cases = [BalloonCase(points, rng.integers(0, 100, (14, 5))) for points in skies]
    for case, truth in zip(cases, proofs.ask(oracle, cases), strict=True):
        assert solve_large(case, Budget(), "covers")[:2] == (truth.best, truth.best)


def test_any_duals_give_a_true_bound(oracle):
    rng = np.random.default_rng(8)
    for case, truth in known(oracle, 120):
        lines = all_lines(case.points, [], Budget())
        if truth.best > 0 and len(lines):
            dense = DenseInstance(Instance(case, lines, 0, Budget()), np.ones(len(lines), bool))
            shapes = (len(lines), dense.turns), dense.scores.shape
            may_shoot, may_pop = (np.ones(shape, bool) for shape in shapes)
            node = Node(may_shoot, may_pop, np.zeros(len(lines), bool), may_pop[0])
            members, turns = rng.integers(len(lines.members), size=30), rng.choice(dense.turns, 30)
            cuts = np.column_stack([lines.owners[members], lines.members[members], turns])
            for lean in (-1, 0, 1):
                of_cuts = rng.normal(lean, 0.1, 30) * dense.scores.max()
                duals = Duals(dense.scores.mean(axis=1), np.zeros(dense.turns), cuts, of_cuts)
                assert Lagrangian(dense, node, duals).bound >= truth.best


def test_the_searches_agree_where_balloons_are_merged():
    rng = np.random.default_rng(5)
    for _ in range(12):
        points = np.vstack([generate.on_lines(rng, 36, 2), [[500, 1, 2]]])
        case = BalloonCase(points, rng.choice([0, 1, 999_999, 10**6], (37, rng.integers(3, 6))))
        by_covers, by_prices = (solve_large(case, Budget(), method) for method in METHODS)
        assert by_covers.best == by_covers.bound == by_prices.best == by_prices.bound


@pytest.mark.parametrize("method", [None, *METHODS])
def test_one_point_in_fourteen_million_is_not_lost(method):
    (case,) = BALLOON.parse(Path(__file__).with_name("large_scores.in").read_bytes())
    assert solve_large(case, Budget(), method)[:2] == BALLOON.solve(case)[:2] == (13_999_995,) * 2


@pytest.mark.parametrize("noise", [1e-3, 0.3])
def test_wrong_numbers_from_highs_give_no_wrong_score_or_bound(oracle, monkeypatch, noise):
    rng, solve = np.random.default_rng(6), lp.LinearProgram.solve

    def solve_badly(*arguments):
        primal, duals, pivots = solve(*arguments)
        primal, duals = (
            right * rng.normal(1, noise, len(right)) + rng.normal(0, noise, len(right))
            for right in (primal, duals)
        )
        return lp.LpSolution(primal, duals, pivots)

    monkeypatch.setattr(lp.LinearProgram, "solve", solve_badly)
    for case, truth in known(oracle, 120)[:40]:
        for method in METHODS:
            assert agrees(case, solve_large(case, Steps(60), method), truth)
    for case, truth in known(oracle, 120):
        if truth.best == -1:
            found = shortfall(case, Steps(60))
            assert found.fewest_shots[0] <= truth.fewest_shots <= found.fewest_shots[1]
            assert found.most_popped[0] <= truth.most_popped <= found.most_popped[1]


def test_branch_and_price_ends_on_the_true_score_with_no_help_from_highs(oracle, monkeypatch):
    solve = lp.LinearProgram.solve

    def solve_uselessly(*arguments):
        primal, duals, _ = solve(*arguments)
        return lp.LpSolution(0 * primal, 0 * duals, 0)

    monkeypatch.setattr(lp.LinearProgram, "solve", solve_uselessly)
    cases = BALLOON.generate("planes", cases=8, n=5, t=3)
    for case, truth in zip(cases, proofs.ask(oracle, cases), strict=True):
        assert solve_large(case, Budget(), "prices")[:2] == (truth.best, truth.best)


@pytest.mark.parametrize("method", ["run", "addCols", "changeColsBounds", "setOptionValue"])
def test_an_error_in_highs_is_not_taken_for_a_time_out(monkeypatch, method):
    monkeypatch.setattr(highspy.Highs, method, lambda *_: highspy.HighsStatus.kError)
    (case,) = BALLOON.generate("lattice", n=27, t=11)
    with pytest.raises(SolverError, match="HiGHS"):
        BALLOON.solve(case, Budget(60))
    with pytest.raises(SolverError, match="HiGHS"):
        shortfall(BalloonCase(case.points, case.scores[:, :5]), Budget(60))


def test_another_user_of_highs_in_the_process_changes_nothing():
    program = """
from pathlib import Path
from solvers import BALLOON, Budget
from solvers.balloon.shortfall import shortfall
(impossible,) = BALLOON.parse(Path("examples/balloon/impossible.in").read_bytes())
found = shortfall(impossible, Budget(60))
solution = BALLOON.solve(BALLOON.generate("lattice", n=27, t=11)[0], Budget(60))
print(found.proved, solution.proved, found.fewest_shots, found.most_popped, solution.best)
"""
    two_threads = """
import highspy
other = highspy.Highs()
other.silent()
other.setOptionValue("threads", 2)
other.maximize(other.addIntegral(ub=3))
"""
    alone = in_a_fresh_process(program)
    assert alone[:2] == ["True", "True"]
    assert in_a_fresh_process(two_threads + program) == alone


def test_an_assignment_that_is_not_the_best_is_refused(monkeypatch):
    weights = np.array([[2**44, 2**44 + 1], [0, 0]])
    assert assignment.best_assignment(weights)[0] == 2**44 + 1
    monkeypatch.setattr(assignment.lap, "lapjv", lambda *_, **__: [np.arange(2)])
    with pytest.raises(SolverError):
        assignment.best_assignment(weights)


def test_a_plan_that_breaks_the_rules_is_never_returned(monkeypatch):
    (case,) = BALLOON.generate("planted", n=20, t=4)
    offer, best_games = Incumbent.offer, small._best_games
    monkeypatch.setattr(
        Incumbent, "offer", lambda self, instance, plan: offer(self, instance, 0 * plan)
    )
    with pytest.raises(SolverError, match="replayed"):
        BALLOON.solve(case)
    monkeypatch.setattr(small, "_best_games", lambda *a: ((g := best_games(*a))[0] + 1, g[1]))
    with pytest.raises(SolverError, match="replayed"):
        BALLOON.solve(case.only(np.arange(6)))


def solve_counting(case, monkeypatch):
    work, steps = [], search._steps
    with monkeypatch.context() as patch:
        patch.setattr(search, "_steps", lambda *a: (work.append(w) or w for w in steps(*a)))
        solution = BALLOON.solve(case)
    return solution.best, solution.moves.tolist(), sum(work)


def test_shots_past_one_for_each_balloon_add_no_work_and_a_case_always_gets_one_plan(monkeypatch):
    (case,) = BALLOON.generate("lattice", n=16, t=64)
    cut = BalloonCase(case.points, case.scores[:, :16])
    assert solve_counting(case, monkeypatch) == solve_counting(cut, monkeypatch)


def test_many_spare_shots_are_proved_in_bounded_work():
    (case,) = BALLOON.generate("planes", seed=71, n=48, t=14)
    assert solve_large(case, Steps(10_000))[:2] == (408, 408)


def test_a_cover_with_many_spare_shots_does_not_hold_up_branch_and_price():
    rng = np.random.default_rng(7)
    case = BalloonCase(generate.in_box(rng, 22, (3, 3, 3)), rng.integers(0, 11, (22, 22)))
    assert solve_large(case, Steps(1_000)).proved


def test_a_case_with_few_spare_shots_imports_no_linear_solver():
    program = """
import sys
from solvers import BALLOON
print(BALLOON.solve(BALLOON.generate("planted", n=60, t=10)[0]).proved)
print(*{"highspy", "scipy"} & set(sys.modules))
"""
    assert in_a_fresh_process(program) == ["True"]
