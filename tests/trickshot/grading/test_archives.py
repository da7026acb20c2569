import csv
import errno
import io
import re
import stat
import sys
import zipfile

import pytest

from solvers import InputError
from trickshot.grading import archives, submissions
from trickshot.grading.submissions import find_submissions

from strategies import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")


class Unflagged(zipfile.ZipInfo):
    """A member as Windows and macOS write it: in their own encoding, with no flag to say so."""

    encoding = "gbk"

    def _encodeFilenameFlags(self):
        return self.orig_filename.encode(self.encoding), self.flag_bits


def zipped(files, encoding="gbk", method=zipfile.ZIP_DEFLATED, mode=0):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            member = Unflagged(name) if encoding else zipfile.ZipInfo(name)
            if encoding:
                member.encoding = encoding
            member.create_system = 3 if encoding == "utf-8" else 0  # Unix, or MS-DOS
            member.external_attr = mode << 16 | 0x20
            archive.writestr(member, content, method)
    return data.getvalue()


def locked(data):
    flags = data.rindex(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


@pytest.fixture
def find(tmp_path):
    def find(data):
        (tmp_path / "scratch").mkdir(exist_ok=True)
        (tmp_path / "class.zip").write_bytes(data)
        return find_submissions(tmp_path / "class.zip", tmp_path / "out", tmp_path / "scratch")[0]

    return find


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", None], ids=["Windows", "macOS", "flagged"])
def test_names_are_readable(find, encoding):
    # In GBK, 郑伟 is valid UTF-8, and the second byte of 淺 is a backslash.
    names = [
        "郑伟.c",
        "刘洋\\题.c",
        "王淺/a.c",
        "__MACOSX/._郑伟.c",
        "刘洋/env/pyvenv.cfg",
        "刘洋/env/a.py",
    ]
    found = find(zipped(dict.fromkeys(names, ""), encoding))
    assert {each.name for each in found} == {"郑伟.c", "刘洋/题.c", "王淺/a.c"}


@pytest.mark.parametrize(("name", "encoding"), [("郑伟", "gbk"), ("José", "utf-8")])
def test_a_zips_system_decides_a_name_that_fits_both_encodings(find, name, encoding):
    [found] = find(zipped({"1.zip": zipped({f"{name}/a.c": ""}, encoding)}))
    assert found.name == f"1.zip/{name}/a.c"


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("week3/ week3/ann/a.c week3/bob.c Thumbs.db", "ann bob"),
        ("week3/ann.c week3/bob.c", "ann bob"),
        ("week3/week3/ann.c week3/week3/bob.c", "ann bob"),
        ("week3/ann/v1.c week3/ann/v2.c", "ann"),
        ("ann/main.c ann/report.docx", "ann"),
        ("ann/a.c bob/Thumbs.db cy/", "ann bob cy"),
    ],
)
def test_a_folder_around_the_class_is_no_student(find, names, students):
    found = find(zipped(dict.fromkeys(names.split(), "")))
    assert sorted({each.student for each in found}) == students.split()


def test_only_what_is_needed_is_written_and_only_in_its_own_folder(find, tmp_path):
    names = ["../../../up.c", f"{tmp_path}/root.c", "C:\\drive.c", "ann/a:b.c", "ann/aux.c"]
    names += ["ann/.. /a.c", "ann/twice.c", "ann/twice.c", "ann/TWICE.c", f"{'deep/' * 3000}a.c"]
    names += [f"ann/{'长' * 200}.c", "ann/a.exe"]
    found = find(zipped([(name, name + str(number)) for number, name in enumerate(names)]))
    written = [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".zip"]
    assert sorted(written) == sorted(each.path for each in found)
    assert len({path.read_bytes() for path in written}) == len(written) == len(names) - 2
    assert all(path.is_relative_to(tmp_path / "scratch") for path in written)
    assert {"a_b.c", "_aux.c", "up.c", "drive.c"} < {path.name for path in written}


def test_a_link_is_not_made(find):
    [link] = find(zipped({"a.c": "../secret.c"}, mode=stat.S_IFLNK))
    assert "link" in link.refusal
    assert not link.path.exists()


