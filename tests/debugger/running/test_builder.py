import re
import sys
import tempfile

import pytest

from debugger.running import CompileError, JudgeError, from_source
from solvers import BILLIARDS, InputError
from solvers.verdicts import Verdict

AS_ON_A_JUDGE = """#include <stdio.h>
int main() {
    volatile char local[40 << 20];
    local[0] = 1;
#if defined(ONLINE_JUDGE) && defined(__OPTIMIZE__)
    printf("%d", local[0]);
#endif
}"""
SORTS_WITHOUT_AN_ORDER = (
    "#include <algorithm>\nstruct P {} p[2]; int main() { std::sort(p, p + 2); }"
)
JAVA = '{} class {} {{ public static void main(String[] a) {{ System.out.print("1"); }} }}'


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("main.c", AS_ON_A_JUDGE),
        ("-o @my 'file' {0}.CPP", f"// 中文\r\n{AS_ON_A_JUDGE}".encode("utf-16")),
        ("new.cpp", '#include <cstdio>\nconsteval int f() { return 1; } int main() { puts("1"); }'),
        ("random.py", "import random\nprint(random.randint(1, 1)); exit()"),
        ("old.py", "# coding: gbk\nprint(len('中'))".encode("gbk")),
        ("alice 2.java", f"// public class 旧\n{JAVA.format('public', 'Main')}".encode("gbk")),
        ("x.java", f"package a.b; class Pair {{}} {JAVA.format('public final', 'Solution')}"),
    ],
    ids=lambda value: value if len(value) < 25 else "",
)
def test_sources_as_people_save_them(build, name, source):
    result = build(name, source).run(b"")
    assert (result.verdict, result.output.strip()) == (Verdict.OK, b"1")


def test_local_headers_are_found_and_listed(build, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/a.h").write_text('#pragma once\n#include "b.h"\n')
    (tmp_path / "lib/b.h").write_text('#include "a.h"\nint f(int x) { return 1 / x; }\n')
    program = build("src/main.c", '#include "../lib/a.h"\nint main(int n) { return f(n - 1); }')
    assert [path.name for path in program.files] == ["main.c", "a.h", "b.h"]
    assert program.locate(b"", program.run(b""))[:2] == ("../lib/b.h", 2)


def test_each_run_has_an_empty_folder_and_nothing_is_left(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.chdir(tmp_path)
    (source := tmp_path / "a.py").write_text("import os; print(os.listdir()); open('out', 'w')")
    with from_source(BILLIARDS, source) as program:
        assert [program.run(b"").output for _ in range(2)] == [b"[]\n"] * 2
    assert sorted(tmp_path.rglob("*")) == [source, temporary]


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("a b.cpp", "int f() { int unused; return 0; }\nint main() { return x; }", "declared"),
        ("a.cpp", SORTS_WITHOUT_AN_ORDER, "operator<|invalid operands"),
        ("a b.py", "x = 1\n  y = 2", "IndentationError"),
        ("a b.java", "public class Main {\n int x = 1 }", "';' expected"),
    ],
)
def test_a_compile_error_names_the_users_line(build, name, source, words):
    with pytest.raises(CompileError) as caught:
        build(name, source)
    message, line = caught.value.message, caught.value.line
    assert line[:3] == (name, 2, source.splitlines()[1].strip())
    assert re.search(words, message)
    assert re.search(words, line.note)
    assert "trickshot-" not in message
    assert "unused" not in message


def test_what_cannot_be_tried_is_not_a_compile_error(build, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"not a source file in C \(.c\), C\+\+"):
        build("main.rs", "")
    with pytest.raises(InputError, match="past the limit of 1 MB"):
        build("main.c", " " * 2**21)
    with pytest.raises(InputError, match="no such file"), from_source(BILLIARDS, tmp_path / "x.c"):
        pass
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "ziglang", None)
    with pytest.raises(JudgeError, match=r"C\+\+ needs g\+\+, which was not found. Install"):
        build("main.cpp", "")


def test_the_error_is_the_usual_standards_and_is_cut_to_size(build):
    source = f"int concept;\nint main() {{ return {'x' * 9000}; }}"  # a keyword in C++20
    with pytest.raises(CompileError) as caught:
        build("a.cpp", source)
    assert (caught.value.line.number, len(caught.value.message)) == (2, 8000)


def test_javas_garbage_is_free_but_what_it_keeps_is_not(build):
    program = build(
        "Main.java",
        """public class Main { public static void main(String[] a) throws Exception {
            int[][] kept = new int[System.in.read() == 'y' ? 400 : 1][];
            for (int i = 0; i < 400; i++) kept[i % kept.length] = new int[250000];
        } }""",
        seconds=30,
    )
    assert not program.run(b"n").failed
    hog = program.run(b"y")
    assert (hog.verdict, program.locate(b"y", hog).number) == (Verdict.MEMORY_LIMIT, 3)
