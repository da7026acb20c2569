"""Reads a command's input files, and writes its output, its notices and its progress line.

This must load even if NumPy does not, to report that, so `solvers` is imported where it is used.
"""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from solvers.i18n import Locale
    from solvers.problem import Case, Problem

locale: Locale = "en"  # the language in which this command speaks
UNUSABLE = 3  # the exit code for bad input, bad usage or a failure of our own
_READER_GONE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def read_bytes(path: str) -> bytes:
    """Read a file, or `-`, up to one byte past the limit: enough for the reader to refuse it."""
    from solvers.limits import MAX_FILE_BYTES

    if path == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read(MAX_FILE_BYTES + 1)


def parse(problem: Problem[Case], data: bytes, path: str) -> tuple[str, list[Case], str]:
    """The input's name, its cases and how it was read. An error names the input too."""
    from solvers import InputError, read_noting
    from solvers.i18n import _

    name = _("standard input") if path == "-" else path
    try:
        return name, *read_noting(problem, data)
    except InputError as fault:
        raise InputError(_("{path}: {reason}", path=name, reason=fault.message)) from None


def load(problem: Problem[Case], path: str) -> list[Case]:
    """Read a file's cases. A terminal is told how anything but a clean judge's file was read."""
    from solvers.i18n import _

    name, cases, note = parse(problem, read_bytes(path), path)
    if note and sys.stderr.isatty():
        notify(_("read {name} as {form}", name=name, form=note))
    return cases


def write(data: bytes) -> None:
    """Send all of `data` to standard output, or raise an OSError that names it."""
    _send(sys.stdout, data)


def localized(text: str) -> str:
    """The text in the command's language. English needs nothing of `solvers`."""
    if locale == "en":
        return text
    from solvers.i18n import translated

    return translated(text, locale)


def say(text: str, err: bool = False) -> None:
    """Print a line for a person. What the stream cannot show or encode is escaped."""
    stream = sys.stderr if err else sys.stdout
    _show(stream, f"{printable(localized(text))}\n".replace("\n", os.linesep))


def notify(message: str) -> None:
    """Print a line on standard error, after the command's name."""
    say(f"trickshot: {localized(message)}", err=True)


def _show(stream: TextIO, text: str) -> None:
    _send(stream, text.encode(stream.encoding, "backslashreplace"))


def _send(stream: TextIO, data: bytes) -> None:
    # Bytes left in a buffer would fail again at exit, and Python would then change the exit code.
    raw, rest = getattr(stream.buffer, "raw", stream.buffer), memoryview(data)
    try:
        stream.flush()
        while rest:
            rest = rest[raw.write(rest) :]
    except OSError as fault:
        if fault.errno in _READER_GONE:
            sys.exit(141)  # quietly, as SIGPIPE does where there is one
        from solvers.i18n import _

        name = _("standard error") if stream is sys.stderr else _("standard output")
        raise OSError(fault.errno, fault.strerror, name) from None


def printable(text: str) -> str:
    """The text with control characters escaped, so that it cannot steer the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def display_width(text: str) -> int:
    """The text's width on a terminal, where a Chinese character takes two columns."""
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(c) else 1 + (east_asian_width(c) in "WF") for c in text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - display_width(text))


def clipped(text: str, width: int) -> str:
    """As much of the text's start as fits in so many columns."""
    text = text[:width]
    while text and display_width(text) > width:
        text = text[:-1]
    return text


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """One line that rewrites itself on a terminal, and is gone afterwards."""
    width = 0

    def show(text: str) -> None:
        nonlocal width
        if (text or width) and sys.stderr.isatty():
            import shutil

            room = shutil.get_terminal_size().columns - 1
            text = clipped(printable(" ".join(localized(text).split())), room)
            _show(sys.stderr, f"\r{padded(text, width)}\r{text}")
            width = display_width(text)

    try:
        yield show
    finally:
        show("")
