#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

const int MAXN = 2010;
struct Ball
{
    int x, y;
} ball[MAXN];
int fa[MAXN];
bool done[MAXN];
vector<int> G[MAXN];
int n, groups;

int find(int a)
{
    return fa[a] == a ? a : fa[a] = find(fa[a]);
}

void join(int a, int b)
{
    int ra = find(a);
    int rb = find(b);
    if (ra == rb)
        return;
    fa[a] = rb;
    groups--;
    G[a].push_back(b);
    G[b].push_back(a);
}

void output(int u, int p)
{
    done[u] = true;
    for (size_t i = 0; i < G[u].size(); i++)
        if (!done[G[u][i]])
            output(G[u][i], u);
    if (p == 0)
        return;
    printf("(%d, %d) ", ball[u].x, ball[u].y);
    if (ball[p].x < ball[u].x)
        puts("LEFT");
    else if (ball[p].x > ball[u].x)
        puts("RIGHT");
    else if (ball[p].y < ball[u].y)
        puts("DOWN");
    else
        puts("UP");
}

int main()
{
    while (scanf("%d", &n) == 1)
    {
        for (int i = 1; i <= n; i++)
        {
            scanf("%d %d", &ball[i].x, &ball[i].y);
            fa[i] = i;
            done[i] = false;
            G[i].clear();
        }
        groups = n;
        for (int i = 1; i <= n; i++)
            for (int j = i + 1; j <= n; j++)
                if (ball[i].x == ball[j].x || ball[i].y == ball[j].y)
                    join(i, j);
        printf("%d\n", groups);
        for (int i = 1; i <= n; i++)
            if (!done[i])
                output(i, 0);
    }
    return 0;
}
