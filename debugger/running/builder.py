"""Finds the dialect in which a source builds, and builds it twice at once: plain and sanitized."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Event, Lock

from debugger.evidence import Run, SourceLine
from debugger.running import diagnostics, refusals
from debugger.running.dialect import Dialect, lines_with
from debugger.running.errors import CompileError, JudgeError
from debugger.running.habits import habits_of
from debugger.running.languages import FEW_HEADERS, Standard, Words
from debugger.running.launchers import Launch, require_space
from debugger.running.source_files import Source
from debugger.running.supervisor import CONTROL_LIMITS
from debugger.running.workspace import Workspace
from solvers.i18n import _
from solvers.verdicts import Verdict

_DISK_MEGABYTES = 64  # with less free, a failed build proves nothing
_LONGEST_MESSAGE = 8_000
_LONGEST_REASON = 300
_MOST_REMEDIES = 3  # rounds, since one error can hide another
_SHORT_FRAMES = "color=never:stack_trace_format='    #%n %S'"  # a template's name can fill pages
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:detect_stack_use_after_return=0:quarantine_size_mb=16:"
    f"malloc_context_size=0:print_legend=0:{_SHORT_FRAMES}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{_SHORT_FRAMES}",
}
_PREPROCESS_AS_ON_LINUX = ("-E", "-undef", "-D__linux__", "-D__unix__", "-D__GNUC__=12")


class Builder:
    def __init__(self, source: Source, workspace: Workspace) -> None:
        self.source, self.language, self._workspace = source, source.language, workspace
        self.tool = workspace.tool
        self._standards = list(self.language.standards)  # those that the compiler may know
        self.dialect = Dialect(self._standards[0], habits_of(self.language, source.texts.values()))
        self.copy = workspace.copy("source", source, self.dialect)
        self._background = ThreadPoolExecutor(1)
        self._control_lock = Lock()
        self._control_works = False
        self._sanitized: Future[Launch | None] | None = None
        self._outdated = Event()  # cancels that build
        self.warnings = ""  # what the compiler said of a program that it accepted

    def build(self) -> Launch:
        """Build, and return once the plain build is done; the sanitized one may go on.

        A failure that is no plain error in a line is the source's only if the control program
        builds and the failure repeats. A message cannot tell, as a source can dictate it.
        """
        if self.tool.is_zig:
            self._build_libraries()
        run = self._build_in_any_dialect()
        ends = list(diagnostics.returnless_ends(self._message(run), self.copy.sources))
        if not run.failed and (mended := self.dialect.with_returns(self.source, ends)).returnless:
            run = self._build(mended)
        if run.failed and not diagnostics.is_plain_error(self._message(run), self.copy.sources):
            require_space(_DISK_MEGABYTES)
            self.require_control()
            run = self._build(self.dialect) if run.verdict is Verdict.RUNTIME_ERROR else run
        if not run.termination:
            self.warnings = self._message(run)
            return self._workspace.launch(self.copy, "plain")
        if run.verdict is not Verdict.RUNTIME_ERROR:
            raise CompileError(run.termination.describe_for_compiler())
        message = diagnostics.errors_only(self._message(run))[:_LONGEST_MESSAGE]
        line = next(diagnostics.compile_errors(message, self.copy.sources), None)
        refusals.require_capable_compiler(self.source, line)
        raise refusals.compile_error(self.source, message, line)

    def refused_lines(self) -> list[SourceLine]:
        """What a current Linux judge would refuse in a source that was built here."""
        habitual = [line for h in self.dialect.habits for line in lines_with(self.source, h)]
        lines = [*self.source.refused, *self._compiled_on_linux(habitual), *self.dialect.refused]
        return sorted(set(lines))

    def require_control(self) -> None:
        """Raise JudgeError unless a right program in this language builds and runs."""
        workspace, dialect = self._workspace, Dialect(self._standards[0])
        with self._control_lock:
            control = Source(Path("control"), self.language, self.language.control)
            copy, run = workspace.copy("control", control, dialect), Run(b"")
            if not self._control_works:
                run = workspace.compile(copy, "control", dialect.options)
            self._control_works = not run.failed
            compiler_refuses = run.verdict is Verdict.RUNTIME_ERROR
            if not run.failed:
                run = workspace.runs.run(workspace.launch(copy, "control"), b"", CONTROL_LIMITS)
        if not run.failed:
            return
        name, advice = self.language.name, self.language.install_advice
        reason = " ".join(self._message(run).split())[:_LONGEST_REASON] or run.detail
        if not (compiler_refuses and advice):
            raise JudgeError(
                _("even a right {name} program fails here: {reason}", name=name, reason=reason)
            )
        # macOS has a javac and a g++ that only say that none is installed.
        raise JudgeError(
            _(
                "even a right {name} program fails here ({reason}), so its compiler may be "
                "missing or broken. {advice}",
                name=name,
                reason=reason,
                advice=advice,
            )
        )

    def sanitized(self, largest_block: float | None = None) -> Launch | None:
        """Wait for the sanitized build. None where the language or the compiler has none.

        Asking at once for more than `largest_block` megabytes is then reported as a fault.
        """
        launch = self._sanitized.result() if self._sanitized else None
        if not launch or not largest_block:
            return launch
        more = f":max_allocation_size_mb={int(largest_block)}:malloc_context_size=30"
        options = {"ASAN_OPTIONS": _SANITIZER_OPTIONS["ASAN_OPTIONS"] + more}
        return launch._replace(variables=_SANITIZER_OPTIONS | options)

    def close(self) -> None:
        self._workspace.close()
        self._background.shutdown()

    def _build_libraries(self) -> None:
        """Zig's first build is of its own libraries. Neither its time nor its failure counts."""
        empty = Source(Path("control"), self.language, "int main() {}")
        copy = self._workspace.copy("control", empty, self.dialect)
        if self._workspace.compile(copy, "control", (), unlimited=True).failed:
            self.require_control()

    def _build_in_any_dialect(self) -> Run:
        """Gives the run of the build that worked, or else of the last in the usual standard."""
        run = self._build(self.dialect)
        while diagnostics.refuses_standard(self._message(run)) and len(self._standards) > 1:
            del self._standards[0]
            run = self._build(self.dialect._replace(standard=self._standards[0]))
        for _round in range(_MOST_REMEDIES):
            remedied = self.dialect.remedied(self.source, self._errors(run))
            if remedied == self.dialect:
                break
            run = self._build(remedied)
        if not (errors := self._errors(run)):
            return run
        usual, others = self.dialect, self._standards[1:]
        with ThreadPoolExecutor(2) as pool:
            accepted = [
                s for s, ok in zip(others, pool.map(self._accepts, others), strict=True) if ok
            ]
        if accepted and not (other := self._build(usual.under(accepted[0], errors))).failed:
            return other
        self.dialect = usual
        return run

    def _build(self, dialect: Dialect) -> Run:
        self._outdated.set()
        self.dialect, self._outdated = dialect, Event()
        self.copy = self._workspace.copy("source", self.source, dialect)
        options = dialect.options
        self._sanitized = self._background.submit(self._build_sanitized, options, self._outdated)
        run = self._workspace.compile(self.copy, "plain", options)
        if run.failed:
            self._outdated.set()
        return run

    def _accepts(self, standard: Standard) -> bool:
        no_link = "-c" if self.tool.is_zig else "-fsyntax-only"  # Zig always wants an output
        options = (*self.dialect._replace(standard=standard).options, no_link)
        options += FEW_HEADERS if standard.is_outdated else ()  # a third of the time
        return not self._workspace.compile(self.copy, standard.name, options).failed

    def _build_sanitized(self, options: Words, cancel: Event) -> Launch | None:
        for sanitizer in self.language.sanitizers if self.tool.has_sanitizers else ():
            run = self._workspace.compile(self.copy, "sanitized", (*options, *sanitizer), cancel)
            if not run.failed:
                launch = self._workspace.launch(self.copy, "sanitized")
                stack = 4 * launch.stack_megabytes  # sanitizers make every frame larger
                return Launch(launch.words, stack, _SANITIZER_OPTIONS, traced=True)
            lacks_libraries = b"cannot find" in run.errors
            if lacks_libraries or run.verdict is not Verdict.RUNTIME_ERROR:
                break
        return None

    def _compiled_on_linux(self, lines: list[SourceLine]) -> list[SourceLine]:
        """The source's lines that no #if hides from a Linux judge, as the preprocessor tells."""
        code = self.language.only_code(self.source.text)
        if not (lines and self.language.is_native and re.search(r"#\s*if", code)):
            return lines
        numbers = count(1)
        probe = re.sub(
            r"(?m)^([ \t]*#[ \t]*(?:if|el|endif|define|undef)[^\\\n]*)?.*",
            lambda line: f"kept_{next(numbers)}\n{line[1] or ''}",
            code,
        )
        copy = self._workspace.copy("probe", self.source._replace(text=probe), self.dialect)
        if self._workspace.compile(copy, "probe", _PREPROCESS_AS_ON_LINUX).failed:
            return lines  # an #if needs a header's macro
        kept = Path(self._workspace.launch(copy, "probe").words[0]).read_bytes().split()
        return [
            line
            for line in lines
            if line.file != self.source.name or b"kept_%d" % line.number in kept
        ]

    def _errors(self, run: Run) -> list[SourceLine]:
        if run.verdict is not Verdict.RUNTIME_ERROR:
            return []
        return list(diagnostics.compile_errors(self._message(run), self.copy.sources))

    def _message(self, run: Run) -> str:
        # The copy is UTF-8. A compiler's own path, in a code page, must not garble the rest.
        return self.copy.sources.renamed(run.output + run.errors).decode(errors="replace").rstrip()
