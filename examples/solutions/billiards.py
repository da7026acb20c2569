"""Easy billiards: one ball of each group stays.

A hit empties only the place that was hit. So grow a tree in each group of balls linked by rows
and columns, and hit every ball toward its parent, latest first: the parent is still there.
"""

import sys
from collections import defaultdict


def solve(balls: list[tuple[int, int]]) -> None:
    columns, rows = defaultdict(list), defaultdict(list)
    for x, y in balls:
        columns[x].append((x, y))
        rows[y].append((x, y))

    groups, seen, hits = 0, set(), []
    for root in balls:
        if root in seen:
            continue
        groups += 1
        seen.add(root)
        queue = [root]
        for parent_x, parent_y in queue:
            # Each row and column is taken out when first reached, so it is read only once.
            for x, y in columns.pop(parent_x, []) + rows.pop(parent_y, []):
                if (x, y) not in seen:
                    seen.add((x, y))
                    queue.append((x, y))
                    if x == parent_x:
                        direction = "DOWN" if parent_y < y else "UP"
                    else:
                        direction = "LEFT" if parent_x < x else "RIGHT"
                    hits.append(f"({x}, {y}) {direction}")
    print("\n".join([str(groups), *reversed(hits)]))


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n in numbers:  # 0 is a case too
        solve([(next(numbers), next(numbers)) for _ in range(n)])


if __name__ == "__main__":
    main()
