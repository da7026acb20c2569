import sys

OPPOSITE = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}


def dfs(p):
    visited.add(p)
    for q, way in graph[p]:
        if q not in visited:
            dfs(q)
            out.append("(%d, %d) %s" % (q[0], q[1], OPPOSITE[way]))


def link(p, q, way):
    graph[p].append((q, way))
    graph[q].append((p, OPPOSITE[way]))


while True:
    line = sys.stdin.readline()
    if not line:
        break
    if not line.strip():
        continue
    n = int(line)
    points = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n)]
    graph = {p: [] for p in points}
    points.sort()
    for p, q in zip(points, points[1:]):
        if p[0] == q[0]:
            link(p, q, "UP")
    points.sort(key=lambda p: (p[1], p[0]))
    for p, q in zip(points, points[1:]):
        if p[1] == q[1]:
            link(p, q, "RIGHT")
    visited = set()
    out = []
    left = 0
    for p in points:
        if p not in visited:
            left += 1
            dfs(p)
    print(left)
    for s in out:
        print(s)
