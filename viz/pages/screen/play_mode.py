"""Play by hand: what is said of a game, and the puzzles."""

from examples import PUZZLES
from solvers.arrays import Ints
from solvers.i18n import _, paragraph
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control
from viz.pages.model.results import GameStatus
from viz.pages.model.state import PageState
from viz.pages.screen import controls as c
from viz.views.timeline import Hint, Tone, Words
from viz.views.view import Story


def hides_answer(state: PageState[Case], game_status: GameStatus | None) -> bool:
    """Whether the optimum is still secret, as it is until a hint or the end of the game."""
    return bool(game_status and not game_status.over and state.play.revealed is not state.work.case)


def story(state: PageState[Case], game_status: GameStatus) -> Story:
    """The game's moves with words for each step, so stepping back shows how it stood then."""
    found, moves = game_status.review, state.work.game("play").moves
    if not found.proved:
        detail = _("Hints and verdicts wait for a proof of the best result.")
        return Story(moves, _("Not proved"), detail, "unsure")
    is_told, asked = not hides_answer(state, game_status), game_status.hint
    changes = {0, 1, len(moves)}  # the steps at which the words change
    if found.lost_at is not None:
        changes.add(found.lost_at + 1)
    if asked:
        changes |= {asked.step, asked.step + 1}
    words_at = _words_with_answer if is_told else _words_without_answer
    spans = {}
    for step in sorted(step for step in changes if step <= len(moves)):
        words = words_at(state, game_status, step)
        if asked and step == asked.step:
            words["detail"] = paragraph(_hint_sentence(state, asked.moves), words["detail"])
        spans[step] = words
    return Story(
        moves,
        **spans[len(moves)],
        fault=found.lost_at if is_told else None,
        solution=found.optimum if is_told and found.optimum.best == -1 else None,
        step_words=tuple(spans.items()),
    )


def hint(game_status: GameStatus | None) -> Hint | None:
    if not (game_status and game_status.hint and len(game_status.hint.moves)):
        return None
    return {"move": game_status.hint.moves[0].tolist(), "after": game_status.hint.step}


def _hint_sentence(state: PageState[Case], best_moves: Ints) -> str:
    if not len(best_moves):
        return _("No move helps.")
    return _("Hint: {move}.", move=state.problem.name_move(best_moves[0]))


def _words(headline: str, detail: str, tone: Tone = "plain") -> Words:
    return {"headline": headline, "detail": detail, "tone": tone}


def _words_without_answer(state: PageState[Case], game_status: GameStatus, step: int) -> Words:
    found = game_status.review
    if found.lost_at is not None and step > found.lost_at:
        detail = _("Move {move} lost it. Take it back, or ask for a hint.", move=found.lost_at + 1)
        return _words(_("Best result out of reach"), detail, "bad")
    if step and found.optimum.best != -1:
        return _words(_("Still on course"), _("The best result is within reach."), "good")
    return _words(_("Your move"), state.view.goal)


def _words_with_answer(state: PageState[Case], game_status: GameStatus, step: int) -> Words:
    found, game = game_status.review, state.work.game("play")
    is_last = step == len(game.moves)
    if found.optimum.best == -1:
        closing = game_status.closing if is_last else None
        return _words(_("No way to win"), closing or _("The answer is -1. See how far you get."))
    best, ending = state.view.summary(found.optimum), state.view.summary(found.ending)
    if found.lost_at is not None and step > found.lost_at:
        headline, compared = _("Best result out of reach"), _("The optimum is {best}.", best=best)
        if is_last and found.ending.best == -1:
            headline = _("Dead end")
        elif is_last and game_status.over:
            headline = _("Finished: {result}", result=ending)
        elif is_last:
            compared = _("From here: {result}, against {best}.", result=ending, best=best)
        blame = _("Move {move} lost it: {reason}.", move=found.lost_at + 1, reason=found.why)
        return _words(headline, paragraph(compared, blame), "bad")
    if is_last and game_status.over and game.helped:
        headline = _("Finished for you: {best}", best=best)
        return _words(headline, _("That is the optimum. Restart to find it yourself."))
    if is_last and game_status.over:
        return _words(_("Solved: {best}", best=best), _("That matches the optimum."), "good")
    if step:
        detail = _("The optimum, {best}, is within reach.", best=best)
        return _words(_("Still on course"), detail, "good")
    return _words(_("Your move"), _("Aim for the optimum: {best}.", best=best))


def puzzle_buttons(state: PageState[Case]) -> Control | None:
    if not (puzzles := PUZZLES.get(state.problem.name)):
        return None
    buttons = []
    for number, puzzle in enumerate(puzzles, 1):
        facts = {"number": number, "title": puzzle.title}
        label, title = str(number), _("Puzzle {number}: {title}", **facts)
        if puzzle.name in state.play.solved_puzzles:
            label, title = "✓", _("Puzzle {number}: {title}, solved", **facts)
        classes = "ts-primary" if puzzle.name == state.work.file.puzzle else ""
        buttons.append(c.button(label, m.OpenExample(puzzle.name), classes, title=title))
    return c.row("puzzles", c.muted(_("Puzzles")), *buttons, classes="ts-puzzle-buttons")


def puzzle_notice(state: PageState[Case], game_status: GameStatus) -> Control | None:
    """The puzzle's name and task or, once the visitor has won it, its idea and the next one."""
    puzzles = PUZZLES.get(state.problem.name, [])
    for number, puzzle in enumerate(puzzles, 1):
        if puzzle.name != state.work.puzzle:
            continue
        if not game_status.won or state.work.game("play").helped:
            facts = {"number": number, "title": puzzle.title, "task": puzzle.lesson}
            task = c.note(_("Puzzle {number}: {title}. {task}", **facts))
            return c.row("puzzle", task, classes="ts-puzzle")
        idea, onward = c.text(puzzle.idea, "ts-notice ts-good"), None
        if number < len(puzzles):
            onward = c.button(_("Next puzzle"), m.OpenExample(puzzles[number].name), "ts-primary")
        return c.row("puzzle", idea, onward, classes="ts-puzzle")
    return None
