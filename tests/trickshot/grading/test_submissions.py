import sys

import pytest

from solvers import InputError
from trickshot.grading.submissions import find_submissions


def touch(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


@pytest.mark.skipif(sys.platform != "linux", reason="needs links and odd names")
def test_what_counts_as_a_submission(tmp_path):
    names = ["a/Main.java", "b/Main.java", "C.CPP", "odd\n\udcff.py", "a/Main.class", "a/base.h"]
    litter = [".git/x.py", "__MACOSX/a.py", "a/._Main.java", "env/pyvenv.cfg", "env/lib/x.py"]
    touch(tmp_path / "class", [*names, *litter, "report/index.html"])
    touch(tmp_path, ["elsewhere/x.py"])
    (tmp_path / "class/linked").symlink_to(tmp_path / "elsewhere")
    submissions, left_out = find_submissions(tmp_path / "class", tmp_path / "class/report")
    assert [found.name for found in submissions] == [*names[:3], r"odd\n\udcff.py"]
    assert left_out == ["a/Main.class", "linked"]
    assert "a/Main.class" in find_submissions(tmp_path / "class", report=tmp_path)[1]
    with pytest.raises(InputError, match=r"no C, C\+\+, Python or Java file; it holds index.html"):
        find_submissions(tmp_path / "class/report", tmp_path / "out")


def test_a_class_has_at_most_2000_files(tmp_path):
    touch(tmp_path, (f"{number}.c" for number in range(2000)))
    assert len(find_submissions(tmp_path, tmp_path / "out")[0]) == 2000
    touch(tmp_path, ["late.c"])
    with pytest.raises(InputError, match="past the limit of 2,000 source files"):
        find_submissions(tmp_path, tmp_path / "out")
