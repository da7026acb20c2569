# It returns the first plan that pops every balloon, not the best.
import sys
data = iter(map(int, sys.stdin.read().split()))
def on(a, b, c):
    return all((b[i]-a[i]) * (c[j]-a[j]) == (b[j]-a[j]) * (c[i]-a[i]) for i, j in ((0, 1), (1, 2), (0, 2)))
def go(r, left):
    if not left: return 0
    if r == t or (r, left) in dead: return -1
    for line in lines:
        if line & left and (rest := go(r + 1, left & ~line)) >= 0:
            return rest + sum(S[k][r] for k in range(n) if (line & left) >> k & 1)
    dead.add((r, left))
    return -1
for _ in range(next(data)):
    n, t = next(data), next(data)
    P = [[next(data) for _ in range(3)] for _ in range(n)]
    S = [[next(data) for _ in range(t)] for _ in range(n)]
    lines = [sum(1 << k for k in range(n) if on(P[i], P[j], P[k])) for i in range(n) for j in range(i)]
    lines, dead = lines + [1 << i for i in range(n)], set()
    print(go(0, (1 << n) - 1))
