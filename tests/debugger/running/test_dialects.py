"""Programs as students write them. Those in tests/dialects are model-written, for billiards."""

import pytest

from debugger.running import CompileError, Confinement, JudgeError, from_source
from debugger.stress import examine, finding_of
from solvers import BILLIARDS
from solvers.verdicts import Verdict

from strategies import ROOT

DIALECTS = ROOT / "tests/dialects"
STD = "#include <iostream>\nusing namespace std;\n"
IO = "#include <stdio.h>\n"


def finding_on(name, **options):
    try:
        with from_source(BILLIARDS, DIALECTS / name, seconds=20, **options) as program:
            return examine(BILLIARDS, program, seed=1)
    except (CompileError, JudgeError) as fault:
        return finding_of(fault)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("int64.cpp", {6: "write long long", 44: "write %lld", 51: "write %lld"}),
        ("gets.cpp", {18: "use fgets", 19: "use fgets"}),
        ("old_name.cpp", {9: "the name rank"}),
        ("visual_studio.cpp", {17: "write scanf", 18: "write scanf"}),
        ("void_main.c", {26: "exit code"}),
        ("cpp_named_c.C", {}),
        ("gbk_comment.py", {1: "save it as UTF-8"}),
        ("utf16.py", {1: "save it as UTF-8"}),
        ("python2.py", {33: "Python 2", 36: "xrange is Python 2"}),
    ],
)
def test_right_logic_passes_with_the_lines_to_change(name, changes):
    finding = finding_on(name)
    assert finding.passed
    assert bool(finding.changes_due) == bool(changes)
    messages = [warning.message for warning in finding.warnings if warning.must_change]
    for message, (number, words) in zip(messages, changes.items(), strict=True):
        assert message.startswith(f"{name}, line {number}: ")
        assert words in message


def test_a_large_initialized_array_builds_in_the_sandbox():
    assert finding_on("big_array.c", confinement=Confinement(DIALECTS)).passed


@pytest.mark.parametrize(
    ("name", "verdict", "number", "words"),
    [
        ("fullwidth_code.cpp", Verdict.COMPILE_ERROR, 19, "； is a full-width character; type ;"),
        ("early_crash.py", Verdict.RUNTIME_ERROR, 2, "setrecursionlimt"),
        ("huge_local.cpp", Verdict.RUNTIME_ERROR, 2, "too large for the stack"),
        ("thread_crash.java", Verdict.WRONG_ANSWER, 19, "ArrayIndexOutOfBoundsException"),
    ],
)
def test_a_failure_gets_its_line_and_no_guess(name, verdict, number, words):
    finding = finding_on(name)
    assert (finding.verdict, finding.line.number, finding.mistake) == (verdict, number, None)
    assert words in finding.line.note
    assert "Usually" not in " ".join(finding.explanation)


def test_a_module_that_we_lack_is_not_the_programs_fault():
    finding = finding_on("missing_module.py")
    assert finding.verdict is Verdict.NOT_JUDGED
    assert "line 3: the module pypyjit is not installed here" in finding.reason


