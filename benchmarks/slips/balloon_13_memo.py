from functools import lru_cache


def cross(u, v):
    return (u[1] * v[2] - u[2] * v[1],
            u[2] * v[0] - u[0] * v[2],
            u[0] * v[1] - u[1] * v[0])


def sub(a, b):
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def solve():
    n, t = map(int, input().split())
    p = [tuple(map(int, input().split())) for _ in range(n)]
    score = [list(map(int, input().split())) for _ in range(n)]
    shots = {frozenset([i]) for i in range(n)}
    for i in range(n):
        for j in range(i + 1, n):
            d = sub(p[j], p[i])
            shots.add(frozenset(k for k in range(n) if cross(d, sub(p[k], p[i])) == (0, 0, 0)))

    @lru_cache(maxsize=None)
    def best(alive, turn):
        if turn == t:
            return -1
        res = -1
        for line in shots:
            hit = alive & line
            if not hit:
                continue
            if hit == alive:
                res = max(res, sum(score[k][turn] for k in hit))
            elif turn + 1 < t:
                rest = best(alive - hit, turn + 1)
                if rest > 0:
                    res = max(res, rest + sum(score[k][turn] for k in hit))
        return res

    return best(frozenset(range(n)), 0)


T = int(input())
for _ in range(T):
    print(solve())
