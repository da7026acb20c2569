"""Every file that a program reaches for here is one that the test or its judge has made."""

import sys

import psutil
import pytest

from debugger.running import Confinement
from debugger.sessions.session import Session
from debugger.sessions.status import Denial, Status
from solvers import BILLIARDS
from solvers.verdicts import Verdict
from trickshot.server import new_judge

from session_programs import COLUMN, HANGING, RIGHT, ROW, SWAPPED, explained, until
from strategies import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")


def worker(scratch):
    (found,) = (c for c in psutil.Process().children() if str(scratch) in " ".join(c.cmdline()))
    return found


def hang(session):
    session.run(HANGING, "main.c", "billiards")
    until(lambda: session.status().problem and "search" in session.status().progress)
    return session


@pytest.mark.parametrize("secret", [None, "", "wrong", "密\ud800"])
def test_without_the_secret_only_a_judge_with_a_sandbox_gives_a_session(judge, scratch, secret):
    assert judge.session_for(secret) is Denial.NO_SECRET
    assert judge.session_for(judge.secret[:-1]) is Denial.NO_SECRET
    with new_judge(confinement=Confinement(scratch)) as open_to_all:
        assert isinstance(open_to_all.session_for(secret), Session)
        assert open_to_all.secret != judge.secret


def test_a_pasted_text_gets_its_language_problem_cause_and_attempts(new_session):
    session = new_session()
    session.run(SWAPPED, "")
    assert explained(session).mistake == "swaps UP and DOWN"
    assert session.status()[:5] == (1, "main.c", SWAPPED, "billiards", "C")
    assert until(lambda: session.attempt(COLUMN)).failed
    assert until(lambda: session.attempt(ROW)).passed

    session.run((ROOT / "examples/programs/wrong_balloon.py").read_text(), "")
    assert "cross product" in explained(session).mistake
    assert session.status()[3:5] == ("balloon", "Python")


def test_a_fix_waits_for_verdicts_and_then_comes(new_session):
    session, late = new_session(), new_session()
    session.run(RIGHT.replace("int c = m = 0;", "int c = m = 0; c++;"), "main.c")
    for other in (new_session(), late):
        other.run(HANGING, "main.c", "billiards")
    until(lambda: explained(session) and late.status().place is None)
    assert (explained(session).fix, session.status().place) == (None, 1)
    assert session.status().progress
    late.close()
    fix = until(lambda: session.status().finding.fix)
    assert not session.status().progress
    session.run(fix.source, "main.c")
    assert explained(session).passed


def test_what_the_visitor_chooses_is_kept_and_a_compile_error_has_a_problem(new_session):
    session = new_session()
    session.run(RIGHT, "main.c", "balloon", "Python")
    assert explained(session).verdict is Verdict.COMPILE_ERROR
    assert session.status()[1:5] == ("main.py", RIGHT, "balloon", "Python")
    session.run(RIGHT + "}", "main.c")
    assert explained(session).line.file == "main.c"
    assert session.status().problem == "billiards"
    assert session.attempt(ROW).verdict is Verdict.COMPILE_ERROR


def test_an_earlier_failure_is_tried_first(new_session):
    session = new_session()
    session.run(SWAPPED, "main.c")
    assert BILLIARDS.format(explained(session).cases) == BILLIARDS.format(COLUMN)
    # No generated input is only this case, so nothing else could make it fail.
    rare = RIGHT.replace("int c = m = 0;", "int c = m = 0; all++;").replace(", m;", ", m, all;")
    rare = rare.replace("return 0;", "return all == 1 && n == 2 && !x[0] && !x[1] && y[1];")
    session.run(rare, "main.c")
    assert explained(session).verdict is Verdict.RUNTIME_ERROR


def test_a_hunt_that_hangs_blocks_neither_attempts_nor_the_next_run(new_session):
    session, _other = hang(new_session()), hang(new_session())
    assert until(lambda: session.attempt(ROW)).passed
    assert session.status().finding is None
    session.run(SWAPPED, "main.c")
    assert explained(session).mistake == "swaps UP and DOWN"


