// Links are stored by index while the balls are sorted again, so the first links go stale.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
struct B { int x, y; } b[2005];
int n; vector<int> g[2005]; bool vis[2005]; vector<pair<int, int>> hits;
void dfs(int u) { vis[u] = 1; for (int v : g[u]) if (!vis[v]) dfs(v), hits.push_back({v, u}); }
int main() {
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++) scanf("%d%d", &b[i].x, &b[i].y), g[i].clear(), vis[i] = 0;
        sort(b, b + n, [](B p, B q) { return p.x != q.x ? p.x < q.x : p.y < q.y; });
        for (int i = 1; i < n; i++) if (b[i].x == b[i - 1].x) g[i].push_back(i - 1), g[i - 1].push_back(i);
        sort(b, b + n, [](B p, B q) { return p.y != q.y ? p.y < q.y : p.x < q.x; });
        for (int i = 1; i < n; i++) if (b[i].y == b[i - 1].y) g[i].push_back(i - 1), g[i - 1].push_back(i);
        int c = 0; hits.clear();
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        printf("%d\n", c);
        for (auto [v, u] : hits)
            printf("(%d, %d) %s\n", b[v].x, b[v].y, b[u].x < b[v].x ? "LEFT" : b[u].x > b[v].x ? "RIGHT" : b[u].y < b[v].y ? "DOWN" : "UP");
    }
}
