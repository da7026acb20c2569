"""The pages, and each visitor's state for them."""

import gc
from functools import cache, partial
from importlib import import_module
from typing import Any

import streamlit as st

from solvers import PROBLEMS
from viz.pages import opening
from viz.pages.lessons import show_lessons
from viz.pages.problem_page import ProblemPage


def pages() -> list[Any]:
    """Every problem has an address of its own, so that links outlast a change of home page."""
    return [
        st.Page(_home, title="Trickshot", default=True, visibility="hidden"),
        *map(_page, PROBLEMS),
        st.Page(show_lessons, title="Lessons", url_path="lessons"),
    ]


def _page(name: str) -> Any:
    return st.Page(partial(_show, name), title=PROBLEMS[name].title, url_path=name)


def _home() -> None:
    name = opening.current.problem if opening.current else next(iter(PROBLEMS))
    st.switch_page(_page(name), query_params=st.query_params.to_dict())


def _state(name: str) -> ProblemPage[Any]:
    key = f"page-{name}"
    if key not in st.session_state:
        st.session_state[key] = ProblemPage(name)
    page: ProblemPage[Any] = st.session_state[key]
    return page


def _show(name: str) -> None:
    handover = _state(name).show()
    if handover:
        st.query_params.clear()
        _state(handover.problem).sources.open_data(handover.name, handover.data)
        st.switch_page(_page(handover.problem))
    _warm_up()


@cache
def _warm_up() -> None:
    """Load the solvers' libraries once the first picture is out, so that no edit waits for them."""
    for module in ("scipy.sparse.csgraph", "solvers.balloon.search"):
        import_module(module)
    gc.freeze()  # they stay for good, so later collections need not look through them
