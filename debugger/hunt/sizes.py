"""How inputs are told apart, and ordered from simple to complex."""

from collections.abc import Hashable, Sequence

from solvers.problem import AnyCase

SMALL = 50  # points in a case that is cheap to keep and to reason about


def key_of(cases: Sequence[AnyCase]) -> Hashable:
    """A key that equal inputs share."""
    tables = [case.table for case in cases]
    return tuple((table.shape, table.tobytes()) for table in tables)


def size_of(cases: Sequence[AnyCase]) -> tuple[int, ...]:
    """A sort key that puts the inputs that are easiest to read first."""
    return (
        sum(len(case.points) + 1 for case in cases),
        sum(case.table.size for case in cases),
        max(map(magnitude, cases)),
        sum(int(abs(case.table).sum()) for case in cases),
    )


def point_count(case: AnyCase) -> int:
    return len(case.points)


def magnitude(case: AnyCase) -> int:
    """The largest absolute value of a coordinate."""
    return int(abs(case.points).max(initial=0))


def is_small(cases: Sequence[AnyCase]) -> bool:
    return all(len(case.points) <= SMALL for case in cases)
