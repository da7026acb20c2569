#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Hit {
    int x, y;
    string way;
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    while (cin >> n && n) {
        vector<int> xs(n), ys(n);
        for (int i = 0; i < n; i++) {
            cin >> xs[i] >> ys[i];
        }
        vector<char> reached(n, 0);
        stack<Hit> hits;
        int remain = 0;
        for (int s = 0; s < n; s++) {
            if (reached[s]) continue;
            remain++;
            queue<int> q;
            q.push(s);
            reached[s] = 1;
            while (!q.empty()) {
                int cur = q.front();
                q.pop();
                for (int k = 0; k < n; k++) {
                    if (reached[k]) continue;
                    if (xs[k] == xs[cur]) {
                        hits.push({xs[k], ys[k], ys[k] < ys[cur] ? "UP" : "DOWN"});
                    } else if (ys[k] == ys[cur]) {
                        hits.push({xs[k], ys[k], xs[k] < xs[cur] ? "RIGHT" : "LEFT"});
                    } else {
                        continue;
                    }
                    reached[k] = 1;
                    q.push(k);
                }
            }
        }
        cout << remain << "\n";
        while (!hits.empty()) {
            Hit h = hits.top();
            hits.pop();
            cout << "(" << h.x << ", " << h.y << ") " << h.way << "\n";
        }
    }
    return 0;
}
