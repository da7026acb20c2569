"""The inputs of a hunt. All follow from the seed and lie inside the judge's limits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count

import numpy as np

from debugger.traps import traps_of
from solvers.arrays import Ints
from solvers.problem import Case, Problem

_SMALL_FILES = 12  # in the core, and in each later cycle


def _drawn(
    rng: np.random.Generator, probes: Iterable[Callable[..., Case]], cases: int
) -> list[Case]:
    """Cases from every probe in turn, shuffled."""
    makers = list(probes)
    order = np.resize(rng.permutation(len(makers)), cases)
    return [makers[maker](rng) for maker in rng.permutation(order)]


def small_cases(problem: Problem[Case], *seed: int) -> Iterator[Case]:
    """Cases from the probes, without end."""
    rng, probes = np.random.default_rng(seed), traps_of(problem).probes.values()
    return chain.from_iterable(_drawn(rng, probes, len(probes)) for _ in count())


def core_inputs(problem: Problem[Case], seed: int) -> Iterator[list[Case]]:
    """The inputs that every program is given.

    One case comes first, since it shrinks fastest. The largest legal files come early, so that a
    slow program is not run for long.
    """
    rng, traps, per_file = np.random.default_rng([seed, 0]), traps_of(problem), problem.judge_cases
    small, full_size = list(traps.probes.values()), list(traps.full_size_probes.values())
    yield _drawn(rng, small[:1], 1)
    for number in range(_SMALL_FILES):
        yield _drawn(rng, small, per_file)
        if number == 3:
            yield _drawn(rng, full_size, per_file - 2) + _drawn(rng, small, 2)
            yield from (
                _drawn(rng, [traps.full_size_probes[n]], per_file) for n in traps.slowest_probes
            )


def more_inputs(problem: Problem[Case], seed: int) -> Iterator[list[Case]]:
    """Further inputs, without end."""
    rng, traps, per_file = np.random.default_rng([seed, 1]), traps_of(problem), problem.judge_cases
    small, full_size = list(traps.probes.values()), list(traps.full_size_probes.values())
    for cycle in count():
        yield _drawn(rng, small, 1 + cycle % 3)
        yield from (_drawn(rng, small, per_file) for _ in range(_SMALL_FILES))
        yield _drawn(rng, full_size, len(full_size)) + _drawn(rng, small, 2)


def reorderings(points: int, most: int) -> list[Ints]:
    """Other orders of a case's points: backwards, rotated by one, then shuffled."""
    given, rng = np.arange(points), np.random.default_rng(0)
    found = [given[::-1], np.roll(given, 1), *(rng.permutation(points) for _ in range(most - 2))]
    return [order for order in found if (order != given).any()]
