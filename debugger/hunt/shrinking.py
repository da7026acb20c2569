"""Makes a failing input smaller: fewer cases, fewer points, then smaller numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import TypeVar

import numpy as np

from debugger.hunt.sizes import SMALL, size_of
from debugger.traps import BugModel, Traps
from solvers.problem import Case

Item = TypeVar("Item")
_MOST_CHUNKS = 8  # of a long list: if none of these can go, its length is the cause


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """As `itertools.batched`, which Python 3.11 lacks."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def subsets(count: int, fewest: int) -> Iterator[list[int]]:
    """Indexes to keep, as in delta debugging: drop halves, then quarters, and so on.

    In a short list, any pair may go too.
    """
    chunk = count - fewest
    while chunk > 0 and (count <= SMALL or count <= chunk * (_MOST_CHUNKS + 1)):
        for start in dict.fromkeys(min(at, count - chunk) for at in range(0, count, chunk)):
            yield [*range(start), *range(start + chunk, count)]
        chunk //= 2
    if fewest + 2 <= count <= 8:
        yield from map(list, combinations(range(count), count - 2))


def fewer_cases(cases: Sequence[Case]) -> Iterator[list[Case]]:
    return ([cases[at] for at in kept] for kept in subsets(len(cases), 1))


def smaller_inputs(traps: Traps[Case], cases: Sequence[Case], fewest: int) -> Iterator[list[Case]]:
    """Inputs one step smaller, the largest steps first. Cases and points keep their order."""
    yield from fewer_cases(cases)
    for at, case in enumerate(cases):
        for kept in subsets(len(case.points), fewest):
            yield [*cases[:at], traps.keep_points(case, np.array(kept, np.int64)), *cases[at + 1 :]]
    for at, case in enumerate(cases):
        size = size_of([case])
        simpler = (other for other in traps.simpler(case) if size_of([other]) < size)
        for other in islice(simpler, None if len(case.points) <= SMALL else 2):
            yield [*cases[:at], other, *cases[at + 1 :]]


def minimize(
    failing: Sequence[Case],
    smaller: Callable[[Sequence[Case]], Iterable[Sequence[Case]]],
    which_fail: Callable[[list[Sequence[Case]]], list[Sequence[Case]]],
    batch_size: int,
) -> Sequence[Case]:
    """Step to the smallest failure of the first batch that has one, until nothing smaller fails."""
    while found := next(filter(None, map(which_fail, batched(smaller(failing), batch_size))), None):
        failing = min(found, key=size_of)
    return failing


def smallest_exposing(traps: Traps[Case], model: BugModel[Case], case: Case, fewest: int) -> Case:
    """Shrink against the model of a bug in place of the program, which takes no run."""
    if not model.exposed_by(case):
        return case
    return minimize(
        [case],
        lambda cases: smaller_inputs(traps, cases, fewest),
        lambda batch: [cases for cases in batch if model.exposed_by(cases[0])],
        batch_size=1,
    )[0]


def first_points(traps: Traps[Case], case: Case, count: int) -> Case:
    return traps.keep_points(case, np.arange(min(count, len(case.points))))


def growing_parts(traps: Traps[Case], cases: Sequence[Case], fewest: int) -> Iterator[list[Case]]:
    """Ever more of the first case's points, then ever more cases, short of the whole input."""
    span = len(cases[0].points) - fewest
    for count in sorted({fewest + span * part // 16 for part in (1, 2, 4, 8, 12)}):
        if count < len(cases[0].points):
            yield [first_points(traps, cases[0], count)]
    for doublings in range((len(cases) - 1).bit_length()):
        yield list(cases[: 2**doublings])


def least_failing(low: int, high: int, which_fail: Callable[[list[int]], list[int]]) -> int:
    """A size that fails next to one that does not, by ternary search. `high` must fail."""
    while high - low > 1:
        third = max(1, (high - low) // 3)
        sizes = sorted({low + third, high - third})
        high = min(which_fail(sizes), default=high)
        low = max((size for size in sizes if size < high), default=low)
    return high
