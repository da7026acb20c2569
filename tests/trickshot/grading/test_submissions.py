import os
import sys

import pytest

from solvers import InputError
from trickshot.grading.submissions import find_submissions


def touch(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def submissions_in(folder):
    return find_submissions(folder, folder / "out", folder)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs links and odd names")
def test_what_counts_as_a_submission(tmp_path):
    names = ["a/Main.java", "b/Main.java", "C.CPP", "odd\n\udcff.py", "a/Main.class", "a/base.h"]
    litter = [".git/x.py", "__MACOSX/a.py", "a/._Main.java", "env/pyvenv.cfg", "env/lib/x.py"]
    touch(tmp_path / "class", [*names, *litter, "report/index.html"])
    touch(tmp_path, ["elsewhere/x.py"])
    (tmp_path / "class/linked").symlink_to(tmp_path / "elsewhere")
    submissions, left_out = find_submissions(
        tmp_path / "class", tmp_path / "class/report", tmp_path
    )
    assert [found.name for found in submissions] == [*names[:3], "linked", r"odd\nÿ.py"]
    assert [found.student for found in submissions] == ["a", "b", "C", "linked", r"odd\nÿ"]
    assert left_out == ["a/Main.class", "linked"]
    assert "a/Main.class" in find_submissions(tmp_path / "class", tmp_path, tmp_path)[1]
    with pytest.raises(InputError, match=r"no C, C\+\+, Python or Java file; it holds index.html"):
        find_submissions(tmp_path / "class/report", tmp_path / "out", tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that are not UTF-8")
def test_a_folder_may_mix_gbk_and_utf_8(tmp_path):
    # The second is valid UTF-8 in GBK, and the third is valid GBK in UTF-8.
    names = [
        "刘洋/a.c".encode("gbk"),
        "郑伟.c".encode("gbk"),
        "张三.c".encode(),
        "李\u3000四.c".encode(),
    ]
    touch(tmp_path, map(os.fsdecode, names))
    assert {found.student for found in submissions_in(tmp_path)} == {
        "刘洋",
        "郑伟",
        "张三",
        "李 四",
    }


def test_who_is_a_student(tmp_path):
    litter = ["Thumbs.db", "desktop.ini", ".DS_Store", "~$notes.docx", "size.h"]
    own = ["ann.c", "ann.exe", "ann/2.py", "bob/Thumbs.db", "cy.docx", "di/src/main.exe"]
    touch(tmp_path / "week3/week3", [*litter, *own])
    (tmp_path / "week3/week3/ed").mkdir()
    assert [(each.student, each.refusal) for each in submissions_in(tmp_path / "week3")] == [
        ("bob", "no program was handed in"),
        ("cy", "no program was handed in; cy.docx is not a source file"),
        ("di", "no program was handed in; main.exe is not a source file"),
        ("ed", "no program was handed in"),
        ("ann", ""),
        ("ann", ""),
    ]


def test_which_files_seem_to_be_helpers(tmp_path):
    helpers = {
        "ann/dsu.py": "",
        "ann/lib/io2.py": "",
        "ann/tempCodeRunnerFile.py": "",
        "bob/Dsu.java": "class Dsu {} // main()",
        "bob/dsu.c": "",
        "shared.py": "",
    }
    programs = {
        "ann/a.py": "import math, dsu as b\nfrom lib import io2\n'''\nimport b\n'''",
        "ann/b.py": "",
        "ann/math.py": "",
        "bob/a.c": '#include "a.h"',
        "cy/a.c": "int mian() {}",
        "di/a.py": "import b",
        "di/b.py": "import a",
        "ed.py": "import shared, ann.b",
    }
    touch(tmp_path, [*helpers, *programs])
    for name, text in {**helpers, **programs, "bob/a.h": "int main() {}"}.items():
        (tmp_path / name).write_text(text)
    found = submissions_in(tmp_path)
    assert {each.name for each in found if each.helper_note} == set(helpers)
    assert {each.name for each in found if not each.helper_note} == set(programs)


def test_a_class_has_at_most_2000_files(tmp_path):
    touch(tmp_path, (f"{number}.c" for number in range(2000)))
    assert len(submissions_in(tmp_path)) == 2000
    touch(tmp_path, ["late.c"])
    with pytest.raises(InputError, match="past the limit of 2,000 source files"):
        submissions_in(tmp_path)
