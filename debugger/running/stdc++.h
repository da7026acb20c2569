// Stands in for <bits/stdc++.h>. Its first part, which is all that most programs use, halves the
// sanitized build. The whole serves compilers that lack the real one, such as Apple's.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#ifndef TRICKSHOT_FEW_HEADERS
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstdarg>
#include <forward_list>
#include <fstream>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <random>
#include <regex>
#include <string_view>
#include <type_traits>
#include <utility>
#include <valarray>
#include <variant>
#if __cplusplus >= 202002L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif
#endif
