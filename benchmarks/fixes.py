"""How often `trickshot stress` points at the faulty line, and how long the whole process takes.

python -m benchmarks fixes

benchmarks/slips/ holds model-written programs with one slip each. Its key.json has the
model-labelled lines that count as that slip's.
"""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.hunting import examined
from benchmarks.measure import Setting, duration, heading, row
from debugger.running import language_of
from debugger.running.precompiler import precompile_headers

SLIPS = Path(__file__).parent / "slips"


class Result(NamedTuple):
    language: str
    is_right: bool | None  # None without a fix
    seconds: float


def show_fixes(seed: int, folder: Path = SLIPS) -> None:
    precompile_headers()
    results = []
    heading("From source to line", "Program", "Whole time", "Slip", "Fix", "Change")
    for name, key in json.loads((folder / "key.json").read_text(encoding="utf-8")).items():
        found, seconds = examined(folder / name, seed)
        fix = found["fix"]
        is_right = fix and fix["line"] in key["lines"]
        results.append(Result(language_of(Path(name)).name, is_right, seconds))
        change = f"`{' '.join(fix['after'].split())[:80]}`" if fix else found["fix_note"]
        place = f"{fix['line']} {'✓' if is_right else '✗'}" if fix else found["verdict"]
        row(name, duration(seconds), key["lines"][0], place, change)

    columns = ("Programs", "Right line", "Other line", "No fix", "Median to a line", "Longest")
    heading("By language", "Language", *columns)
    for language in (*sorted({result.language for result in results}), "all"):
        chosen = [result for result in results if language in (result.language, "all")]
        counts = (sum(each.is_right is kind for each in chosen) for kind in (True, False, None))
        times = [each.seconds for each in chosen if each.is_right is not None] or [0]
        longest = max(each.seconds for each in chosen)
        row(language, len(chosen), *counts, duration(median(times)), duration(longest))


PARTS: dict[str, Callable[[Setting], None]] = {"fixes": lambda setting: show_fixes(setting.seed)}
