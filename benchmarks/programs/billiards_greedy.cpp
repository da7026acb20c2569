// It hits any ball that still has a neighbour, in input order.
#include <iostream>
#include <sstream>
#include <vector>
using namespace std;
int main() {
    for (int n; cin >> n; ) {
        vector<int> x(n), y(n), gone(n);
        for (int i = 0; i < n; i++) cin >> x[i] >> y[i];
        int left = n; ostringstream out;
        for (int v = 0; v < n; v++) for (int u = 0; u < n; u++)
            if (u != v && !gone[u] && (x[u] == x[v] || y[u] == y[v])) {
                out << "(" << x[v] << ", " << y[v] << ") " << (x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP") << "\n";
                gone[v] = 1; left--; break;
            }
        cout << left << "\n" << out.str();
    }
}
