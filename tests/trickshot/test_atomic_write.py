import os
import sys

import pytest

from solvers import InputError
from trickshot.atomic_write import write_all, write_whole

from strategies import SAMPLES

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and links")


def full_disk():
    """No file may grow past 2,000 bytes."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))


@posix
def test_export_on_a_full_disk_keeps_the_old_file(trickshot, tmp_path):
    (tmp_path / "a.png").write_bytes(b"old")
    arguments = "export", "billiards", "-o", "a.png"
    done = trickshot(*arguments, given=SAMPLES["billiards"], preexec_fn=full_disk)
    assert (done.returncode, done.stderr) == (3, b"trickshot: a.png: File too large\n")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.png": b"old"}


@posix
def test_pack_on_a_full_disk_leaves_nothing_in_the_way(trickshot, tmp_path):
    done = trickshot("pack", "billiards", "new/tests", preexec_fn=full_disk)
    assert (done.returncode, done.stderr[:21]) == (3, b"trickshot: new/tests/")
    assert not list(tmp_path.iterdir())


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_an_error(trickshot, tmp_path, unbuffered):
    options = {"preexec_fn": full_disk, "variables": {"PYTHONUNBUFFERED": unbuffered}}
    with (tmp_path / "out").open("wb") as out:
        done = trickshot("solve", "billiards", given=b"0\n" * 1500, stdout=out, **options)
    assert (done.returncode, done.stderr) == (3, b"trickshot: standard output: File too large\n")


@pytest.mark.parametrize("source", ["a.html", "./a.html", "-"])
def test_export_never_overwrites_its_input(trickshot, tmp_path, source):
    (tmp_path / "a.html").write_bytes(SAMPLES["billiards"])
    with (tmp_path / "a.html").open("rb") as file:
        done = trickshot("export", "billiards", source, "-o", "a.html", given=None, stdin=file)
    assert (done.returncode, (tmp_path / "a.html").read_bytes()) == (3, SAMPLES["billiards"])


@posix
def test_links_and_permissions_survive_and_do_not_hide_an_input(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (1, b"new", 0o600)
    with pytest.raises(InputError, match="is the input"):
        write_whole(link, b"newer", [real])


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole(tmp_path / "pipe", b"through")
    assert os.read(reader, 99) == b"through"
    os.close(reader)


def test_a_forced_write_that_fails_changes_no_file(tmp_path):
    (tmp_path / "first").write_bytes(b"old")
    (tmp_path / "last").mkdir()
    with pytest.raises(OSError, match="last"):
        write_all(tmp_path, {"first": b"new", "deep/file": b"new", "last": b"new"}, force=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["first", "last"]
    assert (tmp_path / "first").read_bytes() == b"old"
