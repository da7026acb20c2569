"""Searches for the most natural small edit that makes a failing program pass."""

import heapq
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf, nextafter
from threading import Event, Thread
from time import monotonic
from typing import Generic

from debugger.clues import ClueKind
from debugger.finding import Finding
from debugger.fix import Fix
from debugger.hunt.shrinking import batched
from debugger.repair.confinement import available_confinement, outside_access
from debugger.repair.edits import Edit, candidate_edits
from debugger.repair.mutants import Batch, BatchBuilder
from debugger.repair.partial_fixes import PartialFixes
from debugger.repair.prefetcher import Prefetcher
from debugger.repair.proof import Setting, prove
from debugger.repair.ranking import builds, ranked
from debugger.repair.screening import Screen, lone_cases, output_words, quick_screens, slow_screens
from debugger.running import Cancelled, CompileError, Confinement
from debugger.running.built_program import Recipe, built
from debugger.running.header_cache import may_load_first
from debugger.running.precompiler import precompile_headers
from debugger.running.workspace import open_workspace
from debugger.stress import examine, reason_of
from solvers.i18n import _
from solvers.problem import Case, Problem

SEARCH_SECONDS = 12.0
_LIKELY_EDITS = 1000  # after these, a second bug is likelier than a stranger edit
_AT_A_TIME = 10  # mutants on a slow screen

Task = Callable[[], Fix | None]
Screened = list[tuple[Batch, list[int]]]


def with_fix(
    problem: Problem[Case],
    recipe: Recipe,
    finding: Finding[Case],
    seed: int,
    *,
    confinement: Confinement | None = None,
    stop: Event | None = None,
    workers: int = 2,
    seconds: float = SEARCH_SECONDS,
) -> Finding[Case]:
    """The finding with a fix, or with a note if the search was not made or not finished.

    Edits run in the sandbox wherever there is one. Only Cancelled is raised, once `stop` is set.
    """
    if not _can_be_proved(finding):
        return finding
    try:
        confinement = confinement or available_confinement()
        if not confinement and (line := outside_access(recipe)):
            note = _(
                "No fix was sought: this machine has no sandbox for edited programs, and line "
                "{number} of {file} may touch files, processes or the network.",
                number=line.number,
                file=line.file,
            )
            return replace(finding, fix_note=note)
        if may_load_first(recipe.source.text):
            precompile_headers(stop)
        with _stopped_after(seconds, stop) as ended:
            fix = _search(Setting(problem, confinement, ended, workers), recipe, finding, seed)
    except Cancelled:
        if stop and stop.is_set():
            raise
        note = _("The search for a fix ran out of time after {seconds:.0f} s.", seconds=seconds)
    except Exception as fault:
        return finding.with_search_cut_short(reason_of(fault))
    else:
        if fix:
            return finding.with_fix(fix)
        note = _("None of the small changes that were tried makes it pass.")
    return replace(finding, fix_note=note)


def _search(
    setting: Setting[Case], recipe: Recipe, finding: Finding[Case], seed: int, is_first: bool = True
) -> Fix | None:
    """`is_first` is false in the search for a second bug, which tries only the likely edits."""
    language, text = recipe.source.language, recipe.source.text.encode()
    quick = quick_screens(setting.problem, finding.cases, seed)
    edits = ranked(candidate_edits(text, language.name, output_words(quick)), text, finding)
    with (
        open_workspace(language, recipe.limits, setting.confinement, setting.stop) as workspace,
        closing(Prefetcher[Screened](setting.workers)) as ahead,
    ):
        search = _Search(setting, recipe, finding, seed, edits, quick, ahead)
        builder = BatchBuilder(workspace, recipe, ahead.stop)
        search.add_builds(builder, edits if is_first else edits[:_LIKELY_EDITS])
        if is_first and edits:
            search.add_second_bug(after=edits[:_LIKELY_EDITS][-1].cost)
        return search.run()


