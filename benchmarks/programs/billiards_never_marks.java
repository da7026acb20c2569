// The search never marks the balls that it queues, so two linked balls queue each other for ever.
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt(), count = 0;
            int[] x = new int[n], y = new int[n], parent = new int[n]; boolean[] seen = new boolean[n];
            for (int i = 0; i < n; i++) { x[i] = in.nextInt(); y[i] = in.nextInt(); }
            Set<Integer> order = new LinkedHashSet<>();
            for (int r = 0; r < n; r++) if (!seen[r]) {
                count++; seen[r] = true;
                TreeSet<Integer> queue = new TreeSet<>(); queue.add(r);
                while (!queue.isEmpty()) {
                    int u = queue.pollFirst();
                    for (int v = 0; v < n; v++) if (v != u && !seen[v] && (x[u] == x[v] || y[u] == y[v])) { queue.add(v); if (order.add(v)) parent[v] = u; }
                }
                for (int v : order) seen[v] = true;
            }
            System.out.println(count);
            List<Integer> list = new ArrayList<>(order); Collections.reverse(list);
            for (int v : list) { int u = parent[v];
                System.out.println("(" + x[v] + ", " + y[v] + ") " + (x[u] < x[v] ? "LEFT" : x[u] > x[v] ? "RIGHT" : y[u] < y[v] ? "DOWN" : "UP")); }
        }
    }
}