# Each prints 42, given it. The number is that of the last line to change, if there is one.
HABITS = {
    "template.cpp": (
        '#include "stdafx.h"\n#include <conio.h>\nint _tmain(int c, _TCHAR* v[]) { char a[9], b[9];'
        'gets_s(a); sprintf_s(b, "%s", a); sprintf_s(a, 9, "%s", b); strcpy_s(b, 9, a); '
        'strcpy_s(a, b); printf_s("%s", a);\n_getch(); std::system("PAUSE"); }',
        4,
    ),
    "windows.c": (
        f"{IO}#include <windows.h>\n#include <mem.h>\nvoid\nmain(void) {{ char s[9]; "
        "ZeroMemory(s, 9); puts(itoa(42i64, s, 10));\nif (max(TRUE, (DWORD) 0)) return; }",
        6,
    ),
    "implicit.cpp": (
        "#include <cstdio>\nint main() { int a[] = {42, 1};\nstd::sort(a, a + 2); "
        'if (INT_MAX) printf("%d", a[1]); }',
        3,
    ),
    "each.cpp": (f"{STD}int main() {{ int a[] = {{4, 2}}; for each (int d in a) cout << d; }}", 3),
    "macro.cpp": (f'{IO}#include "String.h"\nint main() {{ printf("%d", max(1, 42)); }}', 3),
    "cpp.c": (f"{STD}int main() {{ cout << 42; }}", 1),
    "vc6.cpp": ("#include <iostream.h>\nint main() { cout << 42; }", 1),
    "names.cpp": (
        f"#include <cstring>\n{STD}struct P {{ int size; }} data[2];\nint size, index[2];\n"
        'int main() { data[size].size = 41; auto s = string("x"); '
        "cout << data[index[0]].size + s.size(); }",
        5,
    ),
    "getline.c": (
        f'{IO}int getline() {{ return 42; }}\nint main() {{ printf("%d", getline()); }}',
        2,
    ),
    "old.cpp": (
        f"{STD}int main() {{ int n = 42;\ncout << make_pair<int, int>(n, n).first; }}",
        4,
    ),
    "returnless.cpp": (
        f"{STD}int n;\nint add(int k) {{ n += k;\n}}\n"
        "int main() { for (int i = 0; i < 2; i++) add(20), add(1); cout << n; }",
        5,
    ),
    "guarded.cpp": (
        f'{IO}#ifdef _WIN32\n#define F "%I64d"\n#else\n#define F "%lld"\n#endif\n'
        "int main() { printf(F, 42LL); // gets(s)\n#ifndef ONLINE_JUDGE\n"
        'system("pause");\n#endif\n}',
        None,
    ),
    "judge_only.cpp": (
        f'{IO}#ifdef ONLINE_JUDGE\n#define F "%I64d"\n#endif\nint main() {{ printf(F, 42LL); }}',
        3,
    ),
    "header_macro.c": (
        f'{IO}#include <stdint.h>\n#if INT64_C(0)\n#endif\nint main() {{ printf("%I64d", 42LL); }}',
        5,
    ),
    "own.cpp": (
        f"{IO}#define __int64 int\nint getch() {{ return 42; }}\n"
        'int main() { __int64 I64d = 99, n = getch(); printf("%d", n%I64d); "scanf_s(void main"; }',
        None,
    ),
    "old.py": ("from fractions import gcd\nimport time\ntime.clock(); print(gcd(42, 84))", 3),
    "own.py": ("xrange = range\n'''\nraw_input()\n'''\nprint(len(xrange(42)))", None),
    "declared.py": ("#!python\n# -*- coding: gbk -*-\nprint(41 + len('中'))".encode("gbk"), None),
    "Go.java": (
        "package a;\npublic class Go { public static void main(String[] a) { "
        "System.out.print(42); } }",
        2,
    ),
}


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_changes_no_answer(build, name):
    source, last = HABITS[name]
    program = build(name, source)
    run = program.run(b"42\n")
    assert (run.verdict, run.output.strip()) == (Verdict.OK, b"42")
    assert max((line.number for line in program.refused_lines), default=None) == last


def test_a_missing_return_whose_value_is_used_stays_a_fault(build):
    source = "int f(int k) { if (k) f(0); else return 1; }\nint main() { return 1 + f(1); }"
    assert not build("a.cpp", source).refused_lines


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("a.cpp", "#include <cmath>\nint x1, y1;\nint main() {}", "a function named y1"),
        ("a.cpp", "// ；\nint a；\nint main() {}", "； is a full-width character"),
        ("a.c", "int main() {\nputs(“a”); }", 'type " instead'),
        ("a.java", "class Main {\n\u3000int a; }", "full-width or non-breaking space"),
        ("a.py", "x = '，'\nprint（x)", "（ is a full-width character"),
        ("a.py", "x = 1\nprint x", "this is Python 2"),
        ("a.py", "x = 1\nimport helper", "helper.py is a second file"),
        ("a.java", "class Main {\nHelper h; }", "Helper.java is a second file"),
        ("a.cpp", 'int a;\n#include "solve.h"', "solve.h is a second file"),
        ("a.cpp", "void solve();\nint main() { solve(); }", "solve has no body in this file"),
        ("a.cpp", f"typedef __int64 L;\nint main() {{ oops; }}\n{STD}", "'oops'"),
        ("a.cpp", "int a;\nvoid a() {}\nint main() {}", "a"),
        ("a.cpp", "int a;\nint main() { oops; } // 连通块".encode("gbk"), "'oops'"),
    ],
)
def test_what_cannot_be_built_is_told_in_the_students_terms(build, tmp_path, name, source, words):
    for neighbour in ("helper.py", "Helper.java"):
        (tmp_path / neighbour).touch()
    with pytest.raises(CompileError) as caught:
        build(name, source).run(b"1\n")
    assert caught.value.line.number == 2
    assert words in caught.value.reason
    assert "trickshot" not in caught.value.message
    assert "\ufffd" not in caught.value.message


def test_a_thread_that_ends_at_the_end_of_the_input_is_not_blamed(build):
    reads = "import threading\ndef main():\n  while True: print(input())\n"
    program = build("a.py", f"{reads}threading.Thread(target=main).start()")
    assert program.locate(b"1\n", program.run(b"1\n")) is None
    assert program.locate(b"", program.run(b"")).number == 3


def test_a_standard_that_the_compiler_refuses_is_passed_over(build, fake_gcc):
    refusal = "echo \"gcc: error: unrecognized command line option '-std=gnu11'\" >&2; exit 1"
    fake_gcc(f'case "$*" in *gnu11*) {refusal}; esac')
    assert not build("a.c", "int main() { return 0; }").refused_lines
    with pytest.raises(CompileError, match="oops"):
        build("b.c", "int main() { return oops; }")
