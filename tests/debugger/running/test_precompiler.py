import pytest

from debugger.evidence import LineFault
from debugger.running import Confinement
from debugger.running.header_cache import may_load_first
from debugger.running.precompiler import precompile_headers

ALL = "#include <bits/stdc++.h>\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"// 注释\n#include<cstdio>\n{ALL}int main() {{}}", True),
        (f"#define _GLIBCXX_DEBUG\n{ALL}", False),
        (f"/*\n{ALL}*/ #include <vector>", False),
    ],
)
def test_headers_come_first_only_where_that_changes_nothing(text, expected):
    assert may_load_first(text) == expected


def test_builds_use_the_precompiled_headers_and_nothing_else_changes(build, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("CXX", "g++")
    (outdated := tmp_path / "cache/trickshot" / ("0" * 16)).mkdir(parents=True)
    precompile_headers()
    [prelude] = tmp_path.glob("cache/trickshot/*/prelude.h")
    assert not outdated.exists()
    prelude.write_text("#error only the compiled forms can now be used")
    source = f"{ALL}int main() {{ char s[9]; gets(s);\nreturn std::vector<int>(1).at(1); }}"
    program = build("class/a.cpp", source, confinement=Confinement(tmp_path / "class"))
    line = program.locate(b"1", program.run(b"1"))
    assert (line.number, line.kind) == (3, LineFault.OUT_OF_BOUNDS)
    assert not build("b.cpp", "int vector, y1; int main() {}").run(b"").failed


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "cache").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    precompile_headers()
    assert list(tmp_path.iterdir()) == [tmp_path / "cache"]
