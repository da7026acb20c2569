// Stands in for <bits/stdc++.h>. Its first part, which is all that most programs use, halves the
// sanitized build. The whole serves compilers that lack the real one, such as Apple's.
#include <algorithm>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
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
#include <vector>
#if __cplusplus >= 201103L
#include <array>
#include <cstdint>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif
#ifndef TRICKSHOT_FEW_HEADERS
#include <complex>
#include <cstdarg>
#include <fstream>
#include <iterator>
#include <limits>
#include <memory>
#include <utility>
#include <valarray>
#if __cplusplus >= 201103L
#include <chrono>
#include <cinttypes>
#include <forward_list>
#include <random>
#include <regex>
#include <type_traits>
#endif
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif
#endif
