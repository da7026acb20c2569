import sys


def collinear(a, b, c):
    ux, uy, uz = b[0] - a[0], b[1] - a[1], b[2] - a[2]
    vx, vy, vz = c[0] - a[0], c[1] - a[1], c[2] - a[2]
    return ux * vy == uy * vx and uy * vz == uz * vy and ux * vz == uz * vx


def main():
    it = iter(map(int, sys.stdin.read().split()))
    for _ in range(next(it)):
        n = next(it)
        t = next(it)
        pts = [(next(it), next(it), next(it)) for i in range(n)]
        s = [[next(it) for j in range(t)] for i in range(n)]
        lines = set()
        for i in range(n):
            lines.add(1 << i)
            for j in range(i):
                m = 0
                for k in range(n):
                    if collinear(pts[i], pts[j], pts[k]):
                        m |= 1 << k
                lines.add(m)
        size = 1 << n
        dp = [[-1] * size] * (t + 1)
        dp[0][size - 1] = 0
        for j in range(t):
            gain = [0]
            for i in range(n):
                gain += [g + s[i][j] for g in gain]
            for left in range(size):
                cur = dp[j][left]
                if cur < 0:
                    continue
                for m in lines:
                    hit = m & left
                    if hit and cur + gain[hit] > dp[j + 1][left ^ hit]:
                        dp[j + 1][left ^ hit] = cur + gain[hit]
        print(max(row[0] for row in dp))


main()
