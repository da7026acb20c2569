"""Play: the user makes the moves, and hears whether the optimum is still within reach."""

from functools import partial

from solvers.coach import Review, review
from solvers.problem import Case
from viz.pages.modes.game import Game
from viz.scenes.scenery import Json, Story


class Play(Game[Case]):
    label = "Play by hand"
    name = "play"

    def _review(self) -> Review:
        workspace, moves = self.workspace, self.moves
        task = partial(review, workspace.problem, workspace.case, moves)
        return workspace.jobs.result(("review", workspace.case, moves.tobytes()), task)

    def story(self) -> Story:
        found = self._review()
        if self.wish == "finish" and found.proved:
            self.wish = ""
            self.extend(self.moves, found.ending.moves)
            found = self._review()
        story = self._verdict(found)
        if self.refusal:
            return story._replace(headline="Not allowed", detail=self.refusal, tone="bad")
        if self.wish == "hint" and found.proved:
            moves = found.ending.moves
            name = self.workspace.problem.name_move
            return story._replace(
                detail=f"Hint: {name(moves[0]) if len(moves) else 'no move helps'}."
            )
        return story

    def extras(self, story: Story) -> Json:
        found = self._review()
        hinted = self.wish == "hint" and found.proved and len(found.ending.moves)
        return super().extras(story) | {"hint": found.ending.moves[0].tolist() if hinted else None}

    def _verdict(self, found: Review) -> Story:
        moves, summary = self.moves, self.workspace.scenery.summary
        if not found.proved:
            detail = "Hints and verdicts wait for a proof of the best result."
            return Story(moves, "Not proved", detail, "unsure")
        best, over = summary(found.optimum), not len(found.ending.moves)
        if found.optimum.best == -1:
            return Story(moves, "No way to win", "The answer is -1. See how many you can pop.")
        if found.lost_at is not None:
            blame = f"Move {found.lost_at + 1} lost it: {found.why}."
            if found.ending.best == -1:
                headline, compared = "Dead end", f"The optimum is {best}."
            elif over:
                headline, compared = f"Finished: {summary(found.ending)}", f"The optimum is {best}."
            else:
                headline = "Optimum out of reach"
                compared = f"Best from here: {summary(found.ending)}, against {best}."
            return Story(moves, headline, f"{compared} {blame}", "bad", fault=found.lost_at)
        if over:
            return Story(moves, f"Solved: {best}", "That matches the optimum.", "good")
        if len(moves):
            return Story(moves, "Still on course", f"The optimum, {best}, is within reach.", "good")
        return Story(moves, "Your move", f"Aim for the optimum: {best}.")
