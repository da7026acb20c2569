"""A private folder in which copies of one source are built and run."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Event, Lock, Semaphore

from debugger.errors import system_reason
from debugger.evidence import Run
from debugger.running.dialect import Dialect
from debugger.running.errors import JudgeError
from debugger.running.header_cache import INCLUDES, PRELUDE, cache_folder
from debugger.running.languages import Language, Words
from debugger.running.launchers import Launch, require_space
from debugger.running.limits import LEAST_MEGABYTES, MOST_STDOUT_BYTES, Limits, stack_for
from debugger.running.sandbox import Confinement, Sandbox
from debugger.running.source_files import Source, WorkingCopy
from debugger.running.supervisor import Supervisor, may_be_spurious
from solvers.i18n import _
from solvers.verdicts import Verdict

_COMPILER_LIMITS = Limits(20, None)
_LIBRARY_LIMITS = Limits(3600, None)
_COMPILER_STACK_MEGABYTES = 64

# All compilers together stay within one memory limit, which they reserve in shares.
_SHARE_MEGABYTES = 512  # a contest program with <bits/stdc++.h> takes about half of this
_free_shares = Semaphore(4)
_reserving = Lock()  # or two compilers could each hold a part of what they need


@contextmanager
def open_workspace(
    language: Language, limits: Limits, confinement: Confinement | None, stop: Event | None
) -> Iterator["Workspace"]:
    require_space(1)
    with tempfile.TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True) as private:
        folder = Path(private).resolve() / "program"
        with closing(Workspace(language, limits, folder, confinement, stop)) as workspace:
            yield workspace


class Workspace:
    """Each copy, and each build or `target`, has a folder of its name. `runs` runs programs."""

    def __init__(
        self,
        language: Language,
        limits: Limits,
        folder: Path,
        confinement: Confinement | None,
        stop: Event | None,
    ) -> None:
        self.language, self.limits, self._folder = language, limits, folder
        self.tool = language.find_tool(confined=bool(confinement))
        for name in ("few", "all"):  # two, as a compiler ignores a folder's second mention
            shutil.copytree(INCLUDES, folder / name)
        self._cache = cache_folder(language, self.tool)
        self._cache = self._cache if self._cache and self._cache.exists() else None
        _open_to_sandbox(folder)
        build_sandbox = run_sandbox = None
        if confinement:
            installation = language.installation(self.tool.path)
            self.tool = self.tool._replace(path=installation.tool)
            paths = [*installation.paths, *filter(None, [self._cache])]
            with_cache = installation._replace(paths=paths)
            build_sandbox = Sandbox(confinement, with_cache, folder, writable=True)
            run_sandbox = Sandbox(confinement, installation, folder)
        self._compilers = Supervisor(True, build_sandbox, stop, errors_kept=MOST_STDOUT_BYTES)
        self.runs = Supervisor(True, run_sandbox, stop)

    def copy(self, name: str, source: Source, dialect: Dialect) -> WorkingCopy:
        copy = source.copy(self._folder / name, partial(dialect.adapted, self.language))
        _open_to_sandbox(self._folder / name)
        return copy

    def compile(
        self,
        copy: WorkingCopy,
        target: str,
        options: Words,
        stop: Event | None = None,
        unlimited: bool = False,
    ) -> Run:
        """Run the compiler. Raises JudgeError if it cannot start, or is killed."""
        out = self._folder / target
        out.mkdir(exist_ok=True)
        out.chmod(0o777)
        first, *rest = self._command((*self.language.build, *options), copy, target)
        # An object file holds every initialized array, which may not fit in a sandbox's scratch.
        variables = {"LC_MESSAGES": "C", "TMPDIR": str(out), **self.tool.variables(out)}
        launch = Launch([first, *self.tool.arguments, *rest], _COMPILER_STACK_MEGABYTES, variables)
        try:
            if unlimited:
                launch = launch._replace(most_megabytes=sys.maxsize)
                run = self._compilers.run(launch, b"", _LIBRARY_LIMITS, stop)
            else:
                run = run_compiler(self._compilers, launch, stop)
        except OSError as fault:
            reason = _(
                "cannot start {command}: {reason}",
                command=self.tool.path,
                reason=system_reason(fault),
            )
            raise JudgeError(reason) from None
        if may_be_spurious(run):  # no source can send its compiler a signal
            raise JudgeError(_("the compiler {tool} was killed", tool=self.tool.path))
        return run

    def launch(self, copy: WorkingCopy, target: str) -> Launch:
        words = self._command(self.language.run, copy, target)
        return Launch(words, stack_for(self.limits.megabytes or 0), self.language.variables)

    def close(self) -> None:
        """Stop every build and run, from any thread."""
        self.runs.close()
        self._compilers.close()

    def _command(self, template: Words, copy: WorkingCopy, target: str) -> list[str]:
        megabytes = self.limits.megabytes or 0
        prelude = self._folder / "all/macros.h"
        if self._cache and copy.loads_all_headers:
            prelude = self._cache / PRELUDE
        fields = {
            "prelude": prelude.as_posix(),
            "tool": self.tool.path,
            "home": Path(self.tool.path).resolve().parent,
            "source": copy.source.as_posix(),
            "out": (self._folder / target).as_posix(),
            "main": copy.main,
            "megabytes": max(int(min(megabytes, 2**16)), LEAST_MEGABYTES),
            "bytes": stack_for(megabytes) << 20,
        }
        first, *rest = (word.format_map(fields) for word in template)
        return [shutil.which(first) or first, *rest]


def run_compiler(supervisor: Supervisor, launch: Launch, stop: Event | None = None) -> Run:
    """Run a compiler once a share of memory is free. One that outgrows it starts again with two."""
    for shares in (1, 2):
        launch = launch._replace(most_megabytes=shares * _SHARE_MEGABYTES)
        with _reserving:
            for _share in range(shares):
                _free_shares.acquire()
        try:
            run = supervisor.run(launch, b"", _COMPILER_LIMITS, stop)
        finally:
            _free_shares.release(shares)
        if run.verdict is not Verdict.MEMORY_LIMIT:
            break
    return run


def _open_to_sandbox(folder: Path) -> None:
    """A sandbox may run as another user. The private folder above keeps all others out."""
    for entry in (folder, *folder.rglob("*")):
        entry.chmod(0o777)
