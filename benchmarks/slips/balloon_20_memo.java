import java.util.*;

public class Main
{
    static int n, t;
    static int[] x = new int[10], y = new int[10], z = new int[10];
    static int[][] w = new int[10][5];
    static HashMap<Integer, Integer> memo = new HashMap<Integer, Integer>();

    static int lineMask(int a, int b)
    {
        if (a == b)
            return 1 << a;
        int dx = x[b] - x[a], dy = y[b] - y[a], dz = z[b] - z[a];
        int m = 0;
        for (int c = 0; c < n; c++)
        {
            int ex = x[c] - x[a], ey = y[c] - y[a], ez = z[c] - z[a];
            if (dx * ey == dy * ex && dy * ez == dz * ey && dz * ex == dx * ez)
                m |= 1 << c;
        }
        return m;
    }

    static int f(int mask, int shot)
    {
        if (mask == 0)
            return 0;
        if (shot > t)
            return -1;
        int key = mask + t + shot;
        if (memo.containsKey(key))
            return memo.get(key);
        int res = -1;
        for (int a = 0; a < n; a++)
            for (int b = a; b < n; b++)
            {
                if ((mask >> a & 1) == 0 || (mask >> b & 1) == 0)
                    continue;
                int hit = lineMask(a, b) & mask;
                int v = f(mask ^ hit, shot + 1);
                if (v < 0)
                    continue;
                for (int c = 0; c < n; c++)
                    if ((hit >> c & 1) == 1)
                        v += w[c][shot];
                res = Math.max(res, v);
            }
        memo.put(key, res);
        return res;
    }

    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        for (int T = sc.nextInt(); T > 0; T--)
        {
            n = sc.nextInt();
            t = sc.nextInt();
            for (int i = 0; i < n; i++)
            {
                x[i] = sc.nextInt();
                y[i] = sc.nextInt();
                z[i] = sc.nextInt();
            }
            for (int i = 0; i < n; i++)
                for (int j = 1; j <= t; j++)
                    w[i][j] = sc.nextInt();
            memo.clear();
            System.out.println(f((1 << n) - 1, 1));
        }
    }
}
