// The table uses 0 for a state that has not been reached.
#include <cstdio>
#include <cstring>
#include <algorithm>
int n, t, x[10], y[10], z[10], s[10][4], f[5][1024];
int main() {
    int T; scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &t);
        for (int i = 0; i < n; i++) scanf("%d%d%d", x + i, y + i, z + i);
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) scanf("%d", &s[i][j]);
        memset(f, 0, sizeof f);
        int ans = -1, full = (1 << n) - 1;
        for (int r = 0; r < t; r++) for (int m = 0; m <= full; m++) {
            if (r == 0 ? m != 0 : !f[r][m]) continue;
            for (int a = 0; a < n; a++) for (int b = a; b < n; b++) if (!(m >> a & 1) && !(m >> b & 1)) {
                int to = m, g = f[r][m];
                for (int c = 0; c < n; c++) if (!(m >> c & 1)) {
                    int p = x[b]-x[a], q = y[b]-y[a], k = z[b]-z[a], u = x[c]-x[a], v = y[c]-y[a], w = z[c]-z[a];
                    if (a == b ? c == a : p*v == q*u && q*w == k*v && p*w == k*u) to |= 1 << c, g += s[c][r];
                }
                f[r + 1][to] = std::max(f[r + 1][to], g);
                if (to == full) ans = std::max(ans, g);
            }
        }
        printf("%d\n", ans);
    }
}
