"""A Balloon solution with one mistake, for docs/debugging.md. Can Trickshot find it?"""

import sys
from functools import cache
from itertools import combinations


def aligned(a: list[int], b: list[int], c: list[int]) -> bool:
    u, v = ([end[axis] - a[axis] for axis in range(3)] for end in (b, c))
    return u[0] * v[1] == u[1] * v[0] and u[1] * v[2] == u[2] * v[1]


def solve(points: list[list[int]], scores: list[list[int]], shots: int) -> int:
    @cache
    def best(shot: int, left: frozenset[int]) -> int:
        if not left or shot == shots:
            return -1 if left else 0
        options = {frozenset([i]) for i in left} | {
            frozenset(k for k in left if aligned(points[k], points[i], points[j]))
            for i, j in combinations(left, 2)
        }
        endings = [(hit, best(shot + 1, left - hit)) for hit in options]
        totals = [rest + sum(scores[i][shot] for i in hit) for hit, rest in endings if rest >= 0]
        return max(totals, default=-1)

    return best(0, frozenset(range(len(points))))


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, t = next(numbers), next(numbers)
    points = [[next(numbers) for _ in range(3)] for _ in range(n)]
    print(solve(points, [[next(numbers) for _ in range(t)] for _ in range(n)], t))
