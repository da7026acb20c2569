"""Explain, for billiards."""

from solvers import BilliardsCase
from viz.pages.modes.watch import Watch
from viz.scenes import board
from viz.scenes.scenery import Json, Story


class BilliardsExplain(Watch[BilliardsCase]):
    label = "Explain"
    name = "explain"

    @property
    def _fits(self) -> bool:
        return len(self.workspace.case.points) <= board.MOST_EXPLAINED

    def story(self) -> Story:
        detail = "Grow a tree in each group, then hit its balls from the leaves inward."
        if not self._fits:
            detail = f"The search is explained for up to {board.MOST_EXPLAINED:,} balls."
        return super().story()._replace(detail=detail)

    def timeline(self, story: Story) -> Json:
        explanation = board.explanation(self.workspace.case, story) if self._fits else None
        return super().timeline(story) | {"explanation": explanation}
