"""Two guided lessons on the mistakes that the problems' published authors made."""

from collections.abc import Callable

import numpy as np
import streamlit as st

from solvers import BILLIARDS, BalloonCase, BilliardsCase, Budget
from solvers.balloon.misreadings import testing_only
from solvers.billiards.misreadings import one_pass_labels
from solvers.errors import counted
from viz.pages import embed
from viz.pages.modes.balloon import cross_product_table
from viz.scenes import board, sky
from viz.scenes.scenery import Json, Story, packed, words

THREE_BALLOONS = BalloonCase([(0, 0, 0), (2, 0, 2), (4, 0, 0)], [[1], [1], [1]])
FOUR_BALLS = BilliardsCase([(0, 1), (1, 2), (1, 0), (0, 0)])
_EDGE_ON = {
    "eye": {"x": 0, "y": 0, "z": 2.7},
    "up": {"x": 0, "y": 1, "z": 0},
    "center": {"x": 0, "y": 0, "z": 0},
}


def show_lessons() -> None:
    lessons: dict[str, Callable[[], None]] = {
        "Balloon: two components are not enough": _two_components,
        "Billiards: one pass is not enough": _one_pass,
    }
    title = next(iter(lessons))
    chosen = st.segmented_control(
        "Lesson", list(lessons), default=title, required=True, label_visibility="collapsed"
    )
    lessons[chosen or title]()


def _side_by_side(name: str, *shows: tuple[Story, Json]) -> None:
    for side, (column, (story, timeline)) in enumerate(zip(st.columns(2), shows, strict=True)):
        setting = {"mode": "watch", "compact": True, "subject": name, "revision": name}
        with column:
            embed.show_player(f"{name}-{side}", {"timeline": timeline} | setting | words(story))


def _steps(*steps: str) -> None:
    for number, (column, step) in enumerate(zip(st.columns(len(steps)), steps, strict=True), 1):
        column.markdown(f"**{number}.** {step}")


def _two_components() -> None:
    case, mistaken = THREE_BALLOONS, testing_only(0, 2)
    right = sky.story(case, Budget())
    wrong = Story(
        np.array([[0, 2]]),
        f"Wrong: {mistaken.answer(case)}",
        "Two components are zero, so one shot seems to pop all three.",
        "bad",
    )
    timelines = sky.timeline(case, wrong, np.zeros(3, int)), sky.timeline(case, right)
    for timeline in timelines:
        timeline["figure"]["layout"]["scene"] |= {"camera": _EDGE_ON, "dragmode": "orbit"}
    _steps(
        "**Look.** These three balloons all have y = 0. Seen from here, they stand in a line.",
        "**Orbit.** Drag either scene upward. They make a triangle, which no single shot can pop.",
        "**Fix.** Three points are in line only if *all three* components of AB × AC are zero.",
    )
    right = right._replace(headline="Right: -1", tone="good")
    _side_by_side("two-components", (wrong, timelines[0]), (right, timelines[1]))
    a, b, c = case.points
    st.markdown(cross_product_table(b - a, c - a))


def _one_pass() -> None:
    case, labels = FOUR_BALLS, np.array(one_pass_labels(FOUR_BALLS))
    parts = [case.only(np.flatnonzero(labels == label)) for label in np.unique(labels)]
    hits = np.vstack([BILLIARDS.solve(part).moves for part in parts])
    detail = "Each colour is a label. One group has ended up with two."
    wrong = Story(hits, f"Wrong: {counted(len(parts), 'ball')} left", detail, "bad")
    right = board.story(case, Budget())
    right = right._replace(headline=f"Right: {right.headline}", tone="good")
    by_label = {"colour": packed(labels[board.arrange(case, wrong).balls])}
    _steps(
        "**Look.** Balls 1, 4, 3 and 2 make one path. The pass reads them in the order 1, 2, 3, 4.",
        "**Follow.** Ball 2 starts a new label. Ball 3 later takes the first one from 4, but "
        "ball 2 has had its turn, and never hears.",
        "**Fix.** Spread each label until it stops: search from each unseen ball, or use "
        "union-find.",
    )
    _side_by_side(
        "one-pass",
        (wrong, board.timeline(case, wrong) | by_label),
        (right, board.timeline(case, right)),
    )
