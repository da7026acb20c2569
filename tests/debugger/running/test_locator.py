import os
import sys

import pytest

from debugger.evidence import LineFault
from debugger.running import from_command, locator
from solvers import BILLIARDS

# One build serves every fault: the input chooses a function. Each faulty line ends in its name.
FAULTS = r"""#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>
int table[10], after[10], n;
void array() { table[n] = 1; }  // array
void scan() { sscanf("1", "%d", table + n); }  // scan
void overflow() { printf("%d", n * 1000000000); }  // overflow
void library() { std::vector<int> v(n, 2e9); n = std::accumulate(&v[0], &v[9], 0); }  // library
void vector() { std::vector<int> v(n); v[n] = 1; }  // vector
void thrown() { std::vector<int>(n).at(n); }  // thrown
void empty() { std::vector<int> v; printf("%d", v.back()); }  // empty
void stale() { std::vector<int> v(1); int &r = v[0]; v.resize(99); printf("%d", r); }  // stale
void zero() { printf("%d", 1 / (n - 10)); }  // zero
void asserted() { assert(n < 10); }  // asserted
int deep(int k) { volatile char pad[4000]; pad[0] = 1; return deep(k) + pad[0]; }  // deep
void unset() { int best; for (int i = 0; i < n; i++) if (table[i]) best = i;
  printf("%d", best); }  // unset
void flags() { bool seen[20]; seen[n + 1] = 1; n += seen[n]; }  // flags
void spin() { for (volatile int i = 0; i < n;) {} } void endless() { spin(); }  // endless
void both() { overflow(); array(); }
void harmless() { int d, none[n - 10]; if (n > 5) d = -1 << n; else if (table[1]) d = 2;
  if (n != 3) printf("%d", d); }
int main() {
  void (*all[])() = {array, scan, overflow, library, vector, thrown, empty, stale, zero, asserted,
    [] { deep(n); }, unset, flags, endless, both, harmless};
  int which; scanf("%d %d", &which, &n); all[which]();
}
"""
EXPECTED = [
    ("array", LineFault.OUT_OF_BOUNDS, "index 10 out of bounds"),
    ("scan", LineFault.OUT_OF_BOUNDS, "writes past the end of the array 'table'"),
    ("overflow", LineFault.OVERFLOW, "1000000000"),
    ("library", LineFault.OVERFLOW, "2000000000 + 2000000000"),
    ("vector", LineFault.OUT_OF_BOUNDS, "outside the container"),
    ("thrown", LineFault.OUT_OF_BOUNDS, "throws std::out_of_range"),
    ("empty", LineFault.EMPTY_CONTAINER, "empty container"),
    ("stale", LineFault.USE_AFTER_FREE, "reads memory that is gone"),
    ("zero", LineFault.DIVISION_BY_ZERO, "division by zero"),
    ("asserted", LineFault.FAILED_ASSERTION, "n < 10"),
    ("deep", LineFault.STACK_OVERFLOW, "stack overflowed"),
    ("unset", LineFault.UNINITIALIZED, "'best' may be"),
    ("flags", LineFault.UNINITIALIZED, "never set"),
    ("endless", None, "when its time ran out"),
    ("array", LineFault.OUT_OF_BOUNDS, "index 10"),
]
# libc++ checks no index, so there the sanitizers see only the bad access.
WITH_LIBCXX = {
    "vector": (LineFault.OUT_OF_BOUNDS, "outside an array"),
    "empty": (LineFault.BAD_POINTER, "null pointer"),
}


@pytest.fixture(autouse=True)
def time_for_a_busy_machine(monkeypatch):
    monkeypatch.setattr(locator, "_TRACED_SECONDS", 20)


def located(program, given=b""):
    return program.locate(given, program.run(given))


