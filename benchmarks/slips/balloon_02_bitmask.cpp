#include <cstdio>
#include <cstring>
#include <vector>
#include <algorithm>
using namespace std;

int X[12], Y[12], Z[12];
int sc[12][5];
int dp[6][1 << 10];

bool onLine(int a, int b, int c)
{
    int x1 = X[b] - X[a], y1 = Y[b] - Y[a], z1 = Z[b] - Z[a];
    int x2 = X[c] - X[a], y2 = Y[c] - Y[a], z2 = Z[c] - Z[a];
    if (x1 * y2 != x2 * y1) return false;
    if (y1 * z2 != y2 * z1) return false;
    if (z1 * x2 != z2 * x1) return false;
    return true;
}

int main()
{
    int T;
    scanf("%d", &T);
    while (T--)
    {
        int n, t;
        scanf("%d %d", &n, &t);
        for (int i = 0; i < n; i++)
            scanf("%d %d %d", X + i, Y + i, Z + i);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < t; j++)
                scanf("%d", &sc[i][j]);
        vector<int> shots;
        for (int i = 0; i < n; i++)
        {
            shots.push_back(1 << i);
            for (int j = 0; j < i; j++)
            {
                int m = 0;
                for (int k = 0; k < n; k++)
                    if (onLine(i, j, k))
                        m |= 1 << k;
                shots.push_back(m);
            }
        }
        int full = (1 << n) - 1;
        memset(dp, -1, sizeof(dp));
        dp[0][0] = 0;
        for (int r = 0; r < t; r++)
            for (int m = 0; m <= full; m++)
            {
                if (dp[r][m] < 0) continue;
                for (size_t q = 0; q < shots.size(); q++)
                {
                    int hit = shots[q] & ~m;
                    if (hit == 0) continue;
                    int val = dp[r][m];
                    for (int k = 0; k < n; k++)
                        if (hit >> k & 1)
                            val += sc[k][r];
                    dp[r + 1][m | hit] = max(dp[r + 1][m | hit], val);
                }
            }
        int ans = -1;
        for (int r = 1; r <= t; r++)
            ans = max(ans, dp[t][full]);
        printf("%d\n", ans);
    }
    return 0;
}
