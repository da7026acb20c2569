import java.util.*;

public class Main {

	static Map<Integer, TreeSet<Integer>> rows;
	static Map<Integer, TreeSet<Integer>> cols;
	static Set<Long> known;
	static List<String> steps;

	static long code(int x, int y) {
		return x * 1000000000L + y;
	}

	static void tryBall(Integer x, Integer y, String word) {
		if (x == null || y == null || known.contains(code(x, y))) {
			return;
		}
		spread(x, y);
		steps.add("(" + x + ", " + y + ") " + word);
	}

	static void spread(int x, int y) {
		known.add(code(x, y));
		tryBall(rows.get(y).lower(x), y, "RIGHT");
		tryBall(rows.get(y).higher(x), y, "LEFT");
		tryBall(x, cols.get(x).lower(y), "UP");
		tryBall(x, cols.get(x).higher(y), "UP");
	}

	public static void main(String[] args) {
		new Thread(null, Main::run, "run", 1 << 24).start();
	}

	static void run() {
		Scanner input = new Scanner(System.in);
		while (input.hasNext()) {
			int n = input.nextInt();
			int[][] balls = new int[n][2];
			rows = new TreeMap<>();
			cols = new TreeMap<>();
			known = new HashSet<>();
			steps = new ArrayList<>();
			for (int[] b : balls) {
				b[0] = input.nextInt();
				b[1] = input.nextInt();
				rows.computeIfAbsent(b[1], k -> new TreeSet<>()).add(b[0]);
				cols.computeIfAbsent(b[0], k -> new TreeSet<>()).add(b[1]);
			}
			for (int[] b : balls) {
				if (!known.contains(code(b[0], b[1]))) {
					spread(b[0], b[1]);
				}
			}
			StringBuilder text = new StringBuilder();
			text.append(n - steps.size()).append("\n");
			for (String s : steps) {
				text.append(s).append("\n");
			}
			System.out.print(text);
		}
	}
}
