"""Find my bug: a hunt in which the student runs each input and pastes the output."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

import numpy as np

from solvers.budget import Budget
from solvers.hunt.finding import Finding
from solvers.problem import Case, Outcome, Problem


class Round(NamedTuple, Generic[Case]):
    input: bytes | None  # what to run next, or None when there is no more to learn
    finding: Finding[Case] | None  # what is known so far; None until something fails or all pass
    note: str


def next_round(problem: Problem[Case], outputs: Sequence[bytes], seed: int = 1) -> Round[Case]:
    """What follows the outputs pasted so far. Raises InputError if the last is no output."""
    rng, probes = np.random.default_rng(seed), list(problem.traps().probes.values())
    cases = [probes[at % len(probes)](rng) for at in range(problem.judge_cases)]
    if not outputs:
        return Round(problem.format(cases), None, "Run your program on this input.")
    for at, verdict in enumerate(problem.check(cases, outputs[0], Budget())):
        if verdict.outcome is not Outcome.OK:
            label, reason = verdict.outcome.label, verdict.reason
            found = Finding(
                verdict=label, reason=reason, cases=cases, output=outputs[0], culprit=at
            )
            return Round(None, found, "")
    return Round(None, Finding(), "Every case passed.")
