"""What is said of a game by hand, and the ladder of puzzles."""

from examples import PUZZLES
from solvers.arrays import Ints
from solvers.problem import Case
from viz.pages import messages as m
from viz.pages.protocol import Control
from viz.pages.results import Standing
from viz.pages.screen import controls as c
from viz.pages.state import PageState
from viz.views.timeline import Hint, Tone, Words
from viz.views.view import Story


def is_veiled(state: PageState[Case], standing: Standing | None) -> bool:
    """The optimum, and why it was lost, are told only after a hint or at the end."""
    return bool(standing and not standing.over and state.play.revealed is not state.work.case)


def story(state: PageState[Case], standing: Standing) -> Story:
    """Each step has its own words, so stepping back shows how the game stood then."""
    found, moves = standing.review, state.work.game("play").moves
    if not found.proved:
        detail = "Hints and verdicts wait for a proof of the best result."
        return Story(moves, "Not proved", detail, "unsure")
    is_told, asked = not is_veiled(state, standing), standing.hint
    changes = {0, 1, len(moves)}  # the steps at which the words change
    changes |= set() if found.lost_at is None else {found.lost_at + 1}
    changes |= {asked.step, asked.step + 1} if asked else set()
    spans = {}
    for step in sorted(step for step in changes if step <= len(moves)):
        words = _told(state, standing, step) if is_told else _veiled(state, standing, step)
        if asked and step == asked.step:
            words["detail"] = f"{_hint_sentence(state, asked.moves)} {words['detail']}"
        spans[step] = words
    return Story(
        moves,
        **spans[len(moves)],
        fault=found.lost_at if is_told else None,
        solution=found.optimum if is_told and found.optimum.best == -1 else None,
        step_words=tuple(spans.items()),
    )


def hint(standing: Standing | None) -> Hint | None:
    if not (standing and standing.hint and len(standing.hint.moves)):
        return None
    return {"move": standing.hint.moves[0].tolist(), "after": standing.hint.step}


def _hint_sentence(state: PageState[Case], best_moves: Ints) -> str:
    if not len(best_moves):
        return "No move helps."
    return f"Hint: {state.problem.name_move(best_moves[0])}."


def _words(headline: str, detail: str, tone: Tone = "plain") -> Words:
    return {"headline": headline, "detail": detail, "tone": tone}


def _veiled(state: PageState[Case], standing: Standing, step: int) -> Words:
    found = standing.review
    if found.lost_at is not None and step > found.lost_at:
        detail = f"Move {found.lost_at + 1} lost it. Take it back, or ask for a hint."
        return _words("Best result out of reach", detail, "bad")
    if step and found.optimum.best != -1:
        return _words("Still on course", "The best result is within reach.", "good")
    return _words("Your move", state.view.goal)


def _told(state: PageState[Case], standing: Standing, step: int) -> Words:
    found, game = standing.review, state.work.game("play")
    is_last = step == len(game.moves)
    if found.optimum.best == -1:
        closing = standing.closing if is_last else None
        return _words("No way to win", closing or "The answer is -1. See how far you get.")
    best, ending = state.view.summary(found.optimum), state.view.summary(found.ending)
    if found.lost_at is not None and step > found.lost_at:
        headline, compared = "Best result out of reach", f"The optimum is {best}."
        if is_last and found.ending.best == -1:
            headline = "Dead end"
        elif is_last and standing.over:
            headline = f"Finished: {ending}"
        elif is_last:
            compared = f"From here: {ending}, against {best}."
        blame = f"Move {found.lost_at + 1} lost it: {found.why}."
        return _words(headline, f"{compared} {blame}", "bad")
    if is_last and standing.over and game.helped:
        return _words(
            f"Finished for you: {best}", "That is the optimum. Restart to find it yourself."
        )
    if is_last and standing.over:
        return _words(f"Solved: {best}", "That matches the optimum.", "good")
    if step:
        return _words("Still on course", f"The optimum, {best}, is within reach.", "good")
    return _words("Your move", f"Aim for the optimum: {best}.")


def ladder(state: PageState[Case]) -> Control | None:
    rungs = []
    for number, puzzle in enumerate(PUZZLES.get(state.problem.name, []), 1):
        face, title = str(number), f"Puzzle {number}: {puzzle.title}"
        if puzzle.name in state.play.solved_puzzles:
            face, title = "✓", f"Puzzle {number}: {puzzle.title}, solved"
        look = "ts-primary" if puzzle.name == state.work.file.puzzle else ""
        rungs.append(c.button(face, m.OpenExample(puzzle.name), look, title=title))
    return c.group("ladder", "ts-across ts-ladder", [c.quiet("Puzzles"), *rungs]) if rungs else None


def puzzle_notice(state: PageState[Case], standing: Standing) -> Control | None:
    """The puzzle's name and task or, once the visitor has won it, its idea and the way on."""
    puzzles = PUZZLES.get(state.problem.name, [])
    for number, puzzle in enumerate(puzzles, 1):
        if puzzle.name != state.work.puzzle:
            continue
        if not standing.won or state.work.game("play").helped:
            task = c.note(f"Puzzle {number}: {puzzle.title}. {puzzle.lesson}")
            return c.group("puzzle", "ts-across ts-puzzle", [task])
        onward = [
            c.button("Next puzzle", m.OpenExample(following.name), "ts-primary")
            for following in puzzles[number:][:1]
        ]
        idea = c.text(puzzle.idea, "ts-notice ts-good")
        return c.group("puzzle", "ts-across ts-puzzle", [idea, *onward])
    return None
