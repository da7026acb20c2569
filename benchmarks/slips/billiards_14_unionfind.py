import sys


class UnionFind:
    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, a):
        while self.parent[a] != a:
            self.parent[a] = self.parent[self.parent[a]]
            a = self.parent[a]
        return a

    def union(self, a, b):
        a = self.find(a)
        b = self.find(b)
        if a == b:
            return False
        self.parent[a] = b
        return True


def solve(balls):
    n = len(balls)
    uf = UnionFind(n)
    tree = [[] for _ in range(n)]
    first_x = {}
    first_y = {}
    for i, (x, y) in enumerate(balls):
        others = []
        if x in first_x:
            others.append(first_x[x])
        else:
            first_x[x] = i
        if y in first_y:
            others.append(first_y[y])
        else:
            first_y[x] = i
        for j in others:
            if uf.union(i, j):
                tree[i].append(j)
                tree[j].append(i)
    roots = [i for i in range(n) if uf.find(i) == i]
    stack = [(r, -1) for r in roots]
    result = []
    while stack:
        v, p = stack.pop()
        for w in tree[v]:
            if w != p:
                stack.append((w, v))
        if p == -1:
            continue
        dx = balls[p][0] - balls[v][0]
        dy = balls[p][1] - balls[v][1]
        if dx > 0:
            name = "RIGHT"
        elif dx < 0:
            name = "LEFT"
        elif dy > 0:
            name = "UP"
        else:
            name = "DOWN"
        result.append("({}, {}) {}".format(balls[v][0], balls[v][1], name))
    result.append(str(len(roots)))
    return "\n".join(result[::-1])


numbers = iter(map(int, sys.stdin.buffer.read().split()))
for n in numbers:
    print(solve([(next(numbers), next(numbers)) for _ in range(n)]))
