# Unit vectors are compared exactly, in floating point.
import math, sys
from functools import cache
data = iter(map(int, sys.stdin.read().split()))
def unit(a, b):
    d = [q - p for p, q in zip(a, b)]; size = math.sqrt(sum(v * v for v in d))
    return max([v / size for v in d], [-v / size for v in d])
for _ in range(next(data)):
    n, t = next(data), next(data)
    P = [[next(data) for _ in range(3)] for _ in range(n)]
    S = [[next(data) for _ in range(t)] for _ in range(n)]
    lines = {1 << i for i in range(n)}
    lines |= {1 << i | sum(1 << k for k in range(n) if k != i and unit(P[i], P[k]) == unit(P[i], P[j])) for i in range(n) for j in range(i)}
    @cache
    def go(r, left):
        if not left: return 0
        if r == t: return -999
        return max(go(r + 1, left ^ m) + sum(S[k][r] for k in range(n) if m >> k & 1) for m in {L & left for L in lines} if m)
    print(max(-1, go(0, (1 << n) - 1)))