def test_the_queue_shows_places_has_a_cap_and_moves_when_a_tab_closes(new_session, monkeypatch):
    monkeypatch.setattr("debugger.sessions.session._LONGEST_QUEUE", 2)
    first, _second = hang(new_session()), hang(new_session())
    waiting = [new_session() for _ in range(3)]
    for session in waiting:
        session.run(SWAPPED, "main.c")
    assert [session.status().place for session in waiting] == [1, 2, None]
    refused = waiting[2].status()
    assert ("queue is full" in refused.refusal, refused.progress) == (True, "")
    waiting[0].run(RIGHT, "main.c")
    assert [session.status().place for session in waiting] == [2, 1, None]
    first.close()
    assert (explained(waiting[1]).failed, explained(waiting[0]).passed) == (True, True)


def test_a_slow_explanation_shows_its_verdict_and_gives_way(new_session):
    # It hangs on the smallest failure, which only shrinking comes to.
    slow = SWAPPED.replace("int c = m = 0;", "int c = m = 0; all++;").replace(", m;", ", m, all;")
    slow = slow.replace("return 0;", "while (all == 1 && n == 2 && !x[0] && !x[1]) sleep(1);")
    session, _other, late = new_session(), hang(new_session()), new_session()
    session.run(f"#include <unistd.h>\n{slow}", "main.c", "billiards")
    bare = until(lambda: session.status().finding)
    assert (bare.verdict, bare.cases) == (Verdict.WRONG_ANSWER, ())
    late.run(RIGHT, "main.c")
    assert explained(late).passed
    assert session.status().finding is bare
    assert session.status().progress


@pytest.mark.parametrize("ending", ["close", "refusal"])
def test_an_ended_job_leaves_no_process_and_no_file(new_session, scratch, ending):
    session = hang(new_session())
    assert list(scratch.rglob("*.c"))
    session.close() if ending == "close" else session.run("", "main.c")
    assert session.status()._replace(version=0, name="", refusal=None) == Status()
    assert session.attempt(ROW) is None
    until(lambda: not worker(scratch).children() and not list(scratch.glob("*/*")))


def test_closing_the_judge_ends_every_job_and_starts_no_other(judge, new_session, scratch):
    sessions = [hang(new_session()), hang(new_session()), new_session()]
    sessions[2].run(RIGHT, "main.c")
    processes = [worker(scratch), *worker(scratch).children(recursive=True)]
    judge.close()
    assert not [process for process in processes if process.is_running()]
    until(lambda: sessions[2].status().place is None)
    assert not list(scratch.iterdir())


def test_a_worker_that_dies_accuses_no_one_and_is_replaced(new_session, scratch):
    session = hang(new_session())
    worker(scratch).kill()
    assert explained(session).verdict is Verdict.NOT_JUDGED
    assert until(lambda: session.attempt(ROW)).passed
    session.run(SWAPPED, "main.c")
    assert explained(session).failed


def test_few_idle_builds_are_kept_and_another_is_made_again(scratch):
    with new_judge(idle_builds=1) as judge:
        sessions = [judge.session_for(judge.secret) for _ in range(2)]
        for session in sessions:
            session.run(RIGHT, "main.c")
            assert explained(session).passed
        until(lambda: len(list(scratch.glob("*/*/program"))) == 1)
        assert until(lambda: sessions[0].attempt(ROW)).passed


@on_linux
def test_programs_run_at_a_low_priority_and_cannot_read_another_visitors(new_session, scratch):
    hang(new_session())
    (copy,) = scratch.rglob("submission.c")
    assert worker(scratch).nice() > psutil.Process().nice()
    session = new_session()
    session.run(f'#include "{copy}"\n', "main.c")
    assert "No such file" in explained(session).compiler_message
    session.run(f"print(open({str(copy)!r}).read())", "main.py")
    assert b"FileNotFoundError" in explained(session).errors
