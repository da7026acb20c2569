"""A user's program, ready to run: from a source file, or from a bare command."""

import errno
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any

from debugger.evidence import Run, SourceLine
from debugger.running import lines
from debugger.running.building import Builder, make_folders, stack_for
from debugger.running.commands import find_program, why_not_started
from debugger.running.errors import JudgeError
from debugger.running.languages import Language, is_source, language_of
from debugger.running.launchers import Launch, require_space
from debugger.running.locating import Locator
from debugger.running.running import MOST_OUTPUT, Limits, Runner
from debugger.running.sandbox import Confinement, Sandbox
from debugger.running.sources import Copy, Sources, copy_program, read_source, shown_name
from solvers import InputError
from solvers.limits import JUDGE_MEGABYTES
from solvers.problem import Problem
from solvers.reading.text import decoded
from solvers.verdicts import Verdict


class Program:
    """Thread-safe. `files` are the source and its headers, and `texts` their text by name."""

    def __init__(self, launch: Launch, limits: Limits, runner: Runner, sources: Sources) -> None:
        self._launch, self._runner, self._sources = launch, runner, sources
        self.limits, self.texts = limits, sources.texts
        self.files: Sequence[Path] = ()

    def run(self, given: bytes, seconds: float | None = None, stop: Event | None = None) -> Run:
        """`seconds` replaces the time limit for this run. Setting `stop` makes it raise Closed.

        Raises JudgeError if the machine cannot start the program, or fails a right one too.
        """
        limits = self.limits._replace(seconds=seconds) if seconds else self.limits
        try:
            run = self._run(self._launch, given, limits, stop)
        except OSError as fault:
            run = self._not_started(fault)
        if run.doubtful:
            self._require_control()
        return run

    def locate(self, given: bytes, run: Run) -> SourceLine | None:
        """The user's line to blame for a failed run on this input, if anything shows one."""
        return lines.exception(run.errors.decode(errors="replace"), self._sources)

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        """Faults that these inputs reach, though they did not spoil the output."""
        return []

    def close(self) -> None:
        """Stop every run, from any thread. They raise Closed, as do later ones."""
        self._runner.close()

    def _require_control(self) -> None:
        self._runner.require_control()

    def _not_started(self, fault: OSError) -> Run:
        raise JudgeError(f"the program could not be started: {fault.strerror}") from None

    def _run(self, launch: Launch, given: bytes, limits: Limits, stop: Event | None = None) -> Run:
        run = self._runner.run(launch, given, limits, stop)
        return run._replace(errors=self._sources.renamed(run.errors))


class _Command(Program):
    def __init__(self, problem_name: str, words: Sequence[str], limits: Limits) -> None:
        self._problem_name, self._first = problem_name, words[0]
        found = [find_program(problem_name, words), *words[1:]]
        texts, aliases = {}, {}
        for word in words:
            if is_source(path := Path(word)):
                with suppress(InputError, OSError):
                    texts[shown_name(word)] = decoded(read_source(path))
                    aliases[f'"{Path.cwd()}{os.sep}{word}"'] = f'"{shown_name(word)}"'
        launch = Launch(found, stack_for(limits.megabytes or JUDGE_MEGABYTES))
        super().__init__(launch, limits, Runner(own_folder=False), Sources(texts, aliases))

    def _not_started(self, fault: OSError) -> Run:
        if fault.errno in (errno.ENOEXEC, errno.ENOENT):
            raise why_not_started(self._problem_name, self._first) from None
        return super()._not_started(fault)


class _Built(Program):
    def __init__(
        self, language: Language, copy: Copy, builder: Builder, limits: Limits, runner: Runner
    ) -> None:
        super().__init__(builder.build(), limits, runner, copy.sources)
        self._language, self._builder, self.files = language, builder, copy.originals
        self._locator = Locator(language, builder, self._launch, limits, copy.sources, self._run)

    def run(self, given: bytes, seconds: float | None = None, stop: Event | None = None) -> Run:
        run = super().run(given, seconds, stop)
        if (sign := self._language.out_of_memory) and sign in run.errors:
            detail = f"the program asked for more than the limit of {self.limits.megabytes:g} MB"
            return run._replace(verdict=Verdict.MEMORY_LIMIT, detail=detail)
        return run

    def locate(self, given: bytes, run: Run) -> SourceLine | None:
        return super().locate(given, run) or self._locator.blame(given, run)

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        return self._locator.warnings(inputs)

    def close(self) -> None:
        super().close()
        self._builder.close()

    def _require_control(self) -> None:
        self._builder.require_control()

    def _not_started(self, fault: OSError) -> Run:
        if fault.errno == errno.ENOEXEC:  # a source can spoil its own executable
            return Run(
                b"",
                b"",
                Verdict.RUNTIME_ERROR,
                "the system refused the built program",
                doubtful=True,
            )
        return super()._not_started(fault)


@contextmanager
def from_command(
    problem: Problem[Any],
    words: Sequence[str],
    seconds: float | None = None,
    megabytes: float | None = None,
) -> Iterator[Program]:
    """Runs in the current folder. Its language is unknown, so its limits are loose."""
    limits = Limits(seconds or 2 * problem.judge_seconds, megabytes)
    with closing(_Command(problem.name, words, limits)) as program:
        yield program


@contextmanager
def from_source(
    problem: Problem[Any],
    path: Path,
    seconds: float | None = None,
    megabytes: float | None = None,
    confinement: Confinement | None = None,
    stop: Event | None = None,
) -> Iterator[Program]:
    """Build a copy in a folder of its own. May raise CompileError, JudgeError or InputError.

    Setting `stop` ends the build and every run, which then raise Closed.
    """
    language = language_of(path)
    limits = _limits_for(problem, language, seconds, megabytes)
    require_space(1)
    with ExitStack() as cleanup:
        made = tempfile.TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(made)).resolve() / "program"
        within = confinement.submissions if confinement else None
        copy = copy_program(language, path, folder / "source", within)
        tool = language.find_tool()
        make_folders(folder)
        building = running = None
        if confinement:
            installation = language.installation(tool)
            tool = installation.tool
            building = Sandbox(confinement, installation, folder, writable=True)
            running = Sandbox(confinement, installation, folder)
            for entry in (folder, *folder.rglob("*")):  # the private folder above keeps others out
                entry.chmod(0o777)
        builder = Builder(
            language,
            tool,
            copy,
            folder,
            limits.megabytes or 0,
            Runner(True, building, stop, MOST_OUTPUT),
        )
        cleanup.callback(builder.close)
        program = _Built(language, copy, builder, limits, Runner(True, running, stop))
        yield cleanup.enter_context(closing(program))


def _limits_for(
    problem: Problem[Any], language: Language, seconds: float | None, megabytes: float | None
) -> Limits:
    """A limit that the user gives is used as it is."""
    wider = [
        f"{factor} times the judge's {what}"
        for what, factor, given in (
            ("time", language.time_factor, seconds),
            ("memory", language.memory_factor, megabytes),
        )
        if factor > 1 and not given
    ]
    return Limits(
        seconds or language.time_factor * problem.judge_seconds,
        megabytes or language.memory_factor * JUDGE_MEGABYTES,
        f"{language.name} is allowed {' and '.join(wider)}." if wider else "",
    )
