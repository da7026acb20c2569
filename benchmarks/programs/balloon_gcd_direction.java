// Directions are reduced by their gcd but not by sign, so a line only runs forward from its first balloon, which is always the lower index.
import java.util.*;
public class Main {
    static int n, t; static int[][] p, s, line, memo;
    static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
    static List<Integer> dir(int a, int b) {
        int x = p[b][0]-p[a][0], y = p[b][1]-p[a][1], z = p[b][2]-p[a][2];
        int g = gcd(Math.abs(x), gcd(Math.abs(y), Math.abs(z)));
        return Arrays.asList(x / g, y / g, z / g);
    }
    static int go(int r, int left) {
        if (left == 0) return 0;
        if (r == t) return -9999;
        if (memo[r][left] != 0) return memo[r][left];
        int best = -9999;
        for (int a = 0; a < n; a++) for (int b = a; b < n; b++) {
            int m = line[a][b] & left, g = 0;
            if (m == 0) continue;
            for (int c = 0; c < n; c++) if ((m >> c & 1) > 0) g += s[c][r];
            best = Math.max(best, g + go(r + 1, left ^ m));
        }
        return memo[r][left] = best;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int T = in.nextInt(); T-- > 0; ) {
            n = in.nextInt(); t = in.nextInt();
            p = new int[n][3]; s = new int[n][t]; line = new int[n][n]; memo = new int[t][1 << n];
            for (int[] q : p) for (int i = 0; i < 3; i++) q[i] = in.nextInt();
            for (int[] q : s) for (int i = 0; i < t; i++) q[i] = in.nextInt();
            for (int a = 0; a < n; a++) for (int b = a; b < n; b++) {
                line[a][b] = 1 << a;
                for (int c = 0; c < n; c++) if (a != b && c != a && dir(a, b).equals(dir(a, c))) line[a][b] |= 1 << c;
            }
            System.out.println(Math.max(-1, go(0, (1 << n) - 1)));
        }
    }
}
