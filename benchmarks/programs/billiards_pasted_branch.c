/* The branch for a column was copied from that for a row, and still compares x. */
#include <stdio.h>
struct { int x, y, seen; } b[2001];
int n;
void walk(int u, int say) {
    b[u].seen = say + 1;
    for (int v = 0; v < n; v++) if (b[v].seen <= say && (b[u].x == b[v].x || b[u].y == b[v].y)) {
        walk(v, say);
        if (!say) continue;
        printf("(%d, %d) ", b[v].x, b[v].y);
        if (b[u].y == b[v].y) puts(b[u].x < b[v].x ? "LEFT" : "RIGHT");
        else puts(b[u].x < b[v].x ? "DOWN" : "UP");
    }
}
int main() {
    while (scanf("%d", &n) == 1) {
        int c = 0;
        for (int i = 0; i < n; i++) scanf("%d%d", &b[i].x, &b[i].y), b[i].seen = 0;
        for (int i = 0; i < n; i++) if (!b[i].seen) c++, walk(i, 0);
        printf("%d\n", c);
        for (int i = 0; i < n; i++) if (b[i].seen < 2) walk(i, 1);
    }
    return 0;
}
