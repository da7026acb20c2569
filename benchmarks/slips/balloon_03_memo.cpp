#include <bits/stdc++.h>
#define FOR(i,n) for(int i=0;i<(n);++i)
#define CLR(a,v) memset(a,v,sizeof(a))
using namespace std;
const int NEG=-1000000;
int n,t;
long long a[10][3];
int w[10][4],ln[10][10];
int f[5][1024];
bool seen[5][1024];

int gain(int m,int k){
	int r=0;
	FOR(i,n) if(m&(1<<i)) r+=w[i][k];
	return r;
}
int go(int k,int m){
	if(!m) return 0;
	if(k==t) return NEG;
	if(seen[k][m]) return f[k][m];
	seen[k][m]=true;
	int r=NEG;
	FOR(i,n) if(m>>i&1){
		FOR(j,i+1) if(m>>j&1){
			int h=ln[i][j]&m;
			r=max(r,gain(h,k)+go(k+1,m^h));
		}
	}
	return f[k][m]=r;
}
bool same(int i,int j,int k){
	FOR(c,3){
		int d=(c+1)%3;
		if((a[j][c]-a[i][c])*(a[k][d]-a[i][d])!=(a[j][d]-a[i][d])*(a[k][c]-a[i][c]))
			return false;
	}
	return true;
}
void solve(){
	cin>>n>>t;
	FOR(i,n) FOR(c,3) cin>>a[i][c];
	FOR(i,n) FOR(j,t) cin>>w[i][j];
	CLR(seen,0);
	FOR(i,n){
		ln[i][i]=1<<i;
		FOR(j,i){
			FOR(k,n){
				if(same(i,j,k)) ln[i][j]|=1<<k;
			}
		}
	}
	int r=go(0,(1<<n)-1);
	cout<<(r<0?-1:r)<<"\n";
}
int main(){
	ios::sync_with_stdio(false);
	int T;
	cin>>T;
	while(T--) solve();
}
