// Balloon by exhaustive search in integers, for up to 20 balloons. It shares nothing with the
// solver. For each case it prints the best score, the fewest shots that pop every balloon, and
// the most balloons that t shots can pop.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>
using namespace std;
using Point = array<long long, 3>;

int n, t, line[20][20], score[20][64];
vector<signed char> fewest;  // shots, for each set of balloons

bool in_line(Point a, Point b, Point c) {
    for (int i = 0, j = 1; i < 3; i++, j = (i + 1) % 3)
        if ((b[i] - a[i]) * (c[j] - a[j]) != (b[j] - a[j]) * (c[i] - a[i])) return false;
    return true;
}

int best_score() {
    vector<int> now(1 << n, -1), next(1 << n), earns(1 << n);
    now.back() = 0;
    int best = -1;
    for (int shot = 0; shot < min(n, t); shot++) {
        fill(next.begin(), next.end(), -1);
        for (int a = 0; a < n; a++)
            for (int set = 0; set < 1 << a; set++) earns[set | 1 << a] = earns[set] + score[a][shot];
        for (int left = 1; left < 1 << n; left++) {
            if (now[left] < 0 || fewest[left] > t - shot) continue;
            for (int as = left; as; as &= as - 1)
                for (int bs = as; bs; bs &= bs - 1) {
                    int popped = line[__builtin_ctz(as)][__builtin_ctz(bs)] & left;
                    next[left ^ popped] = max(next[left ^ popped], now[left] + earns[popped]);
                }
        }
        now.swap(next);
        best = max(best, now[0]);
    }
    return best;
}

int main() {
    int cases;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d %d", &n, &t);
        vector<Point> points(n);
        for (auto &p : points) scanf("%lld %lld %lld", &p[0], &p[1], &p[2]);
        for (int a = 0; a < n; a++)
            for (int shot = 0; shot < t; shot++) scanf("%d", &score[a][shot]);
        for (int a = 0; a < n; a++)
            for (int b = 0; b < n; b++) {
                line[a][b] = 1 << a;
                for (int c = 0; c < n && a != b; c++)
                    line[a][b] |= in_line(points[a], points[b], points[c]) << c;
            }
        fewest.assign(1 << n, 0);
        int most = 0;
        for (int set = 1; set < 1 << n; set++) {
            int least = n, a = __builtin_ctz(set);
            for (int bs = set; bs; bs &= bs - 1)
                least = min(least, fewest[set & ~line[a][__builtin_ctz(bs)]] + 1);
            fewest[set] = least;
            if (least <= t) most = max(most, __builtin_popcount(set));
        }
        printf("%d %d %d\n", !n ? 0 : most == n ? best_score() : -1, fewest.back(), most);
    }
}
