"""What the searches, the checker and the visitor's program have found for a state."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple

from debugger.finding import Finding
from debugger.hunt.pasted import Pasted, without_ide_lines
from debugger.hunt.trap_file import explained
from debugger.sessions.status import Denial, Status
from solvers import Budget
from solvers.arrays import Ints
from solvers.coach import Review, review
from solvers.i18n import _
from solvers.judging import judge_all
from solvers.problem import Case, Problem, Solution
from solvers.verdicts import Judgement, Verdict
from viz.pages.model.cache import LastValueCache
from viz.pages.model.code import VisitorProgram
from viz.pages.model.state import TRAPS_KEY, PageState
from viz.pages.search.searches import SearchManager, SearchStatus
from viz.state.work import InputFile, Work
from viz.views.view import Story

_CASES_LISTED = 50


class Answers(NamedTuple):
    """The answers to a whole file. A case that is not proved reads `? BEST BOUND`."""

    text: bytes
    proved: bool


class HintMoves(NamedTuple):
    """The best moves from the step at which a hint was asked for."""

    step: int
    moves: Ints


class GameStatus(NamedTuple):
    """How a game by hand stands."""

    review: Review
    over: bool = False
    closing: str | None = None  # the last word on a game that could not be finished
    hint: HintMoves | None = None

    @property
    def won(self) -> bool:
        return self.over and self.review.lost_at is None and self.review.optimum.best != -1


class ProgramResults(NamedTuple, Generic[Case]):
    """How the visitor's program has fared."""

    status: Status
    denial: Denial | None
    is_watched: bool
    failure: InputFile[Case] | None  # the smallest, if it is of this page's problem
    is_failure_open: bool
    is_attempting: bool  # it can be run on the open file
    attempt: Finding[Case] | None  # what it does with that file, once that is known


class Results(NamedTuple, Generic[Case]):
    solved: Story  # of the case on show
    listed: Sequence[Solution | None] = ()  # for the picker's cases, unless they would be spoilers
    verdicts: Sequence[Judgement] | None = None  # in Check
    game_status: GameStatus | None = None  # in Play by hand
    program: ProgramResults[Case] | None = None  # in My code
    output_notes: Sequence[str] = ()  # in Check: a known bug, and lines that were left out
    answers: Answers | None = None  # to set beside a failing program's
    search: SearchStatus | None = None


def found_file(problem: Problem[Case], name: str, cases: Sequence[Case]) -> InputFile[Case]:
    """An input that a hunt found. Its key is the same whenever it is found again."""
    return InputFile(name, cases, key=f"found{zlib.crc32(problem.format(cases)):x}")


def listed_cases(state: PageState[Case]) -> range:
    """The indexes of the cases that the picker offers."""
    first = state.work.current - state.work.current % _CASES_LISTED
    return range(first, min(first + _CASES_LISTED, len(state.work.cases)))


