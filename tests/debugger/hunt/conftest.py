"""Small right programs, to which the tests add mistakes. They run in this process."""

import io
from contextlib import redirect_stdout
from dataclasses import replace
from types import SimpleNamespace

import pytest

from debugger.evidence import Run
from debugger.hunt.diagnosis import Hunt
from debugger.hunt.runner import BudgetedRunner
from debugger.hunt.trial import judged
from solvers.verdicts import Verdict

import toy

SOURCES = {
    "billiards": """
for n in numbers:
    balls = [(next(numbers), next(numbers)) for _ in range(n)]
    seen, lanes, hits, groups = set(), {}, [], 0
    def keys(ball): return ("x", ball[0]), ("y", ball[1])
    for ball in balls:
        for key in keys(ball):
            lanes.setdefault(key, []).append(ball)
    for root in balls:
        if root not in seen:
            groups, queue = groups + 1, [root]
            seen.add(root)
            for a in queue:
                for b in [b for key in keys(a) for b in lanes.pop(key, [])]:
                    if b not in seen:
                        seen.add(b)
                        queue.append(b)
                        ways = ("DOWN", "UP") if a[0] == b[0] else ("LEFT", "RIGHT")
                        hits.append(f"{b} {ways[a > b]}")
    print(groups, *hits[::-1], sep="\\n")
""",
    "balloon": """
from functools import cache
def on(a, b, c):
    u, v = ([q - p for p, q in zip(a, end)] for end in (b, c))
    return all(u[i] * v[j] == u[j] * v[i] for i, j in ((0, 1), (1, 2), (0, 2)))
for _ in range(next(numbers)):
    n, t = next(numbers), next(numbers)
    P = [[next(numbers) for _ in range(3)] for _ in range(n)]
    S = [[next(numbers) for _ in range(t)] for _ in range(n)]
    lines = {frozenset([i]) for i in range(n)}
    for i in range(n):
        for j in range(i):
            lines.add(frozenset(k for k in range(n) if k in (i, j) or on(P[i], P[j], P[k])))
    @cache
    def best(shot, left):
        if not left: return 0
        if shot == t: return -999
        hits = {line & left for line in lines if line & left}
        return max(sum(S[k][shot] for k in hit) + best(shot + 1, left - hit) for hit in hits)
    print(max(-1, best(0, frozenset(range(n)))))
""",
}


@pytest.fixture
def coins():
    with toy.registered():
        yield


@pytest.fixture
def known_bugs(monkeypatch):
    """Replaces the toy problem's known bugs."""
    return lambda *bugs: monkeypatch.setattr(toy, "TRAPS", replace(toy.TRAPS, known_bugs=bugs))


@pytest.fixture
def program():
    """A problem's right program with some text replaced, as a function from input to Run."""

    def make(problem, *edits, before=""):
        source = SOURCES[problem.name]
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        code = compile(f"{before}\n{source}", "mine.py", "exec")

        def run(given, _seconds=None):
            with redirect_stdout(io.StringIO()) as output:
                try:
                    exec(code, {"numbers": map(int, given.split())})
                except Exception as fault:
                    return Run(output.getvalue().encode(), b"", Verdict.RUNTIME_ERROR, repr(fault))
            return Run(output.getvalue().encode())

        return run

    return make


@pytest.fixture
def hunted():
    """The finding on such a function, or None, checked against the rules of every report."""

    def hunt(problem, run, seed=1, workers=2, limit=2):
        def start(given, seconds):
            return SimpleNamespace(result=lambda: run(given, seconds), cancel=lambda: None)

        runner = BudgetedRunner(problem, start, limit, workers)
        reported = []
        hunter = Hunt(runner, seed, problem.judge_fewest_points, lambda _: None, reported.append)
        failure = hunter.search(0)
        if failure is None:
            return None
        finding = hunter.explain(failure)[1]
        assert finding.failed
        guesses = " ".join(finding.explanation).lower().count("usually")
        assert guesses <= (0 if finding.known_bugs else 1)
        assert len(finding.cases) > 1 or all(clue.kind != "carry-over" for clue in finding.clues)
        for each in (*reported, finding):
            if each.verdict is Verdict.TIME_LIMIT:  # under the real limit, not a shortened one
                assert each.reason in ("", f"stopped at {limit} s")
        for cases in (finding.cases, *(clue.twin for clue in finding.clues if clue.twin)):
            assert not list(problem.judge_faults(cases))
            if cases is not finding.cases:
                assert any(len(case.points) for case in cases)
                assert not judged(problem, cases, run(problem.format(cases), None)).failed
        return finding

    return hunt
