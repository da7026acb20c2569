"""What the commands share: their arguments, their files and the progress line.

Every run imports this, so click, NumPy and pathlib are left to the functions that need them.
"""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from pathlib import Path

    from solvers.problem import Case, Problem

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
UNUSABLE = 3  # the exit code for bad input, bad usage or a failure of our own
_READER_GONE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def problem_argument(required: bool = True) -> Decorator:
    import click

    from solvers import PROBLEMS

    return click.argument(
        "problem",
        type=click.Choice(sorted(PROBLEMS), case_sensitive=False),
        callback=lambda _context, _parameter, name: PROBLEMS[name] if name else None,
        required=required,
        metavar="PROBLEM" if required else "[PROBLEM]",
    )


def seconds_option(name: str, text: str, default: float | None = None) -> Decorator:
    import click

    def refuse_nan(_context: click.Context, _option: click.Parameter, value: float | None) -> Any:
        if value != value:
            raise click.BadParameter("nan is not a number")
        return value

    return click.option(
        name,
        type=click.FloatRange(min=0, min_open=True),
        callback=refuse_nan,
        default=default,
        show_default=True,
        metavar="N",
        help=text,
    )


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  trickshot {line}" for line in lines)


def read_bytes(path: str) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse the file."""
    from solvers.limits import MAX_FILE_BYTES

    if path == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read(MAX_FILE_BYTES + 1)


def read_named(problem: Problem[Case], data: bytes, path: str) -> tuple[str, list[Case], str]:
    """The input's name, its cases and how it was read. An error names the input too."""
    from solvers import InputError, read_noting

    name = "standard input" if path == "-" else path
    try:
        return name, *read_noting(problem, data)
    except InputError as fault:
        raise InputError(f"{name}: {fault}") from None


def parse(problem: Problem[Case], data: bytes, path: str) -> list[Case]:
    """A person at a terminal is told how anything but a clean judge's file was read."""
    name, cases, note = read_named(problem, data, path)
    if note and sys.stderr.isatty():
        say(f"trickshot: read {name} as {note}", err=True)
    return cases


def load(problem: Problem[Case], path: str) -> list[Case]:
    return parse(problem, read_bytes(path), path)


def write(data: bytes) -> None:
    """Send all of `data` to standard output, or raise an OSError that names it."""
    _send(sys.stdout, data, "standard output")


def say(text: str, err: bool = False) -> None:
    """Print a line for a person. What the stream cannot show or encode is escaped."""
    stream, name = (sys.stderr, "standard error") if err else (sys.stdout, "standard output")
    _show(stream, f"{printable(text)}\n".replace("\n", os.linesep), name)


def _show(stream: TextIO, text: str, name: str) -> None:
    _send(stream, text.encode(stream.encoding, "backslashreplace"), name)


def _send(stream: TextIO, data: bytes, name: str) -> None:
    # Bytes left in a buffer would fail again at exit, and Python would then change the exit code.
    raw, rest = getattr(stream.buffer, "raw", stream.buffer), memoryview(data)
    try:
        stream.flush()
        while rest:
            rest = rest[raw.write(rest) :]
    except OSError as fault:
        if fault.errno in _READER_GONE:
            sys.exit(141)  # quietly, as SIGPIPE does where there is one
        raise OSError(fault.errno, fault.strerror, name) from None


def printable(text: str) -> str:
    """Keep another program's text from steering the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def shell_line(*words: str | Path) -> str:
    import shlex
    import subprocess

    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(list(map(str, words)))


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """One line that rewrites itself on a terminal, and is gone afterwards."""
    width = 0

    def show(text: str) -> None:
        nonlocal width
        if (text or width) and sys.stderr.isatty():
            import shutil

            text = printable(" ".join(text.split()))[: shutil.get_terminal_size().columns - 1]
            _show(sys.stderr, f"\r{text:{width}}\r{text}", "standard error")
            width = len(text)

    try:
        yield show
    finally:
        show("")
