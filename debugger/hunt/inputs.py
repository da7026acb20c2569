"""The inputs of a search. All follow from the seed and lie inside the judge's limits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count

import numpy as np

from debugger.traps import traps_of
from solvers.problem import Case, Problem

_SMALL_FILES = 12  # in the core, and in each later lap


def drawn(
    rng: np.random.Generator, probes: Iterable[Callable[..., Case]], cases: int
) -> list[Case]:
    """Cases from every probe in turn, shuffled."""
    makers = list(probes)
    order = np.resize(rng.permutation(len(makers)), cases)
    return [makers[maker](rng) for maker in rng.permutation(order)]


def small_cases(problem: Problem[Case], *seed: int) -> Iterator[Case]:
    rng, probes = np.random.default_rng(seed), traps_of(problem).probes.values()
    return chain.from_iterable(drawn(rng, probes, len(probes)) for _ in count())


def core_inputs(problem: Problem[Case], seed: int) -> Iterator[list[Case]]:
    """What every program is given. One case comes first, since it shrinks fastest.

    The largest legal files come early, so that a slow program is not run for long.
    """
    rng, traps, full = np.random.default_rng([seed, 0]), traps_of(problem), problem.judge_cases
    light, heavy = list(traps.probes.values()), list(traps.heavy_probes.values())
    yield drawn(rng, light[:1], 1)
    for number in range(_SMALL_FILES):
        yield drawn(rng, light, full)
        if number == 3:
            yield drawn(rng, heavy, full - 2) + drawn(rng, light, 2)
            yield from (drawn(rng, [traps.heavy_probes[n]], full) for n in traps.slowest_probes)


def more_inputs(problem: Problem[Case], seed: int) -> Iterator[list[Case]]:
    """Without end, for as long as there is time."""
    rng, traps, full = np.random.default_rng([seed, 1]), traps_of(problem), problem.judge_cases
    light, heavy = list(traps.probes.values()), list(traps.heavy_probes.values())
    for lap in count():
        yield drawn(rng, light, 1 + lap % 3)
        yield from (drawn(rng, light, full) for _ in range(_SMALL_FILES))
        yield drawn(rng, heavy, len(heavy)) + drawn(rng, light, 2)