class _Search(Generic[Case]):
    """Takes tasks in the order of their edits' costs, so the first fix is the most natural."""

    def __init__(
        self,
        setting: Setting[Case],
        recipe: Recipe,
        finding: Finding[Case],
        seed: int,
        edits: list[Edit],
        quick: list[Screen[Case]],
        ahead: Prefetcher[Screened],
    ) -> None:
        self._setting, self._recipe, self._finding, self._seed = setting, recipe, finding, seed
        self._edits, self._ahead = dict(enumerate(edits, 1)), ahead
        self._text = recipe.source.text.encode()
        self._quick = quick
        self._slow = list(slow_screens(setting.problem, finding.cases, seed))
        self._tasks: list[tuple[float, int, Task]] = []
        self._serials = count(1)
        self._partial_fixes = PartialFixes[Case]()

    def add_builds(self, builder: BatchBuilder, edits: list[Edit]) -> None:
        planned = builds(edits, self._recipe.source.language.name, builder.can_share_a_build)
        for cost, chosen in sorted(planned, key=lambda build: build[0]):
            self._ahead.add(job := partial(self._screened, builder, chosen))
            self._add(cost, partial(self._take, job))

    def add_second_bug(self, after: float) -> None:
        self._add(nextafter(after, inf), self._with_second_bug)

    def run(self) -> Fix | None:
        while self._tasks:
            if fix := heapq.heappop(self._tasks)[-1]():
                return fix
            if self._ahead.stop.is_set():
                self._ahead.resume()
        return None

    def _add(self, cost: float, task: Task) -> None:
        heapq.heappush(self._tasks, (cost, next(self._serials), task))

    def _screened(self, builder: BatchBuilder, edits: dict[int, Edit]) -> Screened:
        """Build the mutants, and keep those that pass the quick screens."""
        if batch := builder.build(edits):
            numbers = list(batch.numbers)
            for stage, screen in enumerate(self._quick):
                numbers = self._passing(batch, numbers, screen, stage)
            return [(batch, numbers)]
        halves = batched(edits.items(), (len(edits) + 1) // 2) if len(edits) > 1 else ()
        return [screened for half in halves for screened in self._screened(builder, dict(half))]

    def _passing(
        self, batch: Batch, numbers: list[int], screen: Screen[Case], stage: int
    ) -> list[int]:
        results = screen.results(batch, numbers) if numbers else {}
        if stage:
            self._partial_fixes.note(batch, screen, stage, results)
        return [number for number in numbers if len(results[number]) == screen.size]

    def _take(self, job: Callable[[], Screened]) -> None:
        for batch, numbers in self._ahead.take(job):
            for some in batched(numbers, _AT_A_TIME):
                self._queue(batch, some, 0)

    def _queue(self, batch: Batch, numbers: list[int], passed: int) -> None:
        if numbers:
            self._add(self._edits[numbers[0]].cost, partial(self._confirm, batch, numbers, passed))

    def _confirm(self, batch: Batch, numbers: list[int], passed: int) -> Fix | None:
        """Take mutants through the next slow screen, or try to prove the first of them."""
        if passed < len(self._slow):
            stage = len(self._quick) + passed
            self._queue(batch, self._passing(batch, numbers, self._slow[passed], stage), passed + 1)
            return None
        self._ahead.pause()
        edit, source = self._edits[numbers[0]], self._recipe.source
        text, seed = edit.applied(self._text).decode(), self._seed + 10**6 * next(self._serials)
        proof = prove(self._setting, self._recipe, self._finding, text, seed)
        if proof.cases_passed:
            return Fix([edit.line], source.text, text, proof.cases_passed, source.name)
        if proof.counterexample:
            self._slow.append(Screen(self._setting.problem, proof.counterexample, is_quick=False))
        self._queue(batch, numbers[1:], passed)
        return None

    def _with_second_bug(self) -> Fix | None:
        """Make the edit that got furthest, and search the program that is left."""
        if not (chosen := self._partial_fixes.best(lone_cases(self._setting.problem, self._seed))):
            return None
        self._ahead.pause()
        edit, (problem, confinement, stop, workers) = self._edits[chosen], self._setting
        source = self._recipe.source._replace(text=edit.applied(self._text).decode())
        try:
            with built(source, self._recipe.limits, confinement, stop) as program:
                first = [self._finding.cases]
                left = examine(problem, program, self._seed, workers=workers, first=first)
        except CompileError:
            return None
        fix = _can_be_proved(left) and _search(
            self._setting, program.recipe, left, self._seed, False
        )
        if not fix:
            return None
        lines = sorted({edit.line, _line_before(edit, self._text, fix.lines[0])})
        return fix._replace(lines=lines, original=self._recipe.source.text)


def _can_be_proved(finding: Finding[Case]) -> bool:
    """Whether there is a failure that an edit could be seen to mend, and not by luck."""
    is_luck = any(clue.kind is ClueKind.UNREPEATABLE for clue in finding.clues)
    return bool(finding.cases and (finding.line or not is_luck))


def _line_before(edit: Edit, original: bytes, line: int) -> int:
    """The number in the original of a line of the edited text."""
    added = edit.text.count(b"\n") - original.count(b"\n", edit.start, edit.end)
    first = original.count(b"\n", 0, edit.start) + 1
    return max(first, line - added) if line > first else line


@contextmanager
def _stopped_after(seconds: float, stop: Event | None) -> Iterator[Event]:
    """An event that is set when the time is up, or when `stop` is."""
    ended, deadline = Event(), monotonic() + seconds

    def watch() -> None:
        while not ended.wait(0.02):
            if monotonic() > deadline or (stop and stop.is_set()):
                ended.set()

    Thread(target=watch, daemon=True).start()
    try:
        yield ended
    finally:
        ended.set()
