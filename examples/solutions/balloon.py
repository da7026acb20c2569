"""Balloon: after each shot, keep the best total for every set of balloons left."""

import sys
from itertools import combinations


def collinear(a: list[int], b: list[int], c: list[int]) -> bool:
    """All three components of the cross product must be zero."""
    ux, uy, uz = (b[axis] - a[axis] for axis in range(3))
    vx, vy, vz = (c[axis] - a[axis] for axis in range(3))
    return uy * vz == uz * vy and uz * vx == ux * vz and ux * vy == uy * vx


def solve(points: list[list[int]], scores: list[list[int]], shots: int) -> int:
    # A set of balloons is a bit mask. A shot takes one balloon, or the whole line through two.
    n = len(points)
    lines = {1 << i for i in range(n)}
    for a, b in combinations(points, 2):
        lines.add(sum(1 << k for k in range(n) if collinear(a, b, points[k])))

    answer = -1
    best = {(1 << n) - 1: 0}  # the balloons left -> the best total so far
    for shot in range(shots):
        earned = [0]  # what this shot earns for each set of balloons
        for row in scores:
            earned += [total + row[shot] for total in earned]
        after: dict[int, int] = {}
        for left, total in best.items():
            for line in lines:
                popped = left & line
                if popped and total + earned[popped] > after.get(left ^ popped, -1):
                    after[left ^ popped] = total + earned[popped]
        best = after
        answer = max(answer, best.get(0, -1))  # the game may end before the last shot
    return answer


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, shots = next(numbers), next(numbers)
        points = [[next(numbers) for _ in range(3)] for _ in range(n)]
        scores = [[next(numbers) for _ in range(shots)] for _ in range(n)]
        print(solve(points, scores, shots))


if __name__ == "__main__":
    main()
