"""Runs `trickshot stress` on programs, and prints each one's verdict, cause and whole time.

python -m benchmarks.hunting [--seed S] [--full] [SOURCE or FOLDER ...]

Without a path it takes benchmarks/programs/: model-written programs, each with a natural mistake
that its first line states. A file is for Balloon if its name starts so, and else for billiards.

`python -m benchmarks grading` grades 200 copies of the Balloon programs, on Linux.
"""

import csv
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import chain, cycle
from pathlib import Path
from typing import Any

import click

from benchmarks.measure import Setting, duration, heading, row
from debugger.running import is_source
from solvers.verdicts import Verdict

PROGRAMS = Path(__file__).parent / "programs"
# Runs the command, then prints Linux's record of its peak memory, which leaves out the programs'.
_OWN_PEAK = """
import atexit, trickshot.cli
atexit.register(lambda: print(*(line for line in open("/proc/self/status") if "VmHWM" in line)))
trickshot.cli.main()
"""


def examined(source: Path, seed: int, *options: str) -> tuple[dict[str, Any], float]:
    problem = "balloon" if source.name.startswith("balloon") else "billiards"
    with tempfile.TemporaryDirectory() as folder:
        words = ["stress", problem, str(source), "--json", "--seed", str(seed), "--out", folder]
        words += options
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-m", "trickshot", *words], capture_output=True)
        seconds = time.perf_counter() - started
    if done.returncode not in (0, 1):
        sys.exit(f"{source}: {(done.stdout + done.stderr).decode(errors='replace')}")
    return json.loads(done.stdout), seconds


def causes(found: dict[str, Any], full: bool) -> list[str]:
    line = found["line"]
    return [
        *([f"mistake: {found['mistake']}"] if found["mistake"] else []),
        *([f"line {line['number']}: {line['note']}"] if line else []),
        *(f"{clue['kind']}: {clue['text']}" if full else clue["kind"] for clue in found["clues"]),
        *(f"warning: {warning.splitlines()[0]}" for warning in found["warnings"]),
    ]


def show_table(paths: Sequence[Path], seed: int, full: bool = False) -> None:
    listed = (sorted(path.iterdir()) if path.is_dir() else [path] for path in paths)
    heading("From source to cause", "Program", "Whole time", "Verdict", "Cause")
    times, failed, explained = [], 0, 0
    for source in filter(is_source, chain.from_iterable(listed)):
        found, seconds = examined(source, seed, "--no-fix")
        times.append(seconds)
        failed += found["verdict"] != "no failure"
        explained += bool(found["mistake"] or found["line"] or found["clues"])
        row(source.name, duration(seconds), found["verdict"], "; ".join(causes(found, full)))
    print(
        f"\nOf {len(times)} programs {failed} failed, and {explained} got a mistake, line or clue. "
        f"Median {duration(statistics.median(times))}, longest {duration(max(times))}."
    )


def show_grading(scratch: Path, students: int = 200) -> None:
    """Grades a class in which every Balloon program fails."""
    borderline = PROGRAMS / "balloon_one_based.c"  # it runs so near the limit that it may pass
    wrong = sorted(set(PROGRAMS.glob("balloon_*")) - {borderline})
    folder, out = scratch / "failing", scratch / "pages"
    folder.mkdir()
    for number, source in zip(range(students), cycle(wrong), strict=False):
        shutil.copyfile(source, folder / f"{number}-{source.name}")
    words = ["grade", "balloon", str(folder), "--out", str(out), "--no-fix"]
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _OWN_PEAK, *words], capture_output=True, check=True
    )
    seconds = time.perf_counter() - started
    with (out / "results.csv").open(encoding="utf-8-sig") as table:
        verdicts = [result["verdict"] for result in csv.DictReader(table)]
    largest = max(page.stat().st_size for page in (out / "students").iterdir())
    heading("Grading Balloon", "Programs", "Failed", "Whole time", "Our peak", "Largest page")
    row(
        len(verdicts),
        sum(Verdict(verdict) not in (Verdict.OK, Verdict.NOT_JUDGED) for verdict in verdicts),
        duration(seconds),
        f"{int(done.stdout.split()[-2]) >> 10} MB",
        f"{largest >> 10} KB",
    )


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option("--full", is_flag=True, help="Print each clue's text, not only its kind.")
def main(paths: tuple[Path, ...], seed: int, full: bool) -> None:
    """Run stress on source files, or on folders of them."""
    show_table(paths or [PROGRAMS], seed, full)


PARTS: dict[str, Callable[[Setting], None]] = {
    "hunting": lambda setting: show_table([PROGRAMS], setting.seed),
    "grading": lambda setting: show_grading(setting.scratch),
}

if __name__ == "__main__":
    main()
