"""The sidebar's control for Balloon's t."""

import numpy as np
import streamlit as st

from solvers import BalloonCase
from solvers.balloon.model import SHOT_COUNTS
from viz.pages.workspace import Workspace

_EDITOR = "shots"


def show_shots(workspace: Workspace[BalloonCase]) -> None:
    key = workspace.stamp(_EDITOR)

    def resize() -> None:
        case, shots = workspace.case, st.session_state[key]
        scores = np.pad(case.scores, [(0, 0), (0, max(0, shots - case.shots))])
        workspace.edit(BalloonCase(case.points, scores[:, :shots]), _EDITOR)

    low, high = SHOT_COUNTS[0], SHOT_COUNTS[-1]
    st.number_input(
        "Shots allowed (t)",
        low,
        high,
        workspace.case.shots,
        key=key,
        on_change=workspace.later(resize),
    )
