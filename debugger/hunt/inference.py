"""Chooses the experiments to run on a failure, and infers clues from the logged results."""

from collections.abc import Iterator, Sequence
from itertools import islice

from debugger import clues
from debugger.clues import Clue
from debugger.evidence import Run
from debugger.hunt.matching import Match
from debugger.hunt.run_log import RunLog
from debugger.hunt.shrinking import first_points, smaller_inputs
from debugger.hunt.sizes import key_of, magnitude, point_count
from debugger.hunt.trial import Trial, judged
from debugger.traps import Answer, Experiment
from solvers.i18n import Message, _, count_cases
from solvers.problem import Case, Problem
from solvers.reading.text import decoded, half_width
from solvers.verdicts import Verdict

_MOST_CONTROL_POINTS = 8
_SMALL_COORDINATE = 20
_MOST_CHARACTERS_NAMED = 4


def twins(log: RunLog[Case], failure: Trial[Case]) -> Iterator[list[Case]]:
    """The failure with one thing changed, in each way that `clues_for` will look up."""
    case, traps = failure.cases[0], log.traps
    if len(failure.cases) > 1:
        yield from ([case] for case in failure.cases[:3])
    elif len(case.points) >= traps.many_points:
        yield [first_points(traps, case, len(case.points) - 1)]
    else:
        for experiment in _applicable(log, case):
            changed = list(experiment.twins(case))
            if changed and experiment.unless:
                changed += experiment.unless.twins(case)
            yield from ([twin] for twin in changed)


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
    for experiment, _twin in _passed_experiments(log, failure):
        if experiment.least_share_fixed:
            yield from ([twin] for case in controls for twin in experiment.twins(case))


def clues_for(
    log: RunLog[Case], failure: Trial[Case], controls: Sequence[Case], match: Match[Case] | None
) -> list[Clue[Case]]:
    """The clues that the log supports, the most conclusive first."""
    lead = _carry_over(log, failure) or _size(log, failure) or _experiment(log, failure, controls)
    answer = log.answer(failure.cases[0]) if len(failure.cases) == 1 else None
    # Beside a known bug, another reading of the same answer would be a second cause.
    is_unexplained = failure.verdict is Verdict.WRONG_ANSWER and not match
    found = [
        clues.partial_match(match.predicted, match.missed) if match and match.missed else None,
        lead,
        _fails_on_any_input(log, failure) or _number_of_answers(log, failure),
        log.traps.answer_clue(answer, log.answers) if answer and is_unexplained else None,
    ]
    return clues.for_report(found, is_explained=match is not None)


def unread_input_clue(failure: Trial[Case]) -> Clue[Case] | None:
    """The clue for a failure that never touched its input. A crash shows nothing about files."""
    run = failure.run
    if run.read_input or run.verdict is Verdict.MEMORY_LIMIT:
        return None
    if run.verdict is Verdict.RUNTIME_ERROR or (run.errors.strip() and not run.failed):
        return clues.STOPS_BEFORE_READING
    return clues.RUNS_ON_WITHOUT_READING if run.failed else clues.NEVER_READS


def full_width_clue(problem: Problem[Case], failure: Trial[Case]) -> Clue[Case] | None:
    """The clue for an output that can be read once its full-width characters are made plain."""
    if failure.verdict is not Verdict.WRONG_FORMAT:
        return None
    text = decoded(failure.run.output)
    plain = half_width(text)
    if judged(problem, failure.cases, Run(plain.encode())).verdict is Verdict.WRONG_FORMAT:
        return None
    changed = {wide: narrow for wide, narrow in zip(text, plain, strict=True) if wide != narrow}
    return clues.full_width(dict(islice(changed.items(), _MOST_CHARACTERS_NAMED)))


def slowness_clue(
    log: RunLog[Case], failure: Trial[Case], passes: Sequence[Trial[Case]], quick: float
) -> Clue[Case]:
    """The clue for a time-out. `passes` are parts of its input, the smallest first.

    Only a pass that took longer than `quick` shows that the time grows with the input.
    """

    def size(trial: Trial[Case]) -> Message:
        points = log.problem.count_points(trial.most_points)
        if len(trial.cases) == 1:
            return points
        return _("{cases} of up to {points}", cases=count_cases(len(trial.cases)), points=points)

    times = [(trial.run.seconds, size(trial)) for trial in passes[-2:]]
    grows = passes[-1].run.seconds > quick and failure.most_points >= log.traps.many_points
    return clues.too_slow(times, size(failure), grows)._replace(twin=passes[-1].cases)


def hang_clues(log: RunLog[Case], failure: Trial[Case]) -> list[Clue[Case]]:
    """The clue for a time-out on so few points that no method could be slow, if any run passed."""
    if not log.any_passed:
        return []
    points = log.problem.count_points(sum(len(case.points) for case in failure.cases))
    twin = next(filter(log.passed, smaller_inputs(log.traps, failure.cases, 0)), None)
    return clues.for_report([clues.hangs(points)._replace(twin=twin)], is_explained=False)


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
    case = failure.cases[0]
    for experiment, twin in _passed_experiments(log, failure):
        fixed = sum(_passing_twin(log, experiment, each) is not None for each in controls)
        if fixed >= experiment.least_share_fixed * len(controls) and (answer := log.answer(case)):
            if unless := experiment.unless:
                if other_twin := _passing_twin(log, unless, case):
                    return unless.clue(answer)._replace(twin=[other_twin])
                if any(log.verdict([each]) is None for each in unless.twins(case)):
                    return None
            return experiment.clue(answer)._replace(twin=[twin])
    return None


def _carry_over(log: RunLog[Case], failure: Trial[Case]) -> Clue[Case] | None:
    cases = failure.cases
    if len(cases) == 1:
        return None
    blamed = len(cases) - 1 if failure.run.failed else failure.failing_case
    if all(log.passed([case]) for case in cases):
        twin = cases[blamed] if point_count(cases[blamed]) else max(cases, key=point_count)
        return clues.EACH_PASSES_ALONE._replace(twin=[twin])
    if log.passed([cases[blamed]]) and failure.verdict is not Verdict.TIME_LIMIT:
        return clues.case_passes_first(blamed + 1)._replace(twin=[cases[blamed]])
    return None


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
    is_silent = not any(trial.run.output.strip() for trial in log.trials.values())
    clue = clues.PRINTS_NOTHING if is_silent else clues.wrong_number_of_answers(answers, cases)
    # A thread can die of an exception and leave the exit code 0.
    return clue._replace(usually=None) if failure.run.errors.strip() and answers < cases else clue
