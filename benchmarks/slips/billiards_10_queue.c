#include <stdio.h>
#include <string.h>
#define N 2048

struct ball {
	int x, y;
};

static struct ball b[N];
static int seen[N], from[N], q[N];

static const char *toward(struct ball s, struct ball t)
{
	if (s.y == t.y)
		return t.x < s.x ? "LEFT" : "RIGHT";
	return t.y < s.y ? "DOWN" : "UP";
}

int main(void)
{
	int n;

	while (scanf("%d", &n) == 1) {
		int front = 0, rear = 0, roots = 0;

		for (int i = 0; i < n; i++)
			scanf("%d%d", &b[i].x, &b[i].y);
		memset(seen, 0, n);
		for (int i = 0; i < n; i++) {
			if (seen[i])
				continue;
			roots++;
			seen[i] = 1;
			from[i] = -1;
			q[rear++] = i;
			while (front < rear) {
				int u = q[front++];
				for (int j = 0; j < n; j++) {
					if (!seen[j] && (b[j].x == b[u].x || b[j].y == b[u].y)) {
						seen[j] = 1;
						from[j] = u;
						q[rear++] = j;
					}
				}
			}
		}
		printf("%d\n", roots);
		while (rear--) {
			int u = q[rear];
			if (from[u] >= 0)
				printf("(%d, %d) %s\n", b[u].x, b[u].y, toward(b[u], b[from[u]]));
		}
	}
	return 0;
}
