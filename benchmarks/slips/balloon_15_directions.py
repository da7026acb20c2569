import sys
from math import gcd


def direction(a, b):
    dx = b[0] - a[0]
    dy = b[1] - a[1]
    dz = b[2] - a[2]
    g = gcd(gcd(abs(dx), abs(dy)), abs(dz))
    if dx < 0 or (dx == 0 and dy < 0):
        g = -g
    return dx // g, dy // g, dz // g


def search(left, shot):
    if left == 0:
        return 0
    if shot == t:
        return -10 ** 9
    if (left, shot) in cache:
        return cache[left, shot]
    best = -10 ** 9
    for hit in {m & left for m in masks}:
        if hit == 0:
            continue
        value = search(left & ~hit, shot + 1)
        if value < 0:
            continue
        for i in range(n):
            if hit & (1 << i):
                value += table[i][shot]
        best = max(best, value)
    cache[left, shot] = best
    return best


data = [int(w) for w in sys.stdin.read().split()]
at = 1
for _ in range(data[0]):
    n, t = data[at], data[at + 1]
    at += 2
    balloons = []
    for i in range(n):
        balloons.append(data[at:at + 3])
        at += 3
    table = []
    for i in range(n):
        table.append(data[at:at + t])
        at += t
    masks = set()
    for i in range(n):
        masks.add(1 << i)
        through = {}
        for j in range(n):
            if j != i:
                d = direction(balloons[i], balloons[j])
                through[d] = through.get(d, 1 << i) | (1 << j)
        masks.update(through.values())
    cache = {}
    print(max(-1, search((1 << n) - 1, 0)))
