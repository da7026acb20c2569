"""Finds the line at fault in a built program, with sanitizers, warnings, Valgrind and nm."""

from collections.abc import Callable, Iterable, Iterator

from debugger.evidence import LineFault, LineKind, Run, SourceLine
from debugger.running import diagnostics
from debugger.running.builder import Builder
from debugger.running.launchers import Launch
from debugger.running.limits import Limits
from solvers.i18n import _
from solvers.reading.text import decoded
from solvers.verdicts import Verdict

_TRACED_SECONDS = 1.0
_SAMPLING_SECONDS = 0.3  # before a program that is known not to end is asked where it is
_TOOL_LIMITS = Limits(3, None)
_MOST_WARNINGS = 3
_STOPPED_NOTES = {
    Verdict.RUNTIME_ERROR: _("the program ended here"),
    Verdict.TIME_LIMIT: _("it was here when its time ran out"),
    Verdict.MEMORY_LIMIT: _("it was here, and still growing, when it was stopped"),
    Verdict.OUTPUT_LIMIT: _("it was here, and still printing, when it was stopped"),
}
# A large frame says more than the stack overflow it causes. An integer's is often harmless.
_DOUBTS: dict[LineKind, int] = {LineFault.STACK_OVERFLOW: 1, LineFault.OVERFLOW: 2}
_VALGRIND = (
    *("-q", "--vgdb=no", "--fullpath-after=", "--exit-on-first-error=yes", "--error-exitcode=1"),
    *(f"--main-stacksize={64 << 20}", f"--max-stackframe={64 << 20}"),
)


class Locator:
    def __init__(
        self,
        builder: Builder,
        plain: Launch,
        limits: Limits,
        run: Callable[[Launch, bytes, Limits], Run],
    ) -> None:
        self._builder, self._plain, self._limits, self._run = builder, plain, limits, run
        self._language, self._sources = builder.language, builder.copy.sources

    def warnings(self, inputs: Iterable[bytes]) -> list[SourceLine]:
        found: dict[tuple[str, int], SourceLine] = {}
        for given in inputs if self._language.is_native else ():
            run = self._run(self._plain, given, self._limits)
            for line in self._faults(run, self._run_traced(given, Verdict.OK)):
                found.setdefault((line.file, line.number), line)
        return list(found.values())[:_MOST_WARNINGS]

    def suspects(self, given: bytes, run: Run) -> Iterator[SourceLine]:
        """Lines to blame, the likeliest first. Each tool is run only when its turn comes."""
        if run.verdict is Verdict.MEMORY_LIMIT and self._language.is_native:
            symbols = self._run_tool("nm", ("--size-sort", "--demangle", self._plain.words[0]), b"")
            yield from diagnostics.large_array(decoded(symbols.output), run, self._sources)
        traced = self._run_traced(given, run.verdict)
        faults = self._faults(run, traced)
        if run.verdict is Verdict.RUNTIME_ERROR:
            faults += diagnostics.large_frames(self._builder.warnings, self._sources)
        yield from sorted(faults, key=lambda line: _DOUBTS.get(line.kind, 0))
        if not traced:
            return
        # Neither the compiler nor a sanitizer notices an array that was never filled.
        if self._language.is_native and (_disagree(run, traced) or self._warned(sure=False)):
            report = self._run_tool("valgrind", (*_VALGRIND, *self._plain.words), given)
            yield from diagnostics.unset_values(decoded(report.errors), self._sources)
        place = diagnostics.stopping_place(decoded(traced.errors), self._sources)
        if place and run.failed and traced.verdict is run.verdict:
            yield place._replace(note=_STOPPED_NOTES[run.verdict], kind=None)

    def _run_traced(self, given: bytes, verdict: Verdict) -> Run | None:
        """Repeat a run with sanitizers, or with a runtime that prints its stack on an abort."""
        is_memory = verdict is Verdict.MEMORY_LIMIT
        launch = self._builder.sanitized(self._limits.megabytes if is_memory else None)
        if self._language.trace_variables and verdict is not Verdict.OK:
            variables = {**self._plain.variables, **self._language.trace_variables}
            launch = self._plain._replace(variables=variables, traced=True)
        seconds = _SAMPLING_SECONDS if verdict is Verdict.TIME_LIMIT else _TRACED_SECONDS
        # Sanitizers take several times the memory.
        megabytes = (self._limits.megabytes or 0) * (1 if is_memory else 8)
        return self._run(launch, given, Limits(seconds, megabytes)) if launch else None

    def _faults(self, run: Run, traced: Run | None) -> list[SourceLine]:
        """What the traced run and the compiler show."""
        sure = self._warned(sure=True)
        if not traced:
            return sure
        seen = [
            line
            for line in diagnostics.sanitizer_faults(decoded(traced.errors), self._sources)
            if line.kind is not LineFault.ABORTED
            # Larger frames can overflow a stack that is ample for the plain build.
            and (run.failed or line.kind is not LineFault.STACK_OVERFLOW)
        ]
        if _disagree(run, traced):
            seen += self._warned(sure=False)
        return [*(line for line in sure if line.kind is LineFault.UNINITIALIZED), *seen, *sure]

    def _warned(self, sure: bool) -> list[SourceLine]:
        return list(diagnostics.compiler_warnings(self._builder.warnings, self._sources, sure))

    def _run_tool(self, tool: str, words: Iterable[str], given: bytes) -> Run:
        """An optional tool's run, which is empty if the tool is missing."""
        try:
            launch = self._plain._replace(words=[self._builder.tool.companion(tool), *words])
            return self._run(launch, given, _TOOL_LIMITS)
        except OSError:
            return Run(b"")


def _disagree(plain: Run, traced: Run) -> bool:
    """Whether the builds print differently, as they may when a variable is used unset."""
    return traced.verdict in (Verdict.OK, Verdict.RUNTIME_ERROR) and traced.output != plain.output
