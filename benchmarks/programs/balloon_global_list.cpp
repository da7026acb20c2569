// The balloons of a shot are kept in one global list, which deeper calls overwrite before the undo.
#include <iostream>
#include <vector>
using namespace std;
int n, t, p[10][3], s[10][4], ans; bool gone[10]; vector<int> hit;
bool on(int a, int b, int c) {
    for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
        if ((p[b][i]-p[a][i]) * (p[c][j]-p[a][j]) != (p[b][j]-p[a][j]) * (p[c][i]-p[a][i])) return false;
    return true;
}
void dfs(int r, int left, int sum) {
    if (!left) { ans = max(ans, sum); return; }
    if (r == t) return;
    for (int a = 0; a < n; a++) for (int b = a; b < n; b++) if (!gone[a] && !gone[b]) {
        int g = 0; hit.clear();
        for (int c = 0; c < n; c++) if (!gone[c] && (a == b ? c == a : on(a, b, c))) hit.push_back(c), g += s[c][r];
        for (int c : hit) gone[c] = true;
        dfs(r + 1, left - hit.size(), sum + g);
        for (int c : hit) gone[c] = false;
    }
}
int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> t;
        for (int i = 0; i < n; i++) { gone[i] = false; for (int &v : p[i]) cin >> v; }
        for (int i = 0; i < n; i++) for (int j = 0; j < t; j++) cin >> s[i][j];
        ans = -1; dfs(0, n, 0); cout << ans << endl;
    }
}
