// The points of a shot are added to a variable that was never set.
#include <cstdio>
int n, t, p[10][3], s[10][4], ans;
bool on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
        if ((p[b][i]-p[a][i]) * (p[c][j]-p[a][j]) != (p[b][j]-p[a][j]) * (p[c][i]-p[a][i])) return false;
    return true;
}
void dfs(int r, int left, int sum) {
    if (!left) { if (sum > ans) ans = sum; return; }
    if (r == t) return;
    for (int a = 0; a < n; a++) if (left >> a & 1) for (int b = a; b < n; b++) if (left >> b & 1) {
        int m = 0, gain;
        for (int c = 0; c < n; c++) if ((left >> c & 1) && (a == b ? c == a : on(a, b, c))) m |= 1 << c, gain += s[c][r];
        dfs(r + 1, left ^ m, sum + gain);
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
