#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define all(v) (v).begin(), (v).end()
#define sz(v) (int)(v).size()
typedef vector<int> vi;

int n, t, ans;
int x[11], y[11], z[11], s[11][5];
vi L, pick;

bool check(int i, int j, int k) {
    int a = x[j] - x[i], b = y[j] - y[i], c = z[j] - z[i];
    int d = x[k] - x[i], e = y[k] - y[i], f = z[k] - z[i];
    return a * e == b * d && b * f == c * e && a * f == c * d;
}

int simulate(const vi &ord) {
    int gone = 0, sum = 0;
    for (int r = 0; r < sz(ord); r++) {
        int now = L[ord[r]] & ~gone;
        if (!now) return -1;
        for (int i = 0; i < n; i++)
            if (now >> i & 1) sum += s[i][r];
        gone |= now;
    }
    return sum;
}

void choose(int from, int cover) {
    if (cover == (1 << n) - 1) {
        vi ord = pick;
        while (next_permutation(all(ord))) {
            ans = max(ans, simulate(ord));
        }
    }
    if (sz(pick) == t) return;
    for (int i = from; i < sz(L); i++) {
        pick.pb(i);
        choose(i + 1, cover | L[i]);
        pick.pop_back();
    }
}

int main() {
    int tc;
    scanf("%d", &tc);
    while (tc--) {
        scanf("%d%d", &n, &t);
        for (int i = 0; i < n; i++) scanf("%d%d%d", &x[i], &y[i], &z[i]);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < t; j++) scanf("%d", &s[i][j]);
        L.clear();
        for (int i = 0; i < n; i++) {
            L.pb(1 << i);
            for (int j = i + 1; j < n; j++) {
                int m = 0;
                for (int k = 0; k < n; k++)
                    if (check(i, j, k)) m |= 1 << k;
                L.pb(m);
            }
        }
        sort(all(L));
        L.erase(unique(all(L)), L.end());
        ans = -1;
        choose(0, 0);
        printf("%d\n", ans);
    }
}
