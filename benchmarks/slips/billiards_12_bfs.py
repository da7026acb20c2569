import sys
from collections import defaultdict, deque


def direction(a, b):
    if a[0] == b[0]:
        return "UP" if b[1] > a[1] else "DOWN"
    return "RIGHT" if b[0] > a[0] else "LEFT"


def main():
    tokens = sys.stdin.read().split()
    pos = 0
    while pos < len(tokens):
        n = int(tokens[pos])
        pos += 1
        balls = []
        cols = defaultdict(list)
        rows = defaultdict(list)
        for i in range(n):
            x, y = tokens[pos:pos + 2]
            pos += 2
            balls.append((x, y))
            cols[x].append(i)
            rows[y].append(i)
        seen = [False] * n
        moves = []
        count = 0
        for start in range(n):
            if seen[start]:
                continue
            count += 1
            seen[start] = True
            q = deque([start])
            while q:
                u = q.popleft()
                x, y = balls[u]
                for v in cols.pop(x, []) + rows.pop(y, []):
                    if not seen[v]:
                        seen[v] = True
                        q.append(v)
                        moves.append((balls[v], direction(balls[v], balls[u])))
        print(count)
        for (x, y), d in reversed(moves):
            print(f"({x}, {y}) {d}")


main()
