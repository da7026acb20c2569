import os
import shutil
from pathlib import Path

import pytest

from debugger.sessions.status import Denial
from solvers.verdicts import Verdict

from session_programs import COLUMN, RIGHT, ROW, SWAPPED, explained, until


@pytest.fixture
def path(tmp_path):
    return tmp_path / "main.c"


@pytest.fixture
def watch(judge, new_session, path):
    def start(text):
        path.write_text(text)
        judge.watch(path, "billiards")
        return new_session()

    return start


def test_each_way_of_saving_judges_the_file_again(watch, path):
    session = watch(SWAPPED)
    assert explained(session, SWAPPED).mistake == "swaps UP and DOWN"
    assert session.status()[:2] == (1, "main.c")
    path.write_text(RIGHT[:200])
    assert "error" in explained(session, RIGHT[:200]).compiler_message
    path.unlink()
    path.with_name("draft").write_text(RIGHT)
    path.with_name("draft").replace(path)
    assert explained(session, RIGHT).passed
    assert until(lambda: session.attempt(COLUMN)).passed


def test_the_owners_tabs_share_it_and_none_closes_it(watch, judge, new_session):
    session = watch(SWAPPED)
    session.close()
    assert new_session() is session
    assert explained(session).failed
    assert judge.session_for(None) is Denial.NO_SECRET


def test_a_file_that_is_missing_empty_or_too_large_takes_the_verdict_away(watch, path):
    session = watch(RIGHT)
    assert explained(session).passed
    for content, words in ((None, "no such file"), ("", "empty"), ("x" * 2**21, "1 MB")):
        path.unlink() if content is None else path.write_text(content)
        until(lambda words=words: words in (session.status().refusal or ""))
        assert (session.status().finding, session.attempt(ROW)) == (None, None)
    path.write_text(RIGHT)
    assert explained(session).passed


def test_headers_count_and_are_watched_even_before_they_exist(watch, path):
    session, header = watch('#include "all.h"\n'), path.with_name("all.h")
    assert explained(session).verdict is Verdict.COMPILE_ERROR
    header.write_text(SWAPPED)
    until(lambda: (finding := session.status().finding) and finding.mistake)
    session.run('#include "all.h"\n// edited on the page\n', "main.c")
    assert explained(session).mistake
    header.write_text(RIGHT)
    until(lambda: (finding := session.status().finding) and finding.passed)


def test_a_missing_compiler_is_not_judged_until_it_is_installed(watch, path, monkeypatch):
    tools = Path(shutil.which("gcc")).parent
    monkeypatch.setenv("PATH", str(path.with_name("bin")))
    session = watch(SWAPPED)
    assert explained(session).reason.startswith("C needs gcc")
    assert not session.attempt(ROW).judged
    path.with_name("bin").symlink_to(tools)
    os.utime(path, (1, 1))  # the same text, saved again
    until(lambda: (finding := session.status().finding) and finding.mistake)
