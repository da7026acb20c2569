/* Ratios of the differences are compared after integer division. */
#include <stdio.h>
int n, t, p[10][3], s[10][4], ans;
int on(int a, int b, int c) {
    int k = 0, seen = 0;
    for (int i = 0; i < 3; i++) {
        int u = p[b][i] - p[a][i], v = p[c][i] - p[a][i];
        if (!u) { if (v) return 0; continue; }
        if (seen && v / u != k) return 0;
        k = v / u; seen = 1;
    }
    return 1;
}
void dfs(int r, int left, int sum) {
    if (!left) { if (sum > ans) ans = sum; return; }
    if (r == t) return;
    for (int a = 0; a < n; a++) if (left >> a & 1) for (int b = a; b < n; b++) if (left >> b & 1) {
        int m = 0, g = 0;
        for (int c = 0; c < n; c++) if ((left >> c & 1) && on(a, b, c)) m |= 1 << c, g += s[c][r];
        dfs(r + 1, left ^ m, sum + g);
    }
}
int main() {
    int T; scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &t);
        for (int i = 0; i < n; i++) scanf("%d%d%d", p[i], p[i] + 1, p[i] + 2);
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) scanf("%d", &s[i][j]);
        ans = -1; dfs(0, (1 << n) - 1, 0); printf("%d\n", ans);
    }
}
