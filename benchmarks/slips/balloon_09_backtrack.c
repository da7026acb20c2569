#include <stdio.h>

int n, t, max;
int p[10][3], s[10][4], used[10];

int line(int a, int b, int c)
{
    int u[3], v[3], i;
    for (i = 0; i < 3; i++) {
        u[i] = p[b][i] - p[a][i];
        v[i] = p[c][i] - p[a][i];
    }
    return u[0] * v[1] == u[1] * v[0] && u[1] * v[2] == u[2] * v[1] && u[2] * v[0] == u[0] * v[2];
}

void shoot(int k, int left, int sum)
{
    int i, j, m, top, add, st[10];
    if (k == t) return;
    if (left == 0) {
        if (sum > max) max = sum;
        return;
    }
    for (i = 0; i < n; i++) {
        if (used[i]) continue;
        used[i] = 1;
        shoot(k + 1, left - 1, sum + s[i][k]);
        used[i] = 0;
        for (j = i + 1; j < n; j++) {
            if (used[j]) continue;
            top = 0;
            add = 0;
            for (m = 0; m < n; m++) {
                if (!used[m] && line(i, j, m)) {
                    used[m] = 1;
                    add += s[m][k];
                    st[top++] = m;
                }
            }
            shoot(k + 1, left - top, sum + add);
            while (top > 0)
                used[st[--top]] = 0;
        }
        if (k == t - 1) break;
    }
}

int main(void)
{
    int T, i, j;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &n, &t);
        for (i = 0; i < n; i++)
            scanf("%d %d %d", &p[i][0], &p[i][1], &p[i][2]);
        for (i = 0; i < n; i++)
            for (j = 0; j < t; j++)
                scanf("%d", &s[i][j]);
        max = -1;
        shoot(0, n, 0);
        printf("%d\n", max);
    }
    return 0;
}
