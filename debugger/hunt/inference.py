"""Chooses the experiments to run on a failure, and infers clues from the logged results."""

from collections.abc import Iterator, Sequence

from debugger import clues
from debugger.clues import Clue, ClueKind
from debugger.evidence import Run
from debugger.hunt.matching import Match
from debugger.hunt.run_log import RunLog
from debugger.hunt.shrinking import first_points, smaller_inputs
from debugger.hunt.sizes import key_of, magnitude
from debugger.hunt.trial import Trial, judged
from debugger.traps import Answer, Experiment
from solvers.problem import Case
from solvers.verdicts import Verdict

_MOST_CLUES = 2
_MOST_CONTROL_POINTS = 8
_SMALL_COORDINATE = 20


def twins(log: RunLog[Case], failure: Trial[Case]) -> Iterator[list[Case]]:
    """The failure with one thing changed, in each way that `clues_for` will look up."""
    case, traps = failure.cases[0], log.traps
    if len(failure.cases) > 1:
        yield from ([case] for case in failure.cases[:3])
    elif len(case.points) >= traps.many_points:
        yield [first_points(traps, case, len(case.points) - 1)]
    else:
        yield from ([twin] for each in _applicable(log, case) for twin in each.twins(case))


def control_cases(failure: Trial[Case], others: Sequence[Answer[Case]], most: int) -> list[Case]:
    """Other small failures, to repeat this one's experiments on.

    Those in small numbers come first: they can be moved freely, and speak against magnitude.
    """
    cases = (a.case for a in others if key_of([a.case]) != key_of(failure.cases))
    small = (case for case in cases if len(case.points) <= _MOST_CONTROL_POINTS)
    return sorted(small, key=lambda case: magnitude(case) > _SMALL_COORDINATE)[:most]


def control_twins(
    log: RunLog[Case], failure: Trial[Case], controls: Sequence[Case]
) -> Iterator[list[Case]]:
    """The controls under each experiment that made the failure pass and needs confirming."""
    for experiment, _ in _passed_experiments(log, failure):
        if experiment.least_share_fixed:
            yield from ([twin] for case in controls for twin in experiment.twins(case))


def clues_for(
    log: RunLog[Case], failure: Trial[Case], controls: Sequence[Case], match: Match[Case] | None
) -> list[Clue[Case]]:
    """The clues that the log supports, the most conclusive first."""
    lead = _carry_over(log, failure) or _size(log, failure) or _experiment(log, failure, controls)
    found = [
        clues.partial_match(match.predicted, match.missed) if match and match.missed else None,
        lead,
        _fails_on_any_input(log, failure) or _number_of_answers(log, failure),
    ]
    if len(failure.cases) == 1:
        found.append(_order_dependent_case(log, clues.ANOTHER_CASE_PASSES_FIRST))
        answer = log.answer(failure.cases[0]) if failure.verdict is Verdict.WRONG_ANSWER else None
        if answer and (clue := log.traps.answer_clue(answer, log.answers)):
            # Its guess at the cause gives way to a better lead. Order is none: it is often luck.
            has_better_lead = match or (lead and lead.kind is not ClueKind.ORDER)
            found.append(clue._replace(usually=None) if has_better_lead else clue)
    return [clue for clue in found if clue][:_MOST_CLUES]


def slowness_clue(
    log: RunLog[Case], failure: Trial[Case], passes: Sequence[Trial[Case]]
) -> Clue[Case]:
    """The clue for a time-out. `passes` had fewer points in each case, the fewest first."""
    times = [(trial.run.seconds, trial.most_points) for trial in passes[-2:]]
    clue = clues.too_slow(log.problem.points_name, times, failure.most_points)
    return clue._replace(twin=passes[-1].cases)


def hang_clues(log: RunLog[Case], failure: Trial[Case]) -> list[Clue[Case]]:
    """The clue for a time-out on so few points that no method could be slow, if any run passed."""
    if not log.any_passed:
        return []
    points = log.problem.count_points(sum(len(case.points) for case in failure.cases))
    twin = next(filter(log.passed, smaller_inputs(log.traps, failure.cases, 0)), None)
    return [clues.hangs(points)._replace(twin=twin)]


def _applicable(log: RunLog[Case], case: Case) -> list[Experiment[Case]]:
    answer = log.answer(case)
    return [each for each in log.traps.experiments if answer and each.applies_to(answer)]


def _passing_twin(log: RunLog[Case], experiment: Experiment[Case], case: Case) -> Case | None:
    return next((twin for twin in experiment.twins(case) if log.passed([twin])), None)


def _passed_experiments(
    log: RunLog[Case], failure: Trial[Case]
) -> Iterator[tuple[Experiment[Case], Case]]:
    case = failure.cases[0]
    if len(failure.cases) == 1 and len(case.points) < log.traps.many_points:
        for experiment in _applicable(log, case):
            if twin := _passing_twin(log, experiment, case):
                yield experiment, twin


def _experiment(
    log: RunLog[Case], failure: Trial[Case], controls: Sequence[Case]
) -> Clue[Case] | None:
    """The clue of the first experiment that works. Rounding, for one, passes after most moves."""
    for experiment, twin in _passed_experiments(log, failure):
        fixed = sum(_passing_twin(log, experiment, case) is not None for case in controls)
        if fixed >= experiment.least_share_fixed * len(controls):
            return experiment.clue(failure.cases[0])._replace(twin=[twin])
    return None


def _carry_over(log: RunLog[Case], failure: Trial[Case]) -> Clue[Case] | None:
    cases = failure.cases
    if len(cases) == 1:
        return None
    blamed = len(cases) - 1 if failure.run.failed else failure.failing_case
    if all(log.passed([case]) for case in cases):
        return clues.EACH_PASSES_ALONE._replace(twin=[cases[blamed]])
    if log.passed([cases[blamed]]):
        return clues.case_passes_first(blamed + 1)._replace(twin=[cases[blamed]])
    return _order_dependent_case(log, clues.A_CASE_PASSES_FIRST)


def _order_dependent_case(log: RunLog[Case], clue: Clue[Case]) -> Clue[Case] | None:
    twins = ([case] for case in log.failed_only_after_others if log.passed([case]))
    return next((clue._replace(twin=twin) for twin in twins), None)


def _size(log: RunLog[Case], failure: Trial[Case]) -> Clue[Case] | None:
    count = failure.most_points
    if len(failure.cases) > 1 or count < log.traps.many_points:
        return None
    twin = [first_points(log.traps, failure.cases[0], count - 1)]
    clue = clues.fails_from_size(log.problem.count_points(count), failure.verdict)
    return clue._replace(twin=twin) if log.passed(twin) else None


def _fails_on_any_input(log: RunLog[Case], failure: Trial[Case]) -> Clue[Case] | None:
    if not failure.run.failed or log.any_passed:
        return None
    if failure.verdict is Verdict.MEMORY_LIMIT:
        return clues.ALWAYS_OUT_OF_MEMORY
    if failure.verdict in (Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT):
        return clues.NEVER_FINISHES
    by_output_alone = judged(log.problem, failure.cases, Run(failure.run.output))
    return None if by_output_alone.failed else clues.FAILS_AFTER_OUTPUT


def _number_of_answers(log: RunLog[Case], failure: Trial[Case]) -> Clue[Case] | None:
    answers, cases = len(log.traps.split_output(failure.run.output)), len(failure.cases)
    if failure.verdict is not Verdict.WRONG_ANSWER or answers == cases:
        return None
    return clues.wrong_number_of_answers(answers, cases)
