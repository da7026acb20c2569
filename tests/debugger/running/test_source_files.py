import pytest

from debugger.running.source_files import SourceMap, load_source


@pytest.mark.parametrize(
    ("included", "is_copied"),
    [
        ("own.h", True),
        ("../shared.h", True),
        ("include/own.h", True),
        ("bob/his.h", False),  # another program lives there
        ("../marks.txt", False),
        ("../other.c", False),
    ],
)
def test_in_a_class_a_program_gets_only_its_own_headers(tmp_path, included, is_copied):
    source = tmp_path / "class/ann/a.c"
    for name in (included, "bob/b.c", "a.c"):
        (source.parent / name).parent.mkdir(parents=True, exist_ok=True)
        (source.parent / name).touch()
    source.write_text(f'#include "{included}"')
    copy = load_source(source, within=tmp_path / "class").copy(tmp_path / "copy")
    assert (copy.source.parent / included).exists() == is_copied


def test_only_real_lines_of_the_users_files_are_blamed():
    sources = SourceMap({"a.c": "one\r\n  two"}, {})
    [line] = sources.lines_in("data.c:1 a.c:3 a.c:2", "x" * 999, None)
    assert line[:5] == ("a.c", 2, "two", "x" * 400, None)
