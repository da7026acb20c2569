import java.io.*;
import java.util.*;

public class Main {
    static int[] f, x, y;
    static ArrayList<ArrayList<Integer>> g;
    static StringBuilder sb = new StringBuilder();

    static int root(int a) {
        if (f[a] != a)
            f[a] = root(f[a]);
        return f[a];
    }

    static void knock(int u, int p) {
        for (int v : g.get(u)) {
            if (v == p)
                continue;
            knock(v, u);
            sb.append('(').append(x[v]).append(", ").append(y[v]).append(") ");
            if (x[u] == x[v])
                sb.append(y[u] < y[v] ? "DOWN" : "UP");
            else
                sb.append(x[u] < x[v] ? "LEFT" : "RIGHT");
            sb.append('\n');
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = br.readLine()) != null) {
            line = line.trim();
            if (line.isEmpty())
                continue;
            int n = Integer.parseInt(line);
            f = new int[n + 1];
            x = new int[n + 1];
            y = new int[n + 1];
            g = new ArrayList<>();
            g.add(null);
            for (int i = 1; i <= n; i++) {
                StringTokenizer tk = new StringTokenizer(br.readLine());
                x[i] = Integer.parseInt(tk.nextToken());
                y[i] = Integer.parseInt(tk.nextToken());
                f[i] = i;
                g.add(new ArrayList<>());
            }
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j < i; j++) {
                    if (x[i] != x[j] && y[i] != y[j])
                        continue;
                    if (root(i) != root(j)) {
                        f[root(i)] = root(j);
                        g.get(i).add(j);
                        g.get(j).add(i);
                    }
                }
            }
            List<Integer> roots = new ArrayList<>();
            for (int i = 1; i < n; i++)
                if (f[i] == i)
                    roots.add(i);
            sb.append(roots.size()).append('\n');
            for (int r : roots)
                knock(r, 0);
        }
        System.out.print(sb);
    }
}
