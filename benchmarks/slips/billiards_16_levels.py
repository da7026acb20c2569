import sys

NAMES = ["RIGHT", "LEFT", "UP", "DOWN"]


def neighbours(pts):
    n = len(pts)
    near = [[None] * 4 for _ in range(n)]
    by_row = sorted(range(n), key=lambda i: (pts[i][1], pts[i][0]))
    for k in range(1, n):
        a, b = by_row[k - 1], by_row[k]
        if pts[a][1] == pts[b][1]:
            near[b][0] = a
            near[a][1] = b
    by_col = sorted(range(n), key=lambda i: pts[i])
    for k in range(1, n):
        a, b = by_col[k - 1], by_col[k]
        if pts[a][0] == pts[b][0]:
            near[b][2] = a
            near[a][3] = b
    return near, by_col


def solve(pts, out):
    near, order = neighbours(pts)
    depth = [-1] * len(pts)
    plan = []
    groups = 0
    for root in order:
        if depth[root] >= 0:
            continue
        groups += 1
        depth[root] = 0
        level = [root]
        for cur in level:
            for d, nxt in enumerate(near[cur]):
                if not nxt or depth[nxt] >= 0:
                    continue
                depth[nxt] = depth[cur] + 1
                level.append(nxt)
                plan.append((depth[nxt], nxt, d))
    out.append(str(groups))
    for _, i, d in sorted(plan, reverse=True):
        out.append(f"({pts[i][0]}, {pts[i][1]}) {NAMES[d]}")


def main():
    data = list(map(int, sys.stdin.read().split()))
    out = []
    p = 0
    while p < len(data):
        n = data[p]
        chunk = data[p + 1:p + 1 + 2 * n]
        solve(list(zip(chunk[0::2], chunk[1::2])), out)
        p += 1 + 2 * n
    print("\n".join(out))


if __name__ == "__main__":
    main()
