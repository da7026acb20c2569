/* Differences are taken as absolute values before the cross product. */
#include <stdio.h>
#include <stdlib.h>
int n, t, p[10][3], s[10][4], ans;
int on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
        if (abs(p[b][i]-p[a][i]) * abs(p[c][j]-p[a][j]) != abs(p[b][j]-p[a][j]) * abs(p[c][i]-p[a][i])) return 0;
    return 1;
}
void dfs(int r, int left, int sum) {
    if (!left) { if (sum > ans) ans = sum; return; }
    if (r == t) return;
    for (int a = 0; a < n; a++) if (left >> a & 1) for (int b = a; b < n; b++) if (left >> b & 1) {
        int m = 0, g = 0;
        for (int c = 0; c < n; c++) if ((left >> c & 1) && (a == b ? c == a : on(a, b, c))) m |= 1 << c, g += s[c][r];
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
