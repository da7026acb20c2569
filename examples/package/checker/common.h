// A standalone checker: these helpers, a problem's rules, then a judge's way to call them.
// It keeps to C++98, since HUSTOJ compiles it with no -std option. Spacing is free.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

void check_cases(istream& input, istream& output);  // the problem's
void reject(const string& reason);                  // the judge's; it exits
string where;

string text(long long number) {
    ostringstream digits;
    digits << number;
    return digits.str();
}

void require(bool holds, const string& fault) {
    if (!holds) reject(where + ": " + fault);
}

// Every judge takes this exit code for something other than Accepted.
void fail(const string& reason) {
    cerr << "FAIL " << reason << endl;
    exit(3);
}

void check(const char* input_path, istream& output) {
    ifstream input(input_path);
    if ((input >> ws).peek() == EOF) fail("INPUT is empty or cannot be read");
    check_cases(input, output);
    require((output >> ws).peek() == EOF, "there is more output after the last case");
}
