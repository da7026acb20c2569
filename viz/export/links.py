"""Share links: a version, a dot, and a zlib stream in unpadded URL-safe base64.

Version 1 holds one case, as `Problem.restore` reads it. Version 2 holds a line of JSON, then the
input in the judge's format, then a program's output; docs/page.md gives the fields.
"""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

import numpy as np

from solvers import InputError
from solvers.arrays import Ints
from solvers.i18n import _
from solvers.problem import Case, Problem

VERSION = "2"
MOST_CHARACTERS = 64_000  # two judge-sized boards fit, and so it does in every browser's address
MOST_DECODED_BYTES = 2**20


class Shared(NamedTuple, Generic[Case]):
    """What a link holds."""

    cases: Sequence[Case]
    name: str = _("From the link")
    note: str = ""
    puzzle: str = ""
    current: int = 0
    mode: str = "watch"
    moves: Ints | None = None  # of a game in progress, in that mode
    output: bytes | None = None


def squeeze(data: bytes) -> str:
    packed = zlib.compress(data, level=3 if len(data) < MOST_DECODED_BYTES // 4 else 1)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unsqueeze(text: str, most: int) -> bytes:
    damaged = InputError(_("This link is damaged or cut short. Ask for it again, or for the file."))
    if not re.fullmatch(r"[\w-]+", text, re.ASCII):
        raise damaged
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(text + "=="), most)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(data) == most:
        raise InputError(_("This link unpacks past the limit of {most} MB.", most=most >> 20))
    if not stream.eof:
        raise damaged
    return data


def to_bytes(problem: Problem[Case], shared: Shared[Case]) -> bytes:
    text = problem.format(shared.cases)
    fields: dict[str, Any] = shared._asdict() | {
        "cases": len(text),
        "marked": {
            i: rows for i, case in enumerate(shared.cases) if (rows := problem.marked(case))
        },
        "moves": [] if shared.moves is None else shared.moves.tolist(),
        "output": shared.output is not None,
    }
    return (
        json.dumps(fields, separators=(",", ":")).encode() + b"\n" + text + (shared.output or b"")
    )


def from_bytes(problem: Problem[Case], data: bytes) -> Shared[Case]:
    head, _newline, body = data.partition(b"\n")
    try:
        fields: dict[str, Any] = json.loads(head)
        cases = list(problem.parse(body[: fields["cases"]]))
        marked = {range(len(cases)).index(int(key)): rows for key, rows in fields["marked"].items()}
        for index, rows in marked.items():
            cases[index] = problem.from_table(cases[index].table, rows)
        current = range(len(cases))[fields["current"]]
        moves = np.array(fields["moves"], np.int64).reshape(-1, problem.no_moves.shape[1])
        problem.replay(cases[current], moves)
        name, note, puzzle, mode = (str(fields[key]) for key in ("name", "note", "puzzle", "mode"))
        output = body[fields["cases"] :] if fields["output"] else None
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise InputError(_("its description is unreadable")) from None
    return Shared(cases, name, note, puzzle, current, mode, moves, output)


def encode(problem: Problem[Case], shared: Shared[Case]) -> str | None:
    """The link's text, or None if that would be too long."""
    data = to_bytes(problem, shared)
    if len(data) >= MOST_DECODED_BYTES:
        return None
    link = f"{VERSION}.{squeeze(data)}"
    return link if len(link) <= MOST_CHARACTERS else None


def decode(problem: Problem[Case], link: str) -> Shared[Case]:
    if len(link) > MOST_CHARACTERS:
        raise InputError(
            _("This link is past the limit of {most:,} characters.", most=MOST_CHARACTERS)
        )
    version, dot, body = link.partition(".")
    known = version in ("1", VERSION)
    if dot and not known and re.fullmatch(r"[1-9][0-9]?", version):
        raise InputError(_("This link was made by a newer Trickshot. Upgrade to open it."))
    data = unsqueeze(body if known else "", MOST_DECODED_BYTES)
    try:
        return Shared([problem.restore(data)]) if version == "1" else from_bytes(problem, data)
    except InputError as fault:
        facts = {"title": problem.title, "reason": fault.message}
        raise InputError(_("This link holds no {title} case: {reason}", **facts)) from None
