import java.io.*;
import java.util.*;

public class Main {
    static class Ball {
        int x;
        int y;
        boolean seen;
        Ball target;

        Ball(int x, int y) {
            this.x = x;
            this.y = y;
        }

        boolean linked(Ball o) {
            return this != o && (x == o.x || y == o.y);
        }

        String direction() {
            if (target.x > x) {
                return "RIGHT";
            }
            if (target.x < x) {
                return "LEFT";
            }
            if (target.y > y) {
                return "UP";
            }
            return "DOWN";
        }
    }

    static class Table {
        Ball[] balls;
        Deque<Ball> hits = new ArrayDeque<>();

        Table(Ball[] balls) {
            this.balls = balls;
        }

        void explore(Ball start) {
            Queue<Ball> queue = new LinkedList<>();
            queue.add(start);
            while (!queue.isEmpty()) {
                Ball cur = queue.poll();
                for (Ball b : balls) {
                    if (!b.seen && cur.linked(b)) {
                        b.seen = true;
                        b.target = cur;
                        hits.push(b);
                        queue.add(b);
                    }
                }
            }
        }

        int countGroups() {
            int groups = 0;
            for (Ball b : balls) {
                if (!b.seen) {
                    explore(b);
                    groups++;
                }
            }
            return groups;
        }

        void print(PrintWriter out) {
            out.println(countGroups());
            while (!hits.isEmpty()) {
                Ball b = hits.pop();
                out.println("(" + b.x + ", " + b.y + ") " + b.direction());
            }
        }
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        while (in.nextToken() != StreamTokenizer.TT_EOF) {
            int n = (int) in.nval;
            Ball[] balls = new Ball[n];
            for (int i = 0; i < n; i++) {
                in.nextToken();
                int x = (int) in.nval;
                in.nextToken();
                int y = (int) in.nval;
                balls[i] = new Ball(x, y);
            }
            new Table(balls).print(out);
        }
        out.flush();
    }
}
