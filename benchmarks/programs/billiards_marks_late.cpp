// The breadth-first search marks a ball when it leaves the queue, so it can be queued twice.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
int n, x[2005], y[2005];
int main() {
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++) scanf("%d%d", x + i, y + i);
        vector<char> vis(n); vector<pair<int, int>> hits; int c = 0;
        for (int r = 0; r < n; r++) if (!vis[r]) {
            queue<int> q; q.push(r); c++;
            while (!q.empty()) {
                int u = q.front(); q.pop();
                if (vis[u]) continue;
                vis[u] = 1;
                for (int v = 0; v < n; v++) if (!vis[v] && (x[u] == x[v] || y[u] == y[v])) q.push(v), hits.push_back({v, u});
            }
        }
        printf("%d\n", c);
        for (int i = hits.size(); i--; ) {
            auto [v, u] = hits[i];
            printf("(%d, %d) %s\n", x[v], y[v], x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP");
        }
    }
}
