import os
import sys

import pytest

from debugger.running import from_command
from solvers import BALLOON, InputError


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is for a POSIX shell")
@pytest.mark.parametrize(
    ("word", "mode", "advice"),
    [
        ("a.out", 0o755, "Type: trickshot stress balloon -- ./a.out"),
        ("./a.out", 0o644, "Type: chmod +x ./a.out"),
        ("main.cpp", 0o644, "Type: trickshot stress balloon main.cpp"),
        ("./mine.py", 0o755, "Type: trickshot stress balloon ./mine.py"),
        ("./a.exe", 0o755, "not a program for this machine"),
        ("sh mine.sh", None, "Type: trickshot stress balloon -- sh mine.sh"),
        ("no-such-command", None, "there is no such command"),
        (".", None, "it is a folder"),
    ],
)
def test_a_command_that_cannot_start_says_what_to_type(tmp_path, monkeypatch, word, mode, advice):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.defpath)
    if mode:
        (tmp_path / word).write_text("text\n")
        (tmp_path / word).chmod(mode)
    with pytest.raises(InputError) as caught, from_command(BALLOON, [word]) as program:
        program.run(b"")
    assert advice in str(caught.value)
