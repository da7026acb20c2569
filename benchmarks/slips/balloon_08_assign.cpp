#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define F(i, l, r) for (int i = l; i <= r; i++)

int n, t, res;
int x[12], y[12], z[12], c[12][6];
bool ok[12][12][12];
vector<int> g[6];

void finish(int tot) {
    F(j, 2, t) {
        if (g[j - 1].empty() && !g[j].empty()) return;
    }
    F(j, 1, t) {
        if (g[j].size() < 2) continue;
        F(k, j + 1, t) {
            for (int v : g[k]) {
                if (ok[g[j][0]][g[j][1]][v]) return;
            }
        }
    }
    res = max(res, tot);
}

void put(int i, int tot) {
    if (i > n) {
        finish(tot);
        return;
    }
    F(j, 1, t) {
        if (g[j].size() >= 2 && !ok[g[j][0]][g[j][1]][i]) continue;
        g[j].push_back(i);
        put(i + 1, tot + c[i][j]);
        g[j].pop_back();
    }
}

signed main() {
    int _;
    cin >> _;
    while (_--) {
        cin >> n >> t;
        F(i, 1, n) cin >> x[i] >> y[i] >> z[i];
        F(i, 1, n) F(j, 1, t) cin >> c[i][j];
        F(i, 1, n) F(j, 1, n) F(k, 1, n) {
            int A = (y[j] - y[i]) * (z[k] - z[i]) - (z[j] - z[i]) * (y[k] - y[i]);
            int B = (z[j] - z[i]) * (x[k] - x[i]) - (x[j] - x[i]) * (z[k] - z[i]);
            int C = (x[j] - x[i]) * (y[k] - y[i]) - (y[j] - y[i]) * (x[k] - x[i]);
            ok[i][j][k] = !A && !B && !C;
        }
        res = 0;
        put(1, 0);
        cout << res << endl;
    }
    return 0;
}
