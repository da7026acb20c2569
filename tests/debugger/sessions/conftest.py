import tempfile

import pytest

from trickshot.server import new_judge


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The judge's temporary folder."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def judge(scratch, monkeypatch):
    """It runs two hunts at once, under a time limit so long that a hang holds its place."""
    monkeypatch.setattr("debugger.sessions.judge.hunts_at_once", lambda: 2)
    with new_judge(seconds=1000) as made:
        yield made


@pytest.fixture
def new_session(judge):
    return lambda: judge.session_for(judge.secret)
