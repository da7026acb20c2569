// Reads standard input in the judge's strict format. Exits with 43 at the first fault.
#include <cstdio>
#include <cstdlib>

const int VALID = 42, INVALID = 43;
static int line = 1;  // of the last number read
static bool line_ended = false;

inline void require(bool holds, const char* fault) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n", line, fault);
    exit(INVALID);
}

inline bool at_end() { return ungetc(getchar(), stdin) == EOF; }

// A number with no plus sign or leading zero, then exactly the space or newline `after`.
inline int number(int low, int high, char after) {
    line += line_ended;
    line_ended = after == '\n';
    int c = getchar(), digits = 0;
    bool negative = c == '-';
    if (negative) c = getchar();
    long long value = 0;
    for (; c >= '0' && c <= '9' && digits < 18; c = getchar(), digits++) {
        require(value > 0 || digits == 0, "a leading zero");
        value = value * 10 + (c - '0');
    }
    require(digits > 0 && !(negative && value == 0), "expected a number");
    if (negative) value = -value;
    require(low <= value && value <= high, "a number is outside its limits");
    require(c == after, after == ' ' ? "expected one space" : "expected the end of the line");
    return value;
}
