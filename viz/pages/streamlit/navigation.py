"""Streamlit's list of pages, each of which mounts our component."""

from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from solvers.i18n import _, translated
from viz.pages import startup
from viz.pages.streamlit import component
from viz.pages.streamlit.session import Session
from viz.views import VIEWS

ICON = (Path(__file__).parent / "icon.svg").read_text(encoding="utf-8")


def pages() -> list[Any]:
    """The pages. Each problem has its own address, so that links outlast a change of home page."""
    titles = {name: view.problem.title for name, view in VIEWS.items()} | {"lessons": _("Lessons")}
    listed = (
        st.Page(partial(_problem if name in VIEWS else _main, name), title=title, url_path=name)
        for name, title in translated(titles, component.locale()).items()
    )
    return [st.Page(_home, title="Trickshot", default=True, visibility="hidden"), *listed]


@st.cache_resource(scope="session", on_release=Session.disconnect, show_spinner=False)
def _session() -> Session:
    """This tab's session, as a resource: Streamlit releases those as the tab disconnects."""
    session: Session = st.session_state.setdefault("session", Session())
    return session


def _home() -> None:
    """Have the browser go to the first problem. `st.switch_page` would trap Back."""
    component.mount("home", startup.current.problem if startup.current else next(iter(VIEWS)))


def _main(name: str) -> None:
    component.mount("main", name, _session().channel(name).reply(component.outbox("main", name)))


def _problem(name: str) -> None:
    _main(name)
    with st.sidebar:
        component.mount("sidebar", name)
