"""Streamlit's part: the pages, and one Visitor for each session."""

from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from viz.pages import embed, startup
from viz.pages.visitor import Visitor
from viz.views import VIEWS

ICON = (Path(__file__).parent / "icon.svg").read_text(encoding="utf-8")


def pages() -> list[Any]:
    """Every problem has an address of its own, so that links outlast a change of home page."""
    problems = (
        st.Page(partial(_problem, name), title=view.problem.title, url_path=name)
        for name, view in VIEWS.items()
    )
    return [
        st.Page(_home, title="Trickshot", default=True, visibility="hidden"),
        *problems,
        st.Page(partial(_main, "lessons"), title="Lessons", url_path="lessons"),
    ]


@st.cache_resource(scope="session", on_release=Visitor.leave, show_spinner=False)
def _connected() -> Visitor:
    """Streamlit releases a session's resources the moment that its tab disconnects."""
    visitor: Visitor = st.session_state.setdefault("visitor", Visitor())
    return visitor


def _home() -> None:
    """The browser moves on by itself: `st.switch_page` would add an entry that traps Back."""
    embed.mount("home", startup.current.problem if startup.current else next(iter(VIEWS)))


def _main(name: str) -> None:
    embed.mount("main", name, _connected().at(name).reply(embed.outbox("main", name)))


def _problem(name: str) -> None:
    _main(name)
    with st.sidebar:
        embed.mount("sidebar", name)
