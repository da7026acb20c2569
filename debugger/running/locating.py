"""The experiments on a built program that show which of its lines is at fault."""

import shutil
from collections.abc import Callable, Iterable, Iterator

from debugger.evidence import Run, SourceLine
from debugger.running import lines
from debugger.running.building import Builder
from debugger.running.languages import Language
from debugger.running.launchers import Launch
from debugger.running.running import Limits
from debugger.running.sources import Sources
from solvers.verdicts import Verdict

_CHECKED_SECONDS = 1.0
_SAMPLING_SECONDS = 0.3  # before a program that is known not to end is asked where it is
_TOOL_LIMITS = Limits(3, None)
_MOST_WARNINGS = 3
_STOPPED_NOTES = {
    Verdict.RUNTIME_ERROR: "the program ended here",
    Verdict.TIME_LIMIT: "it was here when its time ran out",
    Verdict.MEMORY_LIMIT: "it was here, and still growing, when it was stopped",
    Verdict.OUTPUT_LIMIT: "it was here, and still printing, when it was stopped",
}
_VALGRIND = (
    *("-q", "--vgdb=no", "--fullpath-after=", "--exit-on-first-error=yes", "--error-exitcode=1"),
    *(f"--main-stacksize={64 << 20}", f"--max-stackframe={64 << 20}"),
)


class Locator:
    def __init__(
        self,
        language: Language,
        builder: Builder,
        plain: Launch,
        limits: Limits,
        sources: Sources,
        run: Callable[[Launch, bytes, Limits], Run],
    ) -> None:
        self._language, self._builder, self._plain = language, builder, plain
        self._limits, self._sources, self._run = limits, sources, run

    def blame(self, given: bytes, run: Run) -> SourceLine | None:
        return next(self._suspects(given, run), None)

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        found: dict[tuple[str, int], SourceLine] = {}
        for given in inputs if self._language.checks else ():
            run = self._run(self._plain, given, self._limits)
            faults = self._faults(run, self._run_checked(given, Verdict.OK))
            for line in (*faults, *lines.pauses(run, self._sources)):
                found.setdefault((line.file, line.number), line)
        return list(found.values())[:_MOST_WARNINGS]

    def _suspects(self, given: bytes, run: Run) -> Iterator[SourceLine]:
        """The most telling first. Each experiment is made only if those before it found nothing."""
        if run.verdict is Verdict.MEMORY_LIMIT and self._language.checks:
            yield from self._large_array(run)
        checked = self._run_checked(given, run.verdict)
        # An overflow is often harmless, as in a hash; a bad access hardly ever is.
        yield from sorted(self._faults(run, checked), key=lambda line: line.kind == lines.OVERFLOW)
        if not checked:
            return
        if self._language.checks and (_disagree(run, checked) or self._warned(sure=False)):
            yield from self._unset_value(given)
        place = lines.stopping_place(_errors(checked), self._sources)
        if place and run.failed and checked.verdict == run.verdict:
            yield place._replace(note=_STOPPED_NOTES[run.verdict], kind="")

    def _run_checked(self, given: bytes, verdict: Verdict) -> Run | None:
        launch = self._builder.checked(
            self._limits.megabytes if verdict is Verdict.MEMORY_LIMIT else None
        )
        if self._language.traced and verdict is not Verdict.OK:
            variables = {**self._plain.variables, **self._language.traced}
            launch = self._plain._replace(variables=variables, checked=True)
        seconds = _SAMPLING_SECONDS if verdict is Verdict.TIME_LIMIT else _CHECKED_SECONDS
        # Sanitizers take several times the memory.
        megabytes = (self._limits.megabytes or 0) * (1 if verdict is Verdict.MEMORY_LIMIT else 8)
        return self._run(launch, given, Limits(seconds, megabytes)) if launch else None

    def _faults(self, run: Run, checked: Run | None) -> list[SourceLine]:
        """What the checked run and the compiler show."""
        sure = self._warned(sure=True)
        if not checked:
            return sure
        seen = [
            line
            for line in lines.sanitizer_faults(_errors(checked), self._sources)
            # Larger frames can overflow a stack that is ample for the plain build.
            if line.kind != lines.STOPPED and (run.failed or line.kind != lines.TOO_DEEP)
        ]
        seen += self._warned(sure=False) if _disagree(run, checked) else []
        return [*(line for line in sure if line.kind == lines.UNSET), *seen, *sure]

    def _warned(self, sure: bool) -> list[SourceLine]:
        return list(lines.compiler_warnings(self._builder.warnings, self._sources, sure))

    def _unset_value(self, given: bytes) -> Iterator[SourceLine]:
        """Neither the compiler nor a sanitizer notices an array that was never filled."""
        report = self._ask("valgrind", (*_VALGRIND, *self._plain.words), given)
        return lines.unset_values(_errors(report), self._sources)

    def _large_array(self, run: Run) -> Iterator[SourceLine]:
        symbols = self._ask("nm", ("--size-sort", "--demangle", self._plain.words[0]), b"")
        return lines.large_array(symbols.output.decode(errors="replace"), run, self._sources)

    def _ask(self, tool: str, words: Iterable[str], given: bytes) -> Run:
        """An optional tool's run, which is empty if the tool is missing."""
        try:
            launch = self._plain._replace(words=[shutil.which(tool) or tool, *words])
            return self._run(launch, given, _TOOL_LIMITS)
        except OSError:
            return Run(b"")


def _disagree(plain: Run, checked: Run) -> bool:
    """The builds start variables differently, so one that is used unset can tell them apart."""
    return checked.verdict in (Verdict.OK, Verdict.RUNTIME_ERROR) and checked.output != plain.output


def _errors(run: Run) -> str:
    return run.errors.decode(errors="replace")
