# Visited balls are kept in a list, and each ball is compared with every other.
import sys
data = iter(map(int, sys.stdin.read().split()))
for n in data:
    balls = [(next(data), next(data)) for _ in range(n)]
    seen, out, count = [], [], 0
    for root in balls:
        if root in seen: continue
        count += 1; seen.append(root); queue = [root]
        for a in queue:
            for b in balls:
                if b not in seen and (a[0] == b[0] or a[1] == b[1]):
                    seen.append(b); queue.append(b)
                    out.append(f"{b} {(('DOWN', 'UP') if a[0] == b[0] else ('LEFT', 'RIGHT'))[a > b]}")
    print(count, *out[::-1], sep="\n")
