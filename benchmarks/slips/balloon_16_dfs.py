def straight(a, b, c):
    x1, y1, z1 = b[0] - a[0], b[1] - a[1], b[2] - a[2]
    x2, y2, z2 = c[0] - a[0], c[1] - a[1], c[2] - a[2]
    if x1 * y2 != x2 * y1:
        return False
    if x1 * z2 != x2 * z1:
        return False
    return y1 * z2 == y2 * z1


def dfs(rest, k, total):
    global answer
    if len(rest) == 0:
        answer = max(answer, total)
        return
    if k == t or seen.get((rest, k), -1) >= total:
        return
    seen[(rest, k)] = total
    if k == t - 1:
        if len(rest) <= 2 or all(c in line[rest[0]][rest[1]] for c in rest):
            dfs((), k + 1, total + sum(s[c][k] for c in rest))
        return
    for i in range(len(rest)):
        a = rest[i]
        dfs(rest[:i] + rest[i + 1:], k + 1, total + s[a][k])
        for j in range(i + 1, len(rest) - 1):
            on = line[a][rest[j]]
            keep = []
            got = 0
            for c in rest:
                if c in on:
                    got += s[c][k]
                else:
                    keep.append(c)
            dfs(tuple(keep), k + 1, total + got)


T = int(input())
while T > 0:
    T -= 1
    n, t = [int(v) for v in input().split()]
    P = [[int(v) for v in input().split()] for i in range(n)]
    s = [[int(v) for v in input().split()] for i in range(n)]
    line = [[None] * n for i in range(n)]
    for a in range(n):
        for b in range(a + 1, n):
            line[a][b] = {c for c in range(n) if straight(P[a], P[b], P[c])}
    seen = {}
    answer = -1
    dfs(tuple(range(n)), 0, 0)
    print(answer)
