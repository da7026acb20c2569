// The bound for pruning assumes that every balloon left earns its score for the current shot.
#include <iostream>
using namespace std;
int n, t, p[10][3], s[10][4], ans;
bool on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
        if ((p[b][i]-p[a][i]) * (p[c][j]-p[a][j]) != (p[b][j]-p[a][j]) * (p[c][i]-p[a][i])) return false;
    return true;
}
void dfs(int r, int left, int sum) {
    if (!left) { ans = max(ans, sum); return; }
    if (r == t) return;
    int bound = sum;
    for (int a = 0; a < n; a++) if (left >> a & 1) bound += s[a][r];
    if (bound <= ans) return;
    for (int a = 0; a < n; a++) if (left >> a & 1) for (int b = a; b < n; b++) if (left >> b & 1) {
        int m = 0, g = 0;
        for (int c = 0; c < n; c++) if ((left >> c & 1) && (a == b ? c == a : on(a, b, c))) m |= 1 << c, g += s[c][r];
        dfs(r + 1, left ^ m, sum + g);
    }
}
int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> t;
        for (int i = 0; i < n; i++) for (int &v : p[i]) cin >> v;
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) cin >> s[i][j];
        ans = -1; dfs(0, (1 << n) - 1, 0); cout << ans << endl;
    }
}
