"""A compact test set: one file for each kind of trap, with right outputs."""

import numpy as np

from solvers.budget import Budget
from solvers.problem import Case, Problem


def pack_files(problem: Problem[Case], seed: int = 1) -> dict[str, bytes]:
    rng = np.random.default_rng(seed)
    tests = {
        name: [probe(rng) for _ in range(problem.judge_cases)]
        for name, probe in problem.traps().probes.items()
    }
    # Each large case is followed by a small one, which inherits whatever was not reset.
    small = next(iter(problem.traps().probes.values()))
    for name, probe in problem.traps().heavy_probes.items():
        tests[name] = [probe(rng), small(rng), probe(rng)]
    files: dict[str, bytes] = {}
    for number, (name, cases) in enumerate(tests.items(), 1):
        answers = problem.format_answers(list(problem.solve_each(cases, Budget())))
        files |= {
            f"{number:02}-{name}.in": problem.format(cases),
            f"{number:02}-{name}.out": answers,
        }
    return files
