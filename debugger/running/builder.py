"""Builds a source twice at once: as the judge would, and with sanitizers."""

import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event, Lock, Semaphore
from typing import Literal

from debugger.evidence import Run
from debugger.running import diagnostics
from debugger.running.errors import CompileError, JudgeError
from debugger.running.languages import Language, Words
from debugger.running.launchers import Launch, require_space
from debugger.running.limits import LEAST_MEGABYTES, Limits, stack_for
from debugger.running.source_files import WorkingCopy
from debugger.running.supervisor import CONTROL_LIMITS, Supervisor, may_be_spurious
from solvers.i18n import _
from solvers.verdicts import Verdict

_Target = Literal["plain", "sanitized", "control"]  # each is built in a folder of its name
_COMPILER_LIMITS = Limits(20, None)
_COMPILER_STACK_MEGABYTES = 64
_DISK_MEGABYTES = 64  # with less free, a failed build proves nothing
_LONGEST_MESSAGE = 8_000
_LONGEST_REASON = 300
_SHORT_FRAMES = "color=never:stack_trace_format='    #%n %S'"  # a template's name can fill pages
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:detect_stack_use_after_return=0:quarantine_size_mb=16:"
    f"malloc_context_size=0:print_legend=0:{_SHORT_FRAMES}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{_SHORT_FRAMES}",
}

# All compilers together stay within one memory limit, which they reserve in shares.
_SHARE_MEGABYTES = 512  # a contest program with <bits/stdc++.h> takes about half of this
_free_shares = Semaphore(4)
_reserving = Lock()  # or two compilers could each hold a part of what they need


def make_folders(folder: Path) -> None:
    """Make the folders and headers that the languages' commands expect."""
    for name in ("plain", "sanitized", "control", "few/bits", "all/bits"):
        (folder / name).mkdir(parents=True)
    for name in ("few", "all"):  # two, as a compiler ignores a folder's second mention
        shutil.copyfile(Path(__file__).with_name("stdc++.h"), folder / name / "bits/stdc++.h")


def run_compiler(supervisor: Supervisor, words: list[str], stop: Event | None = None) -> Run:
    """Run a compiler once a share of memory is free. One that outgrows it starts again with two."""
    for shares in (1, 2):
        cap = shares * _SHARE_MEGABYTES
        launch = Launch(words, _COMPILER_STACK_MEGABYTES, {"LC_MESSAGES": "C"}, most_megabytes=cap)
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


class Builder:
    def __init__(
        self,
        language: Language,
        tool: str,
        copy: WorkingCopy,
        out: Path,
        megabytes: float,
        supervisor: Supervisor,
    ) -> None:
        self.language, self.copy, self._supervisor = language, copy, supervisor
        self._out, self._tool, self._megabytes = out, tool, megabytes
        self._background = ThreadPoolExecutor(1)
        self._control_lock = Lock()
        self._control_build: Run | None = None
        self._sanitized: Future[Launch | None] | None = None
        self.warnings = ""  # what the compiler said of a program that it accepted

    def build(self) -> Launch:
        """Build, and return once the plain build is done; the sanitized one may go on.

        A failure that is no plain error in a line is the source's only if the control program
        builds and the failure repeats. A message cannot tell, as a source can dictate it.
        """
        run, sources = self._build_plain(), self.copy.sources
        if run.failed and not diagnostics.is_plain_error(self._message(run), sources):
            require_space(_DISK_MEGABYTES)
            self.require_control()
            run = self._build_plain() if run.verdict is Verdict.RUNTIME_ERROR else run
        if not run.termination:
            self.warnings = self._message(run)
            return self._launch("plain")
        if run.verdict is not Verdict.RUNTIME_ERROR:
            raise CompileError(run.termination.describe_for_compiler())
        message = diagnostics.errors_only(self._message(run))[:_LONGEST_MESSAGE]
        line = diagnostics.compile_error(message, sources)
        reason = line.note if line else _("the program could not be built")
        raise CompileError(reason, message, line)

    def require_control(self) -> None:
        """Raise JudgeError unless a right program in this language builds and runs."""
        with self._control_lock:
            if not self._control_build or self._control_build.failed:
                self._source("control").write_text(self.language.control, encoding="utf-8")
                self._control_build = self._compile(self.language.builds[0], "control")
            run = self._control_build
        if not run.failed:
            run = self._supervisor.run(self._launch("control"), b"", CONTROL_LIMITS)
        if run.failed:
            name = self.language.name
            reason = " ".join(self._message(run).split())[:_LONGEST_REASON] or run.detail
            raise JudgeError(
                _("even a right {name} program fails here: {reason}", name=name, reason=reason)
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
        self._supervisor.close()
        self._background.shutdown()

    def _build_plain(self) -> Run:
        """Try each build in turn. Gives the run of the one that worked, or else of the first."""
        failures = []
        for build in self.language.builds:
            cancel = Event()
            self._sanitized = self._background.submit(self._build_sanitized, build, cancel)
            run = self._compile(build, "plain")
            if not run.failed:
                return run
            cancel.set()
            failures.append(run)
            if run.verdict is not Verdict.RUNTIME_ERROR:
                break
        return failures[0]

    def _build_sanitized(self, build: Words, cancel: Event) -> Launch | None:
        for options in self.language.sanitizers:
            run = self._compile((*build, *options), "sanitized", cancel)
            if not run.failed:
                stack = 4 * stack_for(self._megabytes)  # sanitizers make every frame larger
                words = self._command(self.language.run, "sanitized")
                return Launch(words, stack, _SANITIZER_OPTIONS, traced=True)
            lacks_libraries = b"cannot find" in run.errors
            if lacks_libraries or run.verdict is not Verdict.RUNTIME_ERROR:
                break
        return None

    def _compile(self, build: Words, target: _Target, stop: Event | None = None) -> Run:
        try:
            run = run_compiler(self._supervisor, self._command(build, target), stop)
        except OSError as fault:
            reason = _(
                "cannot start {command}: {reason}", command=self._tool, reason=fault.strerror
            )
            raise JudgeError(reason) from None
        if may_be_spurious(run):  # no source can send its compiler a signal
            raise JudgeError(_("the compiler {tool} was killed", tool=self._tool))
        return run

    def _launch(self, target: _Target) -> Launch:
        words = self._command(self.language.run, target)
        return Launch(words, stack_for(self._megabytes), self.language.variables)

    def _source(self, target: _Target) -> Path:
        source = self.copy.source
        return self._out / target / f"Main{source.suffix}" if target == "control" else source

    def _message(self, run: Run) -> str:
        return self.copy.sources.renamed(run.output + run.errors).decode(errors="replace").rstrip()

    def _command(self, template: Words, target: _Target) -> list[str]:
        fields = {
            "tool": self._tool,
            "home": Path(self._tool).resolve().parent,
            "source": self._source(target).as_posix(),
            "out": (self._out / target).as_posix(),
            "main": "Main" if target == "control" else self.copy.main,
            "megabytes": max(int(min(self._megabytes, 2**16)), LEAST_MEGABYTES),
            "bytes": stack_for(self._megabytes) << 20,
        }
        first, *rest = (word.format_map(fields) for word in template)
        return [shutil.which(first) or first, *rest]
