// Easy billiards. It passes the sample, and a judge answers Wrong Answer.
#include <cstdio>
#include <vector>
using namespace std;

int n, x[2005], y[2005];
bool seen[2005];
vector<int> linked[2005];
vector<pair<int, int>> hits;

void grow(int a) {
    seen[a] = true;
    for (int b : linked[a])
        if (!seen[b]) grow(b), hits.push_back({b, a});
}

int main() {
    while (scanf("%d", &n) == 1) {
        for (int a = 0; a < n; a++) {
            scanf("%d %d", &x[a], &y[a]);
            seen[a] = false;
        }
        for (int a = 0; a < n; a++)
            for (int b = 0; b < n; b++)
                if (x[a] == x[b] || y[a] == y[b]) linked[a].push_back(b);
        int groups = 0;
        hits.clear();
        for (int a = 0; a < n; a++)
            if (!seen[a]) groups++, grow(a);
        printf("%d\n", groups);
        for (auto hit : hits) {
            int a = hit.first, b = hit.second;
            printf("(%d, %d) %s\n", x[a], y[a],
                   x[a] == x[b] ? (y[a] < y[b] ? "UP" : "DOWN") : (x[a] < x[b] ? "RIGHT" : "LEFT"));
        }
    }
}
