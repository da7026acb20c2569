# Coordinates stay strings, so directions come from comparing text.
import sys
data = iter(sys.stdin.read().split())
for n in data:
    balls = [(next(data), next(data)) for _ in range(int(n))]
    lanes, seen, out, count = {}, set(), [], 0
    for ball in balls:
        lanes.setdefault("x" + ball[0], []).append(ball); lanes.setdefault("y" + ball[1], []).append(ball)
    for root in balls:
        if root in seen: continue
        count += 1; seen.add(root); queue = [root]
        for a in queue:
            for b in lanes.pop("x" + a[0], []) + lanes.pop("y" + a[1], []):
                if b not in seen:
                    seen.add(b); queue.append(b)
                    way = ("UP" if a[1] > b[1] else "DOWN") if a[0] == b[0] else ("RIGHT" if a[0] > b[0] else "LEFT")
                    out.append(f"({b[0]}, {b[1]}) {way}")
    print(count, *reversed(out), sep="\n")
