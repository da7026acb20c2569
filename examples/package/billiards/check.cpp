// The output validator for Easy billiards: check INPUT ANSWER FEEDBACK_DIR < OUTPUT.
// It counts the groups itself, so ANSWER is not read. Spacing is free.
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int ACCEPTED = 42, REJECTED = 43;
using Lanes = map<long long, set<long long>>;  // each row's or column's occupied places
string feedback, where;

void require(bool holds, const string& fault) {
    if (holds) return;
    ofstream(feedback + "/judgemessage.txt") << where << ": " << fault << endl;
    exit(REJECTED);
}

bool take(char wanted) { return (cin >> ws).peek() == wanted && cin.get(); }

string word(int (*belongs)(int), size_t longest) {
    string text;
    while (text.size() < longest && belongs(cin.peek())) text += cin.get();
    return text;
}

// No count or place is negative, so a sign is as wrong as a leading zero.
long long number() {
    cin >> ws;
    string digits = word(isdigit, 18);
    require(!digits.empty() && !isdigit(cin.peek()), "expected a number");
    require(digits == "0" || digits[0] != '0', "a number has a leading zero");
    return stoll(digits);
}

// Takes copies, and empties each row and column when it is reached.
long long count_groups(Lanes columns, Lanes rows) {
    long long groups = 0;
    while (!columns.empty()) {
        groups++;
        for (vector<long long> waiting{columns.begin()->first}; !waiting.empty();) {
            long long x = waiting.back();
            waiting.pop_back();
            for (long long y : columns[x]) {
                waiting.insert(waiting.end(), rows[y].begin(), rows[y].end());
                rows.erase(y);
            }
            columns.erase(x);
        }
    }
    return groups;
}

// A hit shifts every ball ahead and drops the last, so only the place that was hit empties.
void play_hit(Lanes& columns, Lanes& rows) {
    long long x = number();
    require(take(','), "expected a comma");
    long long y = number();
    require(take(')'), "expected a closing bracket");
    cin >> ws;
    string way = word(isalpha, 6);
    require(way == "LEFT" || way == "RIGHT" || way == "DOWN" || way == "UP", "unknown direction");
    set<long long> &column = columns[x], &row = rows[y];
    require(column.count(y), "no ball stands there");
    bool is_blocked = way == "LEFT"    ? *row.begin() < x
                      : way == "RIGHT" ? *row.rbegin() > x
                      : way == "DOWN"  ? *column.begin() < y
                                       : *column.rbegin() > y;
    require(is_blocked, "no ball lies ahead");
    column.erase(y);
    row.erase(x);
}

int main(int argc, char** argv) {
    ifstream input(argc > 3 ? argv[1] : "");
    if (!input) {
        cerr << "usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT" << endl;
        return 1;
    }
    ios::sync_with_stdio(false);
    feedback = argv[3];
    long long left;
    for (int index = 1; input >> left; index++) {
        Lanes columns, rows;
        for (long long i = 0, x, y; i < left && input >> x >> y; i++) {
            columns[x].insert(y);
            rows[y].insert(x);
        }
        const string name = where = "case " + to_string(index);
        long long least = count_groups(columns, rows);
        require(number() == least, "the count should be " + to_string(least));
        for (int hit = 1; take('('); hit++, left--) {
            where = name + ", hit " + to_string(hit);
            play_hit(columns, rows);
        }
        where = name;
        require(left == least, "the hits leave " + to_string(left) + " balls");
    }
    require((cin >> ws).peek() == EOF, "there is more output after the last case");
    return ACCEPTED;
}
