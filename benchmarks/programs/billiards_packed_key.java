// Visited balls are kept in a set under the key x * 10000 + y.
import java.util.*;
public class Main {
    static int[][] p; static Set<Integer> seen; static StringBuilder out;
    static boolean fresh(int[] b) { return seen.add(b[0] * 10000 + b[1]); }
    static void dfs(int[] a) {
        for (int[] b : p) if ((a[0] == b[0] || a[1] == b[1]) && fresh(b)) {
            dfs(b);
            out.append("(" + b[0] + ", " + b[1] + ") " + (a[0] < b[0] ? "LEFT" : a[0] > b[0] ? "RIGHT" : a[1] < b[1] ? "DOWN" : "UP") + "\n");
        }
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            p = new int[in.nextInt()][]; seen = new HashSet<>(); out = new StringBuilder();
            for (int i = 0; i < p.length; i++) p[i] = new int[]{in.nextInt(), in.nextInt()};
            int count = 0;
            for (int[] a : p) if (fresh(a)) { count++; dfs(a); }
            System.out.print(count + "\n" + out);
        }
    }
}
