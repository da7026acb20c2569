// Three balloons are in line if two of their distances add up to the third within 1e-6.
#include <bits/stdc++.h>
using namespace std;
int n, t, s[10][4], L[10][10], ans; double x[10], y[10], z[10];
double d(int a, int b) { return sqrt(pow(x[a]-x[b], 2) + pow(y[a]-y[b], 2) + pow(z[a]-z[b], 2)); }
bool on(int a, int b, int c) {
    double e[] = {d(a, b), d(b, c), d(a, c)}; sort(e, e + 3);
    return fabs(e[0] + e[1] - e[2]) < 1e-6;
}
void dfs(int r, int left, int sum) {
    if (!left) { ans = max(ans, sum); return; }
    if (r == t) return;
    for (int a = 0; a < n; a++) if (left >> a & 1) for (int b = a; b < n; b++) if (left >> b & 1) {
        int m = L[a][b] & left, g = 0;
        for (int c = 0; c < n; c++) if (m >> c & 1) g += s[c][r];
        dfs(r + 1, left ^ m, sum + g);
    }
}
int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> t;
        for (int i = 0; i < n; i++) cin >> x[i] >> y[i] >> z[i];
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) cin >> s[i][j];
        for (int a = 0; a < n; a++) for (int b = a; b < n; b++) {
            L[a][b] = 1 << a;
            if (a != b) for (int c = 0; c < n; c++) if (on(a, b, c)) L[a][b] |= 1 << c;
        }
        ans = -1; dfs(0, (1 << n) - 1, 0); cout << ans << "\n";
    }
}
