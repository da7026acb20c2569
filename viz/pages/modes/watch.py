"""Watch, the plain mode that the others build on, and Edit."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import Generic

from solvers.problem import Case
from viz.pages.workspace import Workspace
from viz.scenes.scenery import Json, Story, words


def solved_story(workspace: Workspace[Case]) -> Story:
    case = workspace.case
    story = workspace.jobs.result(("story", case), partial(workspace.scenery.story, case))
    assert story.solution
    workspace.remember(case, story.solution)
    job = workspace.jobs.current
    if job and job.running and not story.solution.proved:
        return story._replace(headline="Searching…", detail="Nothing shown is proved yet.")
    return story


class Watch(Generic[Case]):
    label = "Watch"
    name = "watch"

    def __init__(self, workspace: Workspace[Case]) -> None:
        self.workspace = workspace
        self._drawn: tuple[object, ...] = ()
        self._picture: Json = {}

    def story(self) -> Story:
        return solved_story(self.workspace)

    def timeline(self, story: Story) -> Json:
        return self.workspace.scenery.timeline(self.workspace.case, story)

    def extras(self, story: Story) -> Json:
        """The rest of what the player is told; see Show in player.js."""
        return {}

    def handle(self, gesture: Json) -> None:
        """Gestures are ignored unless a mode gives them a meaning."""

    def sidebar(self) -> None:
        """Widgets that only this mode has."""

    def marks(self) -> Sequence[str]:
        """What the case picker says of each case, if not its answer."""
        return []

    def instead(self) -> str:
        """What to say when the case is too large to draw."""
        story, limit = self.story(), self.workspace.scenery.most_drawn
        return f"{story.headline}. {story.detail}\nThe picture is limited to {limit:,} points."

    def show(self) -> Json | None:
        workspace = self.workspace
        if len(workspace.case.points) > workspace.scenery.most_drawn:
            return None
        story = self.story()
        drawn = (workspace.case, story.moves.tobytes(), story.fault, story.illegal)
        if drawn != self._drawn:
            picture = {"timeline": self.timeline(story), "revision": secrets.token_hex(4)}
            self._drawn, self._picture = drawn, picture
        setting = {"mode": self.name, "subject": workspace.subject}
        return self._picture | setting | words(story) | self.extras(story)


class Edit(Watch[Case]):
    label = "Edit"
    name = "edit"

    def handle(self, gesture: Json) -> None:
        workspace = self.workspace
        workspace.edit(workspace.scenery.edit(workspace.case, gesture))
