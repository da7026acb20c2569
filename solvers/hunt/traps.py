"""What a problem supplies so that programs for it can be broken."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.problem import Case


class Misreading(NamedTuple, Generic[Case]):
    """A known mistake. `explains` says whether a program with it could print this output."""

    solver_that: str
    explains: Callable[[Sequence[Case], bytes], bool]


@dataclass(frozen=True, kw_only=True)
class Traps(Generic[Case]):
    probes: Mapping[str, Callable[[np.random.Generator], Case]]  # small cases that set traps
    heavy_probes: Mapping[str, Callable[[np.random.Generator], Case]]  # the same at the limits
    keep_points: Callable[[Case, Ints], Case]
    simpler: Callable[[Case], Iterator[Case]]  # the same points with smaller numbers
    misreadings: Sequence[Misreading[Case]]
