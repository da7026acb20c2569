import hashlib
from collections import Counter

import numpy as np
import pytest

from solvers import BALLOON, BILLIARDS, PROBLEMS, Budget
from solvers.sampling import distinct

RELEASED = {
    ("billiards", "sparse"): "8595b38fe100",
    ("billiards", "grid"): "fdedfaa43e0e",
    ("billiards", "clusters"): "7f03306dcf8a",
    ("billiards", "row"): "f3c533fc83e5",
    ("billiards", "staircase"): "7e56c836cb31",
    ("balloon", "planted"): "7e1f8261efd6",
    ("balloon", "lattice"): "8b2a1c869e3b",
    ("balloon", "planes"): "11757e7ffe9c",
    ("balloon", "general"): "55c5c1d0cba1",
    ("balloon", "nearmiss"): "bed3b546eefa",
}


@pytest.mark.parametrize(("name", "family"), RELEASED)
def test_a_seed_gives_the_cases_that_it_always_gave(name, family):
    problem, digest = PROBLEMS[name], hashlib.sha256()
    for seed, n in enumerate((0, 1, 2, 5, 9, 16, 48, 64, 300)):
        for shots in [{"t": t} for t in (1, 3, 18)] if problem is BALLOON else [{}]:
            digest.update(problem.format(problem.generate(family, 3, seed, n=n, **shots)))
    assert digest.hexdigest()[:12] == RELEASED[name, family]


@pytest.mark.parametrize("n", [0, 7])
@pytest.mark.parametrize(("name", "family"), RELEASED)
def test_cases_drawn_in_bulk_are_valid_and_varied(name, family, n):
    problem = PROBLEMS[name]
    cases = problem.generate(family, 2000, n=n)
    tables = [case.table.tolist() for case in cases]
    assert [problem.from_table(case.table).table.tolist() for case in cases] == tables
    assert [case.table.tolist() for case in problem.parse(problem.format(cases))] == tables
    assert {len(table) for table in tables} == {n}
    assert len({case.points.tobytes() for case in cases}) > (1500 if n else 0)


def test_cases_drawn_in_bulk_keep_their_family_s_shape():
    planted = BALLOON.generate("planted", 1100, n=8, t=2)
    assert all(solution.best >= 0 for solution in BALLOON.solve_each(planted, Budget()))
    clusters = BILLIARDS.generate("clusters", 1100, n=16)
    assert all(solution.best >= 3 for solution in BILLIARDS.solve_each(clusters, Budget()))


def test_every_choice_of_distinct_numbers_is_about_as_likely():
    drawn = distinct(np.random.default_rng(1), 4, 3, (24_000,))
    tally = Counter(map(tuple, drawn.tolist()))
    assert len(tally) == 24
    assert all(len(set(choice)) == 3 and 850 < times < 1150 for choice, times in tally.items())
