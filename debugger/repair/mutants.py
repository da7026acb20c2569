"""Builds a batch of edited programs, and runs them all through one driver process.

A driver, in `drivers/`, reads three variables: TRICKSHOT_MUTANTS, their numbers, and for each
mutant TRICKSHOT_MILLISECONDS of CPU time and TRICKSHOT_BYTES of output. After each one's output
it prints the bytes 1E 1F, then 1 if the run ended well, and the milliseconds used.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from threading import Event
from typing import NamedTuple

from debugger.repair.edits import Edit
from debugger.repair.schemata import Schemata, mutants_by_line
from debugger.running.built_program import Recipe
from debugger.running.header_cache import may_load_first
from debugger.running.languages import CPP, FEW_HEADERS, JAVA, PYTHON, UNOPTIMIZED, C, Words
from debugger.running.launchers import HAS_FORK, Launch
from debugger.running.limits import MOST_STDOUT_BYTES, Limits
from debugger.running.source_files import WorkingCopy
from debugger.running.workspace import Workspace

ORIGINAL = 0  # the number that chooses no edit
_DRIVERS = Path(__file__).with_name("drivers")
_REPORT = re.compile(rb"\x1e\x1f([01]) (-?\d{1,9})\r?\n")
_MOST_ROUNDS = 5  # of dropping the mutants that the compiler refuses
_START_SECONDS = 0.1  # beyond its mutants' time, for a driver
_NATIVE_OPTIONS = (*UNOPTIMIZED, "-fmax-errors=0")
_JAVA_OPTIONS = ("-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline")


class Outcome(NamedTuple):
    output: bytes | None  # None if it crashed or passed a limit
    milliseconds: int = 0


class Batch(NamedTuple):
    """Mutants that are ready to run."""

    workspace: Workspace
    launch: Launch
    numbers: Sequence[int]
    stop: Event | None

    def run(
        self, numbers: Sequence[int], given: bytes, milliseconds: int, most_bytes: int
    ) -> list[Outcome]:
        """Run mutants on one input. If one ends the driver, another driver takes the rest."""
        outcomes: list[Outcome] = []
        while waiting := numbers[len(outcomes) :][: max(1, MOST_STDOUT_BYTES // 2 // most_bytes)]:
            variables = {
                **self.launch.variables,
                "TRICKSHOT_MUTANTS": " ".join(map(str, waiting)),
                "TRICKSHOT_MILLISECONDS": str(milliseconds),
                "TRICKSHOT_BYTES": str(most_bytes),
            }
            limits = self._limits(len(waiting), milliseconds)
            launch = self.launch._replace(variables=variables)
            run = self.workspace.runs.run(launch, given, limits, self.stop)
            *parts, rest = _REPORT.split(run.output)
            reports = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
            ended = [Outcome(out if ok == b"1" else None, int(used)) for out, ok, used in reports]
            ended.append(Outcome(None if run.failed else rest, int(1000 * run.seconds)))
            outcomes += ended[: len(waiting)]
        return outcomes

    def _limits(self, mutants: int, milliseconds: int) -> Limits:
        language, megabytes = self.workspace.language, self.workspace.limits.megabytes
        if language.is_native and not HAS_FORK:
            return Limits(_START_SECONDS + milliseconds / 1000, megabytes)
        return Limits(2 + mutants * milliseconds / 1000, megabytes)


class BatchBuilder:
    """Builds batches of one program's edits, from any thread."""

    def __init__(self, workspace: Workspace, recipe: Recipe, stop: Event | None = None) -> None:
        self._stop = stop
        self._workspace, self._recipe, self._targets = workspace, recipe, count(1)
        self._language, self._text = recipe.source.language, recipe.source.text.encode()
        is_compiled = self._language is not PYTHON
        self._schemata = Schemata(self._text, self._language.name) if is_compiled else None
        self._do_few_headers_suffice = False  # once they do, a refusal is the edit's own fault

    def can_share_a_build(self, edit: Edit) -> bool:
        return not self._schemata or self._schemata.can_share_a_build(edit)

    def build(self, edits: Mapping[int, Edit]) -> Batch | None:
        """The edits that the compiler accepts. None if its errors name none in particular."""
        target = f"mutants-{next(self._targets)}"
        if not self._schemata:
            return self._python_batch(target, edits)
        options: Words = _JAVA_OPTIONS if self._language is JAVA else _NATIVE_OPTIONS
        headers = FEW_HEADERS if self._language is CPP else ()
        if self._language is C:  # only its linker sees a missing function, and must name the line
            options += ("-g1",)
        for _round in range(_MOST_ROUNDS):
            text = self._schemata.text(edits).decode()
            copy, driver = self._copy(target, text)
            words = (*self._recipe.dialect.options, *options, *headers, driver.as_posix())
            run = self._workspace.compile(copy, target, words, self._stop)
            if not run.failed:
                self._do_few_headers_suffice |= bool(headers)
                launch = self._workspace.launch(copy._replace(main="trickshot.Driver"), target)
                variables = {**launch.variables, "TRICKSHOT_MAIN": copy.main}
                launch = launch._replace(variables=variables)
                return Batch(self._workspace, launch, list(edits), self._stop)
            if b"-ferror-limit" in run.errors:  # Clang's
                options = (*options, "-ferror-limit=0")
            refused = set(_blamed(run.output + run.errors, copy.source.name, text))
            if not refused and (self._do_few_headers_suffice or not headers):
                break
            headers = headers if refused else ()
            edits = {number: edit for number, edit in edits.items() if number not in refused}
        return None

    def _python_batch(self, target: str, edits: Mapping[int, Edit]) -> Batch:
        copy, driver = self._copy(target, "")
        texts = {number: edit.applied(self._text) for number, edit in edits.items()}
        adapted = {
            number: self._recipe.dialect.adapted(PYTHON, text.decode())
            for number, text in (texts | {ORIGINAL: self._text}).items()
        }
        _write(driver.with_name("mutants.json"), json.dumps(adapted).encode())
        launch = self._workspace.launch(copy._replace(source=driver), target)
        return Batch(self._workspace, launch, list(edits), self._stop)

    def _copy(self, target: str, text: str) -> tuple[WorkingCopy, Path]:
        """A copy of the program with this text, and its driver."""
        source = self._recipe.source._replace(text=text)
        copy = self._workspace.copy(f"{target}-source", source, self._recipe.dialect)
        copy = copy._replace(loads_all_headers=may_load_first(self._recipe.source.text))
        name = {"Java": "Driver.java", "Python": "driver.py"}.get(self._language.name, "driver.c")
        driver = copy.source.with_name(name).with_suffix(copy.source.suffix)
        _write(driver, (_DRIVERS / name).read_bytes())
        return copy, driver


def _blamed(message: bytes, file: str, text: str) -> Iterator[int]:
    """The mutants whose lines a compiler's message mentions."""
    owners = mutants_by_line(text)
    for line in re.findall(rb"%s:(\d+)" % re.escape(file.encode()), message):
        if int(line) in owners:
            yield owners[int(line)]


def _write(path: Path, content: bytes) -> None:
    path.write_bytes(content)
    path.chmod(0o644)  # a sandbox may run as another user
