"""A user's program, ready to run. `built_program` and `bare_command` make the two kinds."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from threading import Event

from debugger.errors import system_reason
from debugger.evidence import Run, SourceLine
from debugger.running import diagnostics
from debugger.running.errors import JudgeError
from debugger.running.launchers import Launch
from debugger.running.limits import Limits
from debugger.running.refusals import reworded
from debugger.running.source_files import SourceMap
from debugger.running.supervisor import Supervisor, may_be_spurious
from solvers.i18n import _
from solvers.reading.text import decoded

# A thread may read until one of these ends it, and the program still exits well.
_AT_THE_END_OF_INPUT = (
    *("EOFError", "StopIteration", "ValueError"),
    *("NoSuchElementException", "NullPointerException", "NumberFormatException"),
)


class Program:
    """Runs on any input, from any thread.

    `files` are the source and its headers, and `texts` their text by name. `refused_lines` are
    those that a current Linux judge would not take.
    """

    files: Sequence[Path] = ()
    refused_lines: Sequence[SourceLine] = ()

    def __init__(
        self, launch: Launch, limits: Limits, supervisor: Supervisor, sources: SourceMap
    ) -> None:
        self._launch, self._supervisor, self._sources = launch, supervisor, sources
        self.limits, self.texts = limits, sources.texts

    def run(self, given: bytes, seconds: float | None = None, stop: Event | None = None) -> Run:
        """Run on an input. `seconds` replaces the time limit. Setting `stop` raises Cancelled.

        Raises JudgeError if the machine cannot start the program, or fails a right one too.
        """
        limits = self.limits._replace(seconds=seconds) if seconds else self.limits
        try:
            run = self._run(self._launch, given, limits, stop)
        except OSError as fault:
            run = self._not_started(fault)
        if may_be_spurious(run):
            self._require_control()
        return run

    def locate(self, given: bytes, run: Run) -> SourceLine | None:
        """The user's line to blame for a failed run on this input, if anything shows one."""
        line = diagnostics.exception(decoded(run.errors), self._sources)
        is_harmless = line and line.kind in _AT_THE_END_OF_INPUT and run.output and not run.failed
        return reworded(line._replace(is_exception=True)) if line and not is_harmless else None

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        """Faults that these inputs reach, though they did not spoil the output."""
        return []

    def close(self) -> None:
        """Stop every run, from any thread. They raise Cancelled, as do later ones."""
        self._supervisor.close()

    def _require_control(self) -> None:
        self._supervisor.require_control()

    def _not_started(self, fault: OSError) -> Run:
        reason = _("the program could not be started: {reason}", reason=system_reason(fault))
        raise JudgeError(reason) from None

    def _run(self, launch: Launch, given: bytes, limits: Limits, stop: Event | None = None) -> Run:
        run = self._supervisor.run(launch, given, limits, stop)
        return run._replace(errors=self._sources.renamed(run.errors))
