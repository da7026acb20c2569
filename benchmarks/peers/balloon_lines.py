"""What the two Balloon models share: their lines, and the command around them.

Each shot is idle, a rich line (three or more balloons), or free (one balloon, or two that share
no rich line), so two-point lines are never listed. Lines with more than t balloons are forced.
"""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Lines = list[list[int]]


def line_through(points: Array, a: int, b: int) -> Array:
    return np.asarray(~np.cross(points - points[a], points[b] - points[a]).any(axis=1))


def rich_lines(points: Array, t: int) -> Lines | None:
    """Lines of 3+ balloons that a solution may use; None if t shots cannot suffice."""
    forced, left = Lines(), np.arange(len(points))
    while len(left) > (k := t - len(forced)) ** 2:  # some line must hold over k of them
        if k == 0:
            return None
        sample = points[left[: k * k + 1]]
        for line in all_rich_lines(sample) if k > 1 else [[0, 1]]:
            if len(line) > k:
                on = line_through(points, left[line[0]], left[line[1]])
                forced.append(np.flatnonzero(on).tolist())
                left = left[~on[left]]
                break
        else:
            return None
    if len(forced) == t:  # no spare shot, so no other line matters
        return [line for line in forced if len(line) > 2]
    return all_rich_lines(points)


def all_rich_lines(points: Array) -> Lines:
    lines: Lines = []
    seen: list[list[Array]] = [[] for _ in points]
    for i in range(len(points) - 2):
        fresh = np.arange(len(points)) > i
        for line in seen[i]:
            fresh[line] = False
        others = np.flatnonzero(fresh)
        d = points[others] - points[i]
        d //= np.gcd.reduce(d, axis=1)[:, None]
        d *= np.sign(np.sign(d) @ [4, 2, 1])[:, None]
        order = np.lexsort(d.T)
        cuts = np.r_[0, np.flatnonzero(np.diff(d[order], axis=0).any(axis=1)) + 1, len(d)]
        for g in np.flatnonzero(np.diff(cuts) > 1):
            line = np.r_[i, others[order[cuts[g] : cuts[g + 1]]]]
            lines.append(line.tolist())
            for p in lines[-1]:
                seen[p].append(line)
    return lines


def collapse(scores: Array, lines: Lines) -> tuple[Array, Lines, Array]:
    """Merge the balloons of a forced line that no spare shot would want to take.

    Returns the new scores and lines, and the merged balloons (no free shot may pick those).
    """
    n, t = scores.shape
    forced = [line for line in lines if len(line) > t]
    spare = max(0, t - len(forced))
    degree = np.bincount([i for line in lines for i in line] + [n])
    target, merged = np.arange(n), []
    for line in forced:
        plain = np.array([i for i in line if degree[i] == 1], int)
        wanted = [
            plain[np.argsort(scores[plain, late] - scores[plain, early], kind="stable")[:spare]]
            for late in range(t)
            for early in range(late)
        ]
        rest = np.setdiff1d(plain, wanted)
        if len(rest) > 1:
            target[rest] = rest[0]
            merged.append(rest[0])
    kept, new = np.unique(target, return_inverse=True)
    summed = np.zeros((len(kept), t), np.int64)
    np.add.at(summed, new, scores)
    return summed, [np.unique(new[line]).tolist() for line in lines], new[merged]


def lines_through(n: int, lines: Lines) -> Lines:
    through: Lines = [[] for _ in range(n)]
    for k, line in enumerate(lines):
        for i in line:
            through[i].append(k)
    return through


def main(solve: Callable[[Array, Array, float], int | str]) -> None:
    """Answer the judge's input. A case unproved after argv[1] seconds prints `? BEST BOUND`."""
    limit = float(sys.argv[1]) if len(sys.argv) > 1 else 1e9
    data = np.array(sys.stdin.buffer.read().split(), dtype=np.int64)
    at = 1
    for _ in range(data[0]):
        n, t = data[at : at + 2].tolist()
        points, scores = np.split(data[at + 2 : at + 2 + n * (3 + t)], [3 * n])
        at += 2 + n * (3 + t)
        print(solve(points.reshape(n, 3), scores.reshape(n, t), limit))
