# The cache of the search is never cleared between cases.
from functools import lru_cache
from itertools import combinations
def on(a, b, c):
    return all((b[i]-a[i]) * (c[j]-a[j]) == (b[j]-a[j]) * (c[i]-a[i]) for i, j in ((0, 1), (1, 2), (0, 2)))
@lru_cache(maxsize=None)
def best(r, left):
    if not left: return 0
    if r == t: return float("-inf")
    return max(sum(S[k][r] for k in line & left) + best(r + 1, left - line) for line in lines if line & left)
for _ in range(int(input())):
    n, t = map(int, input().split())
    P = [tuple(map(int, input().split())) for _ in range(n)]
    S = [list(map(int, input().split())) for _ in range(n)]
    lines = {frozenset([i]) for i in range(n)}
    lines |= {frozenset(k for k in range(n) if on(a, b, P[k])) for a, b in combinations(P, 2)}
    print(max(-1, best(0, frozenset(range(n)))))
