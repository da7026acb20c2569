import os
from functools import partial

import pytest

from debugger.running import Program
from debugger.watching import watch
from solvers import BILLIARDS, BilliardsCase, InputError
from solvers.verdicts import Verdict

import waiting
from strategies import ROOT

RIGHT = (ROOT / "benchmarks/programs/billiards_eof.c").read_text().replace("&n))", "&n) == 1)")
SWAPPED = RIGHT.replace('"DOWN" : "UP"', '"UP" : "DOWN"')
COLUMN, ROW = [BilliardsCase([(0, 0), (0, 1)])], [BilliardsCase([(0, 0), (1, 0)])]
until = partial(waiting.until, seconds=120)


def finding_on(program, source):
    return until(lambda: (status := program.status()).source == source and status.finding)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "main.c"


def test_each_way_of_saving_judges_the_file_again(path):
    path.write_text(SWAPPED)
    with watch(BILLIARDS, path) as program:
        assert finding_on(program, SWAPPED).mistake == "swaps UP and DOWN"
        assert (program.name, program.status().version, program.status().progress) == (
            "main.c",
            1,
            "",
        )
        assert until(lambda: program.attempt(COLUMN)).failed
        assert not until(lambda: program.attempt(ROW)).failed

        path.write_text(RIGHT[:200])
        assert "error" in finding_on(program, RIGHT[:200]).compiler_message
        assert program.attempt(ROW).verdict is Verdict.COMPILE_ERROR

        path.unlink()
        path.with_name("draft").write_text(RIGHT)
        path.with_name("draft").replace(path)
        assert not finding_on(program, RIGHT).failed
        assert not until(lambda: program.attempt(COLUMN)).failed


def test_an_earlier_failure_is_tried_first(path):
    path.write_text(SWAPPED)
    with watch(BILLIARDS, path) as program:
        given = BILLIARDS.format(finding_on(program, SWAPPED).cases)
        assert given == BILLIARDS.format(COLUMN)
        # No generated input is only this case, so nothing else could make it fail.
        rare = RIGHT.replace("int c = m = 0;", "int c = m = 0; all++;").replace(", m;", ", m, all;")
        rare = rare.replace("return 0;", "return all == 1 && n == 2 && !x[0] && !x[1] && y[1];")
        path.write_text(rare)
        finding = finding_on(program, rare)
        assert finding.verdict is Verdict.RUNTIME_ERROR
        assert finding.inputs_tried < 60


def test_a_hunt_that_hangs_blocks_neither_attempts_nor_the_next_save(path):
    hanging = RIGHT.replace("int c = m = 0;", "int c = m = 0; while (n > 2) getchar();")
    path.write_text(hanging)
    with watch(BILLIARDS, path, seconds=1000) as program:
        assert not until(lambda: program.attempt(ROW)).failed
        assert program.status().finding is None
        path.write_text(SWAPPED)
        assert finding_on(program, SWAPPED).mistake == "swaps UP and DOWN"


def test_a_header_is_watched_too(path):
    header = path.with_name("all.h")
    header.write_text("int broken(")
    path.write_text('#include "all.h"\n')
    with watch(BILLIARDS, path) as program:
        assert until(lambda: program.status().finding).verdict is Verdict.COMPILE_ERROR
        header.write_text(SWAPPED)
        until(lambda: (finding := program.status().finding) and finding.mistake)


def test_a_failed_run_is_not_judged_and_spoils_nothing_later(path, monkeypatch):
    def fail(*_):
        raise ZeroDivisionError("ours")

    path.write_text(SWAPPED)
    with watch(BILLIARDS, path) as program:
        with monkeypatch.context() as broken:
            assert finding_on(program, SWAPPED).failed
            broken.setattr(Program, "run", fail)
            attempt = until(lambda: program.attempt(ROW))
            path.write_text(RIGHT)
            hunt = finding_on(program, RIGHT)
            assert not until(lambda: program.attempt(ROW)).judged
        for finding in (attempt, hunt):
            assert (finding.verdict, finding.judged, finding.failed) == (
                Verdict.NOT_JUDGED,
                False,
                False,
            )
            assert ("ours" in finding.reason, finding.compiler_message) == (True, "")
        assert until(lambda: program.attempt(COLUMN)).passed
        assert until(lambda: program.attempt(ROW)).passed
        os.utime(path, (1, 1))  # the same text, saved again
        until(lambda: (finding := program.status().finding) and finding.passed)


def test_a_missing_compiler_is_not_judged_until_it_is_installed(path, monkeypatch):
    path.write_text(SWAPPED)
    with monkeypatch.context() as broken:
        broken.setenv("PATH", str(path.parent))
        with watch(BILLIARDS, path) as program:
            assert finding_on(program, SWAPPED).reason.startswith("C needs gcc")
            assert not program.attempt(ROW).judged
            broken.undo()
            os.utime(path, (1, 1))
            until(lambda: (finding := program.status().finding) and finding.mistake)


def test_a_missing_file_is_refused_at_once(path):
    with pytest.raises(InputError, match="no such file"), watch(BILLIARDS, path):
        pass
