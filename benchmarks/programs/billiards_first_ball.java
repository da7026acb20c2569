// It takes the first ball without checking that N is not 0.
import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        while (in.nextToken() != StreamTokenizer.TT_EOF) {
            int n = (int) in.nval, count = 0;
            LinkedList<int[]> rest = new LinkedList<>(); Deque<String> hits = new ArrayDeque<>();
            for (int i = 0; i < n; i++) { in.nextToken(); int x = (int) in.nval; in.nextToken(); rest.add(new int[]{x, (int) in.nval}); }
            do {
                Deque<int[]> queue = new ArrayDeque<>(); queue.add(rest.removeFirst()); count++;
                while (!queue.isEmpty()) {
                    int[] a = queue.poll();
                    for (Iterator<int[]> it = rest.iterator(); it.hasNext(); ) {
                        int[] b = it.next();
                        if (a[0] != b[0] && a[1] != b[1]) continue;
                        it.remove(); queue.add(b);
                        hits.push("(" + b[0] + ", " + b[1] + ") " + (a[0] < b[0] ? "LEFT" : a[0] > b[0] ? "RIGHT" : a[1] < b[1] ? "DOWN" : "UP"));
                    }
                }
            } while (!rest.isEmpty());
            hits.push("" + count);
            System.out.println(String.join("\n", hits));
        }
    }
}
