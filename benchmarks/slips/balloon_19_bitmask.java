import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static class Point {
        long x, y, z;

        Point(long x, long y, long z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        Point minus(Point o) {
            return new Point(x - o.x, y - o.y, z - o.z);
        }

        Point cross(Point o) {
            return new Point(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
        }

        boolean isZero() {
            return x == 0 && y == 0 && z == 0;
        }
    }

    static Set<Integer> buildLines(Point[] p) {
        Set<Integer> lines = new TreeSet<>();
        for (int i = 0; i < p.length; i++) {
            lines.add(1 << i);
            for (int j = i + 1; j < p.length; j++) {
                Point dir = p[j].minus(p[i]);
                int mask = 0;
                for (int k = 0; k < p.length; k++) {
                    if (dir.cross(p[k].minus(p[i])).isZero()) {
                        mask |= 1 << k;
                    }
                }
                lines.add(mask);
            }
        }
        return lines;
    }

    static int solve(int n, int t, Point[] p, int[][] s) {
        Set<Integer> lines = buildLines(p);
        int full = (1 << n) - 1;
        int[][] dp = new int[t + 1][full + 1];
        for (int[] row : dp) {
            Arrays.fill(row, -1);
        }
        dp[0][0] = 0;
        int answer = -1;
        for (int shot = 1; shot <= t; shot++) {
            for (int done = 0; done < full; done++) {
                if (dp[shot - 1][done] == -1) {
                    continue;
                }
                for (int line : lines) {
                    int fresh = line & ~done;
                    int value = dp[shot - 1][done];
                    for (int i = 0; i < n; i++) {
                        if ((fresh & (1 << i)) != 0) {
                            value += s[i][shot - 1];
                        }
                    }
                    if (value > dp[shot][done | fresh]) {
                        dp[shot][done | fresh] = value;
                    }
                }
            }
            answer = Math.max(answer, dp[shot][full]);
        }
        return answer;
    }

    public static void main(String[] args) throws IOException {
        int tests = nextInt();
        StringBuilder out = new StringBuilder();
        for (int tc = 0; tc < tests; tc++) {
            int n = nextInt();
            int t = nextInt();
            Point[] p = new Point[n];
            for (int i = 0; i < n; i++) {
                p[i] = new Point(nextInt(), nextInt(), nextInt());
            }
            int[][] s = new int[n][t];
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < t; j++) {
                    s[i][j] = nextInt();
                }
            }
            out.append(solve(n, t, p, s)).append("\n");
        }
        System.out.print(out);
    }
}
