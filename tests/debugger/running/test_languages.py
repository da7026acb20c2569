from pathlib import Path

import pytest

from debugger.running import language_of

MAIN = "{ public static void main(String[] a) {} }"


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("", ("Main", "Main")),
        (f"class Test {MAIN} class Main {MAIN}", ("Main", "Main")),
        (f"public class Pair {{ class Inner {{}} }} class Go {MAIN}", ("Pair", "Go")),
        (f'package a.b; /* class X {{ */ class Go {MAIN} // "', ("Go", "a.b.Go")),
    ],
)
def test_javas_file_and_main_class_come_from_the_source(source, names):
    assert language_of(Path("a.java")).names(source) == names
