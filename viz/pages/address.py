"""Keeps the current case in the address, and brings it back from there."""

from typing import Generic

import streamlit as st

from examples import EXAMPLES
from solvers import InputError
from solvers.problem import Case
from viz.export import links
from viz.pages import opening
from viz.pages.workspace import Workspace
from viz.scenes.scenery import Scenery

PARAMETER = "case"


def first_workspace(scenery: Scenery[Case]) -> Workspace[Case]:
    """The case in the address, or else the file on the command line, or else an example."""
    problem, given = scenery.problem, opening.current
    example = EXAMPLES[problem.name][0]
    if given and given.problem == problem.name and given.cases:
        workspace = Workspace(scenery, given.name, given.cases)
        workspace.set_output(given.output)
    else:
        workspace = Workspace(scenery, example.title, problem.parse(example.read()))
    if (link := st.query_params.get(PARAMETER)) is None:
        return workspace
    try:
        case = links.decode(problem, link)
    except InputError as fault:
        workspace.fault = fault
        return workspace
    # A reload of an unedited case keeps the rest of its file.
    saved = problem.save(case)
    for index, known in enumerate(workspace.now.cases[:1000]):
        if known.table.shape == case.table.shape and problem.save(known) == saved:
            workspace.pick(index)
            return workspace
    return Workspace(scenery, "From the link", [case])


class Address(Generic[Case]):
    def __init__(self, workspace: Workspace[Case]) -> None:
        self._workspace = workspace
        self._case: Case | None = None
        self.link: str | None = None

    @property
    def too_large(self) -> bool:
        return self.link is None

    def update(self) -> None:
        workspace = self._workspace
        if workspace.case is not self._case:
            self._case, self.link = workspace.case, links.encode(workspace.problem, workspace.case)
        if self.link is None:
            st.query_params.pop(PARAMETER, None)
        elif st.query_params.get(PARAMETER) != self.link:
            st.query_params[PARAMETER] = self.link
