"""Right but too slow: it tries every way to give each balloon a shot."""

import sys
from itertools import combinations, product


def in_line(a: list[int], b: list[int], c: list[int]) -> bool:
    pairs = combinations([(q - p, r - p) for p, q, r in zip(a, b, c)], 2)  # noqa: B905
    return all(u[0] * v[1] == u[1] * v[0] for u, v in pairs)


def is_playable(points: list[list[int]], plan: tuple[int, ...]) -> bool:
    """Each shot takes one balloon, or exactly those that are left on a line."""
    playable = True
    for shot in range(max(plan) + 1):
        left = [point for i, point in enumerate(points) if plan[i] >= shot]
        hit = [point for i, point in enumerate(points) if plan[i] == shot]
        if len(hit) > 1:
            playable &= hit == [point for point in left if in_line(hit[0], hit[1], point)]
        playable &= bool(hit)
    return playable


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    n, t = int(next(words)), int(next(words))
    rows = [[int(next(words)) for _ in range(width)] for width in [3] * n + [t] * n]
    plans = (plan for plan in product(range(t), repeat=n) if is_playable(rows[:n], plan))
    print(max((sum(rows[n + i][plan[i]] for i in range(n)) for plan in plans), default=-1))
