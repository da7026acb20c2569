#include <bits/stdc++.h>
#define fi first
#define se second
#define eb emplace_back
using namespace std;
typedef pair<int, int> pii;

int n;
pii p[2020];
int par[2020];
map<int, vector<int>> row, col;
vector<int> order;

void go(int u) {
  for (int v : row[p[u].se]) {
    if (par[v] == -1) {
      par[v] = u;
      go(v);
    }
  }
  for (int v : col[p[u].fi]) {
    if (par[v] == -1) {
      par[v] = u;
      go(v);
    }
  }
  if (par[u] != u) order.eb(u);
}

int main() {
  while (cin >> n) {
    row.clear();
    order.clear();
    for (int i = 0; i < n; i++) {
      cin >> p[i].fi >> p[i].se;
      col[p[i].fi].eb(i);
      row[p[i].se].eb(i);
      par[i] = -1;
    }
    for (int i = 0; i < n; i++) {
      if (par[i] == -1) {
        par[i] = i;
        go(i);
      }
    }
    cout << n - order.size() << '\n';
    for (int u : order) {
      pii a = p[u], b = p[par[u]];
      string s;
      if (a.se == b.se) s = a.fi > b.fi ? "LEFT" : "RIGHT";
      else s = a.se > b.se ? "DOWN" : "UP";
      cout << '(' << a.fi << ", " << a.se << ") " << s << '\n';
    }
  }
}
