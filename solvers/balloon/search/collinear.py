"""Lines of three or more balloons, found in exact integer arithmetic."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Flags, Ints, ranges, run_starts
from solvers.balloon.rules import cross, on_line
from solvers.balloon.search.index_lists import IndexLists
from solvers.budget import Budget

LineMasks = NDArray[np.uint64]  # for each balloon, a bit for each known line through it
_PAIRS_AT_ONCE = 1 << 16
_MOST_MEMBERS = 8_000_000


class TooManyLinesError(Exception):
    """Listing every line would take more memory than a search is allowed."""


def heavy_line(points: Ints, among: Flags, least: int, sample: int, budget: Budget) -> Ints | None:
    """Two points of a line that holds `least` or more of a spread-out sample, if any does."""
    chosen = np.flatnonzero(among)
    chosen = chosen[np.arange(min(sample, len(chosen))) * len(chosen) // min(sample, len(chosen))]
    for lines in _lines_from(points[chosen], len(chosen), least, budget):
        if len(lines):
            ends: Ints = points[chosen[lines[int(lines.sizes.argmax())][:2]]]
            return ends
    return None


def forced_lines(points: Ints, shots: int, budget: Budget) -> list[Ints] | None:
    """Lines that every plan must shoot, or None if the shots cannot pop every balloon.

    With k shots left, a line holding more than k of the remaining balloons must be shot. If k
    shots suffice, any k² + 1 balloons contain such a line. This is the standard kernelization
    of point-line cover.
    """
    forced: list[Ints] = []
    points, left = np.asfortranarray(points), np.ones(len(points), bool)
    while left.sum() > (enough := max((k := shots - len(forced)) ** 2, 2 * k)):
        ends = heavy_line(points, left, max(k, 2) + 1, enough + 1, budget) if k else None
        if ends is None:
            return None
        forced.append(np.flatnonzero(on_line(points, *ends)))
        left[forced[-1]] = False
    return forced


def all_lines(points: Ints, known: Sequence[Ints], budget: Budget) -> IndexLists:
    """The known lines, at most 64, followed by every other line of three or more.

    Balloons off the known lines are compared with all the rest. Those on them are compared
    only with each other, and only if a line could cross there.
    """
    masks = np.zeros(len(points), np.uint64)
    for bit, line in enumerate(known):
        masks[line] |= np.uint64(1 << bit)
    off_known, crossable = masks == 0, _may_be_crossed(points, known, masks, budget)
    order = np.argsort(np.where(off_known, 0, np.where(crossable, 1, 2)), stable=True)
    first, last = int(off_known.sum()), int((off_known | crossable).sum())
    found, total = [IndexLists.of(known)], 0
    for start, anchors, reach in ((0, first, len(points)), (first, last, last)):
        chosen = order[:reach]
        for lines in _lines_from(points[chosen], anchors, 3, budget, start, masks[chosen]):
            found.append(IndexLists(chosen[lines.members], lines.sizes))
            total += len(lines.members)
            if total > _MOST_MEMBERS:
                raise TooManyLinesError
    members = np.concatenate([lines.members for lines in found])
    return IndexLists(members, np.concatenate([lines.sizes for lines in found]))


def _may_be_crossed(points: Ints, known: Sequence[Ints], masks: LineMasks, budget: Budget) -> Flags:
    """The balloons on known lines through which a new line might cross three of them.

    Such a line puts two of its balloons in one plane with the third known line. Sorting by that
    plane takes O(n log n) for each known line, where comparing all pairs would take O(n² log n).
    """
    if len(points) ** 2 <= _PAIRS_AT_ONCE or len(known) < 3:
        return np.logical_and(masks, len(known) >= 3)
    crossable = np.zeros(len(points), bool)
    for bit, line in enumerate(known):
        budget.check()
        others = np.flatnonzero((masks != 0) & (masks & np.uint64(1 << bit) == 0))
        origin, direction = points[line[0]], points[line[1]] - points[line[0]]
        normal = list(cross(points[others] - origin, direction // np.gcd.reduce(direction)))
        del normal[int(np.flatnonzero(direction)[0])]  # the other two components determine it
        planes = _direction_keys(normal)
        order = np.argsort(planes)
        starts, mask = run_starts(planes[order]), masks[others[order]]
        mixed = np.minimum.reduceat(mask, starts) != np.maximum.reduceat(mask, starts)
        crossable[others[order][np.repeat(mixed, np.diff(starts, append=len(order)))]] = True
    return crossable


def _lines_from(
    points: Ints,
    anchors: int,
    least: int,
    budget: Budget,
    start: int = 0,
    masks: LineMasks | None = None,
) -> Iterator[IndexLists]:
    """Lines of `least` or more whose first point is in range(start, anchors), a few at a time.

    Points with a bit of `masks` in common are on a known line, which is left out.
    """
    count, step = len(points), 2  # a caller that stops at the first line pays for little
    while start < anchors:
        budget.check()
        block = np.arange(start, min(start + step, anchors))
        start, step = start + step, min(8 * step, _PAIRS_AT_ONCE // count + 1)
        keys = _direction_keys([(axis - axis[block, None]).ravel() for axis in points.T])
        keys = keys.reshape(len(block), count)
        order = np.argsort(keys, axis=1)
        # Each row opens with its anchor, alone under the lowest key, so no run spans two rows.
        runs = run_starts(np.take_along_axis(keys, order, axis=1).ravel())
        sizes, order = np.diff(runs, append=order.size), order.ravel()
        firsts, anchor = np.minimum.reduceat(order, runs), block[runs // count]
        wanted = (sizes >= least - 1) & (firsts > anchor)
        if masks is not None:
            wanted &= (masks[anchor] & masks[firsts]) == 0
        runs, sizes = runs[wanted], sizes[wanted]
        members = np.insert(order[ranges(runs, sizes)], np.cumsum(sizes) - sizes, anchor[wanted])
        yield IndexLists(members, sizes + 1)


def _direction_keys(components: list[Ints]) -> Ints:
    """Keys that are equal exactly for parallel vectors. The zero vector has the lowest."""
    divisor, sign = components[0], np.sign(components[0])
    for component in components[1:]:
        divisor, sign = np.gcd(divisor, component), np.where(sign, sign, np.sign(component))
    divisor = np.where(sign, divisor * sign, 1)
    keys = np.abs(sign)
    for component in components:
        digits = component // divisor
        if int(digits.max()) - int(digits.min()) >= 2**40:
            digits = np.unique(digits, return_inverse=True)[1]
        digits = digits - digits.min()
        if (int(keys.max()) + 1) * (int(digits.max()) + 1) >= 2**63:
            keys = np.unique(keys, return_inverse=True)[1]
        keys = keys * (digits.max() + 1) + digits
    return keys
