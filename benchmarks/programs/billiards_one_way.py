# Each link is stored only from the earlier ball to the later one.
import sys
data = iter(map(int, sys.stdin.read().split()))
for n in data:
    P = [(next(data), next(data)) for _ in range(n)]
    g, last = [[] for _ in P], {}
    for i, (x, y) in enumerate(P):
        for key in (("x", x), ("y", y)):
            if key in last: g[last[key]].append(i)
            last[key] = i
    seen, out, count = [False] * n, [], 0
    for r in range(n):
        if seen[r]: continue
        seen[r] = True; count += 1; stack = [r]
        while stack:
            u = stack.pop()
            for v in g[u]:
                if not seen[v]:
                    seen[v] = True; stack.append(v)
                    ways = ("DOWN", "UP") if P[u][0] == P[v][0] else ("LEFT", "RIGHT")
                    out.append(f"{P[v]} {ways[P[u] > P[v]]}")
    print(count, *out[::-1], sep="\n")
