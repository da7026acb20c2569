import sys

import numpy as np
import psutil
import pytest

from solvers import BALLOON, BILLIARDS, PROBLEMS, Budget
from trickshot.runner import Run
from trickshot.stress import Stress

from strategies import ROOT

BILLIARDS_PROGRAM = """
import sys
numbers = iter(map(int, sys.stdin.read().split()))
seen = set()
for n in numbers:
    balls = [(next(numbers), next(numbers)) for _ in range(n)]
    seen = set()  # reset
    lanes, hits, groups = {}, [], 0
    for ball in balls:
        for axis in (0, 1):
            lanes.setdefault((axis, ball[axis]), []).append(ball)
    for root in balls:
        if root not in seen:
            groups, queue = groups + 1, [root]
            seen.add(root)
            for a in queue:
                for b in lanes.pop((0, a[0]), []) + lanes.pop((1, a[1]), []):
                    if b not in seen:
                        seen.add(b)
                        queue.append(b)
                        ways = ("DOWN", "UP") if a[0] == b[0] else ("LEFT", "RIGHT")
                        hits.append(f"{b} {ways[a > b]}")
    print(groups, *hits[::-1], sep="\\n")
"""


@pytest.fixture
def stress(trickshot, tmp_path):
    def run(source, *options, problem="billiards"):
        (tmp_path / "mine.py").write_text(source)
        command = [sys.executable, "-S", "mine.py"]
        done = trickshot("stress", problem, "--seed", 1, "--out", "out", *options, "--", *command)
        assert not done.stderr
        failing = tmp_path / "out/failing.in"
        cases = PROBLEMS[problem].parse(failing.read_bytes()) if done.returncode else []
        return done.returncode, done.stdout.decode(), [len(case.points) for case in cases]

    return run


def test_a_right_program_is_not_accused(stress, tmp_path):
    code, report, _ = stress(BILLIARDS_PROGRAM, "--seconds", 3)
    assert (code, report[:10]) == (0, "No failure")
    assert not (tmp_path / "out").exists()


def test_a_known_mistake_is_shrunk_named_and_repeatable(stress):
    source = BILLIARDS_PROGRAM.replace('"DOWN", "UP"', '"UP", "DOWN"')
    code, report, sizes = stress(source)
    assert (code, sizes) == (1, [2])
    assert "a solver that swaps UP and DOWN" in report
    assert "trickshot app billiards out" in report
    assert stress(source)[1] == report


def test_state_left_between_cases_keeps_two_and_is_not_guessed_at(stress):
    _, report, sizes = stress(BILLIARDS_PROGRAM.replace("seen = set()  # reset", ""))
    assert sizes == [1, 1]
    assert "match a solver" not in report


def test_a_mistake_at_the_size_limit_is_found(stress):
    source = BILLIARDS_PROGRAM.replace("seen = set()  # reset", "seen = set(); assert n < 2000")
    _, report, sizes = stress(source)
    assert sizes == [2000]
    assert "AssertionError" in report


def test_balloon_stays_inside_the_judges_limits_unless_told(stress):
    source = (ROOT / "examples/programs/wrong_balloon.py").read_text()
    assert stress(source, problem="balloon")[2] == [5]
    assert stress(source, "--tiny", problem="balloon")[2] == [3]


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("raise SystemExit('\\x1b[2Jbroken')", "Runtime error"),
        ("while True: pass", "Time limit exceeded"),
        ("while True: print('x' * 100000)", "Output limit exceeded"),
        ("print('hello')", "Wrong output format"),
    ],
)
def test_each_kind_of_failure_has_its_verdict(stress, source, verdict):
    code, report, sizes = stress(source, "--time-limit", 0.5)
    assert (code, sizes) == (1, [0])
    assert report.startswith(verdict)
    assert "\x1b" not in report
    assert len(report) < 3000


@pytest.mark.parametrize("own_session", [False, True])
def test_no_child_is_left_behind(stress, tmp_path, own_session):
    stress(
        "import subprocess, sys\n"
        "sleeper = [sys.executable, '-S', '-c', 'import time; time.sleep(60)']\n"
        f"child = subprocess.Popen(sleeper, start_new_session={own_session})\n"
        "print(child.pid, file=open('pids', 'a'))"
    )
    pids = set(map(int, (tmp_path / "pids").read_text().split()))
    assert pids
    left = [p for p in psutil.process_iter(["status"]) if p.pid in pids]
    assert all(p.info["status"] == psutil.STATUS_ZOMBIE for p in left)


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_probe_is_inside_the_judges_limits(name):
    problem, rng = PROBLEMS[name], np.random.default_rng(1)
    for probe in [*problem.traps().probes.values()] * 200 + [
        *problem.traps().heavy_probes.values()
    ] * 20:
        assert not list(problem.judge_faults([probe(rng)]))


@pytest.mark.parametrize("problem", [BALLOON, BILLIARDS], ids=lambda problem: problem.name)
def test_an_unknown_mistake_gets_no_diagnosis(problem):
    def program(text):
        solutions = problem.solve_each(problem.parse(text), Budget())
        wrong = [
            s._replace(best=s.best + 1, bound=s.best + 1) if s.best == 3 else s for s in solutions
        ]
        return Run(problem.format_answers(wrong), b"")

    tester = Stress(problem, program, seed=1)
    assert tester.diagnose(tester.shrink(tester.search(20), problem.judge_fewest_points)) is None
