/* The table has room for the sets of 9 balloons, not of 10. */
#include <stdio.h>
#include <string.h>
int n, t, p[10][3], s[10][4], memo[1 << 9][4];
int on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
        if ((p[b][i]-p[a][i]) * (p[c][j]-p[a][j]) != (p[b][j]-p[a][j]) * (p[c][i]-p[a][i])) return 0;
    return 1;
}
int go(int r, int left) {
    if (!left) return 0;
    if (r == t) return -999;
    if (memo[left][r] != -1) return memo[left][r];
    int best = -999;
    for (int a = 0; a < n; a++) if (left >> a & 1) for (int b = a; b < n; b++) if (left >> b & 1) {
        int m = 0, g = 0;
        for (int c = 0; c < n; c++) if ((left >> c & 1) && (a == b ? c == a : on(a, b, c))) m |= 1 << c, g += s[c][r];
        g += go(r + 1, left ^ m);
        if (g > best) best = g;
    }
    return memo[left][r] = best;
}
int main() {
    int T; scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &t); memset(memo, -1, sizeof memo);
        for (int i = 0; i < n; i++) scanf("%d%d%d", p[i], p[i] + 1, p[i] + 2);
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) scanf("%d", &s[i][j]);
        int best = go(0, (1 << n) - 1);
        printf("%d\n", best < 0 ? -1 : best);
    }
}
