"""A program that is built from a source file, in a folder of its own."""

import errno
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event
from typing import Any

from debugger.evidence import Run, SourceLine
from debugger.running.builder import Builder, make_folders
from debugger.running.languages import language_of
from debugger.running.launchers import require_space
from debugger.running.limits import MOST_STDOUT_BYTES, Limits, limits_for
from debugger.running.locator import Locator
from debugger.running.program import Program
from debugger.running.sandbox import Confinement, Sandbox
from debugger.running.source_files import copy_program
from debugger.running.supervisor import Supervisor
from debugger.termination import Cause, Termination
from solvers.problem import Problem


@contextmanager
def from_source(
    problem: Problem[Any],
    path: Path,
    seconds: float | None = None,
    megabytes: float | None = None,
    confinement: Confinement | None = None,
    stop: Event | None = None,
) -> Iterator[Program]:
    """Build a copy of a source. May raise CompileError, JudgeError or InputError.

    Setting `stop` ends the build and every run, which then raise Cancelled.
    """
    language = language_of(path)
    limits = limits_for(language, problem.judge_seconds, seconds, megabytes)
    require_space(1)
    with ExitStack() as cleanup:
        made = tempfile.TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(made)).resolve() / "program"
        within = confinement.submissions if confinement else None
        copy = copy_program(language, path, folder / "source", within)
        tool = language.find_tool()
        make_folders(folder)
        build_sandbox = run_sandbox = None
        if confinement:
            installation = language.installation(tool)
            tool = installation.tool
            build_sandbox = Sandbox(confinement, installation, folder, writable=True)
            run_sandbox = Sandbox(confinement, installation, folder)
            for entry in (folder, *folder.rglob("*")):  # the private folder above keeps others out
                entry.chmod(0o777)
        compilers = Supervisor(True, build_sandbox, stop, errors_kept=MOST_STDOUT_BYTES)
        builder = Builder(language, tool, copy, folder, limits.megabytes or 0, compilers)
        cleanup.callback(builder.close)
        program = _BuiltProgram(builder, limits, Supervisor(True, run_sandbox, stop))
        yield cleanup.enter_context(closing(program))


class _BuiltProgram(Program):
    def __init__(self, builder: Builder, limits: Limits, supervisor: Supervisor) -> None:
        super().__init__(builder.build(), limits, supervisor, builder.copy.sources)
        self._builder, self.files = builder, builder.copy.originals
        self._locator = Locator(builder, self._launch, limits, self._run)

    def run(self, given: bytes, seconds: float | None = None, stop: Event | None = None) -> Run:
        run = super().run(given, seconds, stop)
        if (sign := self._builder.language.out_of_memory) and sign in run.errors:
            return run.failed_by(Termination(Cause.HEAP_FULL, self.limits.megabytes))
        return run

    def locate(self, given: bytes, run: Run) -> SourceLine | None:
        return super().locate(given, run) or next(self._locator.suspects(given, run), None)

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        return self._locator.warnings(inputs)

    def close(self) -> None:
        super().close()
        self._builder.close()

    def _require_control(self) -> None:
        self._builder.require_control()

    def _not_started(self, fault: OSError) -> Run:
        if fault.errno == errno.ENOEXEC:  # a source can spoil its own executable
            return Run(b"").failed_by(Termination(Cause.NOT_EXECUTABLE))
        return super()._not_started(fault)