def test_a_students_bad_archive_is_only_their_own_row(find):
    good = zipped({"a.c": "int main() {}"}, method=zipfile.ZIP_STORED)
    nested = [good]
    for _ in range(3):
        nested.append(zipped({"more.zip": nested[-1]}))
    sent = {
        "good.zip": (nested[2], ""),
        "deep.zip": (nested[3], "nested more than 3 deep"),
        "cut.zip": (good[:40], "damaged"),
        "changed.zip": (good.replace(b"main", b"mian"), "damaged"),
        "empty.zip": (zipped({}), "no program"),
        "locked.zip": (locked(good), "password"),
        "bzip.zip": (zipped({"a.c": ""}, method=zipfile.ZIP_BZIP2), "Deflate"),
        "many.zip": (zipped({f"{n}.c": "" for n in range(201)}), "more than 200 files"),
        "bomb.zip": (zipped({f"{n}.h": bytes(1 << 20) for n in range(65)}), "more than 64 MB"),
        "large.zip": (bytes(65 << 20), "limit of 64 MB"),
        "winrar.rar": (b"Rar!", "only a zip can be opened, not a .rar"),
    }
    found = find(zipped({name: data for name, (data, _cause) in sent.items()}))
    refusals = {each.student: each.refusal for each in found}
    assert (len(found), refusals["good"]) == (len(sent), "")
    for name, (_data, cause) in sent.items():
        assert cause in refusals[name.partition(".")[0]]


def test_a_full_disk_is_not_blamed_on_a_student(find, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(zipfile.ZipExtFile, "read", full)
    with pytest.raises(OSError, match="No space"):
        find(zipped({"ann.zip": zipped({"a.c": ""})}))


def test_a_class_that_cannot_be_used_is_refused_before_anything_is_written(
    find, tmp_path, monkeypatch
):
    monkeypatch.setattr(submissions, "_CLASS_MEGABYTES", 1)
    monkeypatch.setattr(archives, "_MOST_MEMBERS", 2)
    for data, cause in [
        (b"", "the archive is damaged"),
        (locked(zipped({"a.c": ""})), "the archive is locked"),
        (zipped({"a.c": bytes(600_000), "b.c": bytes(600_000)}), "there is more than 1 MB"),
        (zipped(dict.fromkeys("abc", "")), "the archive lists more than 2 files"),
    ]:
        with pytest.raises(InputError, match=rf"class\.zip: {cause}"):
            find(data)
    assert not list((tmp_path / "scratch").rglob("*.c"))


@pytest.mark.skipif(sys.platform != "linux", reason="confinement is for Linux")
def test_a_zip_from_chinese_windows_is_marked_by_student(trickshot, tmp_path, monkeypatch):
    right, other = (
        next((ROOT / "examples/solutions").rglob(f"*{name}*.py")).read_text(encoding="utf-8")
        for name in ("billiards", "balloon")
    )
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    peeks = f"""import glob, os, sys
print(glob.glob({f"{temporary}/*/*/files/*"!r}), os.path.exists({f"{tmp_path}/第三周.zip"!r}))"""
    files = {
        "张三\\台球.py": right,
        "张三\\test.py": "import 台球",
        "张三\\气球.py": other,
        "张三\\tempCodeRunnerFile.py": "(",
        "郑伟.zip": zipped({"郑伟/作业.py": "import dsu", "郑伟/dsu.py": "", "郑伟/Thumbs.db": ""}),
        "李四.py": other,
        "王五\\实验报告.docx": "",
        "赵六.rar": "",
        "孙七.py": peeks,
        "desktop.ini": "",
    }
    (tmp_path / "第三周.zip").write_bytes(zipped({f"第三周\\{n}": t for n, t in files.items()}))
    done = trickshot("grade", "billiards", "第三周.zip", "--out", "report", "--no-fix")
    assert (done.returncode, done.stderr) == (0, b"")
    assert not list(temporary.iterdir())

    def read(name):
        return (tmp_path / "report" / name).read_text(encoding="utf-8-sig")

    header, *rows = csv.reader(io.StringIO(read("students.csv")))
    assert header == ["student", "verdict", "attempts", "file", "cause"]
    assert [row[:4] for row in rows] == [
        ["孙七", "wrong output format", "1", "第三周/孙七.py"],
        ["张三", "no failure", "2", "第三周/张三/台球.py"],
        ["李四", "not judged", "0", "第三周/李四.py"],
        ["王五", "not judged", "0", ""],
        ["赵六", "not judged", "0", "第三周/赵六.rar"],
        ["郑伟", "compile error", "1", "第三周/郑伟.zip/郑伟/作业.py"],
    ]
    assert rows[2][4] == "a program for Balloon, not for Easy billiards"
    assert "实验报告.docx" in rows[3][4]
    results = {row["file"]: row for row in csv.DictReader(io.StringIO(read("results.csv")))}
    assert len(results) == 8
    assert "helper" in results["第三周/郑伟.zip/郑伟/dsu.py"]["cause"]
    assert results["第三周/张三/tempCodeRunnerFile.py"]["verdict"] == "not judged"
    assert "1 of 6 students passed" in read("index.html")
    assert len(set(re.findall('href="(students/.*?)"', read("index.html")))) == 10
    assert "[] False" in read("students/第三周-孙七-py.html")
