import sys
input = sys.stdin.readline


def on_line(p, q, r):
    a = [q[i] - p[i] for i in range(3)]
    b = [r[i] - p[i] for i in range(3)]
    for i in range(3):
        if a[i] * b[i - 1] != a[i - 1] * b[i]:
            return False
    return True


def run(n, t, pos, sc):
    groups = [[i] for i in range(n)]
    for i in range(n):
        for j in range(i + 1, n):
            g = [k for k in range(n) if on_line(pos[i], pos[j], pos[k])]
            if g not in groups:
                groups.append(g)
    full = 2 ** n - 1
    ans = -1
    states = {0: 0}
    for shot in range(t):
        new = {}
        for mask, total in states.items():
            for g in groups:
                m = mask
                v = total
                for k in g:
                    if not m >> k & 1:
                        m |= 1 << k
                        v += sc[k][shot]
                if m != mask and new.get(m, -1) < v:
                    new[m] = v
        states = new
    ans = max(ans, states.get(full, -1))
    return ans


for case in range(int(input())):
    n, t = map(int, input().split())
    pos = []
    for i in range(n):
        pos.append(list(map(int, input().split())))
    sc = []
    for i in range(n):
        sc.append(list(map(int, input().split())))
    print(run(n, t, pos, sc))
