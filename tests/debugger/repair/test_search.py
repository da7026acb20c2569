from threading import Event

import pytest

from debugger.repair import search
from debugger.repair.search import with_fix
from debugger.running import Cancelled
from debugger.stress import examine
from solvers import BILLIARDS

RIGHT = r"""#include <stdio.h>
int n, x[2000], y[2000], seen[2000];
void walk(int a, int print) {
  seen[a] = 1 + print;
  for (int b = 0; b < n; b++) if (seen[b] == print && (x[a] == x[b] || y[a] == y[b])) {
    walk(b, print);
    const char *way = x[a] < x[b] ? "LEFT" : "RIGHT";
    if (x[a] == x[b]) way = y[a] < y[b] ? "DOWN" : "UP";
    if (print) printf("(%d, %d) %s\n", x[b], y[b], way);
  }
}
int main() {
  while (scanf("%d", &n) == 1) {
    int groups = 0;
    for (int i = 0; i < n; i++) scanf("%d %d", &x[i], &y[i]), seen[i] = 0;
    for (int i = 0; i < n; i++) if (!seen[i]) walk(i, 0), groups++;
    printf("%d\n", groups);
    for (int i = 0; i < n; i++) if (seen[i] == 1) walk(i, 1);
  }
}
"""
UPSIDE_DOWN = RIGHT.replace("y[a] < y[b]", "y[a] > y[b]")
OVERFLOW = "hash = n * 2147483647"
PLENTY = 100  # seconds, so that a busy machine changes nothing


@pytest.fixture
def sought(built, monkeypatch):
    """The finding on a C program once a fix was sought, among `edits` if they are given."""

    def seek(source, edits=None, seconds=PLENTY, **options):
        if edits:
            monkeypatch.setattr(search, "candidate_edits", lambda *_: edits)
        program = built("a.c", source)
        finding = examine(BILLIARDS, program, seed=1)
        return with_fix(BILLIARDS, program.recipe, finding, 1, seconds=seconds, **options)

    return seek


def test_a_slip_gets_its_line_and_no_guess(sought, tmp_path):
    finding = sought(RIGHT.replace("groups = 0", "groups = 1"))
    assert (finding.fix.lines, finding.fix.source) == ([14], RIGHT)
    assert finding.fix.cases > 1000
    assert finding.explanation[0].startswith("Line 14: one change here makes all 1,")
    assert "Usually" not in " ".join(finding.explanation)
    assert "groups = 1" in (tmp_path / "a.c").read_text()


@pytest.mark.parametrize("holds", ["n == 2", "n < 100"], ids=["smallest", "all but the largest"])
def test_an_edit_that_mends_only_some_failures_is_never_offered(sought, edit, holds):
    partial = edit(UPSIDE_DOWN, "y[a] > y[b]", f"(y[a] > y[b]) != ({holds})")
    finding = sought(UPSIDE_DOWN, [partial])
    assert [len(case.points) for case in finding.cases] == [2]
    assert (finding.fix, finding.fix_note[:17]) == (None, "None of the small")
    whole = edit(UPSIDE_DOWN, "y[a] > y[b]", "y[a] < y[b]", cost=1)
    assert sought(UPSIDE_DOWN, [partial, whole]).fix.source == RIGHT


def test_the_cheapest_fix_wins_though_it_needs_a_build_of_its_own(sought, edit):
    source = UPSIDE_DOWN.replace("y[a] > y[b]", "BELOW").replace(
        "int n,", "#define BELOW y[a] > y[b]\nint n,"
    )
    edits = [edit(source, "> y[b]", "< y[b]"), edit(source, "= BELOW", "= !(BELOW)", cost=1)]
    assert sought(source, edits).fix.lines == [2]


def test_an_edit_that_brings_undefined_behaviour_is_no_fix(sought, edit):
    source = UPSIDE_DOWN.replace("int n,", "int hash, n,")
    assert not sought(source, [edit(source, "y[a] > y[b]", f"({OVERFLOW}, y[a] < y[b])")]).fix


def test_a_harmless_fault_that_was_there_before_may_stay(sought, edit):
    source = UPSIDE_DOWN.replace("int n,", "int hash, n,").replace("= 0;\n", f"= 0; {OVERFLOW};\n")
    assert sought(source, [edit(source, "y[a] > y[b]", "y[a] < y[b]")]).fix


def test_a_small_array_is_mended_where_it_is_declared(sought):
    finding = sought(RIGHT.replace("x[2000]", "x[1000]"))
    assert (finding.marked_line.number, finding.fix.lines) == (2, [2])
    assert finding.line.number != 2


def test_a_word_that_the_program_lacks_is_taken_from_right_outputs(sought):
    assert sought(RIGHT.replace('"DOWN"', '"SOUTH"')).fix.source == RIGHT


def test_a_second_bug_is_sought_once_the_first_is_gone(sought):
    fix = sought(UPSIDE_DOWN.replace("x[a] < x[b]", "x[a] > x[b]")).fix
    assert [(line.sign, line.number) for line in fix.diff] == [(s, n) for s in "-+" for n in (7, 8)]
    assert fix.headline.startswith("Lines 7 and 8: ")


def test_a_search_that_runs_out_of_time_says_so(sought):
    assert "ran out of time" in sought(UPSIDE_DOWN, seconds=0).fix_note


def test_a_search_can_be_stopped(sought):
    stop = Event()
    stop.set()
    with pytest.raises(Cancelled):
        sought(UPSIDE_DOWN, stop=stop)


def test_edits_run_in_the_sandbox_or_not_at_all(sought, edit, monkeypatch, tmp_path):
    logs = f'if (!n && fopen("{tmp_path}/log", "a") == 0) {{}} int groups'
    source = UPSIDE_DOWN.replace("int groups", logs)
    edits = [edit(source, "/log", "/astray"), edit(source, "y[a] > y[b]", "y[a] < y[b]", cost=1)]
    finding = sought(source, [edit(source, 'if (!n && fopen("', 'if (fopen("'), *edits])
    assert finding.fix
    assert not (tmp_path / "astray").exists()
    monkeypatch.setattr(search, "available_confinement", lambda: None)
    assert "no sandbox for edited programs, and line 14 of a.c" in sought(source).fix_note
    assert sought(UPSIDE_DOWN, [edit(UPSIDE_DOWN, "y[a] > y[b]", "y[a] < y[b]")]).fix
