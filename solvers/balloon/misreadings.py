"""Known mistakes, as switches on the published depth-first search."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.hunt.traps import Misreading


@dataclass(frozen=True)
class MistakenSolver:
    aligned: Callable[[Ints, Ints], Flags] = rules.parallel
    may_skip: bool = False
    may_spare: bool = False
    may_stop_early: bool = True
    may_leave_some: bool = False
    singles: bool = True

    def answer(self, case: BalloonCase) -> int:
        points, scores = case.points, case.scores.tolist()
        lines = {
            (a, b): frozenset(
                np.flatnonzero(self.aligned(points[a] - points, points[b] - points)).tolist()
            )
            for a, b in combinations(range(len(points)), 2)
        }

        def shots(left: frozenset[int]) -> Iterator[frozenset[int]]:
            if self.may_skip:
                yield frozenset()
            if self.singles or len(left) == 1:
                yield from (frozenset([balloon]) for balloon in left)
            for line in {lines[pair] & left for pair in combinations(sorted(left), 2)}:
                for size in range(2 if self.may_spare else len(line), len(line) + 1):
                    yield from map(frozenset, combinations(line, size))

        @cache
        def best(shot: int, left: frozenset[int]) -> float:
            if shot == case.shots:
                return 0 if self.may_leave_some or not left else -np.inf
            if not left:
                return 0 if self.may_stop_early else -np.inf
            totals = (
                sum(scores[balloon][shot] for balloon in popped) + best(shot + 1, left - popped)
                for popped in shots(left)
            )
            return float(max(totals))

        return int(max(-1, best(0, frozenset(range(len(points))))))

    def explains(self, cases: Sequence[BalloonCase], output: bytes) -> bool:
        return _printed(self.answer, cases, output)


def _printed(
    answer: Callable[[BalloonCase], int], cases: Sequence[BalloonCase], output: bytes
) -> bool:
    words = output.split()
    return len(words) == len(cases) and all(
        word == b"%d" % answer(case) for word, case in zip(words, cases, strict=True)
    )


def testing_only(*components: int) -> MistakenSolver:
    """A solver that looks at only these components of the cross product."""

    def aligned(first: Ints, second: Ints) -> Flags:
        return np.asarray(~np.array(rules.cross(first, second))[list(components)].any(axis=0))

    return MistakenSolver(aligned)


def _confusing(right: int, printed: int) -> Callable[[Sequence[BalloonCase], bytes], bool]:
    def answer(case: BalloonCase) -> int:
        found = MistakenSolver().answer(case)
        return printed if found == right else found

    return lambda cases, output: _printed(answer, cases, output)


_SOLVERS = [
    ("lets a shot pop nothing", MistakenSolver(may_skip=True)),
    ("lets a shot spare balloons on its line", MistakenSolver(may_spare=True)),
    ("demands exactly t shots", MistakenSolver(may_stop_early=False)),
    ("does not need every balloon popped", MistakenSolver(may_leave_some=True)),
    ("shoots one balloon alone only when it is the last", MistakenSolver(singles=False)),
    *(
        ("tests only two components of the cross product", testing_only(*pair))
        for pair in combinations(range(3), 2)
    ),
    ("ignores z when it tests for a line", testing_only(2)),
    (
        "adds up the cross product's components",
        MistakenSolver(lambda first, second: np.sum(rules.cross(first, second), axis=0) == 0),
    ),
]
MISREADINGS: list[Misreading[BalloonCase]] = [
    *(Misreading(words, solver.explains) for words, solver in _SOLVERS),
    Misreading("prints 0 where the answer is -1", _confusing(-1, 0)),
    Misreading("takes a best score of 0 to mean impossible", _confusing(0, -1)),
]
