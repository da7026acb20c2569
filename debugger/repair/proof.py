"""What may be called a fix: a text that is built afresh, and passes all that `stress` asks."""

from collections.abc import Sequence
from threading import Event
from typing import Generic, NamedTuple

from debugger.evidence import SourceLine
from debugger.finding import Finding
from debugger.running import CompileError, Confinement
from debugger.running.built_program import Recipe, built
from debugger.stress import first_failure, inputs_for_warnings
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

_CLEAR_OF_THE_LIMIT = 0.6  # nearer to it, a pass may be the machine's luck


class Setting(NamedTuple, Generic[Case]):
    """What is the same throughout one search."""

    problem: Problem[Case]
    confinement: Confinement | None
    stop: Event
    workers: int


class Proof(NamedTuple, Generic[Case]):
    cases_passed: int = 0  # none if it is no fix
    counterexample: Sequence[Case] = ()


def prove(
    setting: Setting[Case], recipe: Recipe, finding: Finding[Case], text: str, seed: int
) -> Proof[Case]:
    """Try a mended text of the program that had this finding, on a seed that is new to it."""
    problem, confinement, stop, workers = setting
    try:
        with built(recipe.source._replace(text=text), recipe.limits, confinement, stop) as mended:
            failure, runner = first_failure(problem, mended, seed, workers, [finding.cases])
            if failure:
                return Proof(counterexample=failure.cases)
            inputs = [problem.format(finding.cases), *inputs_for_warnings(runner)]
            faults = _places(mended.warnings(inputs))
    except CompileError:
        return Proof()
    share_of_limit = {
        Verdict.TIME_LIMIT: runner.most_seconds / recipe.limits.seconds,
        Verdict.MEMORY_LIMIT: runner.most_megabytes / (recipe.limits.megabytes or 1),
    }
    if share_of_limit.get(finding.verdict, 0) > _CLEAR_OF_THE_LIMIT:
        return Proof()
    if faults:  # only harmless ones that were there before may stay
        blamed = _places([line] if (line := finding.line) and finding.is_explained_by(line) else [])
        with built(recipe.source, recipe.limits, confinement, stop) as original:
            if faults - (_places(original.warnings(inputs)) - blamed):
                return Proof()
    return Proof(runner.cases_run)


def _places(lines: Sequence[SourceLine]) -> set[tuple[str, object]]:
    """Faults by their lines' text, since an edit can move lines."""
    return {(line.text, line.kind) for line in lines}
