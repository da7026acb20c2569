from pathlib import Path

import pytest

from debugger.repair.confinement import outside_access
from debugger.running import Limits, language_of
from debugger.running.built_program import Recipe
from debugger.running.dialect import Dialect
from debugger.running.habits import habits_of
from debugger.running.source_files import Source

FREOPEN = 'freopen("in", "r", stdin);'


def line_of(name, text):
    language = language_of(Path(name))
    dialect = Dialect(language.standards[0], habits_of(language, [text]))
    found = outside_access(Recipe(Source(Path(name), language, text), dialect, Limits(1, 1)))
    return found and found.number


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.c", f"//\n{FREOPEN}"),
        ("a.c", '//\nremove("a");'),
        ("a.c", '//\nsystem("del a");'),
        ("a.c", "//\n#include <sys/socket.h>"),
        ("a.cpp", '//\nofstream log("a");'),
        ("a.cpp", f"#define LOCAL\n#ifdef LOCAL /**/ {FREOPEN}\n#endif"),
        ("a.py", "#\nopen('a', 'w')"),
        ("a.py", "#\nimport sys, shutil"),
        ("a.py", "#\nfrom pathlib import Path"),
        ("a.py", "#\nfrom os import unlink"),
        ("a.py", "import os\nos.remove('a')"),
        ("a.java", '//\nnew PrintWriter("a")'),
        ("a.java", '//\nnew FileOutputStream("a")'),
        ("a.java", "//\nRuntime.getRuntime()"),
    ],
)
def test_a_line_that_reaches_outside_is_found(name, text):
    assert line_of(name, text) == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.cpp", f'// {FREOPEN}\nint read(); v.remove(1); remove(a, b, 1); system("pause");'),
        ("a.cpp", f"#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif\n#ifdef LOCAL\n{FREOPEN}\n#endif"),
        ("a.py", "import os, sys\nfrom collections import deque\nopen(0); os.read(0, 9)"),
        ("a.py", "import numpy as np\nimport os\nos.system('pause'); seen.remove(1)"),
        ("a.java", "new PrintWriter(System.out); new FileInputStream(FileDescriptor.in);"),
    ],
)
def test_standard_input_and_output_are_no_reason_to_refuse(name, text):
    assert line_of(name, text) is None
