#include <stdio.h>
#include <string.h>

int n;
int bx[2001], by[2001];
char flag[2001];

void dfs(int u, int print)
{
    int v;
    flag[u] = 1;
    for (v = 0; v < n; v++)
    {
        if (flag[v] || (bx[v] != bx[u] && by[v] != by[u]))
            continue;
        dfs(v, print);
        if (!print)
            continue;
        printf("(%d, %d) ", bx[v], by[v]);
        if (bx[v] > bx[u])
            printf("LEFT\n");
        if (bx[v] < bx[u])
            printf("RIGHT\n");
        else if (by[v] > by[u])
            printf("DOWN\n");
        else
            printf("UP\n");
    }
}

int main()
{
    int i, sum;
    while (scanf("%d", &n) != EOF)
    {
        for (i = 0; i < n; i++)
            scanf("%d %d", &bx[i], &by[i]);
        sum = 0;
        memset(flag, 0, sizeof(flag));
        for (i = 0; i < n; i++)
            if (!flag[i])
            {
                dfs(i, 0);
                sum++;
            }
        printf("%d\n", sum);
        memset(flag, 0, sizeof(flag));
        for (i = 0; i < n; i++)
            if (!flag[i])
                dfs(i, 1);
    }
    return 0;
}
