// A map from a coordinate to its last ball uses 0 for none, and balls are numbered from 0.
#include <cstdio>
#include <map>
#include <vector>
using namespace std;
int n, x[2005], y[2005]; vector<vector<int>> g; vector<int> vis; vector<pair<int, int>> hits;
void dfs(int u) { vis[u] = 1; for (int v : g[u]) if (!vis[v]) dfs(v), hits.push_back({v, u}); }
int main() {
    while (scanf("%d", &n) != EOF) {
        map<int, int> col, row; g.assign(n, {}); vis.assign(n, 0); hits.clear();
        for (int i = 0; i < n; i++) {
            scanf("%d%d", x + i, y + i);
            for (int j : {col[x[i]], row[y[i]]}) if (j) g[i].push_back(j), g[j].push_back(i);
            col[x[i]] = row[y[i]] = i;
        }
        int c = 0;
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        printf("%d\n", c);
        for (auto [v, u] : hits)
            printf("(%d, %d) %s\n", x[v], y[v], x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP");
    }
}
