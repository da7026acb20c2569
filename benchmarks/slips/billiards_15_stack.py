def read_case():
    n = int(input())
    xs = []
    ys = []
    for i in range(n):
        a, b = input().split()
        xs.append(int(a))
        ys.append(int(b))
    return n, xs, ys


while True:
    try:
        n, xs, ys = read_case()
    except EOFError:
        break
    same_x = {}
    same_y = {}
    for i in range(n):
        same_x.setdefault(xs[i], []).append(i)
        same_y.setdefault(ys[i], []).append(i)
    used = [0] * n
    hits = []
    ans = 0
    for i in range(n):
        if used[i] == 1:
            continue
        ans = ans + 1
        used[i] = 1
        todo = [i]
        while len(todo) > 0:
            c = todo.pop()
            for j in same_x[xs[c]]:
                if used[j] == 0:
                    used[j] = 1
                    todo.append(j)
                    hits.append([j, 'DOWN' if ys[j] > ys[c] else 'UP'])
            same_x[xs[c]] = []
            for j in same_y[ys[c]]:
                if used[j] == 0:
                    used[j] = 1
                    todo.append(j)
                    hits.append([j, 'LEFT' if xs[j] > xs[c] else 'RIGHT'])
            same_y[ys[c]] = []
    hits.reverse
    print(ans)
    for j, d in hits:
        print('(' + str(xs[j]) + ', ' + str(ys[j]) + ') ' + d)
