"""Builds a source twice at once: as the judge would, and with sanitizers."""

import shutil
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event, Lock

from debugger.evidence import Run
from debugger.running import lines
from debugger.running.compiling import run_compiler
from debugger.running.errors import CompileError, JudgeError
from debugger.running.languages import Language, Words
from debugger.running.launchers import Launch, require_space
from debugger.running.running import Limits, Runner
from debugger.running.sources import Copy
from solvers.verdicts import Verdict

_CONTROL_LIMITS = Limits(10, None)
_BUILD_MEGABYTES = 64  # of disk, with less of which a failed build proves nothing
_LEAST_MEGABYTES = 16  # of stack or heap, below which runtimes do not start
_LONGEST_MESSAGE = 8_000
_LONGEST_REASON = 300
_SHORT_FRAMES = "color=never:stack_trace_format='    #%n %S'"  # a template's name can fill pages
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:detect_stack_use_after_return=0:quarantine_size_mb=16:"
    f"malloc_context_size=0:print_legend=0:{_SHORT_FRAMES}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{_SHORT_FRAMES}",
}


def stack_for(megabytes: float) -> int:
    """As large as the memory limit, as far as systems allow."""
    return max(int(min(megabytes, 512 if sys.platform == "darwin" else 1024)), _LEAST_MEGABYTES)


def make_folders(folder: Path) -> None:
    """What the languages' commands expect to find."""
    for name in ("plain", "checked", "control", "few/bits", "all/bits"):
        (folder / name).mkdir(parents=True)
    for name in ("few", "all"):  # two, as a compiler ignores a folder's second mention
        shutil.copyfile(Path(__file__).with_name("stdc++.h"), folder / name / "bits/stdc++.h")


class Builder:
    def __init__(
        self, language: Language, tool: str, copy: Copy, out: Path, megabytes: float, runner: Runner
    ) -> None:
        self._language, self._copy, self._runner = language, copy, runner
        self._out, self._tool, self._megabytes = out, tool, megabytes
        self._background = ThreadPoolExecutor(1)
        self._controlling = Lock()
        self._control_build: Run | None = None
        self._checked: Future[Launch | None] | None = None
        self.warnings = ""  # what the compiler said of a program that it accepted

    def build(self) -> Launch:
        """Return as soon as the plain build is done; the checked one may go on.

        A failure that is no plain error in a line is the source's only if the control program
        builds and the failure repeats. A message cannot tell, as a source can dictate it.
        """
        run = self._build_plain()
        if run.failed and not lines.is_plain_error(self._message(run), self._copy.sources):
            require_space(_BUILD_MEGABYTES)
            self.require_control()
            run = self._build_plain() if run.verdict is Verdict.RUNTIME_ERROR else run
        if not run.failed:
            self.warnings = self._message(run)
            return self._launch("plain")
        if run.verdict is not Verdict.RUNTIME_ERROR:
            raise CompileError(run.detail.replace("the program", "the compiler"), "", None)
        message = lines.errors_only(self._message(run))[:_LONGEST_MESSAGE]
        line = lines.compile_error(message, self._copy.sources)
        raise CompileError(line.note if line else "the program could not be built", message, line)

    def require_control(self) -> None:
        """Raise JudgeError unless a right program in this language builds and runs."""
        with self._controlling:
            if not self._control_build or self._control_build.failed:
                self._source("control").write_text(self._language.control, encoding="utf-8")
                self._control_build = self._compile(self._language.builds[0], "control")
            run = self._control_build
        if not run.failed:
            run = self._runner.run(self._launch("control"), b"", _CONTROL_LIMITS)
        if run.failed:
            said = " ".join(self._message(run).split())[:_LONGEST_REASON] or run.detail
            raise JudgeError(f"even a right {self._language.name} program fails here: {said}")

    def checked(self, largest_block: float | None = None) -> Launch | None:
        """Waits for the sanitized build. None where the language or the compiler has none.

        Asking at once for more than `largest_block` megabytes is then reported as a fault.
        """
        launch = self._checked.result() if self._checked else None
        if not launch or not largest_block:
            return launch
        more = f":max_allocation_size_mb={int(largest_block)}:malloc_context_size=30"
        options = {"ASAN_OPTIONS": _SANITIZER_OPTIONS["ASAN_OPTIONS"] + more}
        return launch._replace(variables=_SANITIZER_OPTIONS | options)

    def close(self) -> None:
        self._runner.close()
        self._background.shutdown()

    def _build_plain(self) -> Run:
        """The run of the build that worked, or else of the first."""
        failures = []
        for build in self._language.builds:
            needless = Event()
            self._checked = self._background.submit(self._build_checked, build, needless)
            run = self._compile(build, "plain")
            if not run.failed:
                return run
            needless.set()
            failures.append(run)
            if run.verdict is not Verdict.RUNTIME_ERROR:
                break
        return failures[0]

    def _build_checked(self, build: Words, needless: Event) -> Launch | None:
        for check in self._language.checks:
            run = self._compile((*build, *check), "checked", needless)
            if not run.failed:
                words = self._filled(self._language.run, "checked")
                # Sanitizers make every frame several times larger.
                return Launch(
                    words, 4 * stack_for(self._megabytes), _SANITIZER_OPTIONS, checked=True
                )
            if (
                run.verdict is not Verdict.RUNTIME_ERROR or b"cannot find" in run.errors
            ):  # the linker has no sanitizers
                break
        return None

    def _compile(self, build: Words, kind: str, stop: Event | None = None) -> Run:
        try:
            run = run_compiler(self._runner, self._filled(build, kind), stop)
        except OSError as fault:
            raise JudgeError(f"cannot start {self._tool}: {fault.strerror}") from None
        if run.doubtful:  # no source can send its compiler a signal
            raise JudgeError(f"the compiler {self._tool} was killed")
        return run

    def _launch(self, kind: str) -> Launch:
        words = self._filled(self._language.run, kind)
        return Launch(words, stack_for(self._megabytes), self._language.variables)

    def _source(self, kind: str) -> Path:
        source = self._copy.source
        return self._out / kind / f"Main{source.suffix}" if kind == "control" else source

    def _message(self, run: Run) -> str:
        return self._copy.sources.renamed(run.output + run.errors).decode(errors="replace").rstrip()

    def _filled(self, words: Words, kind: str) -> list[str]:
        filled = [
            word.format(
                tool=self._tool,
                home=Path(self._tool).resolve().parent,
                source=self._source(kind).as_posix(),
                out=(self._out / kind).as_posix(),
                main="Main" if kind == "control" else self._copy.main,
                megabytes=max(int(min(self._megabytes, 2**16)), _LEAST_MEGABYTES),
                bytes=stack_for(self._megabytes) << 20,
            )
            for word in words
        ]
        return [shutil.which(filled[0]) or filled[0], *filled[1:]]
