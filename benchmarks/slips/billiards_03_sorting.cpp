#include <bits/stdc++.h>
using namespace std;

#define REP(i, n) for (int i = 0; i < (n); ++i)
#define FOR(i, a, b) for (int i = (a); i <= (b); ++i)
#define MEM(a, v) memset(a, v, sizeof(a))
typedef long long LL;

const int MAXN = 2005;
const int MAXM = MAXN * 2;
const char *NAME[4] = {"LEFT", "RIGHT", "DOWN", "UP"};

struct Node {
    int x, y, id;
} a[MAXN], b[MAXN];

struct Edge {
    int to, nxt, dir;
} e[MAXM];

int head[MAXN], tot;
int n;
bool vis[MAXN];
vector<pair<int, int> > res;

bool cmpx(const Node &p, const Node &q) {
    if (p.x != q.x) return p.x < q.x;
    return p.y < q.y;
}

bool cmpy(const Node &p, const Node &q) {
    if (p.y != q.y) return p.y < q.y;
    return p.x < q.x;
}

void init() {
    MEM(head, -1);
    MEM(vis, 0);
    tot = 0;
    res.clear();
}

void addEdge(int u, int v, int d) {
    e[tot].to = v;
    e[tot].dir = d;
    e[tot].nxt = head[u];
    head[u] = tot++;
}

void build() {
    sort(b, b + n, cmpx);
    FOR(i, 1, n - 1) {
        if (b[i].x == b[i - 1].x) {
            addEdge(b[i].id, b[i - 1].id, 2);
            addEdge(b[i - 1].id, b[i].id, 3);
        }
    }
    sort(b, b + n, cmpy);
    FOR(i, 1, n - 1) {
        if (b[i].y == b[i - 1].y) {
            addEdge(b[i].id, b[i - 1].id, 0);
            addEdge(b[i - 1].id, b[i].id, 1);
        }
    }
}

void dfs(int u) {
    vis[u] = true;
    for (int i = head[u]; i != -1; i = e[i].nxt) {
        int v = e[i].to;
        if (vis[v]) continue;
        dfs(v);
        res.push_back(make_pair(v, e[i].dir ^ 1));
    }
}

int main() {
    while (scanf("%d", &n) != EOF) {
        init();
        REP(i, n) {
            scanf("%d%d", &a[i].x, &a[i].y);
            a[i].id = i;
            b[i] = a[i];
        }
        build();
        int ans = 0;
        REP(i, n) {
            if (vis[i]) continue;
            ++ans;
            dfs(i);
        }
        printf("%d\n", ans);
        REP(i, (int)res.size()) {
            int v = res[i].first;
            printf("(%d, %d) %s\n", a[v].x, a[v].y, NAME[res[i].second]);
        }
    }
    return 0;
}
