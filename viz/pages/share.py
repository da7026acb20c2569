"""The link, the exports and the downloads."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from solvers import Budget
from solvers.problem import Case, Problem, Solution
from viz.export import FORMATS
from viz.pages.address import PARAMETER
from viz.pages.jobs import FIRST_BUDGET, Job
from viz.pages.modes.watch import solved_story
from viz.pages.workspace import Workspace

_TOO_LARGE = "This case is too large for a link, and a reload would lose it. Download the input."


def show_share(workspace: Workspace[Case], link: str | None) -> None:
    popover = st.popover("Share", key=f"share-{workspace.problem.name}", on_change="rerun")
    if not popover.open:
        return
    with popover, st.container(width=340):
        if link:
            st.caption("This link holds the case itself. The address bar has it too.")
            st.code(f"{st.context.url}?{PARAMETER}={link}", language=None)
        else:
            st.caption(_TOO_LARGE)
            _input_button(workspace, "share-input")
        if len(workspace.case.points) <= workspace.scenery.most_drawn:
            _show_exports(workspace)


def _show_exports(workspace: Workspace[Case]) -> None:
    scenery, case = workspace.scenery, workspace.case
    with st.container(horizontal=True, wrap=False):
        wanted = [name for name in FORMATS if st.button(f"Make {name.upper()}", width="stretch")]
    for name in wanted:
        bar, form = st.progress(0.0, "Drawing"), FORMATS[name]
        story = solved_story(workspace)
        data = form.render(scenery, case, story, partial(bar.progress, text="Drawing"))
        bar.download_button(
            f"Download {name.upper()} ({max(1, len(data) // 1000):,} KB)",
            data,
            f"{scenery.problem.name}.{name}",
            form.media_type,
            on_click="ignore",
            type="primary",
            width="stretch",
        )


def show_downloads(workspace: Workspace[Case], too_large_for_link: bool) -> None:
    problem, cases = workspace.problem, workspace.now.cases
    with st.container(horizontal=True, wrap=False):
        _input_button(workspace, "input")
        st.download_button(
            "Download answer",
            partial(_answers, problem, cases, workspace.answers),
            f"{problem.name}.out",
            "text/plain",
            on_click="ignore",
            width="stretch",
        )
    if too_large_for_link:
        st.caption(_TOO_LARGE)


def _input_button(workspace: Workspace[Case], key: str) -> None:
    problem = workspace.problem
    st.download_button(
        "Download input",
        partial(problem.format, workspace.now.cases),
        f"{problem.name}.in",
        "text/plain",
        key=key,
        on_click="ignore",
        width="stretch",
    )


def _answers(
    problem: Problem[Case], cases: Sequence[Case], known: Mapping[Case, Solution]
) -> bytes:
    """The whole file shares one budget. A case that it does not cover reads `? BEST BOUND`."""
    whole, each, solutions = Budget(FIRST_BUDGET), Budget(0.05), []
    for case, quick in zip(cases, problem.solve_each(cases, each), strict=True):
        solution = quick if quick.proved else known.get(case, quick)
        if whole.left <= 0:
            each.seconds = 0
        elif not solution.proved:
            job = Job(partial(problem.solve, case))
            if not job.result.proved:
                job.start(whole.left).join()
            solution = job.result
        solutions.append(solution)
    return problem.format_answers(solutions)
