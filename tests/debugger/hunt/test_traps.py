from itertools import islice

import numpy as np
import pytest

from debugger.balloon.faulty_search import RIGHT
from debugger.hunt.inputs import core_inputs, more_inputs, small_cases
from debugger.traps import traps_of
from solvers import BALLOON, PROBLEMS, BalloonCase


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_input_is_inside_the_judges_limits(name):
    problem, rng = PROBLEMS[name], np.random.default_rng(1)
    for probe in [*traps_of(problem).probes.values()] * 200:
        assert not list(problem.judge_faults([probe(rng)]))
    for cases in (*core_inputs(problem, 1), *islice(more_inputs(problem, 1), 30)):
        assert not list(problem.judge_faults(cases))


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_twin_is_legal_and_keeps_the_answer(name):
    problem = PROBLEMS[name]
    for case in islice(small_cases(problem, 1), 120):
        if problem is BALLOON:  # a score of 10 cannot be raised
            case = BalloonCase(case.points, case.scores.clip(max=9))
        best = problem.solve(case).best
        for experiment in traps_of(problem).experiments:
            for twin in experiment.twins(case):
                assert not list(problem.judge_faults([twin]))
                added = len(twin.points) - len(case.points)  # a ball that touches no other
                if problem is BALLOON and best >= 0:
                    added = int((twin.scores.sum() - case.scores.sum()) // case.shots)
                assert problem.solve(twin).best == best + added, experiment.clue(case).summary


def test_the_search_that_models_mistakes_is_right_without_them():
    for case in islice(small_cases(BALLOON, 2), 200):
        assert RIGHT.answer(case) == BALLOON.solve(case).best


def test_every_balloon_mistake_is_exposed_by_the_core_inputs():
    cases = [case for cases in core_inputs(BALLOON, 1) for case in cases if len(case.points) < 9]
    for bug in traps_of(BALLOON).known_bugs:
        assert all(any(map(model.exposed_by, cases)) for model in bug.models), bug.description
