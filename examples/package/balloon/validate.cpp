// The input validator for Balloon.
#include <set>
#include <tuple>

#include "strict.h"

int main() {
    const int REACH = 5000;
    for (int cases = number(1, 20, '\n'); cases > 0; cases--) {
        int n = number(5, 10, ' '), shots = number(1, 4, '\n');
        std::set<std::tuple<int, int, int>> places;
        for (int i = 0; i < n; i++) {
            int x = number(-REACH, REACH, ' '), y = number(-REACH, REACH, ' ');
            int z = number(-REACH, REACH, '\n');
            require(places.emplace(x, y, z).second, "two balloons share a place");
        }
        for (int i = 0; i < n; i++)
            for (int shot = 1; shot <= shots; shot++) number(0, 10, shot < shots ? ' ' : '\n');
    }
    require(at_end(), "there is more input after the last case");
    return VALID;
}
