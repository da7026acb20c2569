"""A program that is built from a source file, in a folder of its own."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from debugger.evidence import Run, SourceLine
from debugger.running.builder import Builder
from debugger.running.dialect import Dialect
from debugger.running.limits import Limits, limits_for
from debugger.running.locator import Locator
from debugger.running.program import Program
from debugger.running.refusals import require_modules
from debugger.running.sandbox import Confinement
from debugger.running.source_files import Source, load_source
from debugger.running.workspace import Workspace, open_workspace
from debugger.termination import Cause, Termination
from solvers.problem import Problem


class Recipe(NamedTuple):
    """How a program was built. It outlasts the build, so that edits of it can be built later."""

    source: Source
    dialect: Dialect
    limits: Limits


@contextmanager
def from_source(
    problem: Problem[Any],
    path: Path,
    seconds: float | None = None,
    megabytes: float | None = None,
    confinement: Confinement | None = None,
    stop: Event | None = None,
) -> Iterator["BuiltProgram"]:
    """Build a copy of a source file. May raise CompileError, JudgeError or InputError.

    Setting `stop` ends the build and every run, which then raise Cancelled.
    """
    source = load_source(path, confinement.submissions if confinement else None)
    limits = limits_for(source.language, problem.judge_seconds, seconds, megabytes)
    with built(source, limits, confinement, stop) as program:
        yield program


@contextmanager
def built(
    source: Source, limits: Limits, confinement: Confinement | None, stop: Event | None
) -> Iterator["BuiltProgram"]:
    """As `from_source`, for a text that has been read."""
    with (
        open_workspace(source.language, limits, confinement, stop) as workspace,
        closing(Builder(source, workspace)) as builder,
    ):
        yield BuiltProgram(builder, workspace)


class BuiltProgram(Program):
    def __init__(self, builder: Builder, workspace: Workspace) -> None:
        super().__init__(builder.build(), workspace.limits, workspace.runs, builder.copy.sources)
        self._builder, self.source = builder, builder.source
        self.recipe = Recipe(self.source, builder.dialect, self.limits)
        self.files, self.refused_lines = self.source.files, builder.refused_lines()
        self._locator = Locator(builder, self._launch, self.limits, self._run)

    def run(self, given: bytes, seconds: float | None = None, stop: Event | None = None) -> Run:
        run = super().run(given, seconds, stop)
        if (sign := self.source.language.out_of_memory) and sign in run.errors:
            return run.failed_by(Termination(Cause.HEAP_FULL, self.limits.megabytes))
        if run.failed and b"ModuleNotFoundError" in run.errors:
            require_modules(self.source, super().locate(given, run))
        return run

    def locate(self, given: bytes, run: Run) -> SourceLine | None:
        return super().locate(given, run) or next(self._locator.suspects(given, run), None)

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        return self._locator.warnings(inputs)

    def close(self) -> None:
        self._builder.close()

    def _require_control(self) -> None:
        self._builder.require_control()

    def _not_started(self, fault: OSError) -> Run:
        if fault.errno == errno.ENOEXEC:  # a source can spoil its own executable
            return Run(b"").failed_by(Termination(Cause.NOT_EXECUTABLE))
        return super()._not_started(fault)
