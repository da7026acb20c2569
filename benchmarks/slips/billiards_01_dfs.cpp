#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define rep(i,n) for(int i=0;i<(int)(n);i++)
const int N=2005;
int n,x[N],y[N];
bool vis[N];
vector<pair<int,int> > ops;

const char* dir(int from,int to){
    if(x[from]==x[to]) return y[to]>y[from]?"UP":"DOWN";
    return x[to]>x[from]?"RIGHT":"LEFT";
}

void dfs(int u){
    vis[u]=true;
    rep(v,n){
        if(vis[v]) continue;
        if(x[u]==x[v]||y[u]==y[v]){
            ops.pb({v,u});
            dfs(v);
        }
    }
}

int main(){
    while(~scanf("%d",&n)){
        rep(i,n) scanf("%d%d",x+i,y+i);
        memset(vis,0,sizeof vis);
        ops.clear();
        int cnt=0;
        rep(i,n){
            if(!vis[i]){
                cnt++;
                dfs(i);
            }
        }
        printf("%d\n",cnt);
        for(auto e:ops){
            printf("(%d, %d) %s\n",x[e.first],y[e.first],dir(e.first,e.second));
        }
    }
    return 0;
}
