"""Finds the program of a bare command, or says what to type instead."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from debugger.running.languages import is_source
from solvers import InputError
from trickshot.terminal import shell_line

_OTHER_NAMES = {"python": ("python3", "py"), "python3": ("python", "py"), "pypy": ("pypy3",)}


def find_program(problem_name: str, words: Sequence[str]) -> str:
    if found := shutil.which(words[0]):
        return found
    first, rest = words[0], words[1:]
    path, stress = Path(first), ("trickshot", "stress", problem_name)
    if os.path.isdir(path):  # noqa: PTH112 (a name may be too long for pathlib's)
        advice = "it is a folder"
    elif os.path.isfile(path) and is_source(path):  # noqa: PTH113
        advice = _give_the_source(problem_name, first)
    elif os.access(path, os.X_OK):
        local = f".{os.sep}{first}"
        advice = f"it is not on the PATH. Type: {shell_line(*stress, '--', local, *rest)}"
    elif os.access(path, os.F_OK):
        advice = f"it may not be executed. Type: {shell_line('chmod', '+x', first)}"
    elif other := next(filter(shutil.which, _OTHER_NAMES.get(first, ())), None):
        advice = f"there is no such command. Type: {shell_line(*stress, '--', other, *rest)}"
    elif len(parts := first.split()) > 1 and shutil.which(parts[0]):
        advice = f"leave out the quotes. Type: {shell_line(*stress, '--', *parts, *rest)}"
    else:
        advice = f"there is no such {'file' if os.sep in first else 'command'}"
    raise InputError(f"cannot start {first}: {advice}")


def why_not_started(problem_name: str, first: str) -> InputError:
    """For a file that was found and may be executed, but that the system cannot run."""
    if is_source(Path(first)):
        advice = _give_the_source(problem_name, first)
    else:
        advice = (
            "it is not a program for this machine, or its #! line names no interpreter here. "
            "Put the interpreter before it, or give the source file"
        )
    return InputError(f"cannot start {first}: {advice}")


def _give_the_source(problem_name: str, file: str) -> str:
    return f"it is a source file. Type: {shell_line('trickshot', 'stress', problem_name, file)}"
