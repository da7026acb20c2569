// Union-find joins two balls, not their roots.
#include <bits/stdc++.h>
using namespace std;
int n, x[2005], y[2005], f[2005]; bool vis[2005];
int find(int a) { return f[a] == a ? a : f[a] = find(f[a]); }
void dfs(int u) {
    vis[u] = 1;
    for (int v = 0; v < n; v++) if (!vis[v] && (x[u] == x[v] || y[u] == y[v])) {
        dfs(v);
        printf("(%d, %d) %s\n", x[v], y[v], x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP");
    }
}
int main() {
    while (cin >> n) {
        for (int i = 0; i < n; i++) cin >> x[i] >> y[i], f[i] = i, vis[i] = 0;
        for (int i = 0; i < n; i++) for (int j = 0; j < i; j++)
            if ((x[i] == x[j] || y[i] == y[j]) && find(i) != find(j)) f[i] = j;
        int c = 0;
        for (int i = 0; i < n; i++) c += f[i] == i;
        printf("%d\n", c);
        for (int i = 0; i < n; i++) if (!vis[i]) dfs(i);
    }
}
