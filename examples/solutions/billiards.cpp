// Easy billiards: one ball of each group stays.
//
// A hit empties only the place that was hit. So grow a tree in each group of balls linked by rows
// and columns, and hit every ball toward its parent, latest first: the parent is still there.
#include <cstdio>
#include <vector>
using namespace std;

struct Ball { int x, y, parent = -1; };

const char* toward(Ball from, Ball to) {
    if (from.x == to.x) return to.y < from.y ? "DOWN" : "UP";
    return to.x < from.x ? "LEFT" : "RIGHT";
}

int main() {
    int n;
    while (scanf("%d", &n) == 1) {  // 0 is a case too
        vector<Ball> balls(n);
        for (Ball& ball : balls)
            if (scanf("%d %d", &ball.x, &ball.y) != 2) return 1;

        int groups = 0;
        vector<int> found;  // every ball, in order of discovery; its tail is the search's queue
        for (int root = 0; root < n; root++) {
            if (balls[root].parent >= 0) continue;
            groups++;
            balls[root].parent = root;
            found.push_back(root);
            for (size_t at = found.size() - 1; at < found.size(); at++) {
                Ball from = balls[found[at]];
                for (int i = 0; i < n; i++) {
                    if (balls[i].parent < 0 && (balls[i].x == from.x || balls[i].y == from.y)) {
                        balls[i].parent = found[at];
                        found.push_back(i);
                    }
                }
            }
        }

        printf("%d\n", groups);
        for (int at = n - 1; at >= 0; at--) {
            Ball ball = balls[found[at]];
            if (ball.parent != found[at])
                printf("(%d, %d) %s\n", ball.x, ball.y, toward(ball, balls[ball.parent]));
        }
    }
}