class Evaluator(Generic[Case]):
    """Works out results, and remembers them. It reads a state and never makes one."""

    def __init__(self, problem: Problem[Case], program: VisitorProgram) -> None:
        self._problem, self.program = problem, program
        self.searches, self.cache = SearchManager(problem), LastValueCache()
        self._last_review: tuple[Case, Review] | None = None

    def results(self, state: PageState[Case]) -> Results[Case]:
        """The results so far. Starts whichever searches the state still needs."""
        work, solved = state.work, self._solved(state)
        program = self._program_results(state) if state.mode == "code" else None
        verdicts, notes = None, list[str]()
        if program and program.attempt:
            verdicts = self._verdicts(work, program.attempt.output)
        elif state.mode == "check" and work.output:
            pasted = self.cache.call(without_ide_lines, work.output.data)
            verdicts, notes = self._verdicts(work, pasted.answers), self._output_notes(work, pasted)
        is_played = state.mode == "play" and len(work.case.points) <= state.view.most_drawn
        lists_answers = len(work.cases) > 1 and state.mode != "play" and not verdicts
        listed = [work.cases[index] for index in listed_cases(state)] if lists_answers else []
        return Results(
            solved,
            self.searches.preview(listed),
            verdicts,
            self._game_status(state, solved) if is_played else None,
            program,
            notes,
            self.answers(work.cases, work.case) if program and program.is_attempting else None,
        )

    def review(self, case: Case, moves: Ints) -> Review:
        """A game against the optimum, which comes from the search that every mode shares."""
        earlier = Review.at_start(self.searches.solution(case))
        if not earlier.proved:
            return earlier
        if self._last_review and self._last_review[0] is case:
            earlier = self._last_review[1]
        task = partial(review, self._problem, case, moves, earlier=earlier)
        self._last_review = case, self.searches.result(("review", case, moves.tobytes()), task)
        return self._last_review[1]

    def answers(self, cases: tuple[Case, ...], current: Case) -> Answers:
        version = cases, self.searches.improvements
        solutions = self.searches.solutions(cases, current)

        def formatted() -> Answers:
            # A case whose turn never came has no true bound yet.
            bounded = [
                found if found.proved else found.combined_with(self._problem.solve(case, Budget(0)))
                for case, found in zip(cases, solutions, strict=True)
            ]
            text = self._problem.format_answers(bounded)
            return Answers(text, all(found.proved for found in bounded))

        return self.cache.get("answers", version, formatted)

    def _solved(self, state: PageState[Case]) -> Story:
        case = state.work.case
        describe = partial(state.view.describe, case, solution := self.searches.solution(case))
        if solution.proved:
            return self.searches.result(("story", case), describe)
        return describe(Budget(0))

    def _program_results(self, state: PageState[Case]) -> ProgramResults[Case]:
        work, session, status = state.work, self.program.session, self.program.status()
        finding = status.finding if status.problem == self._problem.name else None
        failure = attempt = None
        if finding and finding.cases:
            failure = self.cache.call(
                found_file, self._problem, _("Smallest failure"), finding.cases
            )
        is_open = bool(failure and failure.key == work.file.key and not work.edited)
        is_attempting = bool(finding and (finding.passed or failure))
        if is_open:  # another run might not fail, or would take as long again to time out
            attempt = finding
        elif (
            session and is_attempting and (not failure or failure.key == state.check.opened_failure)
        ):
            attempt = session.attempt(work.cases)
        is_watched = bool(session and session.is_watched)
        return ProgramResults(
            status, self.program.denial, is_watched, failure, is_open, is_attempting, attempt
        )

    def _verdicts(self, work: Work[Case], output: bytes) -> Sequence[Judgement]:
        def solutions() -> Iterator[Solution]:  # lazy, since some checkers need none
            yield from self.searches.solutions(work.cases, work.case)

        version = work.cases, output, self.searches.improvements
        verdicts = self.cache.get(
            "verdicts", version, lambda: judge_all(self._problem, work.cases, output, solutions())
        )
        if any(verdict.outcome is Verdict.NOT_JUDGED for verdict in verdicts):
            self.searches.solutions(work.cases, work.case)  # keeps their search wanted
        return verdicts

    def _output_notes(self, work: Work[Case], pasted: Pasted) -> list[str]:
        answers, left_out = pasted
        notes: list[str] = []
        if work.file.key == TRAPS_KEY and not work.edited:
            notes += self.cache.call(explained, self._problem, work.cases, answers).explanation
        if left_out:
            words = _(
                "Left out, as an IDE's or a terminal's: “{line}”", line=max(left_out, key=len)
            )
            notes.append(words)
        return notes

    def _game_status(self, state: PageState[Case], solved: Story) -> GameStatus:
        case, moves = state.work.case, state.work.game("play").moves
        found, hint = self.review(case, moves), None
        if not found.proved:
            return GameStatus(found)
        if state.play.hint and state.play.hint[0] is state.work:
            step = state.play.hint[1]
            then = self.review(case, moves[:step])
            hint = HintMoves(step, then.ending.moves) if then.proved else None
        if found.ending.best != -1:
            return GameStatus(found, not len(found.ending.moves), None, hint)
        closing = state.view.closing(case, moves, solved)
        return GameStatus(found, bool(closing), closing, hint)
