# One term of the cross product has the wrong index.
import sys
data = iter(map(int, sys.stdin.read().split()))
def collinear(a, b, c):
    u = [q - p for p, q in zip(a, b)]; v = [q - p for p, q in zip(a, c)]
    return (u[1]*v[2] - u[2]*v[1], u[2]*v[0] - u[0]*v[1], u[0]*v[1] - u[1]*v[0]) == (0, 0, 0)
for _ in range(next(data)):
    n, t = next(data), next(data)
    P = [[next(data) for _ in range(3)] for _ in range(n)]
    S = [[next(data) for _ in range(t)] for _ in range(n)]
    lines = {1 << i for i in range(n)}
    for i in range(n):
        for j in range(i):
            lines.add(1 << i | 1 << j | sum(1 << k for k in range(n) if collinear(P[i], P[j], P[k])))
    layer, best = {(1 << n) - 1: 0}, -1
    for r in range(t):
        gain = [0]
        for row in S: gain += [g + row[r] for g in gain]
        nxt = {}
        for left, total in layer.items():
            for line in lines:
                if line & left and nxt.get(left & ~line, -1) < total + gain[line & left]:
                    nxt[left & ~line] = total + gain[line & left]
        layer, best = nxt, max(best, nxt.get(0, -1))
    print(best)
