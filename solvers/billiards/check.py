"""The checker: any legal sequence that leaves the fewest balls is right."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from solvers import output_faults
from solvers.arrays import Flags, Ints
from solvers.billiards import rules, solve
from solvers.billiards.graph import BallGraph, batches
from solvers.billiards.model import DIRECTIONS, BilliardsCase, place_keys
from solvers.billiards.output import ParsedOutput
from solvers.errors import IllegalMoveError, InputError
from solvers.i18n import Message, _
from solvers.limits import MAX_COORDINATE
from solvers.problem import Solution
from solvers.verdicts import Judgement, LazyJudgement, Verdict

_BALLS_WORTH_A_CALL = 256


def judge(
    cases: Sequence[BilliardsCase], data: bytes, _solutions: Iterable[Solution]
) -> Iterator[LazyJudgement]:
    """One judgement for each case. Output that is left over is charged to the last."""
    try:
        output = ParsedOutput(data)
    except InputError as error:
        yield from output_faults.unanswered(error, len(cases))
        return
    answered, fault = cases[: len(output)], output.fault
    last_read, last = len(output) - 1, len(cases) - 1
    for index, (legal, least, claimed, left) in enumerate(_tallies(answered, output)):
        # A fault after a finished case belongs to the next one, if there is one.
        is_cut = fault and index == last_read and (left > claimed or output.fault_follows_hit)
        if not legal:
            yield Verdict.WRONG_ANSWER, partial(_illegal_hit, cases[index], output, index)
        elif stray := fault if is_cut else left > claimed == least and output.bare_hit(index):
            yield _unreadable(stray, output, index)
            yield from output_faults.not_reached(stray, last - index)
            return
        elif not left == claimed == least:
            yield Verdict.WRONG_ANSWER, partial(_too_many_left, cases[index], least, output, index)
        elif index == last < last_read:
            reason = output_faults.extra_output(output.line(index + 1))
            yield Judgement(Verdict.WRONG_ANSWER, reason, output.hits_of(index)).as_lazy()
        elif index == last and fault:
            yield _unreadable(fault, output, index)
        else:
            yield Verdict.OK, partial(_right, least, output, index)
    yield from output_faults.unanswered(fault, len(cases) - len(answered))


def _tallies(
    cases: Sequence[BilliardsCase], output: ParsedOutput
) -> Iterator[tuple[bool, int, int, int]]:
    """For each case: whether its hits are legal, and the least, claimed and real balls left."""
    start = 0
    for batch in batches(cases):
        graph, end = BallGraph(batch), start + len(batch)
        bounds = output.bounds[start : end + 1]
        legal = _all_legal(batch, graph, output.hits[bounds[0] : bounds[-1]], bounds - bounds[0])
        claimed, left = output.counts[start:end], np.diff(graph.bounds - bounds)
        least = graph.group_counts()
        yield from zip(legal.tolist(), least, claimed.tolist(), left.tolist(), strict=True)
        start = end


def _all_legal(cases: Sequence[BilliardsCase], graph: BallGraph, hits: Ints, bounds: Ints) -> Flags:
    legal = rules.follow(graph, _ranks(cases, graph, hits, bounds), hits[:, 2])[1]
    found: Flags = np.diff(np.searchsorted(np.flatnonzero(~legal), bounds)) == 0
    return found


def _ranks(cases: Sequence[BilliardsCase], graph: BallGraph, hits: Ints, bounds: Ints) -> Ints:
    """The rank in `graph` of each place hit, or -1 where its own case has no ball."""
    if not graph.count:
        return np.full(len(hits), -1, np.int32)
    if graph.count > _BALLS_WORTH_A_CALL * len(cases):
        owns = (case.ranks(hits[bounds[i] : bounds[i + 1]]) for i, case in enumerate(cases))
        starts = graph.bounds[:-1].astype(np.int32)
        return np.concatenate([own + (own >= 0) * at for own, at in zip(owns, starts, strict=True)])
    # A place's key fills 64 bits. Its index among all the places leaves room for the case.
    places = np.concatenate([*(case.sorted_keys for case in cases), place_keys(hits)])
    keys = np.unique(places, return_inverse=True)[1]
    owners = np.tile(np.arange(len(cases)), 2).repeat(np.r_[np.diff(graph.bounds), np.diff(bounds)])
    balls, wanted = np.split((owners << 32) + keys, [graph.count])
    ranks = np.searchsorted(balls, wanted)
    return np.where(balls.take(ranks, mode="clip") == wanted, ranks, -1)


def _right(least: int, output: ParsedOutput, index: int) -> Judgement:
    return Judgement(Verdict.OK, rules.count_balls_left(least), output.hits_of(index))


def _unreadable(fault: InputError, output: ParsedOutput, index: int) -> LazyJudgement:
    return output_faults.unreadable(fault)._replace(moves=output.hits_of(index)).as_lazy()


def _illegal_hit(case: BilliardsCase, output: ParsedOutput, index: int) -> Judgement:
    hits = output.hits_of(index)
    try:
        rules.replay(case, hits)
    except IllegalMoveError as fault:
        reason, hit = fault.reason, fault.index
        if np.abs(hits[hit]).max() > MAX_COORDINATE:
            reason = rules.never_held(_place(output, index, hit))
        reason = _at_hit(reason, output, index, hit)
        return Judgement(Verdict.WRONG_ANSWER, reason, hits, hit, illegal=True)
    raise AssertionError("a hit that was illegal in its batch is legal alone")


def _too_many_left(case: BilliardsCase, least: int, output: ParsedOutput, index: int) -> Judgement:
    claimed, hits = int(output.counts[index]), output.hits_of(index)
    count = output.as_printed(index) if abs(claimed) > MAX_COORDINATE else f"{claimed:,}"
    if claimed != least:
        reason = _(
            "the count {count} is not the least, which is {least:,}", count=count, least=least
        )
    else:
        left = rules.count_balls(len(case.points) - len(hits))
        reason = _("the hits leave {left}, more than the {count} claimed", left=left, count=count)
    reason = output_faults.at_line(reason, output.line(index))
    split = _first_split(case, hits, least)
    if split is not None:
        cause = _at_hit(solve.explain_split(hits[split]), output, index, split)
        reason = _("{reason}; {cause}", reason=reason, cause=cause)
    return Judgement(Verdict.WRONG_ANSWER, reason, hits, split)


def _first_split(case: BilliardsCase, hits: Ints, least: int) -> int | None:
    emptied = rules.replay(case, hits)[case.ranks(case.points)]

    def is_split(hit: int) -> bool:
        return len(BallGraph([case.only(np.flatnonzero(emptied > hit))]).group_firsts) > least

    if not is_split(len(hits) - 1):
        return None
    return bisect_left(range(len(hits) - 1), True, key=is_split)


def _at_hit(reason: Message, output: ParsedOutput, index: int, hit: int) -> Message:
    """The reason, after the hit's number, its line and its text as the program printed it."""
    way = DIRECTIONS[output.hits_of(index)[hit, 2]]
    return _(
        "hit {number} on {line}, {hit}: {reason}",
        number=hit + 1,
        line=output_faults.output_line(output.line(index, hit)),
        hit=f"{_place(output, index, hit)} {way}",
        reason=reason,
    )


def _place(output: ParsedOutput, index: int, hit: int) -> str:
    x, y = output.hits_of(index)[hit, :2].tolist()
    is_huge = max(abs(x), abs(y)) > MAX_COORDINATE
    return f"({output.as_printed(index, hit)})" if is_huge else f"({x}, {y})"
