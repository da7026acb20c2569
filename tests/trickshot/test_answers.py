import json
import os
import signal
import subprocess
import sys

import pytest

from solvers import BALLOON, BILLIARDS

from strategies import ROOT, SAMPLES

TRICKSHOT = [sys.executable, "-m", "trickshot"]
# The third case never ends, and never reports, like a search deep in compiled code.
STUCK = """
import signal, sys
from solvers import BALLOON
from trickshot.answers import print_answers

def solve_each(cases, budget):
    yield from BALLOON.solve_each(cases[:2], budget)
    while sys.argv[1] == "wait":
        budget.check()
    signal.raise_signal(signal.SIGINT)

print_answers(BALLOON._replace(solve_each=solve_each), as_json=sys.argv[2] == "json")
"""
THREE_CASES = BALLOON.format(BALLOON.parse(SAMPLES["balloon"]) * 3)


def run(*command, given=b""):
    return subprocess.run(command, input=given, capture_output=True, cwd=ROOT, timeout=120)


def test_ctrl_c_keeps_the_answers_already_proved():
    done = run(sys.executable, "-c", STUCK, "interrupt", "text", given=THREE_CASES)
    assert done.stdout == b"6\n6\n"
    assert b"stopped after 2 of 3 cases" in done.stderr
    assert done.returncode in (-signal.SIGINT, 130)


def test_ctrl_c_leaves_valid_json():
    done = run(sys.executable, "-c", STUCK, "interrupt", "json", given=THREE_CASES)
    printed = json.loads(done.stdout)
    assert ([case["answer"] for case in printed["cases"]], printed["interrupted"]) == ([6, 6], True)


def test_quick_answers_do_not_wait_for_a_slow_one():
    command, pipe = [sys.executable, "-c", STUCK, "wait", "text"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT) as process:
        try:
            process.stdin.write(THREE_CASES)
            process.stdin.close()
            assert process.stdout.read(4) == b"6\n6\n"
        finally:
            process.kill()


def test_json_written_in_blocks_is_the_json_of_the_whole():
    cases = [BILLIARDS.generate("sparse", n=n)[0] for n in (0, 3, 70_000, 1, 50)]
    done = run(*TRICKSHOT, "solve", "billiards", "--json", given=BILLIARDS.format(cases))
    records = [
        {"answer": best, "proved": True, "moves": BILLIARDS.describe_moves(case, hits)}
        for case, (best, _, hits) in zip(cases, map(BILLIARDS.solve, cases), strict=True)
    ]
    assert done.stdout == json.dumps({"problem": "billiards", "cases": records}).encode() + b"\n"


@pytest.mark.parametrize(("name", "other"), [("billiards", "balloon"), ("balloon", "billiards")])
def test_solving_imports_only_what_it_needs(name, other):
    script = (
        "import os, sys, trickshot.cli;"
        "os._exit = lambda code: print(*sys.modules, file=sys.stderr);"
        "trickshot.cli.main()"
    )
    done = run(sys.executable, "-c", script, "solve", name, given=SAMPLES[name])
    loaded = set(done.stderr.decode().split())
    unwanted = {f"solvers.{other}", f"solvers.{name}.check", "solvers.reading.table", "click"}
    unwanted |= {"scipy", "highspy", "numpy.random", "csv", "decimal", "json", "charset_normalizer"}
    unwanted |= {"streamlit", "plotly", "viz", "debugger"}
    assert "numpy" in loaded
    assert not loaded & unwanted


if os.name == "posix":

    @pytest.mark.parametrize(
        "words", ["solve billiards", "solve billiards --json", "generate billiards grid -n 5000"]
    )
    def test_output_that_is_cut_is_a_failure(words, tmp_path):
        import resource

        with (tmp_path / "out").open("wb") as out:
            done = subprocess.run(
                [sys.executable, "-B", "-u", "-m", "trickshot", *words.split()],
                input=BILLIARDS.format(BILLIARDS.generate("grid", n=5000)),
                stdout=out,
                stderr=subprocess.PIPE,
                cwd=ROOT,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
            )
        assert done.returncode == 3
        assert b"standard output" in done.stderr
