"""A whole output judged: case by case for the page, or in one verdict for a judge."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat, takewhile, tee

from solvers.budget import Budget
from solvers.errors import InputError, located
from solvers.i18n import Message, _, count_cases, ngettext
from solvers.problem import Case, Problem, Solution
from solvers.verdicts import WRONG_OUTPUT, Judgement, Verdict

_FIRST_TURN_SECONDS = 0.1
_SECONDS_AFTER_FAILURE = 3.0
_MOST_EXPLAINED = 1_000
_UNEXPLAINED = _(
    "only the first {most:,} failures are explained; check this case alone", most=_MOST_EXPLAINED
)


class WrongAnswerFileError(InputError):
    """The jury's own output is not right."""


def judge_all(
    problem: Problem[Case], cases: Sequence[Case], output: bytes, solutions: Iterable[Solution]
) -> list[Judgement]:
    """A judgement for each case. The solutions are consumed only if the checker needs them."""
    judgements, failures = [], 0
    for verdict, explain in problem.judge(cases, output, solutions):
        failures += verdict in WRONG_OUTPUT
        is_brief = verdict in WRONG_OUTPUT and failures > _MOST_EXPLAINED
        judgements.append(Judgement(verdict, _UNEXPLAINED) if is_brief else explain())
    return judgements


def judge_file(
    problem: Problem[Case],
    cases: Sequence[Case],
    output: bytes,
    budget: Budget,
    answer: bytes | None = None,
) -> Judgement:
    """The first failure, and how many there are. Each case has the whole budget.

    The jury's `answer` is judged too, if there is one; raises WrongAnswerFileError.
    """
    wrong = unproved = 0
    first: Judgement | None = None  # the first wrong case, or else the first unproved one

    def solutions() -> Iterator[Solution]:
        for done, solution in enumerate(problem.solve_each(cases, budget), 1):
            yield solution
            if wrong:  # the verdict is settled, and a count is not worth a long search
                short = Budget(min(budget.seconds, _SECONDS_AFTER_FAILURE), budget.on_progress)
                yield from solve_sharing(problem, cases[done:], short)
                return

    for_output, for_answer = tee(solutions())
    on_output = problem.judge(cases, output, for_output)
    on_answer = repeat(None) if answer is None else problem.judge(cases, answer, for_answer)
    for number, ((verdict, explain), jury) in enumerate(zip(on_output, on_answer, strict=False), 1):
        if jury and jury[0] in WRONG_OUTPUT:
            raise WrongAnswerFileError(jury[1]().reason, case=number)
        if verdict is not Verdict.OK:
            is_wrong = verdict in WRONG_OUTPUT
            if not first or (is_wrong and not wrong):
                first = Judgement(verdict, located(explain().reason, case=number))
            wrong, unproved = wrong + is_wrong, unproved + (not is_wrong)
    if not first:
        return Judgement(Verdict.OK, count_cases(len(cases)))
    return first._replace(reason=_with_counts(first.reason, wrong, unproved, len(cases)))


def _with_counts(reason: Message, wrong: int, unproved: int, cases: int) -> Message:
    if cases == 1:
        return reason
    facts = {"reason": reason, "unproved": unproved, "cases": cases}
    if not wrong:
        return _("{reason} ({unproved:,} of {cases:,} cases not judged)", **facts)
    if unproved:
        return ngettext(
            "{reason} ({count:,} of {cases:,} cases fails, {unproved:,} not judged)",
            "{reason} ({count:,} of {cases:,} cases fail, {unproved:,} not judged)",
            wrong,
            **facts,
        )
    return ngettext(
        "{reason} ({count:,} of {cases:,} cases fails)",
        "{reason} ({count:,} of {cases:,} cases fail)",
        wrong,
        **facts,
    )


def solve_sharing(problem: Problem[Case], cases: Sequence[Case], budget: Budget) -> list[Solution]:
    """The best solution found for each case, within one budget for them all.

    Whatever needs no search is solved at once. The rest take turns that grow fourfold.
    """
    by_size = sorted(range(len(cases)), key=lambda index: len(cases[index].points))
    unsearched = problem.solve_each([cases[index] for index in by_size], Budget(0))
    solved = dict(zip(by_size, takewhile(lambda found: found.proved, unsearched), strict=False))
    waiting = deque((index, 0.0) for index in by_size[len(solved) :])

    unknown = Solution(None, 2**63 - 1, problem.no_moves)
    found = [solved.get(index, unknown) for index in range(len(cases))]

    def report(progress: Message) -> None:
        if len(cases) > 1:
            facts = {"solved": len(solved), "cases": len(cases), "progress": progress}
            progress = _("{solved:,} of {cases:,} cases solved; {progress}", **facts)
        budget.report(lambda: progress)

    while waiting and budget.left > 0:
        share = budget.left / len(waiting)
        index, last_share = waiting.popleft()
        if waiting and not math.isinf(share):
            share = min(budget.left, max(_FIRST_TURN_SECONDS, min(share, 4 * last_share)))
        if share > last_share:  # a search starts afresh, so a shorter turn would end no better
            solution = problem.solve(cases[index], Budget(share, report))
            found[index] = found[index].combined_with(solution)
            if found[index].proved:
                solved[index] = found[index]
            else:
                waiting.append((index, share))
    return found
