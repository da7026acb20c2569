import pytest

from debugger.running import is_source, language_of
from debugger.sessions.submission import language_in, submitted
from solvers import InputError

from strategies import ROOT


def test_every_example_programs_language_shows_in_its_text():
    folders = ("benchmarks/programs", "examples/programs", "examples/solutions")
    paths = [path for folder in folders for path in (ROOT / folder).glob("[a-z]*.*")]
    paths = list(filter(is_source, paths))
    assert len(paths) > 40
    assert [p.name for p in paths if language_in(p.read_text()) is not language_of(p)] == []


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("print(1)", "Python"),
        ("# using namespace std, int main()\nn = int(input())", "Python"),
        ("class A { public static void main(String[] a) {} }", "Java"),
        ("/* System.out, std::cin */\n#include <stdio.h>\nint main() {}", "C"),
        ("#include <stdio.h>\nstruct P { int x; };\nstruct P p;", "C"),
        ("#include <stdio.h>\ntypedef struct { int x; } P;\nP p;", "C"),
        ("#include <stdio.h>\nstruct P { int x; };\nP p;", "C++"),
        ("#include <stdio.h>\nbool seen[9];", "C++"),
        ("#include <stdio.h>\nvoid read(int &x) {}", "C++"),
        ("#include<cstdio>", "C++"),
    ],
)
def test_a_few_signs_give_the_language(text, language):
    assert language_in(text).name == language


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [
        ("作业 1.cc", None, ("作业 1.cc", "C++")),
        ("a.cpp", "Java", ("a.java", "Java")),
        ("a.txt", None, ("a.py", "Python")),
        ("", None, ("main.py", "Python")),
        ("..", "Java", ("Main.java", "Java")),
        ("../../up/a.py", None, ("a.py", "Python")),
        ("C:\\work\\a:\0*.py", None, ("a___.py", "Python")),
        ("长" * 300 + ".py", None, ("长" * 50 + ".py", "Python")),
    ],
)
def test_any_name_becomes_a_files_whose_suffix_is_the_languages(name, language, expected):
    submission = submitted("print(1)", name, language)
    assert (submission.name, submission.language) == expected
    assert (submission.load().name, submission.load().language.name) == expected


@pytest.mark.parametrize(
    ("content", "words"),
    [(" \n", "empty"), ("长" * 400_000, "1 MB"), (b"\x7fELF\2\1\1" + bytes(99), "not a text")],
    ids=["empty", "large", "binary"],
)
def test_what_is_no_program_is_refused(content, words):
    with pytest.raises(InputError, match=words):
        submitted(content, "main.cpp")


def test_a_text_has_no_neighbours_and_is_not_left_on_disk(scratch):
    (scratch / "near.h").write_text("int x;")
    text = f'#include "../near.h"\n#include "{scratch / "near.h"}"\r\n'
    source = submitted(text, "a.c").load()
    assert source.texts == {"a.c": text.replace("\r", "")}
    assert [path.name for path in scratch.iterdir()] == ["near.h"]
