// Every linked pair is stored in a list of edges that has room for 4 for each ball.
#include <cstdio>
#include <cstring>
const int N = 2010;
int n, x[N], y[N], head[N], nxt[4 * N], to[4 * N], e, par[N], q[N];
void add(int a, int b) { to[e] = b; nxt[e] = head[a]; head[a] = e++; }
int main() {
    while (~scanf("%d", &n)) {
        memset(head, -1, sizeof head); memset(par, -1, sizeof par); e = 0;
        for (int i = 0; i < n; i++) scanf("%d%d", x + i, y + i);
        for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) if (x[i] == x[j] || y[i] == y[j]) add(i, j), add(j, i);
        int c = 0, h = 0, t = 0;
        for (int r = 0; r < n; r++) if (par[r] < 0)
            for (c++, par[r] = r, q[t++] = r; h < t; h++)
                for (int k = head[q[h]]; ~k; k = nxt[k]) if (par[to[k]] < 0) par[q[t++] = to[k]] = q[h];
        printf("%d\n", c);
        while (t--) {
            int v = q[t], u = par[v];
            if (u != v) printf("(%d, %d) %s\n", x[v], y[v], x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP");
        }
    }
}
