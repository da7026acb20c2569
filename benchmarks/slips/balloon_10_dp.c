#include <stdio.h>
#include <string.h>
#define MAXN 10
#define MAXS 1000
#define MAX(a,b) ((a)>(b)?(a):(b))

typedef struct { long long x,y,z; } Point;

int lines[60];
int cnt;
int score[MAXN][4];
int f[5][MAXS];
Point b[MAXN];

int judge(Point o,Point p,Point q)
{
    long long cx=(p.y-o.y)*(q.z-o.z)-(p.z-o.z)*(q.y-o.y);
    long long cy=(p.z-o.z)*(q.x-o.x)-(p.x-o.x)*(q.z-o.z);
    long long cz=(p.x-o.x)*(q.y-o.y)-(p.y-o.y)*(q.x-o.x);
    return cx==0&&cy==0&&cz==0;
}

int main()
{
    int T,n,t,i,j,k,S;
    scanf("%d",&T);
    while(T--)
    {
        scanf("%d%d",&n,&t);
        for(i=0;i<n;i++)
            scanf("%lld%lld%lld",&b[i].x,&b[i].y,&b[i].z);
        for(i=0;i<n;i++)
            for(j=0;j<t;j++)
                scanf("%d",&score[i][j]);
        cnt=0;
        for(i=0;i<n;i++)
            lines[cnt++]=1<<i;
        for(i=0;i<n;i++)
            for(j=i+1;j<n;j++)
            {
                S=0;
                for(k=0;k<n;k++)
                    if(judge(b[i],b[j],b[k]))
                        S|=1<<k;
                lines[cnt++]=S;
            }
        memset(f,-1,sizeof(f));
        for(j=0;j<=t;j++)
            f[j][0]=0;
        for(j=t-1;j>=0;j--)
            for(S=1;S<(1<<n);S++)
                for(i=0;i<cnt;i++)
                {
                    int h=S&lines[i];
                    int v=f[j+1][S^h];
                    if(h==0||v<0)
                        continue;
                    for(k=0;k<n;k++)
                        if(h&(1<<k))
                            v+=score[k][j];
                    f[j][S]=MAX(f[j][S],v);
                }
        printf("%d\n",f[0][(1<<n)-1]);
    }
    return 0;
}
