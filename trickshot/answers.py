"""Prints answers as they are found, so that Ctrl-C keeps those already proved."""

import math
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic

from solvers import Budget
from solvers.i18n import Message, _, ngettext
from solvers.printing import in_blocks
from solvers.problem import Case, Problem, Solution
from trickshot import terminal

_ROWS_WORTH_A_WRITE = 1 << 15


def print_answers(
    problem: Problem[Case], path: str = "-", as_json: bool = False, seconds: float | None = None
) -> int:
    """Solve a file. Gives the exit code: 1 if a case is left unproved."""
    cases = terminal.load(problem, path)
    printer = (_JsonPrinter if as_json else _Printer)(problem, cases)
    unproved = rows = 0
    with terminal.progress_line() as show, printer.kept_on_interrupt(lambda: show("")):

        def report(progress: Message) -> None:
            if printer.waiting:  # the quick cases before a slow one need not wait for it
                show("")
                printer.flush()
            facts = {"number": printer.printed + 1, "total": len(cases), "progress": progress}
            show(_("case {number} of {total}: {progress}", **facts))

        for solution in problem.solve_each(cases, Budget(seconds or math.inf, report)):
            printer.waiting.append(solution)
            unproved += not solution.proved
            rows += 1 + len(solution.moves)
            if rows >= _ROWS_WORTH_A_WRITE:
                show("")
                printer.flush()
                rows = 0
        show("")
        printer.flush(is_last=True)
    if unproved:
        terminal.notify(_("{unproved} of {total} not proved", unproved=unproved, total=len(cases)))
    return 1 if unproved else 0


class _Printer(Generic[Case]):
    """Writes whole answers only, many at a time."""

    def __init__(self, problem: Problem[Case], cases: Sequence[Case]) -> None:
        self._problem, self._cases = problem, cases
        self.waiting: list[Solution] = []
        self.printed = 0
        self._is_writing = self._is_closed = self._is_interrupted = False

    def flush(self, is_last: bool = False) -> None:
        self._is_writing = True
        self._write(self.waiting, is_last)
        self.printed, self.waiting = self.printed + len(self.waiting), []
        self._is_closed, self._is_writing = is_last, False
        if self._is_interrupted:
            self._stop()

    def _write(self, solutions: list[Solution], is_last: bool) -> None:
        terminal.write(self._problem.format_answers(solutions))

    @contextmanager
    def kept_on_interrupt(self, clear_progress: Callable[[], None]) -> Iterator[None]:
        """On Ctrl-C, print the answers that are waiting and end the process.

        The handler does it all itself: an exception cannot cross a solver's C++ frames.
        """

        def on_interrupt(*_arguments: object) -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second one does not wait
            if self._is_writing:
                self._is_interrupted = True
            else:
                clear_progress()
                self._stop()

        before = signal.signal(signal.SIGINT, on_interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)

    def _stop(self) -> None:
        self._is_interrupted = False
        if not self._is_closed:
            self.flush(is_last=True)
        if self.printed:
            stopped = ngettext(
                "stopped after {printed:,} of {count:,} case",
                "stopped after {printed:,} of {count:,} cases",
                len(self._cases),
                printed=self.printed,
            )
            terminal.notify(stopped)
        if os.name == "nt":
            os._exit(130)
        signal.raise_signal(signal.SIGINT)  # so that a shell's loop stops too


class _JsonPrinter(_Printer[Case]):
    """Writes one JSON object. A large case's moves are written a block at a time."""

    def _write(self, solutions: list[Solution], is_last: bool) -> None:
        import json

        pieces = [] if self.printed else [f'{{"problem": "{self._problem.name}", "cases": [']
        for index, solution in enumerate(solutions, self.printed):
            record: dict[str, Any] = {"answer": solution.best if solution.proved else None}
            if not solution.proved:
                record |= {"best": solution.best, "bound": solution.bound}
            opening = json.dumps(record | {"proved": solution.proved, "moves": []})
            pieces += [", " if index else "", opening.removesuffix("]}")]
            for block, moves in enumerate(in_blocks(solution.moves)):
                if block:
                    terminal.write("".join(pieces).encode())
                    pieces = [", "]
                described = self._problem.describe_moves(self._cases[index], moves)
                pieces.append(json.dumps(described)[1:-1])
            pieces.append("]}")
        if is_last:
            is_cut = self.printed + len(solutions) < len(self._cases)
            pieces.append('], "interrupted": true}\n' if is_cut else "]}\n")
        terminal.write("".join(pieces).encode())
