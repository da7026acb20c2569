#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); i++)
typedef long long ll;

struct P {
    ll x, y, z;
} p[15];
int n, t, best;
int s[15][6];
int when[15];

bool col(int a, int b, int c) {
    ll ux = p[b].x - p[a].x, uy = p[b].y - p[a].y, uz = p[b].z - p[a].z;
    ll vx = p[c].x - p[a].x, vy = p[c].y - p[a].y, vz = p[c].z - p[a].z;
    return ux * vy == uy * vx && uy * vz == uz * vy && ux * vz == uz * vx;
}

void dfs(int d, int rem, int sum) {
    if (rem == 0) {
        best = max(best, sum);
        return;
    }
    if (d > t) return;
    rep(i, 0, n) {
        if (when[i]) continue;
        when[i] = d;
        dfs(d + 1, rem - 1, sum + s[i][d]);
        when[i] = 0;
        rep(j, i + 1, n) {
            if (when[j]) continue;
            int cnt = 0, add = 0;
            rep(k, 0, n) {
                if (!when[k] && col(i, j, k)) {
                    when[k] = d;
                    cnt++;
                    add += s[k][d];
                }
            }
            dfs(d + 1, rem - cnt, sum + add);
            rep(k, j, n) {
                if (when[k] == d) when[k] = 0;
            }
        }
    }
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        cin >> n >> t;
        rep(i, 0, n) cin >> p[i].x >> p[i].y >> p[i].z;
        rep(i, 0, n) rep(j, 1, t + 1) cin >> s[i][j];
        memset(when, 0, sizeof when);
        best = -1;
        dfs(1, n, 0);
        cout << best << endl;
    }
    return 0;
}
