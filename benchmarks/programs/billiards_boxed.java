// Coordinates are Integer objects, compared with ==.
import java.util.*;
public class Main {
    static List<Integer> x, y; static boolean[] seen; static StringBuilder out;
    static void dfs(int u) {
        seen[u] = true;
        for (int v = 0; v < seen.length; v++) if (!seen[v] && (x.get(u) == x.get(v) || y.get(u) == y.get(v))) {
            dfs(v);
            String d = x.get(u) < x.get(v) ? "LEFT" : x.get(u) > x.get(v) ? "RIGHT" : y.get(u) < y.get(v) ? "DOWN" : "UP";
            out.append("(").append(x.get(v)).append(", ").append(y.get(v)).append(") ").append(d).append("\n");
        }
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt(), c = 0;
            x = new ArrayList<>(); y = new ArrayList<>(); seen = new boolean[n]; out = new StringBuilder();
            for (int i = 0; i < n; i++) { x.add(in.nextInt()); y.add(in.nextInt()); }
            for (int i = 0; i < n; i++) if (!seen[i]) { c++; dfs(i); }
            System.out.print(c + "\n" + out);
        }
    }
}
