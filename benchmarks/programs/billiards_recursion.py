# A recursive search, under Python's limit of 1,000 calls.
import sys
from collections import defaultdict
data = iter(map(int, sys.stdin.read().split()))
def dfs(a):
    seen.add(a)
    for b in cols.pop(a[0], []) + rows.pop(a[1], []):
        if b not in seen:
            dfs(b)
            out.append(f"{b} {('DOWN', 'UP')[a > b] if a[0] == b[0] else ('LEFT', 'RIGHT')[a > b]}")
for n in data:
    balls = [(next(data), next(data)) for _ in range(n)]
    cols, rows, seen, out, count = defaultdict(list), defaultdict(list), set(), [], 0
    for ball in balls:
        cols[ball[0]].append(ball); rows[ball[1]].append(ball)
    for ball in balls:
        if ball not in seen:
            count += 1; dfs(ball)
    print(count, *out, sep="\n")
