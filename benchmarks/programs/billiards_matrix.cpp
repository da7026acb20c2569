// Three int matrices and a long long one of 2005 by 2005 are cleared for every case.
#include <cstdio>
#include <cstring>
int n, x[2005], y[2005], vis[2005], linked[2005][2005], way[2005][2005], used[2005][2005], from[2005], order[2005], m;
long long gap[2005][2005];
void dfs(int u) { vis[u] = 1; for (int v = 0; v < n; v++) if (linked[u][v] && !vis[v] && !used[u][v] && gap[u][v]) used[u][v] = 1, dfs(v), from[v] = u, order[m++] = v; }
int main() {
    const char *name[] = {"LEFT", "RIGHT", "DOWN", "UP"};
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++) scanf("%d%d", x + i, y + i), vis[i] = 0;
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
            linked[i][j] = x[i] == x[j] || y[i] == y[j]; used[i][j] = 0; gap[i][j] = x[i] - x[j] + y[i] - y[j];
            way[i][j] = x[j] < x[i] ? 0 : x[j] > x[i] ? 1 : y[j] < y[i] ? 2 : 3;
        }
        int c = m = 0;
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        printf("%d\n", c);
        for (int i = 0; i < m; i++) printf("(%d, %d) %s\n", x[order[i]], y[order[i]], name[way[order[i]][from[order[i]]]]);
    }
}
