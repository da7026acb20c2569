"""Right but too slow: before each hit, it counts again the groups that the hit would leave."""

import sys

STEPS = {(-1, 0): "LEFT", (1, 0): "RIGHT", (0, -1): "DOWN", (0, 1): "UP"}


def groups(balls: list[tuple[int, int]]) -> int:
    label = list(range(len(balls)))
    for i, (x, y) in enumerate(balls):
        for j in range(i):
            if (balls[j][0] == x or balls[j][1] == y) and label[j] != label[i]:
                label = [label[i] if old == label[j] else old for old in label]
    return len(set(label))


def safe_hit(balls: list[tuple[int, int]], least: int) -> tuple[int, int, str]:
    return next(
        (x, y, STEPS[step])
        for i, (x, y) in enumerate(balls)
        if groups(balls[:i] + balls[i + 1 :]) == least
        for a, b in balls
        if (step := ((a > x) - (a < x), (b > y) - (b < y))) in STEPS
    )


words = iter(sys.stdin.read().split())
for count in words:
    table = [(int(next(words)), int(next(words))) for _ in range(int(count))]
    fewest = groups(table)
    print(fewest)
    while len(table) > fewest:
        x, y, way = safe_hit(table, fewest)
        print(f"({x}, {y}) {way}")
        table.remove((x, y))
