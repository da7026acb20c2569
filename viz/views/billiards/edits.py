"""The ball that Edit adds."""

from collections.abc import Sequence

from solvers import BilliardsCase


def added(case: BilliardsCase, selected: Sequence[int], at: list[int] | None) -> list[int]:
    """The place clicked, or else the nearest free one in the row of the selected or last ball."""
    if at is not None or not len(case.points):
        return at or [0, 0]
    x, y = case.points[selected[-1] if selected else -1].tolist()
    taken = set(case.points[case.points[:, 1] == y, 0].tolist())
    step = 1 if x < 10**8 else -1  # away from the limit
    while x in taken:
        x += step
    return [x, y]
