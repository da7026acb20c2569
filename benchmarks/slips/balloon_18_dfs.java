import java.util.Scanner;

public class Main {
    static int n, t, best;
    static long[][] pos;
    static int[][] score;

    static boolean sameLine(int a, int b, int c) {
        long[] u = new long[3];
        long[] v = new long[3];
        for (int d = 0; d < 3; d++) {
            u[d] = pos[b][d] - pos[a][d];
            v[d] = pos[c][d] - pos[a][d];
        }
        return u[0] * v[1] == u[1] * v[0] && u[0] * v[2] == u[2] * v[0] && u[1] * v[2] == u[2] * v[1];
    }

    static void dfs(boolean[] popped, int count, int shot, int total) {
        if (count == n) {
            best = Math.max(best, total);
            return;
        }
        if (shot >= t) {
            return;
        }
        for (int i = 0; i < n; i++) {
            if (popped[i]) {
                continue;
            }
            popped[i] = true;
            dfs(popped, count + 1, shot + 1, total + score[i][shot]);
            popped[i] = false;
            for (int j = i + 1; j < n; j++) {
                if (popped[j]) {
                    continue;
                }
                boolean[] next = popped;
                int c = count;
                int sum = total;
                for (int k = 0; k < n; k++) {
                    if (!next[k] && sameLine(i, j, k)) {
                        next[k] = true;
                        c++;
                        sum += score[k][shot];
                    }
                }
                dfs(next, c, shot + 1, sum);
            }
            if (shot == t - 1) {
                break;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        while (cases-- > 0) {
            n = in.nextInt();
            t = in.nextInt();
            pos = new long[n][3];
            score = new int[n][t];
            for (int i = 0; i < n; i++) {
                for (int d = 0; d < 3; d++) {
                    pos[i][d] = in.nextLong();
                }
            }
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < t; j++) {
                    score[i][j] = in.nextInt();
                }
            }
            best = -1;
            dfs(new boolean[n], 0, 0, 0);
            System.out.println(best);
        }
    }
}
