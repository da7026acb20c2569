// The count goes through an unsynchronised cout, and the hits through printf.
#include <bits/stdc++.h>
using namespace std;
int n, x[2005], y[2005]; bool vis[2005]; vector<pair<int, int>> hits;
void dfs(int u) {
    vis[u] = 1;
    for (int v = 0; v < n; v++) if (!vis[v] && (x[u] == x[v] || y[u] == y[v])) dfs(v), hits.emplace_back(v, u);
}
int main() {
    ios::sync_with_stdio(false); cin.tie(0);
    while (cin >> n) {
        for (int i = 0; i < n; i++) cin >> x[i] >> y[i], vis[i] = 0;
        int c = 0; hits.clear();
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        cout << c << "\n";
        for (auto [v, u] : hits)
            printf("(%d, %d) %s\n", x[v], y[v], x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP");
    }
}
