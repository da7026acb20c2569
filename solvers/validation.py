"""Whether a file is exactly what a judge would hand to a program."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from solvers.arrays import Ints
from solvers.errors import located, quoted
from solvers.i18n import Message, _
from solvers.problem import Case, Problem

_FORMAT_FAULTS = {
    rb"\A(\xef\xbb\xbf|\xff\xfe|\xfe\xff)": _("a byte-order mark"),
    rb"\r": _("a carriage return"),
    rb"\t": _("a tab"),
    rb"\f": _("a form feed"),
    rb"\v": _("a vertical tab"),
    rb"(?m)^ | \r?$|  ": _("a stray space"),
    rb"(?m)^\r?\n": _("a blank line"),
    rb"[^\n]\Z": _("no newline at the end"),
}


def limit_faults(
    name: str, values: Ints | int, low: int, high: int, case: int | None = None
) -> Iterator[Message]:
    """Describe the extremes of the values that break a judge's limit, if any do."""
    if isinstance(values, int):
        extremes = {values}
    else:
        extremes = {int(values.min()), int(values.max())} if values.size else set()
    for value in sorted(extremes):
        if not low <= value <= high:
            fault = _(
                "{name} is {value:,}; the judge allows {low:,} to {high:,}",
                name=name,
                value=value,
                low=low,
                high=high,
            )
            yield located(fault, case=case)


def format_faults(problem: Problem[Case], data: bytes, cases: list[Case]) -> Iterator[Message]:
    """How `data`, which was read as `cases`, differs from the judge's strict format."""
    strict = problem.format(cases)
    if data == strict:
        return
    for pattern, fault in _FORMAT_FAULTS.items():
        if match := re.search(pattern, data):
            yield located(fault, data.count(b"\n", 0, match.start()) + 1)
    numbered = enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1)
    filled = ((line, b" ".join(text.split())) for line, text in numbered if text.strip())
    for found, expected in zip_longest(filled, strict.splitlines()):
        if found and found[1] != expected:
            text = quoted(found[1].decode(errors="replace"))
            if expected:
                fault = _(
                    "{text} stands where the judge's format has {expected}",
                    text=text,
                    expected=quoted(expected.decode()),
                )
            else:
                fault = _("{text} stands where the judge's format has nothing", text=text)
            yield located(fault, found[0])
            return
