import sys
from collections import deque


class Point:
    def __init__(self, x, y, z):
        self.x = x
        self.y = y
        self.z = z

    def __sub__(self, o):
        return Point(self.x - o.x, self.y - o.y, self.z - o.z)

    def parallel(self, o):
        i = self.y * o.z - self.z * o.y
        j = self.z * o.x - self.x * o.z
        k = self.x * o.y - self.y * o.x
        return i == 0 and j == 0 or k == 0


def read_ints():
    return list(map(int, sys.stdin.readline().split()))


def all_shots(points):
    result = []
    for i, a in enumerate(points):
        result.append(1 << i)
        for b in points[:i]:
            mask = 0
            for k, c in enumerate(points):
                if (b - a).parallel(c - a):
                    mask += 1 << k
            result.append(mask)
    return set(result)


def one_case():
    n, t = read_ints()
    points = [Point(*read_ints()) for _ in range(n)]
    scores = [read_ints() for _ in range(n)]
    shots = all_shots(points)
    worth = [[0] * (1 << n) for _ in range(t)]
    for j in range(t):
        for m in range(1, 1 << n):
            top = m.bit_length() - 1
            worth[j][m] = worth[j][m ^ (1 << top)] + scores[top][j]
    start = ((1 << n) - 1, 0)
    best = {start: 0}
    queue = deque([start])
    answer = -1
    while queue:
        alive, used = queue.popleft()
        here = best[alive, used]
        if alive == 0:
            answer = max(answer, here)
        if used == t:
            continue
        for shot in shots:
            popped = shot & alive
            if not popped:
                continue
            state = (alive - popped, used + 1)
            if state not in best:
                best[state] = -1
                queue.append(state)
            best[state] = max(best[state], here + worth[used][popped])
    return answer


if __name__ == "__main__":
    for _ in range(read_ints()[0]):
        print(one_case())
