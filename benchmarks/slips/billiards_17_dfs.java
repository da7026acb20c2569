import java.util.*;

public class Main {
    static List<Integer> xs = new ArrayList<>();
    static List<Integer> ys = new ArrayList<>();
    static boolean[] visited;
    static StringBuilder moves;

    static void dfs(int u) {
        visited[u] = true;
        for (int v = 0; v < xs.size(); v++) {
            if (visited[v]) {
                continue;
            }
            String dir = null;
            if (ys.get(u).equals(ys.get(v))) {
                dir = xs.get(v) < xs.get(u) ? "RIGHT" : "LEFT";
            } else if (xs.get(u) == xs.get(v)) {
                dir = ys.get(v) < ys.get(u) ? "UP" : "DOWN";
            }
            if (dir != null) {
                dfs(v);
                moves.append("(" + xs.get(v) + ", " + ys.get(v) + ") " + dir + "\n");
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNextInt()) {
            int n = sc.nextInt();
            xs.clear();
            ys.clear();
            for (int i = 0; i < n; i++) {
                xs.add(sc.nextInt());
                ys.add(sc.nextInt());
            }
            visited = new boolean[n];
            moves = new StringBuilder();
            int count = 0;
            for (int i = 0; i < n; i++) {
                if (!visited[i]) {
                    count++;
                    dfs(i);
                }
            }
            System.out.println(count);
            System.out.print(moves);
        }
    }
}
