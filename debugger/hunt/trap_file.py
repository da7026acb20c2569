"""One input of small traps, for a program that is run by hand, and what its output shows."""

from collections.abc import Sequence
from itertools import chain, islice

from debugger.clues import EACH_PASSES_ALONE
from debugger.evidence import Run
from debugger.finding import Finding
from debugger.hunt import inputs, matching
from debugger.hunt.run_log import RunLog
from debugger.hunt.sizes import key_of, point_count
from debugger.traps import traps_of
from solvers.i18n import _
from solvers.problem import Case, Problem

_MOST_POINTS = 8
_POOL = 400  # cases from which the traps are chosen
_A_CASE_PASSES_FIRST = EACH_PASSES_ALONE._replace(
    observed=_("A case passed when it came first, and failed after other cases.")
)


def trap_cases(problem: Problem[Case]) -> list[Case]:
    """Cases that expose each known bug, the smallest first. They are the same on every call.

    The first case is also the last, where it shows any state that the others have left.
    """
    traps = traps_of(problem)
    small = (case for case in inputs.small_cases(problem, 1) if point_count(case) <= _MOST_POINTS)
    pool = list({key_of([case]): case for case in islice(small, _POOL)}.values())
    models = list(chain.from_iterable(bug.models for bug in traps.known_bugs))
    chosen = [min(pool, key=point_count)]
    for times in (1, 2, 3):
        for model in models:
            matching.top_up(chosen, pool, model.exposed_by, times)
    chosen += [case for case in pool if case not in chosen]
    chosen = sorted(chosen[: traps.most_pasted - 1], key=point_count)
    first = next(case for case in chosen if point_count(case) > 1)
    chosen.remove(first)
    return [first, *chosen, first]


def explained(problem: Problem[Case], cases: Sequence[Case], output: bytes) -> Finding[Case]:
    """What one output for the traps shows: a known bug, or state left between cases."""
    log = RunLog(problem)
    log.record(cases, Run(output))
    if format_bug := matching.format_bug(log):
        return Finding(known_bugs=[format_bug])
    if log.failed_only_after_others:
        return Finding(clues=[_A_CASE_PASSES_FIRST])
    match = matching.sole_match(log, matching.matches(log))
    return Finding(known_bugs=match.bugs if match and not match.missed else ())
