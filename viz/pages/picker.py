"""Moves between the cases of a file, solving only those whose answers are in sight."""

from collections.abc import Sequence

import streamlit as st

from solvers import Budget
from solvers.problem import Case
from viz.pages.workspace import Workspace

_LISTED = 50


def show_picker(workspace: Workspace[Case], marks: Sequence[str]) -> None:
    """`marks` replaces the answers, in Check mode."""
    cases, current = workspace.now.cases, workspace.now.current
    if len(cases) == 1:
        return
    first = current - current % _LISTED
    listed = range(first, min(first + _LISTED, len(cases)))
    if not marks:
        _solve(workspace, cases[listed.start : listed.stop])
    labels = [
        f"Case {i + 1}: {marks[i] if marks else _answer(workspace, cases[i])}" for i in listed
    ]
    key = f"case-{workspace.subject}-{hash(tuple(labels))}"
    st.selectbox(
        "Case",
        listed,
        current - first,
        lambda index: labels[index - first],
        key,
        on_change=workspace.later(lambda: workspace.pick(st.session_state[key])),
        label_visibility="collapsed",
        width=230,
    )
    if len(cases) > _LISTED:
        number_key = f"case-number-{workspace.subject}"
        st.number_input(
            f"Case number, of {len(cases):,}",
            1,
            len(cases),
            current + 1,
            key=number_key,
            on_change=workspace.later(lambda: workspace.pick(st.session_state[number_key] - 1)),
            label_visibility="collapsed",
            width=130,
        )


def _answer(workspace: Workspace[Case], case: Case) -> str:
    solution = workspace.answers.get(case)
    return workspace.scenery.summary(solution) if solution and solution.proved else "not proved yet"


def _solve(workspace: Workspace[Case], cases: Sequence[Case]) -> None:
    unknown, patience = [case for case in cases if case not in workspace.answers], Budget(0.5)
    for case, solution in zip(
        unknown, workspace.problem.solve_each(unknown, Budget(0.05)), strict=True
    ):
        workspace.remember(case, solution)
        if patience.left <= 0:
            break
