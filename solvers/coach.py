"""Feedback on a game played by hand."""

from bisect import bisect_left
from typing import Generic, NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.budget import Budget
from solvers.i18n import NO_TEXT, Message
from solvers.problem import Case, Problem, Solution


class BestGame(NamedTuple):
    """A whole game that is proved to be the best one after its first `since` moves."""

    since: int
    best: int
    moves: Ints


class Review(NamedTuple):
    optimum: Solution
    ending: Solution  # the best result still possible, and the moves that remain
    lost_at: int | None  # the index of the move that put the optimum out of reach
    why: Message
    proved: bool
    games: tuple[BestGame, ...] = ()  # what the searches showed, for the next review

    @staticmethod
    def at_start(optimum: Solution) -> "Review":
        """The review of a game with no moves, from a search that was made already."""
        games = (BestGame(0, optimum.bound, optimum.moves),) if optimum.proved else ()
        return Review(optimum, optimum, None, NO_TEXT, optimum.proved, games)


def review(
    problem: Problem[Case], case: Case, moves: Ints, budget: Budget, earlier: Review | None = None
) -> Review:
    """Judge legal moves against the optimum. Nothing is blamed without a proof.

    With an `earlier` review of the same case, a take-back or a move along a best plan needs no
    search.
    """
    endings = _Endings(problem, case, moves, budget, earlier.games if earlier else ())
    optimum = earlier.optimum if earlier else endings.after(0)
    ending = endings.after(len(moves)) if len(moves) else optimum
    lost_at, why = None, NO_TEXT
    if optimum.proved and ending.proved and ending.best != optimum.best:
        # A lost optimum never comes back, so the losing move can be found by bisection.
        first_loss = bisect_left(
            range(1, len(moves)), True, key=lambda made: endings.after(made).best != optimum.best
        )
        if endings.proved:
            lost_at = first_loss
            why = problem.blame(case, moves[: lost_at + 1], endings.after(lost_at + 1))
    proved = optimum.proved and endings.proved
    return Review(optimum, ending, lost_at, why, proved, tuple(endings.games))


class _Endings(Generic[Case]):
    """The best ending after any number of the moves, from a known game if one starts with them."""

    def __init__(
        self,
        problem: Problem[Case],
        case: Case,
        moves: Ints,
        budget: Budget,
        games: tuple[BestGame, ...],
    ) -> None:
        self._problem, self._case, self._moves, self._budget = problem, case, moves, budget
        self.games = list(games)
        self.proved = True  # every search so far

    def after(self, made: int) -> Solution:
        for game in self.games:
            if self._follows(game, made):
                return Solution(game.best, game.best, game.moves[made:])
        ending = self._problem.finish(self._case, self._moves[:made], self._budget)
        if ending.proved:
            self._remember(made, ending)
        self.proved &= ending.proved
        return ending

    def _remember(self, made: int, ending: Solution) -> None:
        """Keep a best game in place of those that it left without loss, so that few are kept."""
        since = made
        for index, game in reversed(list(enumerate(self.games))):
            left_it = game.since <= made and self._follows(game, game.since)
            if game.best == ending.bound and left_it:
                since = min(since, self.games.pop(index).since)
        moves = np.vstack([self._moves[:made], ending.moves])
        self.games.append(BestGame(since, ending.bound, moves))

    def _follows(self, game: BestGame, made: int) -> bool:
        """Whether the first `made` moves lead to a position from which the game is best."""
        if not game.since <= made <= len(game.moves):
            return False
        ours, theirs = self._moves[:made], game.moves[:made]
        # One move can be written in several ways, such as a line through any two of its balloons.
        replay = self._problem.replay
        return np.array_equal(ours, theirs) or np.array_equal(
            replay(self._case, ours), replay(self._case, theirs)
        )
