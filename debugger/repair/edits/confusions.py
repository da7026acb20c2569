"""Which operators and names are written for which."""

from functools import lru_cache


def _table(text: str) -> dict[str, dict[str, float]]:
    """Read rows such as `< <=:4 >:6`: a token, then each replacement with its cost."""
    table = {}
    for row in text.replace(";", "\n").strip().splitlines():
        old, *entries = row.split()
        pairs = (entry.split(":") for entry in entries)
        table[old] = {new: float(cost) for new, cost in pairs}
    return table


OTHER_OPERATORS = _table("""
    < <=:3.5 >:5.5 >=:7 !=:7.5 ==:7.5;  <= <:3.5 >=:5.5 ==:6.5 >:7 !=:8
    > >=:3.5 <:5 <=:7 !=:6.5 ==:7;      >= >:3.5 <=:5.5 ==:6.5 <:7 !=:8
    == !=:5 <=:5.8 >=:5.8 <:7.5 >:7.5;  != ==:4.8 <:6.5 >:6.5 <=:7.5 >=:7.5
    + -:5.2 *:6.5 |:8.5;  - +:5.2 *:8.5 ^:8.5;  * +:6.5 /:8 -:8 **:8;  / //:3.5 *:7 %:7
    // /:6.5 %:7 *:8;   % /:6.5 //:6.5 &:8;   ** *:7;  << >>:6;  >> <<:6
    & |:5.5 &&:7 ^:6.5 %:7;  | &:5.5 ^:5.5 +:7.5;  ^ |:5 &:5.5 **:6.5
    && ||:4.8 &:7.5;  || &&:4.5 |:7.5;  and or:4.8;  or and:4.5;  is ==:4
    = +=:6.5 |=:7 -=:8.5 ^=:9 &=:9 *=:9.5;  += =:5 -=:5.5 *=:8 |=:7.5;  -= +=:5 =:6.5
    |= =:5.5 ^=:5.5 &=:5.5 +=:7;  ^= |=:5 &=:6 =:6;  &= |=:5 ^=:5.5 =:6;  *= +=:6 =:6.5 /=:7
    /= //=:4 *=:7 %=:7;  //= %=:7 /=:7;  %= /=:7 //=:7;  <<= >>=:6;  >>= <<=:6
    ++ --:6.5;  -- ++:5.5;  ~ !:6 -:7;  ! ~:7.5
""")
OTHER_LIBRARY_NAMES = _table("""
    min max:4.5;  max min:4.5;  first second:5;  second first:5;  fi se:5;  se fi:5
    front back:5.5;  back front:5.5;  push_front push_back:5;  pop_back pop_front:7
    pop_front pop_back:5.5;  lower_bound upper_bound:4.5;  upper_bound lower_bound:4.5
    min_element max_element:5;  max_element min_element:5;  floor ceil:5 round:6;  ceil floor:5
    abs fabs:7;  greater less:5;  less greater:5;  INT_MAX INT_MIN:5 LLONG_MAX:5;  INT_MIN INT_MAX:5
    next_permutation prev_permutation:6;  prev_permutation next_permutation:5;  sort reverse:7
    reverse sort:7;  resize assign:4.5;  MAX_VALUE MIN_VALUE:5;  MIN_VALUE MAX_VALUE:5
    println print:6.5;  print println:5;  nextInt nextLong:6;  nextLine next:5;  next nextLine:7
    getKey getValue:5;  getValue getKey:5;  pollFirst pollLast:5;  pollLast pollFirst:5
    addFirst addLast:5;  addLast addFirst:5;  peek poll:5 pop:6;  poll peek:7;  put putIfAbsent:7
    putIfAbsent put:5;  lower floor:6 higher:6;  higher ceiling:6 lower:6;  ceiling higher:6
    hasNextLine hasNext:4;  any all:4.5;  all any:4.5;  pop popleft:6;  popleft pop:5.5
    append appendleft:9 extend:8;  appendleft append:5;  extend append:6;  keys values:6
    values keys:6;  bisect_left bisect_right:4.5 bisect:6;  bisect_right bisect_left:4.5
    bisect bisect_left:4.5;  permutations combinations:5;  sorted reversed:7 list:7
    combinations permutations:5 combinations_with_replacement:5.5;  reversed sorted:7
    set list:7;  list set:8 sorted:7.5;  float int:6;  copy deepcopy:5;  remove discard:7
""")
# Letters that name things of one sort.
_FAMILIES = ["ijk", "xyz", "nmt", "uvw", "abc", "lr", "pq", "hw", "st", "rc"]


@lru_cache(maxsize=4096)
def likeness(first: str, second: str) -> float:
    """How easily one name is typed for the other, as a cut in the cost."""
    if first.lower() == second.lower():  # `n` and `N`
        return 1.2
    if len(first) != len(second):  # `a` and `aa`
        return 0.6 if first in second or second in first else 0
    differences = [{a, b} for a, b in zip(first.lower(), second.lower(), strict=True) if a != b]
    if len(differences) > 1:
        return 0
    if any(differences[0] <= set(family) for family in _FAMILIES):  # `dx` and `dy`
        return 1.2
    return 1.1 if len(first) > 1 else 0.3  # `p1` and `p2`, or any two letters
