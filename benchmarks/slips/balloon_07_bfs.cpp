#include <cstdio>
#include <cstring>
#include <queue>
#include <algorithm>
using namespace std;
#define mp make_pair
#define fi first
#define se second
typedef pair<int,int> PII;

int n,t;
int px[12],py[12],pz[12],val[12][6];
int dis[1030][6];
queue<PII> Q;

bool gongxian(int a,int b,int c)
{
    int x1=px[a]-px[b],y1=py[a]-py[b],z1=pz[a]-pz[b];
    int x2=px[a]-px[c],y2=py[a]-py[c],z2=pz[a]-pz[c];
    return x1*y2==x2*y1&&x1*z2==x2*z1&&y1*z2==y2*z1;
}
void relax(int st,int step,int v)
{
    if(dis[st][step]==-1)
        Q.push(mp(st,step));
    dis[st][step]=v;
}
int bfs()
{
    int ret=-1;
    memset(dis,-1,sizeof(dis));
    relax(0,0,0);
    while(!Q.empty())
    {
        int st=Q.front().fi;
        int step=Q.front().se;
        Q.pop();
        int now=dis[st][step];
        if(st==(1<<n)-1)
            ret=max(ret,now);
        if(step==t)
            continue;
        for(int i=0;i<n;i++)
        {
            if(st&(1<<i)) continue;
            relax(st|(1<<i),step+1,now+val[i][step]);
            for(int j=i+1;j<n;j++)
            {
                if(st&(1<<j)) continue;
                int ns=st,v=now;
                for(int k=0;k<n;k++)
                    if(!(st&(1<<k))&&gongxian(i,j,k))
                    {
                        ns|=1<<k;
                        v+=val[k][step];
                    }
                relax(ns,step+1,v);
            }
        }
    }
    return ret;
}
int main()
{
    int T;
    scanf("%d",&T);
    while(T--)
    {
        scanf("%d%d",&n,&t);
        for(int i=0;i<n;i++)
            scanf("%d%d%d",&px[i],&py[i],&pz[i]);
        for(int i=0;i<n;i++)
            for(int j=0;j<t;j++)
                scanf("%d",&val[i][j]);
        printf("%d\n",bfs());
    }
    return 0;
}
