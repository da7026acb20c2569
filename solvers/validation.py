"""Whether a file is exactly what a judge would hand to a program."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from solvers.arrays import Ints
from solvers.errors import quoted
from solvers.problem import Case, Problem

_FORMAT_FAULTS = {
    rb"\A(\xef\xbb\xbf|\xff\xfe|\xfe\xff)": "a byte-order mark",
    rb"\r": "a carriage return",
    rb"\t": "a tab",
    rb"\f": "a form feed",
    rb"\v": "a vertical tab",
    rb"(?m)^ | \r?$|  ": "a stray space",
    rb"(?m)^\r?\n": "a blank line",
    rb"[^\n]\Z": "no newline at the end",
}


def outside(name: str, values: Ints | int, low: int, high: int) -> Iterator[str]:
    """Describe the extremes that break a judge's limit, if any do."""
    if isinstance(values, int):
        extremes = {values}
    else:
        extremes = {int(values.min()), int(values.max())} if values.size else set()
    for value in sorted(extremes):
        if not low <= value <= high:
            yield f"{name} is {value:,}; the judge allows {low:,} to {high:,}"


def format_faults(problem: Problem[Case], data: bytes, cases: list[Case]) -> Iterator[str]:
    """How `data`, which was read as `cases`, differs from the judge's strict format."""
    strict = problem.format(cases)
    if data == strict:
        return
    for pattern, fault in _FORMAT_FAULTS.items():
        if match := re.search(pattern, data):
            line = data.count(b"\n", 0, match.start()) + 1
            yield f"line {line}: {fault}"
    numbered = enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1)
    filled = ((line, b" ".join(text.split())) for line, text in numbered if text.strip())
    for found, expected in zip_longest(filled, strict.splitlines()):
        if found and found[1] != expected:
            text = quoted(found[1].decode(errors="replace"))
            wanted = quoted(expected.decode()) if expected else "nothing"
            yield f"line {found[0]}: {text} stands where the judge's format has {wanted}"
            return
