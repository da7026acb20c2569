#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int tests;
    cin >> tests;
    while (tests--) {
        int n, t;
        cin >> n >> t;
        vector<array<ll, 3>> p(n);
        for (auto &q : p) cin >> q[0] >> q[1] >> q[2];
        vector<vector<int>> s(n, vector<int>(t));
        for (auto &row : s)
            for (auto &v : row) cin >> v;
        auto collinear = [&](int a, int b, int c) {
            ll u[3], v[3];
            for (int d = 0; d < 3; d++) {
                u[d] = p[b][d] - p[a][d];
                v[d] = p[c][d] - p[a][d];
            }
            return u[0] * v[1] == u[1] * v[0] && u[1] * v[2] == u[2] * v[1] && u[0] * v[2] == u[2] * v[0];
        };
        int M = 1 << n;
        vector<int> span(M, 0);
        for (int m = 1; m < M; m++) {
            int a = __builtin_ctz(m);
            if (m == (1 << a)) {
                span[m] = m;
                continue;
            }
            int b = __builtin_ctz(m ^ (1 << a));
            for (int c = 0; c < n; c++)
                if (collinear(a, b, c)) span[m] |= 1 << c;
        }
        vector<int> cur(M, -1);
        cur[M - 1] = 0;
        int res = -1;
        for (int j = 0; j < t; j++) {
            vector<int> nxt(M, -1);
            for (int m = 1; m < M; m++) {
                if (cur[m] == -1) continue;
                for (int sub = m; sub > 0; sub = (sub - 1) & m) {
                    if ((span[sub] & sub) != sub) continue;
                    int rest = m ^ sub;
                    if (span[sub] & rest == 0) {
                        int val = cur[m];
                        for (int i = 0; i < n; i++)
                            if (sub >> i & 1) val += s[i][j];
                        nxt[rest] = max(nxt[rest], val);
                    }
                }
            }
            cur = nxt;
            res = max(res, cur[0]);
        }
        cout << res << '\n';
    }
}
