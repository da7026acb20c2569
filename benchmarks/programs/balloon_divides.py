# The test for a line divides by the difference in x.
import sys
data = iter(map(int, sys.stdin.read().split()))
def on(a, b, c):
    k = (c[0] - a[0]) / (b[0] - a[0])
    return abs(a[1] + k * (b[1] - a[1]) - c[1]) < 1e-9 and abs(a[2] + k * (b[2] - a[2]) - c[2]) < 1e-9
def go(r, left):
    if not left: return 0
    if r == t: return -999
    if (r, left) not in memo:
        memo[r, left] = max(go(r + 1, left - L) + sum(S[k][r] for k in L & left) for L in lines if L & left)
    return memo[r, left]
for _ in range(next(data)):
    n, t = next(data), next(data)
    P = [[next(data) for _ in range(3)] for _ in range(n)]
    S = [[next(data) for _ in range(t)] for _ in range(n)]
    lines, memo = {frozenset([i]) for i in range(n)}, {}
    lines |= {frozenset(k for k in range(n) if on(P[i], P[j], P[k])) for i in range(n) for j in range(i)}
    print(max(-1, go(0, frozenset(range(n)))))
