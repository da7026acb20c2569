"""The checker: any legal sequence that leaves the fewest balls is right."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.billiards import rules, solve
from solvers.billiards.lanes import Lanes
from solvers.billiards.model import BilliardsCase
from solvers.billiards.output import Output
from solvers.budget import Budget
from solvers.errors import IllegalMoveError, InputError, counted
from solvers.problem import Outcome, Verdict


def check(cases: Sequence[BilliardsCase], data: bytes, budget: Budget) -> Iterator[Verdict]:
    """One verdict for each case. Output that is left over is charged to the last."""
    try:
        output = Output(data)
    except InputError as fault:
        yield from (Verdict(Outcome.WRONG_FORMAT, str(fault)) for _ in cases)
        return
    answers = iter(output)
    for index, case in enumerate(cases):
        claimed, hits = next(answers, (0, None))
        is_last = index == len(cases) - 1
        if output.fault and index >= len(output) - 1:
            illegal = hits is not None and _illegal_hit(case, hits, Lanes([case]), output, index)
            yield illegal or Verdict(Outcome.WRONG_FORMAT, str(output.fault), hits)
        elif hits is None:
            yield Verdict(Outcome.WRONG_ANSWER, "output missing: it ends before this case")
        else:
            verdict = _judge(case, claimed, hits, output, index)
            if is_last and len(output) > len(cases) and verdict.outcome is Outcome.OK:
                reason = f"extra output after the last case, from line {output.line(index + 1)}"
                verdict = Verdict(Outcome.WRONG_ANSWER, reason, hits)
            yield verdict


def _illegal_hit(
    case: BilliardsCase, hits: Ints, lanes: Lanes, output: Output, index: int
) -> Verdict | None:
    try:
        rules.replay(case, hits, lanes)
    except IllegalMoveError as fault:
        reason = f"{_hit_name(hits, fault.index, output, index)}: {fault.reason}"
        return Verdict(Outcome.WRONG_ANSWER, reason, hits, fault.index, illegal=True)
    return None


def _judge(case: BilliardsCase, claimed: int, hits: Ints, output: Output, index: int) -> Verdict:
    lanes = Lanes([case])
    if illegal := _illegal_hit(case, hits, lanes, output, index):
        return illegal
    least, left = len(lanes.group_firsts), len(case.points) - len(hits)
    if claimed == least == left:
        return Verdict(Outcome.OK, f"{counted(least, 'ball')} left", hits)
    if claimed != least:
        reason = f"the count {claimed:,} is not the least, which is {least:,}"
    else:
        reason = f"the hits leave {counted(left, 'ball')}, more than the {claimed:,} claimed"
    reason = f"line {output.line(index)}: {reason}"
    split = _first_split(case, hits, least)
    if split is not None:
        name = _hit_name(hits, split, output, index)
        reason += f"; {name}: {solve.explain_split(hits[split])}"
    return Verdict(Outcome.WRONG_ANSWER, reason, hits, split)


def _first_split(case: BilliardsCase, hits: Ints, least: int) -> int | None:
    emptied = rules.replay(case, hits)[case.ranks(case.points)]

    def is_split(hit: int) -> bool:
        return len(Lanes([case.only(np.flatnonzero(emptied > hit))]).group_firsts) > least

    if not is_split(len(hits) - 1):
        return None
    return bisect_left(range(len(hits) - 1), True, key=is_split)


def _hit_name(hits: Ints, hit: int, output: Output, index: int) -> str:
    return f"hit {hit + 1} on line {output.line(index, hit)}, {rules.name_hit(hits[hit])}"
