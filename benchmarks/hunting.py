"""Runs `trickshot stress` on programs, and prints each one's verdict, cause and whole time.

python -m benchmarks.hunting [--seed S] [--full] [SOURCE or FOLDER ...]

Without a path it takes benchmarks/programs/: model-written programs, each with one natural mistake
that its first line states. A file is for Balloon if its name starts so, and else for billiards.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from trickshot.judge import is_source

PROGRAMS = Path(__file__).parent / "programs"


def examined(source: Path, seed: int) -> tuple[dict[str, Any], float]:
    problem = "balloon" if source.name.startswith("balloon") else "billiards"
    with tempfile.TemporaryDirectory() as folder:
        words = ["stress", problem, str(source), "--json", "--seed", str(seed), "--out", folder]
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-m", "trickshot", *words], capture_output=True)
        seconds = time.perf_counter() - started
    if done.returncode not in (0, 1):
        sys.exit(f"{source}: {done.stderr.decode(errors='replace')}")
    return json.loads(done.stdout), seconds


def causes(found: dict[str, Any], full: bool) -> list[str]:
    line = found["line"]
    return [
        *[f"mistake: {found['mistake']}"] * bool(found["mistake"]),
        *([f"line {line['number']}: {line['note']}"] if line else []),
        *(f"{clue['kind']}: {clue['text']}" if full else clue["kind"] for clue in found["clues"]),
        *(f"warning: {warning}" for warning in found["warnings"]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[PROGRAMS])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--full", action="store_true", help="print each clue's text, and the input")
    options = parser.parse_args()
    listed = (sorted(path.iterdir()) if path.is_dir() else [path] for path in options.paths)
    times, failed, explained = [], 0, 0
    for source in filter(is_source, (source for sources in listed for source in sources)):
        found, seconds = examined(source, options.seed)
        times.append(seconds)
        failed += found["verdict"] != "no failure"
        explained += bool(found["mistake"] or found["line"] or found["clues"])
        told = causes(found, options.full)
        if options.full and found["input"]:
            told.append(f"input: {'; '.join(found['input'].splitlines())[:160]}")
        gap = "\n    " if options.full else "; "
        print(
            f"{source.name:36} {seconds:5.1f} s  {gap.join([found['verdict'], *told])}", flush=True
        )
    print(
        f"{len(times)} programs, {failed} failed, {explained} with a mistake, line or clue. "
        f"Median {sorted(times)[len(times) // 2]:.1f} s, longest {max(times):.1f} s."
    )


if __name__ == "__main__":
    main()
