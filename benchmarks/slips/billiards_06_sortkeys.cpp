#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define all(c) c.begin(), c.end()

const int BASE = 100000001;
int n;
int c[2][2003];
int nb[2003][4];
int mark[2003];
string word[4] = {"UP", "DOWN", "RIGHT", "LEFT"};
vector<string> lines;

void connect(int axis)
{
	vector<pair<ll, int>> v;
	for (int i = 1; i <= n; i++)
	{
		ll key = c[axis][i] * BASE + c[1 - axis][i];
		v.push_back({key, i});
	}
	sort(all(v));
	for (int i = 0; i + 1 < n; i++)
	{
		int lo = v[i].second;
		int hi = v[i + 1].second;
		if (c[axis][lo] != c[axis][hi])
			continue;
		nb[hi][axis * 2] = lo;
		nb[lo][axis * 2 + 1] = hi;
	}
}

void walk(int u)
{
	mark[u] = 1;
	for (int d = 0; d < 4; d++)
	{
		int w = nb[u][d];
		if (w && !mark[w])
		{
			walk(w);
			lines.push_back("(" + to_string(c[0][w]) + ", " + to_string(c[1][w]) + ") " + word[d]);
		}
	}
}

int main()
{
	while (cin >> n)
	{
		for (int i = 1; i <= n; i++)
			cin >> c[0][i] >> c[1][i];
		memset(nb, 0, sizeof nb);
		memset(mark, 0, sizeof mark);
		lines.clear();
		connect(0);
		connect(1);
		int k = 0;
		for (int i = 1; i <= n; i++)
			if (!mark[i])
			{
				walk(i);
				k++;
			}
		cout << k << "\n";
		for (auto &s : lines)
			cout << s << "\n";
	}
}
