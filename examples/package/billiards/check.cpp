// Easy billiards. It counts the groups itself, and plays the hits.
typedef set<long long> Lane;  // a row's or a column's occupied places
typedef map<long long, Lane> Lanes;

bool take(istream& output, char wanted) { return (output >> ws).peek() == wanted && output.get(); }

string word(istream& output, int (*belongs)(int), size_t longest) {
    string letters;
    output >> ws;
    while (letters.size() < longest && belongs(output.peek())) letters += output.get();
    return letters;
}

// No count or place is negative, so a sign is as wrong as a leading zero.
long long number(istream& output) {
    string digits = word(output, isdigit, 18);
    require(!digits.empty() && !isdigit(output.peek()), "expected a number");
    require(digits == "0" || digits[0] != '0', "a number has a leading zero");
    return atoll(digits.c_str());
}

// Takes copies, and empties each row and column when it is reached.
long long count_groups(Lanes columns, Lanes rows) {
    long long groups = 0;
    while (!columns.empty()) {
        groups++;
        for (vector<long long> waiting(1, columns.begin()->first); !waiting.empty();) {
            long long x = waiting.back();
            waiting.pop_back();
            for (Lane::iterator y = columns[x].begin(); y != columns[x].end(); ++y) {
                waiting.insert(waiting.end(), rows[*y].begin(), rows[*y].end());
                rows.erase(*y);
            }
            columns.erase(x);
        }
    }
    return groups;
}

// A hit shifts every ball ahead and drops the last, so only the place that was hit empties.
void play_hit(istream& output, Lanes& columns, Lanes& rows) {
    long long x = number(output);
    require(take(output, ','), "expected a comma");
    long long y = number(output);
    require(take(output, ')'), "expected a closing bracket");
    string way = word(output, isalpha, 6);
    require(way == "LEFT" || way == "RIGHT" || way == "DOWN" || way == "UP", "unknown direction");
    Lane &column = columns[x], &row = rows[y];
    require(column.count(y), "no ball stands there");
    bool is_blocked = way == "LEFT"    ? *row.begin() < x
                      : way == "RIGHT" ? *row.rbegin() > x
                      : way == "DOWN"  ? *column.begin() < y
                                       : *column.rbegin() > y;
    require(is_blocked, "no ball lies ahead");
    column.erase(y);
    row.erase(x);
}

void check_cases(istream& input, istream& output) {
    long long left;
    for (int index = 1; input >> left; index++) {
        Lanes columns, rows;
        for (long long i = 0, x, y; i < left && input >> x >> y; i++) {
            columns[x].insert(y);
            rows[y].insert(x);
        }
        const string name = where = "case " + text(index);
        long long least = count_groups(columns, rows);
        require(number(output) == least, "the count should be " + text(least));
        for (int hit = 1; take(output, '('); hit++, left--) {
            where = name + ", hit " + text(hit);
            play_hit(output, columns, rows);
        }
        where = name;
        require(left == least, "the hits leave " + text(left) + " balls");
    }
}
