import csv
import io
import os
import re
import signal
import subprocess
import sys
import tracemalloc

import psutil
import pytest

from debugger.finding import Finding
from debugger.fix import Fix
from debugger.repair import search
from solvers import BALLOON
from solvers.verdicts import Verdict
from trickshot.grading import grader, student_page
from trickshot.grading.grader import Grade
from trickshot.group import run

from strategies import ROOT
from waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement is for Linux")

RIGHT = r"""#include <stdio.h>
#include "size.h"
int n, x[SIZE], y[SIZE], seen[SIZE];
void walk(int a, int print) {
  seen[a] = 1 + print;
  for (int b = 0; b < n; b++) if (seen[b] == print && (x[a] == x[b] || y[a] == y[b])) {
    walk(b, print);
    if (print) printf("(%d, %d) %s\n", x[b], y[b],
      x[a] == x[b] ? (y[a] < y[b] ? "DOWN" : "UP") : (x[a] < x[b] ? "LEFT" : "RIGHT"));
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
SWAPPED = RIGHT.replace('"DOWN" : "UP"', '"UP" : "DOWN"')
MARKUP = "<img src=x onerror=alert(1)>"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_class_as_it_is_handed_in(trickshot, tmp_path):
    write(tmp_path, {"private.py": "the coach's own"})
    write(
        tmp_path / "class",
        {
            "size.h": "#define SIZE 2000",
            "right.c": RIGHT,
            "Swapped.c": SWAPPED,
            "swapped.c": SWAPPED,
            "small/size.h": "#define SIZE 100",
            "small/right.c": RIGHT,
            "=1+1.c": "int main( {",
            "hang.c": "int main() { for (;;); }",
            "flood.c": '#include <stdio.h>\nint main() { for (;;) printf("%9999d", 1); }',
            f"{MARKUP}.py": f"print({MARKUP!r})",
            "late.docx": "",
        },
    )
    (tmp_path / "class/link.py").symlink_to(tmp_path / "private.py")
    options = ("--out", "class/report", "--time-limit", 0.5, "--no-fix")
    done = trickshot("grade", "billiards", "class", *options)
    assert (done.returncode, done.stderr) == (0, b"")
    report = tmp_path / "class/report"
    header = "file,verdict,cause,seconds,megabytes,warnings,line\n"
    assert (report / "results.csv").read_text().startswith(header)
    rows = {row["file"]: row for row in rows_of((report / "results.csv").read_bytes())}
    assert rows.pop("small/right.c")["cause"] == "an index out of bounds"
    assert {name: row["verdict"] for name, row in rows.items()} == {
        f"{MARKUP}.py": "wrong output format",
        "'=1+1.c": "compile error",
        "flood.c": "output limit exceeded",
        "hang.c": "time limit exceeded",
        "link.py": "not judged",
        "right.c": "no failure",
        "Swapped.c": "wrong answer",
        "swapped.c": "wrong answer",
    }
    assert 0 < float(rows["right.c"]["megabytes"]) < 64
    table = done.stdout.decode()
    assert re.search(r"^swapped +wrong answer .* swaps UP and DOWN", table, re.MULTILINE)
    assert "left out: late.docx\n" in table
    assert "1 student could not be judged" in table
    assert "1 of 10 students passed" in table

    index = (report / "index.html").read_text(encoding="utf-8")
    groups = re.findall(r'"count">(\d+)</span> (.*)</h2>', index)
    assert ("2", "Swaps UP and DOWN") in groups
    assert groups == sorted(groups, key=lambda group: -int(group[0]))
    pages = re.findall(r'href="(students/.*?)"', index)
    assert len({page.casefold() for page in pages}) == 10
    for text in (index, *((report / page).read_text(encoding="utf-8") for page in pages)):
        assert MARKUP not in text
        assert "the coach" not in text
    marked = (report / "students/small-right-c.html").read_text(encoding="utf-8")
    assert re.search(r'<mark data-number="15">.*scanf', marked)


def test_every_verdict_is_out_before_any_fix_is_sought(tmp_path, monkeypatch, capfd):
    old_style = RIGHT.replace("scanf", "scanf_s")
    files = {"size.h": "#define SIZE 2000", "a.c": SWAPPED, "b.c": old_style, "c.c": "int main( {"}
    write(tmp_path / "class", files)
    report, seen, real = tmp_path / "report", [], search.with_fix

    def with_fix(*arguments, **options):
        seen.append((capfd.readouterr().out, rows_of((report / "results.csv").read_bytes())))
        return real(*arguments, **options | {"seconds": 100})

    monkeypatch.setattr(search, "with_fix", with_fix)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert run(["grade", "billiards", str(tmp_path / "class"), "--out", str(report)]) == 0
    [(table, before)] = seen
    assert "1 of 3 students passed" in table
    assert "2 lines must change" in table
    assert [row["line"] for row in before] == ["", "", "1"]
    assert "b.c, line 13: scanf_s exists only on Windows" in before[1]["warnings"]
    assert "A fix was found for 1 of 1 " in capfd.readouterr().out
    assert rows_of((report / "results.csv").read_bytes())[0]["line"] == "9"
    assert "Line 9: one change" in (report / "index.html").read_text(encoding="utf-8")
    pages = [(report / f"students/{name}-c.html").read_text(encoding="utf-8") for name in "abc"]
    assert re.search(r'<details>\s*<summary>Show the fix.*<ins data-number="\+ 9"', pages[0], re.S)
    assert all("Your program</h2>" in page and "int main(" in page for page in pages)


def test_homework_gives_the_line_of_the_attempt_that_counts_but_no_fix(tmp_path, monkeypatch):
    files = {"a/1.c": SWAPPED, "a/2.c": SWAPPED, "b/1.c": RIGHT, "b/2.c": SWAPPED}
    write(
        tmp_path / "class",
        {
            name: text.replace('#include "size.h"', "#define SIZE 2000")
            for name, text in files.items()
        },
    )
    sought = []

    def with_fix(problem, recipe, finding, *_arguments, **_options):
        sought.append(recipe.source.path.relative_to(tmp_path / "class").as_posix())
        return finding.with_fix(Fix([9], recipe.source.text, "the_mended_line", 5, "2.c"))

    monkeypatch.setattr(search, "with_fix", with_fix)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    report = tmp_path / "report"
    assert (
        run(["grade", "billiards", str(tmp_path / "class"), f"--out={report}", "--homework"]) == 0
    )
    assert sought == ["a/2.c"]
    page = (report / "students/a-2-c.html").read_text(encoding="utf-8")
    assert '<mark data-number="9">' in page
    assert "The smallest failing input" in page
    assert "Show the fix" not in page
    assert not [path for path in report.rglob("*.*") if b"the_mended_line" in path.read_bytes()]


def test_an_earlier_report_is_replaced_only_when_asked(trickshot, tmp_path):
    write(tmp_path, {"class/a.py": "(", "class/b.py": "("})
    grade = ("grade", "balloon", "class", "--out", "report")
    assert trickshot(*grade).returncode == 0
    (tmp_path / "class/b.py").unlink()
    write(tmp_path, {"report/students/notes.html": "mine"})
    refused = trickshot(*grade)
    assert (refused.returncode, refused.stdout) == (3, b"")
    assert b"--force" in refused.stderr
    assert (tmp_path / "report/students/b-py.html").exists()
    assert trickshot(*grade, "--force").returncode == 0
    assert sorted(p.name for p in (tmp_path / "report/students").iterdir()) == [
        "a-py.html",
        "notes.html",
    ]
    assert b"is not a folder" in trickshot(*grade[:-1], "class/a.py/report").stderr


def test_programs_are_confined_or_not_run_unless_trusted(trickshot, tmp_path, monkeypatch):
    trace = tmp_path / "trace"
    write(tmp_path, {"class/a.py": f"open({str(trace)!r}, 'w')", "class/b.c": ""})
    assert trickshot("grade", "balloon", "class", "--out", "confined", "--no-fix").returncode == 0
    monkeypatch.setenv("PATH", str(tmp_path))
    refused = trickshot("grade", "balloon", "class", "--out", "report")
    assert refused.returncode == 3
    assert re.search(rb"bubblewrap.*--trust", refused.stderr)
    assert not trace.exists()
    assert not (tmp_path / "report").exists()
    trusted = trickshot("grade", "balloon", "class", "--out", "report", "--trust")
    assert trace.exists()
    assert re.search(rb"b +not judged +1 +b\.c +C needs gcc", trusted.stdout)


def test_ctrl_c_shows_what_is_done_and_leaves_nothing(tmp_path):
    note, temporary = tmp_path / "pid", tmp_path / "temporary"
    waits = f"import os, time; print(os.getpid(), file=open({str(note)!r}, 'w'), flush=True)"
    write(tmp_path, {"class/a.py": "(", "class/b.py": f"{waits}; time.sleep(100)"})
    temporary.mkdir()
    words = "-m trickshot grade balloon class --out report --trust --jobs 1 --time-limit 100"
    with subprocess.Popen(
        [sys.executable, *words.split()],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as grading:
        until(lambda: note.exists() and note.read_text())
        grading.send_signal(signal.SIGINT)
        table, errors = grading.communicate(timeout=60)
    assert grading.returncode == 130
    assert re.search(rb"a +compile error", table)
    assert errors.strip() == b"Stopped after 1 of 2; no report was written."
    assert not psutil.pid_exists(int(note.read_text()))
    assert not (tmp_path / "report").exists()
    assert not list(temporary.iterdir())


@pytest.fixture
def grade_here(tmp_path, monkeypatch):
    """Grades, in this process, students who each print a megabyte of wrong answers."""
    cases = BALLOON.parse((ROOT / "examples/balloon/sample.in").read_bytes())

    def wrong_answer(settings, submission, stop):
        output = b"1" + b" " * 2**20
        return Grade(
            submission.name, Finding(verdict=Verdict.WRONG_ANSWER, cases=cases, output=output)
        )

    def grade(students):
        folder, out = tmp_path / f"class{students}", tmp_path / f"report{students}"
        write(folder, {f"{number}.py": "" for number in range(students)})
        assert run(["grade", "balloon", str(folder), "--out", str(out), "--trust", "--jobs=1"]) == 0
        return list((out / "students").iterdir())

    monkeypatch.setattr(grader, "_grade", wrong_answer)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return grade


def test_memory_does_not_grow_with_the_class_and_pages_are_small(grade_here):
    def peak(students):
        tracemalloc.start()
        try:
            pages = grade_here(students)
            assert len(pages) == students
            assert max(page.stat().st_size for page in pages) < 500_000
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    grade_here(1)  # imports and caches
    assert peak(24) - peak(4) < 6_000_000


def test_a_replay_that_cannot_be_drawn_costs_only_itself(grade_here, monkeypatch):
    monkeypatch.setattr(student_page, "_replay", lambda *_: 1 / 0)
    [page] = grade_here(1)
    assert "Wrong answer" in page.read_text(encoding="utf-8")
    assert "cut short (internal error" in page.read_text(encoding="utf-8")
