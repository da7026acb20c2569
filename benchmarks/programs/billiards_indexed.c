/* The first ball of each row and column is kept in arrays indexed by the coordinate. */
#include <stdio.h>
#include <string.h>
int n, x[2000], y[2000], col[100005], row[100005], vis[2000], from[2000], order[2000], m;
void dfs(int u) {
    vis[u] = 1;
    if (col[x[u]] + row[y[u]] > 2)
        for (int v = 0; v < n; v++) if (!vis[v] && (x[u] == x[v] || y[u] == y[v])) dfs(v), from[v] = u, order[m++] = v;
}
int main() {
    while (scanf("%d", &n) == 1) {
        int c = m = 0;
        memset(col, 0, sizeof col); memset(row, 0, sizeof row);
        for (int i = 0; i < n; i++) scanf("%d%d", x + i, y + i), vis[i] = 0, col[x[i]]++, row[y[i]]++;
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        printf("%d\n", c);
        for (int i = 0; i < m; i++) {
            int v = order[i], u = from[v];
            printf("(%d, %d) %s\n", x[v], y[v], x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP");
        }
    }
}
