// The memo is keyed by the balloons left alone, without the number of the shot.
#include <bits/stdc++.h>
using namespace std;
int n, t, p[10][3], s[10][4];
map<int, int> memo;
bool on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        if ((p[b][i] - p[a][i]) * (p[c][j] - p[a][j]) != (p[b][j] - p[a][j]) * (p[c][i] - p[a][i])) return false;
    }
    return true;
}
int go(int left, int r) {
    if (!left) return 0;
    if (r == t) return -1e6;
    if (memo.count(left)) return memo[left];
    int best = -1e6;
    for (int a = 0; a < n; a++) for (int b = a; b < n; b++) if ((left >> a & 1) && (left >> b & 1)) {
        int m = 0, g = 0;
        for (int c = 0; c < n; c++) if ((left >> c & 1) && (a == b ? c == a : on(a, b, c))) m |= 1 << c, g += s[c][r];
        best = max(best, g + go(left ^ m, r + 1));
    }
    return memo[left] = best;
}
int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> t; memo.clear();
        for (int i = 0; i < n; i++) cin >> p[i][0] >> p[i][1] >> p[i][2];
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) cin >> s[i][j];
        cout << max(-1, go((1 << n) - 1, 0)) << endl;
    }
}
