/* A hit names the parent's place, not the child's. */
#include <stdio.h>
int n, x[2000], y[2000], vis[2000], from[2000], order[2000], m;
void dfs(int u) {
    vis[u] = 1;
    for (int v = 0; v < n; v++) if (!vis[v] && (x[u] == x[v] || y[u] == y[v])) dfs(v), from[v] = u, order[m++] = v;
}
int main() {
    while (scanf("%d", &n) == 1) {
        int c = m = 0;
        for (int i = 0; i < n; i++) scanf("%d%d", x + i, y + i), vis[i] = 0;
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        printf("%d\n", c);
        for (int i = 0; i < m; i++) {
            int v = order[i], u = from[v];
            printf("(%d, %d) %s\n", x[u], y[u], x[u] < x[v] ? "RIGHT" : x[u] > x[v] ? "LEFT" : y[u] < y[v] ? "UP" : "DOWN");
        }
    }
    return 0;
}
