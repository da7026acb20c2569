"""A program that is run as the user typed it, and what to type instead if it cannot start."""

import errno
import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from debugger.evidence import Run
from debugger.running.languages import is_source
from debugger.running.launchers import Launch
from debugger.running.limits import Limits, stack_for
from debugger.running.program import Program
from debugger.running.source_files import SourceMap, printable_name, read_source
from debugger.running.supervisor import Supervisor
from solvers import InputError
from solvers.i18n import Message, _
from solvers.limits import JUDGE_MEGABYTES
from solvers.problem import Problem
from solvers.reading.text import decoded

_OTHER_NAMES = {"python": ("python3", "py"), "python3": ("python", "py"), "pypy": ("pypy3",)}


def from_command(
    problem: Problem[Any],
    words: Sequence[str],
    seconds: float | None = None,
    megabytes: float | None = None,
) -> closing[Program]:
    """A command that runs in the current folder. Its language is unknown, so limits are loose."""
    limits = Limits(seconds or 2 * problem.judge_seconds, megabytes)
    return closing(_BareCommand(problem.name, words, limits))


def shell_line(*words: str | Path) -> str:
    """The words, quoted for this system's shell."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(list(map(str, words)))


class _BareCommand(Program):
    def __init__(self, problem_name: str, words: Sequence[str], limits: Limits) -> None:
        self._stress, self._first = ("trickshot", "stress", problem_name), words[0]
        if not (found := shutil.which(words[0])):
            raise self._refusal(self._why_not_found(words[1:]))
        texts, aliases = {}, {}
        for word in words:
            if is_source(path := Path(word)):
                with suppress(InputError, OSError):
                    texts[printable_name(word)] = decoded(read_source(path))
                    aliases[f'"{Path.cwd()}{os.sep}{word}"'] = f'"{printable_name(word)}"'
        launch = Launch([found, *words[1:]], stack_for(limits.megabytes or JUDGE_MEGABYTES))
        super().__init__(launch, limits, Supervisor(own_folder=False), SourceMap(texts, aliases))

    def _not_started(self, fault: OSError) -> Run:
        if fault.errno not in (errno.ENOEXEC, errno.ENOENT):
            return super()._not_started(fault)
        reason = _(
            "it is not a program for this machine, or its #! line names no interpreter here. "
            "Put the interpreter before it, or give the source file"
        )
        raise self._refusal(self._as_source() if is_source(Path(self._first)) else reason) from None

    def _why_not_found(self, arguments: Sequence[str]) -> Message:
        def retyped(*command: str) -> str:
            return shell_line(*self._stress, "--", *command, *arguments)

        first, path = self._first, Path(self._first)
        if os.path.isdir(path):  # noqa: PTH112 (a name may be too long for pathlib's)
            return _("it is a folder")
        if os.path.isfile(path) and is_source(path):  # noqa: PTH113
            return self._as_source()
        if os.access(path, os.X_OK):
            return _("it is not on the PATH. Type: {line}", line=retyped(f".{os.sep}{first}"))
        if os.access(path, os.F_OK):
            return _("it may not be executed. Type: {line}", line=shell_line("chmod", "+x", first))
        if other := next(filter(shutil.which, _OTHER_NAMES.get(first, ())), None):
            return _("there is no such command. Type: {line}", line=retyped(other))
        if len(parts := first.split()) > 1 and shutil.which(parts[0]):
            return _("leave out the quotes. Type: {line}", line=retyped(*parts))
        return _("there is no such file") if os.sep in first else _("there is no such command")

    def _as_source(self) -> Message:
        return _("it is a source file. Type: {line}", line=shell_line(*self._stress, self._first))

    def _refusal(self, reason: Message) -> InputError:
        return InputError(_("cannot start {command}: {reason}", command=self._first, reason=reason))
