"""A whole output judged: case by case for the page, or in one verdict for a judge."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat, takewhile, tee

from solvers.budget import Budget
from solvers.errors import InputError, counted
from solvers.problem import Case, Problem, Solution
from solvers.verdicts import WRONG_OUTPUT, Judgement, Verdict

_FIRST_TURN_SECONDS = 0.1
_SECONDS_AFTER_FAILURE = 3.0
_MOST_EXPLAINED = 1_000
_UNEXPLAINED = f"only the first {_MOST_EXPLAINED:,} failures are explained; check this case alone"


class WrongAnswerFileError(InputError):
    """The jury's own output is not right."""


def judge_all(
    problem: Problem[Case], cases: Sequence[Case], output: bytes, solutions: Iterable[Solution]
) -> list[Judgement]:
    """A verdict for each case. It draws on the solutions only if it needs them."""
    verdicts, failures = [], 0
    for outcome, explain in problem.judge(cases, output, solutions):
        failures += outcome in WRONG_OUTPUT
        is_brief = outcome in WRONG_OUTPUT and failures > _MOST_EXPLAINED
        verdicts.append(Judgement(outcome, _UNEXPLAINED) if is_brief else explain())
    return verdicts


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
    tally: Counter[Verdict] = Counter()
    first: dict[bool, Judgement] = {}  # by whether the case is wrong or only unproved

    def solutions() -> Iterator[Solution]:
        for done, solution in enumerate(problem.solve_each(cases, budget), 1):
            yield solution
            if True in first:  # the verdict is settled, and a count is not worth a long search
                short = Budget(min(budget.seconds, _SECONDS_AFTER_FAILURE), budget.on_progress)
                yield from solve_sharing(problem, cases[done:], short)
                return

    ours, jurys = tee(solutions())
    rulings = problem.judge(cases, output, ours)
    jury = repeat(None) if answer is None else problem.judge(cases, answer, jurys)
    for number, ((outcome, explain), sworn) in enumerate(zip(rulings, jury, strict=False), 1):
        if sworn and sworn[0] in WRONG_OUTPUT:
            raise WrongAnswerFileError(f"case {number}: {sworn[1]().reason}")
        if outcome is not Verdict.OK:
            tally[outcome] += 1
            if (outcome in WRONG_OUTPUT) not in first:
                first[outcome in WRONG_OUTPUT] = Judgement(
                    outcome, f"case {number}: {explain().reason}"
                )
    if not first:
        return Judgement(Verdict.OK, counted(len(cases), "case"))
    verdict = first.get(True) or first[False]
    return verdict._replace(reason=verdict.reason + _how_many(tally, len(cases)))


def _how_many(tally: Counter[Verdict], cases: int) -> str:
    wrong, unproved = tally.total() - tally[Verdict.NOT_JUDGED], tally[Verdict.NOT_JUDGED]
    if cases == 1:
        return ""
    if not wrong:
        return f" ({unproved:,} of {cases:,} cases not judged)"
    rest = f", {unproved:,} not judged" if unproved else ""
    return f" ({wrong:,} of {cases:,} cases {'fails' if wrong == 1 else 'fail'}{rest})"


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

    def report(progress: str) -> None:
        tally = f"{len(solved):,} of {len(cases):,} cases solved; " if len(cases) > 1 else ""
        budget.report(lambda: tally + progress)

    while waiting and budget.left > 0:
        share = budget.left / len(waiting)
        index, had = waiting.popleft()
        if waiting and not math.isinf(share):
            share = min(budget.left, max(_FIRST_TURN_SECONDS, min(share, 4 * had)))
        if share > had:  # a search starts afresh, so a shorter turn would end no better
            solution = problem.solve(cases[index], Budget(share, report))
            found[index] = found[index].combined_with(solution)
            if found[index].proved:
                solved[index] = found[index]
            else:
                waiting.append((index, share))
    return found
