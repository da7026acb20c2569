// The input validator for Easy billiards.
#include <set>
#include <utility>

#include "strict.h"

int main() {
    const int REACH = 100000000;
    do {
        std::set<std::pair<int, int>> places;
        for (int n = number(0, 2000, '\n'); n > 0; n--) {
            int x = number(0, REACH, ' '), y = number(0, REACH, '\n');
            require(places.emplace(x, y).second, "two balls share a place");
        }
    } while (!at_end());
    return VALID;
}
