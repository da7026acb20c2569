"""Edit and Explain, for Balloon."""

from functools import partial

import numpy as np
import streamlit as st

from solvers import BalloonCase, Budget
from solvers.balloon import rules, small, solve
from solvers.balloon.model import MAX_SCORE
from solvers.errors import counted
from solvers.limits import MAX_COORDINATE
from viz.pages.modes.game import Game
from viz.pages.modes.watch import Edit, solved_story
from viz.pages.workspace import Workspace
from viz.scenes import sky
from viz.scenes.scenery import Json, Story

_EDITOR = "nudge"


class BalloonEdit(Edit[BalloonCase]):
    def __init__(self, workspace: Workspace[BalloonCase]) -> None:
        super().__init__(workspace)
        self._subject, self._clicked = workspace.subject, list[int]()

    @property
    def _selected(self) -> list[int]:
        """The last two balloons that were picked, the later last."""
        if self._subject != self.workspace.subject:
            self._subject, self._clicked = self.workspace.subject, []
        return [balloon for balloon in self._clicked if balloon < len(self.workspace.case.points)]

    def handle(self, gesture: Json) -> None:
        if gesture["type"] == "select":
            balloon, selected = int(gesture["balloon"]), self._selected
            others = [other for other in selected if other != balloon]
            self._clicked = others if selected[-1:] == [balloon] else [*others[-1:], balloon]

    def extras(self, story: Story) -> Json:
        return {"selected": self._selected}

    def sidebar(self) -> None:
        workspace, selected = self.workspace, self._selected
        if not selected:
            st.caption("Click a balloon in the scene, or its number in the score table.")
        else:
            self._show_nudges(selected[-1])
        if len(selected) == 2:
            label = f"Add a balloon on the line through {selected[0] + 1} and {selected[1] + 1}"
            st.button(
                label, on_click=workspace.later(partial(self._add, selected)), width="stretch"
            )
        st.divider()

    def _key(self, balloon: int, column: str) -> str:
        return f"{self.workspace.stamp(_EDITOR)}-{balloon}-{column}"

    def _show_nudges(self, balloon: int) -> None:
        workspace, case = self.workspace, self.workspace.case
        st.markdown(f"**Balloon {balloon + 1}**")
        values = [*case.points[balloon].tolist(), *case.scores[balloon].tolist()]
        for column, name in enumerate(case.columns):
            if column % 2 == 0:
                pair = st.columns(2, gap="xsmall")
            key = self._key(balloon, name)
            low, high = (-MAX_COORDINATE, MAX_COORDINATE) if column < 3 else (0, MAX_SCORE)
            nudge = workspace.later(partial(self._nudge, balloon))
            pair[column % 2].number_input(name, low, high, values[column], key=key, on_change=nudge)

    def _nudge(self, balloon: int) -> None:
        """Takes the whole row, so that a step refused as a duplicate is not left behind."""
        workspace, table = self.workspace, self.workspace.case.table
        for column, name in enumerate(workspace.case.columns):
            key = self._key(balloon, name)
            table[balloon, column] = st.session_state.get(key, table[balloon, column])
        if not np.array_equal(table, workspace.case.table):
            workspace.edit(BalloonCase.from_table(table), _EDITOR)

    def _add(self, through: list[int]) -> None:
        super().handle({"through": through})
        self._clicked = [len(self.workspace.case.points) - 1]


class BalloonExplain(Game[BalloonCase]):
    """An explorer of the published depth-first search."""

    label = "Explain"
    name = "explain"

    @property
    def _fits(self) -> bool:
        return len(self.workspace.case.points) <= small.MOST_BALLOONS

    def story(self) -> Story:
        case, moves = self.workspace.case, self.moves
        if not self._fits:
            detail = f"The explorer opens for up to {small.MOST_BALLOONS} balloons."
            return solved_story(self.workspace)._replace(detail=detail)
        best = solve.finish(case, moves, Budget()).best
        left = len(rules.remaining(case, moves))
        detail = f"{counted(left, 'balloon')} and {counted(case.shots - len(moves), 'shot')} left."
        if best == -1:
            return Story(moves, "Dead end", detail, "bad")
        return Story(moves, f"{'Best from here' if left else 'Total'}: {best:,}", detail)

    def extras(self, story: Story) -> Json:
        return super().extras(story) if self._fits else {"mode": "watch"}

    def timeline(self, story: Story) -> Json:
        case, moves = self.workspace.case, self.moves
        if not self._fits:
            return super().timeline(story)
        aims = solve.next_shots(case, moves)
        endings = solve.finish_each(case, [np.vstack([moves, aim]) for aim in aims], Budget())
        best = max((ending.bound for ending in endings), default=-1)
        options: list[Json] = [
            sky.preview(case, moves, aim) | {"total": end.bound, "best": end.bound == best >= 0}
            for aim, end in zip(aims, endings, strict=True)
        ]
        options.sort(key=lambda option: (-option["total"], -len(option["popped"])))
        cleared = not len(rules.remaining(case, moves))
        return super().timeline(story) | {"explorer": {"options": options, "cleared": cleared}}

    def sidebar(self) -> None:
        points = self.workspace.case.points
        if len(points) < 3:
            return
        st.markdown("**Are three balloons in line?**")
        a, b, c = (
            points[column.number_input(f"Balloon {name}", 1, len(points), number) - 1]
            for number, (name, column) in enumerate(zip("ABC", st.columns(3), strict=True), 1)
        )
        st.markdown(cross_product_table(b - a, c - a))
        st.divider()


def cross_product_table(first: np.ndarray, second: np.ndarray) -> str:
    components = [int(value) for value in rules.cross(first, second)]
    u, v = ([f"({n})" if n < 0 else str(n) for n in vector] for vector in (first, second))
    rows = [
        f"| {axis} | {u[i]} × {v[j]} − {u[j]} × {v[i]} | **{value}** |"
        for axis, (i, j), value in zip("xyz", ((1, 2), (2, 0), (0, 1)), components, strict=True)
    ]
    verdict = (
        "Not all three are zero: **not in line**."
        if any(components)
        else "All three are zero: **in line**."
    )
    return "\n".join(["| | AB × AC | |", "|-|-|-:|", *rows, "", verdict])