def test_each_fault_in_cpp_is_traced_to_its_line(build):
    program = build("my file.cpp", FAULTS)
    for which, (name, kind, words) in enumerate(EXPECTED):
        if "libc++" in os.environ.get("CXX", ""):
            kind, words = WITH_LIBCXX.get(name, (kind, words))
        given = b"%d 10" % which
        line = program.locate(given, program.run(given, 0.2 if name == "endless" else 20))
        assert line, name
        assert (line.file, line.text.split()[-1], line.kind) == ("my file.cpp", name, kind)
        assert words in line.note
        assert FAULTS.splitlines()[line.number - 1].strip() == line.text
    assert located(program, b"15 10") is None
    assert program.warnings([b"15 10"]) == []
    warnings = program.warnings([b"2 10", b"2 11"])
    assert [line.text.split()[-1] for line in warnings] == ["overflow"]
    assert len(program.warnings(b"%d 10" % which for which in range(4))) == 3


def test_a_stack_that_only_the_sanitizers_overflow_is_no_warning(build):
    source = """int count(int k) { return k ? 1 + count(k - 1) : 0; }  // -O2 makes it a loop
    int main(int n) { return count(n << 23) == 0; }"""
    program = build("a.c", source, megabytes=16)
    assert not program.run(b"").failed
    assert program.warnings([b""]) == []


@pytest.mark.parametrize("rarity", ["", "std::valarray<int> rare;"])
def test_the_all_in_one_header_with_common_and_rare_parts(build, rarity):
    source = (
        f"#include <bits/stdc++.h>\n{rarity}\nint main() {{ return std::vector<int>(1)[1] + 1; }}"
    )
    assert located(build("a.cpp", source))[1:5:3] == (3, LineFault.OUT_OF_BOUNDS)


def test_a_sure_warning_needs_no_run_to_bear_it_out(build):
    source = '#include <stdio.h>\nint main() {\nlong long x = 0; scanf("%d", &x);\n}'
    line = located(build("a.c", source), b"-1")
    assert (line.number, line.kind) == (3, LineFault.FORMAT_STRING)


def test_an_array_that_was_never_filled(build):
    source = """#include <stdio.h>
    int main() { int seen[999], i, j; scanf("%d%d", &i, &j); seen[j] = 1;
      if (seen[i]) printf("%d", seen[i]);
    }"""
    assert located(build("a.c", source), b"5 6")[1:5:3] == (3, LineFault.UNINITIALIZED)


@pytest.mark.parametrize(
    ("array", "words"),
    [
        ("static char used[100 << 20];", "'used' takes 100 MB"),
        ("char *used = malloc(1e8);", "at once"),
    ],
)
def test_too_much_memory_is_traced_to_its_array(build, array, words):
    source = f"""#include <stdlib.h>
    int main() {{ // used[i] is set for each page
      {array}
      for (int i = 0; i < 9e7; i += 999) ((volatile char *)used)[i] = 1;
    }}"""
    line = located(build("a.c", source, seconds=20))
    assert (line.text, line.kind) == (array, LineFault.ARRAY_TOO_LARGE)
    assert words in line.note


def test_python_gives_the_last_frame_in_the_users_file(build, tmp_path, monkeypatch):
    source = "import json\ndef load():\n    return json.loads('{')\nload()\n"
    program = build("mine.py", source)
    line = located(program)
    assert line[:3] == ("mine.py", 3, "return json.loads('{')")
    assert "JSONDecodeError: Expecting" in line.note
    assert b'File "mine.py", line 4' in program.run(b"").errors
    monkeypatch.chdir(tmp_path)
    with from_command(BILLIARDS, [sys.executable, "mine.py"]) as command:
        assert located(command) == line


def test_python_says_where_it_hangs(build):
    program = build("mine.py", "x = 0\nwhile not x: pass\n", seconds=0.3)
    assert located(program).number == 2


def test_java_gives_the_last_frame_in_the_users_file(build):
    source = """public class Main {
        static int deep(int k) { return deep(k + 1) + 1; }
        public static void main(String[] a) {
            deep(new java.util.Scanner(System.in).nextInt());
        }
    }"""
    program = build("Scanner.java", source, seconds=30)
    line = located(program, b"x")
    assert (line.file, line.number, line.kind) == ("Scanner.java", 4, "InputMismatchException")
    line = located(program, b"1")
    assert (line.number, line.kind) == (2, LineFault.STACK_OVERFLOW)
