/* Shots are counted from 1 in an array of 4 columns. */
#include <stdio.h>
int n, t, p[11][3], s[11][4], ans;
int on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
        if ((p[b][i]-p[a][i]) * (p[c][j]-p[a][j]) != (p[b][j]-p[a][j]) * (p[c][i]-p[a][i])) return 0;
    return 1;
}
void dfs(int r, int left, int sum) {
    if (!left) { if (sum > ans) ans = sum; return; }
    if (r > t) return;
    for (int a = 1; a <= n; a++) if (left >> a & 1) for (int b = a; b <= n; b++) if (left >> b & 1) {
        int m = 0, g = 0;
        for (int c = 1; c <= n; c++) if ((left >> c & 1) && (a == b ? c == a : on(a, b, c))) m |= 1 << c, g += s[c][r];
        dfs(r + 1, left ^ m, sum + g);
    }
}
int main() {
    int T; scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &t);
        for (int i = 1; i <= n; i++) scanf("%d%d%d", p[i], p[i] + 1, p[i] + 2);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= t; j++) scanf("%d", &s[i][j]);
        ans = -1; dfs(1, (2 << n) - 2, 0); printf("%d\n", ans);
    }
}
