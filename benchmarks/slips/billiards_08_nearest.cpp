#include <stdio.h>
#include <string.h>
#include <vector>
using namespace std;

enum { L, R, D, U };

struct Pt
{
    int x, y;
    int near[4];
    int back;
    bool used;
};

Pt a[2005];
int n;
int que[2005];
int qh, qt;

void findNear(int i)
{
    int l = -1, r = -1, d = -1, u = -1;
    for (int j = 0; j < n; j++)
    {
        if (a[j].y == a[i].y)
        {
            if (a[j].x < a[i].x && (l == -1 || a[j].x > a[l].x))
                l = j;
            if (a[j].x > a[i].x && (r == -1 || a[j].x < a[r].x))
                r = j;
        }
        if (a[j].x == a[i].x)
        {
            if (a[j].y < a[i].y && (d == -1 || a[j].y > a[d].y))
                d = j;
            if (a[j].y > a[i].y && (u == -1 || a[j].y < a[u].y))
                u = j;
        }
    }
    a[i].near[L] = l;
    a[i].near[R] = r;
    a[i].near[D] = d;
    a[i].near[U] = u;
}

void bfs(int s)
{
    a[s].used = true;
    a[s].back = -1;
    que[qt++] = s;
    while (qh < qt)
    {
        int cur = que[qh++];
        for (int k = 0; k < 4; k++)
        {
            int nx = a[cur].near[k];
            if (nx == -1 || a[nx].used)
                continue;
            a[nx].used = true;
            a[nx].back = k ^ 1;
            que[qt++] = nx;
        }
    }
}

void show(int i)
{
    printf("(%d, %d) ", a[i].x, a[i].y);
    switch (a[i].back)
    {
    case L:
        printf("LEFT\n");
        break;
    case R:
        printf("RIGHT\n");
        break;
    case D:
        printf("DOWN\n");
    case U:
        printf("UP\n");
        break;
    }
}

int main()
{
    while (scanf("%d", &n) != EOF)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%d%d", &a[i].x, &a[i].y);
            a[i].used = false;
        }
        for (int i = 0; i < n; i++)
            findNear(i);
        qh = qt = 0;
        int left = 0;
        for (int i = 0; i < n; i++)
            if (!a[i].used)
            {
                bfs(i);
                left++;
            }
        printf("%d\n", left);
        for (int i = qt - 1; i >= 0; i--)
            if (a[que[i]].back != -1)
                show(que[i]);
    }
    return 0;
}
