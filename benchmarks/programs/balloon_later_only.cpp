// A line through a and b is only checked against the balloons after b.
#include <bits/stdc++.h>
using namespace std;
struct P { long long x, y, z; } p[10];
int n, t, s[10][4], ans;
bool on(P a, P b, P c) {
    P u{b.x-a.x, b.y-a.y, b.z-a.z}, v{c.x-a.x, c.y-a.y, c.z-a.z};
    return u.x*v.y == u.y*v.x && u.y*v.z == u.z*v.y && u.x*v.z == u.z*v.x;
}
void dfs(int r, int left, int sum) {
    if (!left) { ans = max(ans, sum); return; }
    if (r == t) return;
    for (int a = 0; a < n; a++) if (left >> a & 1) {
        dfs(r + 1, left ^ 1 << a, sum + s[a][r]);
        for (int b = a + 1; b < n; b++) if (left >> b & 1) {
            int m = 1 << a | 1 << b, g = s[a][r] + s[b][r];
            for (int c = b + 1; c < n; c++) if ((left >> c & 1) && on(p[a], p[b], p[c])) m |= 1 << c, g += s[c][r];
            dfs(r + 1, left ^ m, sum + g);
        }
    }
}
int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> t;
        for (int i = 0; i < n; i++) cin >> p[i].x >> p[i].y >> p[i].z;
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) cin >> s[i][j];
        ans = -1; dfs(0, (1 << n) - 1, 0); cout << ans << "\n";
    }
}
