"""Names a known bug, when its model predicts what the program was seen to print."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import Generic, NamedTuple

from debugger.hunt.inputs import small_cases
from debugger.hunt.run_log import RunLog
from debugger.hunt.shrinking import smallest_exposing
from debugger.hunt.sizes import is_small, point_count, size_of
from debugger.hunt.trial import same_failure
from debugger.traps import Answer, BugModel, FormatBug, KnownBug
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

_LEAST_ANSWERS = 12
_LEAST_FAILURES = 3  # wrong answers, to different cases, that a model must predict exactly
_LEAST_FAILURES_IF_PARTIAL = 8
_MOST_OF_EACH = 40  # right answers, and wrong ones, that a model is tested against
_MOST_RIVALS = 4
_MOST_SCANNED = 150  # cases looked through for those that expose one bug
_CASES_FOR_EACH_RIVAL = 4


class Match(NamedTuple, Generic[Case]):
    """The model of one known bug or two, and how it fared against the program's wrong answers."""

    bugs: tuple[KnownBug[Case], ...]
    model: BugModel[Case]
    predicted: int = 0
    missed: int = 0  # which a second bug might explain


def matches(log: RunLog[Case]) -> list[Match[Case]]:
    """The models that predict every right answer seen.

    Single bugs if any predicts every wrong answer too; otherwise pairs, or else partial matches.
    """
    answers = sorted(log.answers, key=lambda answer: len(answer.case.points))
    wrong = [answer for answer in answers if answer.verdict is Verdict.WRONG_ANSWER][:_MOST_OF_EACH]
    right = [answer for answer in answers if not answer.failed][:_MOST_OF_EACH]
    known = [Match((bug,), model) for bug in log.traps.known_bugs for model in bug.models]
    likely = [m for m in known if any(m.model.predicts(a.case, a.printed) for a in wrong[:6])]
    singles = list(_tested(likely, wrong, right, len(wrong) // 4))
    return (
        [match for match in singles if not match.missed]
        or list(_tested(_pairs(likely, known), wrong, right, 0))
        or singles
    )


def sole_match(log: RunLog[Case], found: Sequence[Match[Case]]) -> Match[Case] | None:
    """The best of the matches, if enough answers support it and no other bug fits as well."""

    def rank(match: Match[Case]) -> tuple[int, bool]:
        return match.missed, match.model.is_family

    if not found or len(log.answers) < _LEAST_ANSWERS:
        return None
    best = min(found, key=rank)
    rivals = {match.bugs for match in found if rank(match) == rank(best)}
    needed = _LEAST_FAILURES_IF_PARTIAL if best.missed else _LEAST_FAILURES
    return best if len(rivals) == 1 and best.predicted >= needed else None


def is_refuted(log: RunLog[Case], match: Match[Case]) -> bool:
    """Whether the program passed a case that the match is sure to fail. Families vary."""
    passed = (answer.case for answer in log.answers if not answer.failed)
    return not match.model.is_family and any(map(match.model.exposed_by, passed))


def format_bug(log: RunLog[Case]) -> FormatBug[Case] | None:
    """The first bug in reading or printing that fits every small input, a long failure too."""
    trials = [t for t in log.trials.values() if is_small(t.cases)]
    trials = [t for t in trials if t.run.verdict in (Verdict.OK, Verdict.OUTPUT_LIMIT)]
    if not any(t.failed and t.run.output and len(t.cases) >= _LEAST_ANSWERS for t in trials):
        return None
    for bug in log.traps.format_bugs:
        if all(bug.predicts(trial.cases, trial.run.output) for trial in trials):
            return bug
    return None


def distinguishing_cases(
    problem: Problem[Case], found: Sequence[Match[Case]], *seed: int
) -> list[Case]:
    """Fresh cases that tell the matches apart, and expose each of them several times."""
    pool = sorted(islice(small_cases(problem, *seed), _MOST_SCANNED), key=point_count)
    rivals = {match.bugs: match.model for match in reversed(found)}
    models = list(rivals.values())[-_MOST_RIVALS:]
    chosen: list[Case] = []
    for one, other in combinations(models, 2):
        top_up(chosen, pool, partial(_exposes_only_one, one, other), 1)
    for model in models:
        top_up(chosen, pool, model.exposed_by, _CASES_FOR_EACH_RIVAL)
    return chosen


def top_up(
    chosen: list[Case], pool: Iterable[Case], test: Callable[[Case], bool], count: int
) -> None:
    """Add cases from the pool until `count` of the chosen pass the test."""
    lacking = count - len(list(islice(filter(test, chosen), count)))
    chosen += list(islice((case for case in pool if case not in chosen and test(case)), lacking))


def fails(
    log: RunLog[Case], cases: Sequence[Case], like: Verdict, match: Match[Case] | None
) -> bool:
    """Whether the input is known to fail in this way, and as the match predicts."""
    verdict = log.verdict(cases)
    if verdict is None or not same_failure(verdict, like):
        return False
    answer = log.answer(cases[0])
    return not match or bool(answer and match.model.predicts(answer.case, answer.printed))


def likely_smallest(log: RunLog[Case], match: Match[Case] | None, fewest_points: int) -> list[Case]:
    """The smallest failing case seen, after a smaller one that the match is sure to fail."""
    for case in sorted((answer.case for answer in log.failures()), key=lambda c: size_of([c])):
        if fails(log, [case], Verdict.WRONG_ANSWER, match):
            if not match:
                return [case]
            return [smallest_exposing(log.traps, match.model, case, fewest_points), case]
    return []


def _exposes_only_one(one: BugModel[Case], other: BugModel[Case], case: Case) -> bool:
    return one.exposed_by(case) != other.exposed_by(case)


def _pairs(likely: Sequence[Match[Case]], known: Sequence[Match[Case]]) -> Iterator[Match[Case]]:
    for first, second in combinations(known, 2):
        is_worth_testing = first.bugs != second.bugs and (first in likely or second in likely)
        if is_worth_testing and (model := first.model.combined_with(second.model)):
            yield Match(first.bugs + second.bugs, model)


def _tested(
    candidates: Iterable[Match[Case]],
    wrong: Sequence[Answer[Case]],
    right: Sequence[Answer[Case]],
    most_missed: int,
) -> Iterator[Match[Case]]:
    for bugs, model, *_ in candidates:
        unexplained = (a for a in wrong if not model.predicts(a.case, a.printed))
        missed = len(list(islice(unexplained, most_missed + 1)))
        allowed = 0 if model.is_family else most_missed  # a family would predict most of anything
        if missed <= allowed and all(model.predicts(a.case, a.printed) for a in right):
            yield Match(bugs, model, len(wrong) - missed, missed)
