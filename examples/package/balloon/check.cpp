// Balloon, within the judge's limits. It finds the best total itself: some judges give no ANSWER.
struct Point { long long x, y, z; };

bool collinear(Point a, Point b, Point c) {
    Point u = {b.x - a.x, b.y - a.y, b.z - a.z}, v = {c.x - a.x, c.y - a.y, c.z - a.z};
    return u.y * v.z == u.z * v.y && u.z * v.x == u.x * v.z && u.x * v.y == u.y * v.x;
}

// Reads one case. A set of balloons is a bit mask.
int best_total(istream& input) {
    int n, shots;
    input >> n >> shots;
    vector<Point> points(n);
    vector<int> lines;
    for (int i = 0; i < n; i++) input >> points[i].x >> points[i].y >> points[i].z;
    for (int i = 0; i < n; i++) {
        lines.push_back(1 << i);
        for (int j = 0; j < i; j++) {
            lines.push_back(0);
            for (int k = 0; k < n; k++)
                lines.back() |= collinear(points[i], points[j], points[k]) << k;
        }
    }
    vector<vector<int> > earned(shots, vector<int>(1 << n));  // by each shot, for each set
    for (int i = 0; i < n; i++)
        for (int shot = 0, score; shot < shots && input >> score; shot++)
            for (int rest = 0; rest < 1 << i; rest++)
                earned[shot][rest | 1 << i] = earned[shot][rest] + score;

    vector<int> best(1 << n, -1);  // for the balloons left, what the later shots can earn
    best[0] = 0;
    for (int shot = shots - 1; shot >= 0; shot--)
        for (int left = (1 << n) - 1; left > 0; left--) {
            best[left] = -1;
            for (size_t i = 0; i < lines.size(); i++) {
                int popped = left & lines[i];
                if (popped && best[left ^ popped] >= 0)
                    best[left] = max(best[left], earned[shot][popped] + best[left ^ popped]);
            }
        }
    return best.back();
}

void check_cases(istream& input, istream& output) {
    int cases;
    input >> cases;
    for (int index = 1; index <= cases; index++) {
        string best = text(best_total(input)), printed;
        output >> printed;
        where = "case " + text(index);
        require(printed == best, "the answer should be " + best);
    }
}
