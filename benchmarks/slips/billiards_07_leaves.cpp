#include <bits/stdc++.h>
using namespace std;
#define forn(i, n) for (int i = 0; i < int(n); i++)
#define sz(a) int((a).size())

struct DSU {
    vector<int> p, s;
    DSU(int n) : p(n), s(n, 1) {
        iota(p.begin(), p.end(), 0);
    }
    int get(int v) {
        while (v != p[v]) v = p[v];
        return v;
    }
    bool unite(int a, int b) {
        a = get(a);
        b = get(b);
        if (a == b) return false;
        if (s[a] < s[b]) swap(a, b);
        p[b] = a;
        s[a] += s[b];
        return true;
    }
};

void solve(int n) {
    vector<int> x(n), y(n);
    forn(i, n) scanf("%d %d", &x[i], &y[i]);
    DSU d(n);
    vector<set<int>> adj(n);
    int comps = n;
    forn(i, n) forn(j, i) {
        if ((x[i] == x[j] || y[i] == y[j]) && d.unite(i, j)) {
            adj[i].insert(j);
            adj[j].insert(i);
            comps--;
        }
    }
    printf("%d\n", comps);
    queue<int> q;
    forn(i, n) if (sz(adj[i]) == 1) q.push(i);
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        if (adj[v].empty()) continue;
        int to = *adj[v].begin();
        const char *name = "UP";
        if (y[to] < y[v]) name = "DOWN";
        if (x[to] < x[v]) name = "LEFT";
        if (x[to] > x[v]) name = "RIGHT";
        printf("(%d, %d) %s\n", x[v], y[v], name);
        adj[v].clear();
        adj[to].erase(v);
        if (sz(adj[to]) == 1) {
            printf("%d %d\n", v, to);
            q.push(to);
        }
    }
}

int main() {
    int n;
    while (scanf("%d", &n) == 1) solve(n);
    return 0;
}
