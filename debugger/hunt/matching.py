"""Names a known mistake, when it predicts what the program was seen to print."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import Generic, NamedTuple

from debugger.hunt.inputs import small_cases
from debugger.hunt.run_log import Notebook, is_small, same_failure, size_of
from debugger.hunt.shrinking import smallest_exposing
from debugger.traps import Answer, Misreading, Model
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

LEAST_FAILURES = 3  # wrong answers, to different cases, that a mistake must predict exactly
_LEAST_ANSWERS = 12
_LEAST_FAILURES_IF_PARTLY = 8
_MOST_OF_EACH = 40  # right answers, and wrong ones, that a mistake is tested against
_MOST_RIVALS = 4
_MOST_SCANNED = 150  # cases looked through for those that expose one mistake


class Suspect(NamedTuple, Generic[Case]):
    """A mistake that no right answer speaks against."""

    solver_that: str
    model: Model[Case]
    predicted: int  # wrong answers
    missed: int  # wrong answers that it does not explain, which a second mistake might


def suspects(notebook: Notebook[Case]) -> list[Suspect[Case]]:
    """Single mistakes if any explains everything. Otherwise pairs, or else partial matches."""
    answers = sorted(notebook.answers, key=lambda answer: len(answer.case.points))
    wrong = [answer for answer in answers if answer.verdict is Verdict.WRONG_ANSWER][:_MOST_OF_EACH]
    right = [answer for answer in answers if not answer.failed][:_MOST_OF_EACH]
    known = notebook.traps.misreadings
    likely = [m for m in known if any(m.model.explains(a.case, a.printed) for a in wrong[:6])]
    singles = list(_tested(likely, wrong, right, len(wrong) // 4))
    return (
        [suspect for suspect in singles if not suspect.missed]
        or list(_tested(_pairs(likely, known), wrong, right, 0))
        or singles
    )


def named(notebook: Notebook[Case], found: Sequence[Suspect[Case]]) -> Suspect[Case] | None:
    """The one suspect that the evidence singles out."""

    def rank(suspect: Suspect[Case]) -> tuple[int, bool]:
        return suspect.missed, suspect.model.loose

    if not found or len(notebook.answers) < _LEAST_ANSWERS:
        return None
    best = min(found, key=rank)
    rivals = {suspect.solver_that for suspect in found if rank(suspect) == rank(best)}
    needed = _LEAST_FAILURES_IF_PARTLY if best.missed else LEAST_FAILURES
    return best if len(rivals) == 1 and best.predicted >= needed else None


def named_habit(notebook: Notebook[Case]) -> str | None:
    """The first mistake in reading or printing that fits every small input, a long one too."""
    trials = [t for t in notebook.trials.values() if is_small(t.cases)]
    trials = [t for t in trials if t.run.verdict in (Verdict.OK, Verdict.OUTPUT_LIMIT)]
    if not any(t.failed and t.run.output and len(t.cases) >= _LEAST_ANSWERS for t in trials):
        return None
    for habit in notebook.traps.habits:
        if all(habit.explains(trial.cases, trial.run.output) for trial in trials):
            return habit.solver_that
    return None


def telling_cases(
    problem: Problem[Case], found: Sequence[Suspect[Case]], each: int, *seed: int
) -> list[Case]:
    """Fresh cases that tell the suspects apart, and among which `each` expose every one."""
    pool = sorted(islice(small_cases(problem, *seed), _MOST_SCANNED), key=lambda c: len(c.points))
    rivals = {suspect.solver_that: suspect.model for suspect in reversed(found)}
    models = list(rivals.values())[-_MOST_RIVALS:]
    chosen: list[Case] = []
    for one, other in combinations(models, 2):
        cover(chosen, pool, partial(_parts, one, other), 1)
    for model in models:
        cover(chosen, pool, model.exposed_by, each)
    return chosen


def cover(
    chosen: list[Case], pool: Iterable[Case], test: Callable[[Case], bool], count: int
) -> None:
    """Add cases from the pool until `count` of the chosen pass the test."""
    lacking = count - len(list(islice(filter(test, chosen), count)))
    chosen += list(islice((case for case in pool if case not in chosen and test(case)), lacking))


def fails(
    notebook: Notebook[Case], cases: Sequence[Case], like: Verdict, suspect: Suspect[Case] | None
) -> bool:
    """Whether the input is known to fail in this way, and for the suspect's reason."""
    result = notebook.result(cases)
    if not result or not same_failure(result.verdict, like):
        return False
    answer = notebook.answer(cases[0])
    return not suspect or bool(answer and suspect.model.explains(answer.case, answer.printed))


def likely_smallest(
    notebook: Notebook[Case], suspect: Suspect[Case] | None, fewest_points: int
) -> list[Case]:
    """The smallest failing case seen, after a smaller one that the suspect is sure to fail."""
    seen = sorted(
        (answer.case for answer in notebook.failures(Verdict.WRONG_ANSWER)),
        key=lambda c: size_of([c]),
    )
    cases = list(
        islice((case for case in seen if fails(notebook, [case], Verdict.WRONG_ANSWER, suspect)), 1)
    )
    if cases and suspect:
        return [smallest_exposing(notebook.traps, suspect.model, cases[0], fewest_points), *cases]
    return cases


def _parts(one: Model[Case], other: Model[Case], case: Case) -> bool:
    return one.exposed_by(case) != other.exposed_by(case)


def _pairs(
    likely: Sequence[Misreading[Case]], known: Sequence[Misreading[Case]]
) -> Iterator[Misreading[Case]]:
    for at, first in enumerate(known):
        for second in known[at + 1 :]:
            if first.solver_that == second.solver_that or not (first in likely or second in likely):
                continue
            if model := first.model.joined(second.model):
                yield Misreading(f"{first.solver_that}, and also {second.solver_that}", model)


def _tested(
    misreadings: Iterable[Misreading[Case]],
    wrong: Sequence[Answer[Case]],
    right: Sequence[Answer[Case]],
    most_missed: int,
) -> Iterator[Suspect[Case]]:
    for words, model in misreadings:
        unexplained = (a for a in wrong if not model.explains(a.case, a.printed))
        missed = len(list(islice(unexplained, most_missed + 1)))
        allowed = 0 if model.loose else most_missed  # a family would explain most of anything
        if missed <= allowed and all(model.explains(a.case, a.printed) for a in right):
            yield Suspect(words, model, len(wrong) - missed, missed)
