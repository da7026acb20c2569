// The nearest neighbour is sought with an infinity of 999999.
#include <bits/stdc++.h>
using namespace std;
const char *NAME[] = {"LEFT", "RIGHT", "DOWN", "UP"};
int n, x[2005], y[2005]; bool vis[2005]; string out;
void dfs(int u) {
    vis[u] = 1;
    for (int d = 0; d < 4; d++) {
        int best = 999999, v = -1;
        for (int i = 0; i < n; i++) {
            int along = d < 2 ? x[i] - x[u] : y[i] - y[u], across = d < 2 ? y[i] - y[u] : x[i] - x[u];
            if (d & 1) along = -along;
            if (!across && along > 0 && along < best) best = along, v = i;
        }
        if (v >= 0 && !vis[v]) dfs(v), out += "(" + to_string(x[v]) + ", " + to_string(y[v]) + ") " + NAME[d] + "\n";
    }
}
int main() {
    while (cin >> n) {
        for (int i = 0; i < n; i++) cin >> x[i] >> y[i], vis[i] = 0;
        int c = 0; out = "";
        for (int i = 0; i < n; i++) if (!vis[i]) c++, dfs(i);
        cout << c << "\n" << out;
    }
}
