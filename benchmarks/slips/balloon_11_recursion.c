#include <stdio.h>

int n, t;
int x[11], y[11], z[11];
int pts[11][5];
int memo[6][2048];

int inline3(int i, int j, int k) {
  int ax = x[j] - x[i];
  int ay = y[j] - y[i];
  int az = z[j] - z[i];
  int bx = x[k] - x[j];
  int by = y[k] - y[j];
  int bz = z[k] - z[j];
  return ax * by == ay * bx && ay * bz == az * by && ax * bz == az * bx;
}

int rec(int shot, int mask) {
  if (mask == 0) return 0;
  if (shot > t) return -1;
  if (memo[shot][mask] != -2) return memo[shot][mask];
  int best = -1;
  for (int i = 0; i < n; i++) {
    if (!(mask >> i & 1)) continue;
    int r = rec(shot + 1, mask - (1 << i));
    if (r >= 0 && r + pts[i][shot] > best) best = r + pts[i][shot];
    for (int j = i + 1; j < n; j++) {
      if (!(mask >> j & 1)) continue;
      int next = mask;
      int got = 0;
      for (int k = 0; k < n; k++) {
        if ((mask >> k & 1) && inline3(i, j, k)) {
          next -= 1 << k;
          got += pts[j][shot];
        }
      }
      r = rec(shot + 1, next);
      if (r >= 0 && r + got > best) best = r + got;
    }
  }
  memo[shot][mask] = best;
  return best;
}

int main() {
  int cases;
  scanf("%d", &cases);
  for (int c = 1; c <= cases; c++) {
    scanf("%d %d", &n, &t);
    for (int i = 0; i < n; i++) scanf("%d %d %d", &x[i], &y[i], &z[i]);
    for (int i = 0; i < n; i++)
      for (int j = 1; j <= t; j++) scanf("%d", &pts[i][j]);
    for (int j = 1; j <= t; j++)
      for (int m = 0; m < 1 << n; m++) memo[j][m] = -2;
    printf("%d\n", rec(1, (1 << n) - 1));
  }
  return 0;
}
