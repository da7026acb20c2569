#include <stdio.h>
#include <stdlib.h>

#define SIZE 2100

int X[SIZE], Y[SIZE], idx[SIZE];
int adj[SIZE][4], deg[SIZE];
int visited[SIZE];
int hitBall[SIZE], hitTo[SIZE], hits;

int byColumn(const void *a, const void *b)
{
    int i = *(const int *)a;
    int j = *(const int *)b;
    if (X[i] != X[j])
        return X[i] - X[j];
    return Y[i] - Y[j];
}

int byRow(const void *a, const void *b)
{
    int i = *(const int *)a;
    int j = *(const int *)b;
    if (Y[i] != Y[j])
        return Y[i] - Y[j];
    return X[i] - X[j];
}

void addLink(int i, int j)
{
    adj[i][deg[i]++] = j;
    adj[j][deg[j]++] = i;
}

void visit(int i)
{
    int k;
    visited[i] = 1;
    for (k = 0; k < deg[i]; k++)
    {
        int j = adj[i][k];
        if (visited[j] == 0)
        {
            visit(j);
            hitBall[hits] = j;
            hitTo[hits] = i;
            hits++;
        }
    }
}

void printHit(int i, int j)
{
    printf("(%d, %d) ", X[i], Y[i]);
    if (X[i] == X[j])
    {
        if (Y[j] > Y[i])
            puts("UP");
        else
            puts("DOWN");
    }
    else
    {
        if (X[j] > X[i])
            puts("RIGHT");
        else
            puts("LEFT");
    }
}

int main()
{
    int n, i;
    while (scanf("%d", &n) != EOF)
    {
        for (i = 0; i < n; i++)
        {
            scanf("%d %d", &X[i], &Y[i]);
            idx[i] = i;
            deg[i] = 0;
            visited[i] = 0;
        }
        qsort(idx, n, sizeof(int), byColumn);
        for (i = 0; i < n - 1; i++)
            if (X[idx[i]] == X[idx[i + 1]])
                addLink(idx[i], idx[i + 1]);
        qsort(idx, n, sizeof(int), byRow);
        for (i = 1; i < n - 1; i++)
            if (Y[idx[i - 1]] == Y[idx[i]])
                addLink(idx[i - 1], idx[i]);
        hits = 0;
        for (i = 0; i < n; i++)
            if (visited[i] == 0)
                visit(i);
        printf("%d\n", n - hits);
        for (i = 0; i < hits; i++)
            printHit(hitBall[i], hitTo[i]);
    }
    return 0;
}
