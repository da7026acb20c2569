// Balloon: after each shot, keep the best total for every set of balloons left.
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

struct Point { long long x, y, z; };

// All three components of the cross product must be zero.
bool collinear(Point a, Point b, Point c) {
    Point u{b.x - a.x, b.y - a.y, b.z - a.z}, v{c.x - a.x, c.y - a.y, c.z - a.z};
    return u.y * v.z == u.z * v.y && u.z * v.x == u.x * v.z && u.x * v.y == u.y * v.x;
}

int solve(const vector<Point>& points, const vector<vector<int>>& scores, int shots) {
    // A set of balloons is a bit mask. A shot takes one balloon, or the whole line through two.
    int n = points.size();
    set<int> lines;
    for (int i = 0; i < n; i++) {
        lines.insert(1 << i);
        for (int j = 0; j < i; j++) {
            int line = 0;
            for (int k = 0; k < n; k++)
                if (collinear(points[i], points[j], points[k])) line |= 1 << k;
            lines.insert(line);
        }
    }

    int answer = -1;
    vector<int> best(1 << n, -1);  // for the balloons left, the best total so far, or -1
    best.back() = 0;
    for (int shot = 0; shot < shots; shot++) {
        vector<int> after(1 << n, -1);
        for (int left = 0; left < 1 << n; left++) {
            if (best[left] < 0) continue;
            for (int line : lines) {
                int popped = left & line, total = best[left];
                if (!popped) continue;
                for (int k = 0; k < n; k++)
                    if (popped >> k & 1) total += scores[k][shot];
                after[left ^ popped] = max(after[left ^ popped], total);
            }
        }
        best = after;
        answer = max(answer, best[0]);  // the game may end before the last shot
    }
    return answer;
}

int main() {
    int cases, n, shots;
    for (cin >> cases; cases > 0 && cin >> n >> shots; cases--) {
        vector<Point> points(n);
        vector<vector<int>> scores(n, vector<int>(shots));
        for (Point& point : points) cin >> point.x >> point.y >> point.z;
        for (vector<int>& row : scores)
            for (int& score : row) cin >> score;
        cout << solve(points, scores, shots) << '\n';
    }
}
