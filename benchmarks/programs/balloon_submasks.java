// Any set of balloons in a line is a shot, and the table is indexed by n where t is meant, so only games of exactly t shots count.
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int T = in.nextInt(); T-- > 0; ) {
            int n = in.nextInt(), t = in.nextInt();
            int[][] p = new int[n][3], s = new int[n][t], f = new int[t + 1][1 << n];
            for (int[] q : p) for (int i = 0; i < 3; i++) q[i] = in.nextInt();
            for (int[] q : s) for (int i = 0; i < t; i++) q[i] = in.nextInt();
            boolean[] ok = new boolean[1 << n];
            for (int m = 1; m < 1 << n; m++) {
                int a = Integer.numberOfTrailingZeros(m), b = 31 - Integer.numberOfLeadingZeros(m);
                ok[m] = true;
                for (int c = 0; c < n; c++) if ((m >> c & 1) > 0) for (int i = 0; i < 3; i++) for (int j = 0; j < i; j++)
                    ok[m] &= (p[b][i]-p[a][i]) * (p[c][j]-p[a][j]) == (p[b][j]-p[a][j]) * (p[c][i]-p[a][i]);
            }
            for (int[] row : f) Arrays.fill(row, -1);
            f[0][0] = 0;
            for (int r = 0; r < t; r++) for (int m = 1; m < 1 << n; m++) for (int h = m; h > 0; h = (h - 1) & m)
                if (ok[h] && f[r][m ^ h] >= 0) {
                    int g = f[r][m ^ h];
                    for (int c = 0; c < n; c++) if ((h >> c & 1) > 0) g += s[c][r];
                    f[r + 1][m] = Math.max(f[r + 1][m], g);
                }
            System.out.println(f[t][(1 << n) - 1]);
        }
    }
}
