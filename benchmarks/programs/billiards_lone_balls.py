# Groups are counted from the links, so a ball with no link is not counted.
import sys
data = iter(map(int, sys.stdin.read().split()))
for n in data:
    P = [(next(data), next(data)) for _ in range(n)]
    g, last = {}, {}
    for p in P:
        for key in (("x", p[0]), ("y", p[1])):
            if key in last: g.setdefault(p, []).append(last[key]); g.setdefault(last[key], []).append(p)
            last[key] = p
    seen, out, count = set(), [], 0
    for r in g:
        if r in seen: continue
        seen.add(r); count += 1; queue = [r]
        for a in queue:
            for b in g[a]:
                if b not in seen:
                    seen.add(b); queue.append(b)
                    out.append(f"{b} {(('DOWN', 'UP') if a[0] == b[0] else ('LEFT', 'RIGHT'))[a > b]}")
    print(count, *out[::-1], sep="\n")
