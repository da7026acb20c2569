/* Backtracking restores every balloon on the line, also those that an earlier shot popped. */
#include <stdio.h>
int n, t, x[12], y[12], z[12], s[12][5], used[12], ans;
int on(int a, int b, int c) {
    int p = x[b]-x[a], q = y[b]-y[a], r = z[b]-z[a], u = x[c]-x[a], v = y[c]-y[a], w = z[c]-z[a];
    return p*v == q*u && q*w == r*v && p*w == r*u;
}
void dfs(int d, int sum) {
    int i, j, k, g, all = 1;
    for (i = 0; i < n; i++) all &= used[i];
    if (all) { if (sum > ans) ans = sum; return; }
    if (d == t) return;
    for (i = 0; i < n; i++) if (!used[i]) {
        used[i] = 1; dfs(d + 1, sum + s[i][d]); used[i] = 0;
        for (j = i + 1; j < n; j++) if (!used[j]) {
            g = 0;
            for (k = 0; k < n; k++) if (!used[k] && on(i, j, k)) used[k] = 1, g += s[k][d];
            dfs(d + 1, sum + g);
            for (k = 0; k < n; k++) if (on(i, j, k)) used[k] = 0;
        }
    }
}
int main(void) {
    int T, i, j;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &n, &t);
        for (i = 0; i < n; i++) scanf("%d %d %d", x + i, y + i, z + i), used[i] = 0;
        for (i = 0; i < n; i++) for (j = 0; j < t; j++) scanf("%d", &s[i][j]);
        ans = -1; dfs(0, 0); printf("%d\n", ans);
    }
    return 0;
}
