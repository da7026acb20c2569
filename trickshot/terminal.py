"""What the commands share: their arguments, their files and the progress line."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import click

from solvers import PROBLEMS, InputError, read
from solvers.limits import MAX_FILE_BYTES
from solvers.problem import Case, Problem

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
UNUSABLE = 3  # the exit code for bad input, bad usage or a failure of our own


def _look_up(_context: click.Context, _parameter: click.Parameter, name: str | None) -> Any:
    return PROBLEMS[name] if name else None


def problem_argument(required: bool = True) -> Decorator:
    choice = click.Choice(sorted(PROBLEMS), case_sensitive=False)
    metavar = "PROBLEM" if required else "[PROBLEM]"
    return click.argument(
        "problem", type=choice, callback=_look_up, required=required, metavar=metavar
    )


def seconds_option(name: str, text: str, default: float | None = None) -> Decorator:
    positive = click.FloatRange(min=0, min_open=True)
    return click.option(
        name, type=positive, default=default, show_default=True, metavar="N", help=text
    )


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  trickshot {line}" for line in lines)


def read_bytes(path: str) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse the file."""
    if path == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    with Path(path).open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def parse(problem: Problem[Case], data: bytes, path: str) -> list[Case]:
    try:
        return read(problem, data)
    except InputError as fault:
        raise InputError(f"{'standard input' if path == '-' else path}: {fault}") from None


def load(problem: Problem[Case], path: str) -> list[Case]:
    return parse(problem, read_bytes(path), path)


def write(data: bytes) -> None:
    """Send all of `data` to standard output, or raise an OSError that names it."""
    _send(sys.stdout, data, "standard output")


def say(text: str, err: bool = False) -> None:
    """Print a line for a person. What the stream cannot show or encode is escaped."""
    stream, name = (sys.stderr, "standard error") if err else (sys.stdout, "standard output")
    line = f"{printable(text)}\n".replace("\n", os.linesep)
    _send(stream, line.encode(stream.encoding, "backslashreplace"), name)


def _send(stream: TextIO, data: bytes, name: str) -> None:
    # Bytes left in a buffer would fail again at exit, and Python would then change the exit code.
    raw, rest = getattr(stream.buffer, "raw", stream.buffer), memoryview(data)
    try:
        stream.flush()
        while rest:
            rest = rest[raw.write(rest) :]
    except OSError as fault:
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
        if sys.stderr.isatty() and (text or width):
            text = text[: shutil.get_terminal_size().columns - 1]
            click.echo(f"\r{text:{width}}\r{text}", nl=False, err=True)
            width = len(text)

    try:
        yield show
    finally:
        show("")
