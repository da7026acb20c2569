"""Mounts our component, which draws every page, inside Streamlit."""

import json
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from solvers.i18n import Locale, locale_of
from solvers.limits import MAX_FILE_BYTES
from viz import player
from viz.pages.exchange.protocol import Code, Mount, Reply, Role
from viz.player.modules import name_of, named_modules
from viz.views import VIEWS

_BROWSER = Path(__file__).parents[1] / "browser"
_STYLE_SHEETS = [
    Path(__file__).with_name("frame.css"),
    _BROWSER / "page.css",
    _BROWSER / "table" / "table.css",
    _BROWSER / "code" / "editor.css",
    _BROWSER / "code" / "code.css",
]
_LOADER = (_BROWSER / "loader.js").read_text(encoding="utf-8")


@cache
def _plotly_address() -> str:
    """Serve plotly.js at a relative address, named by version so that no cache goes stale."""
    script = player.plotly_script()
    served = declare_component(f"plotly{version('plotly')}", path=script.parent)
    return f"component/{served.name}/{script.name}"


@cache
def _code(page: str) -> Code:
    """A page's scripts and styles. Fetching each file would add a quarter to the first wait."""
    folders = [VIEWS[name].folder for name in ([page] if page in VIEWS else VIEWS)]
    scripts = [_BROWSER / "connect.js", *(folder / "scene.js" for folder in folders)]
    sheets = [*player.style_sheets(folders), *_STYLE_SHEETS]
    styles = {name_of(sheet): sheet.read_text(encoding="utf-8") for sheet in sheets}
    return {"modules": named_modules(scripts), "styles": styles}


def outbox(role: Role, page: str) -> Any:
    return (st.session_state.get(f"{role}-{page}") or {}).get("outbox")


def locale() -> Locale:
    """The language of the latest outbox. The first run has only the browser's to go by."""
    return locale_of(st.session_state.get("language") or st.context.locale or "")


def _note_language(role: Role, page: str) -> None:
    st.session_state["language"] = (outbox(role, page) or {}).get("language")


def mount(role: Role, page: str, reply: Reply | None = None) -> None:
    data: Mount = {
        "role": role,
        "page": page,
        "plotly": _plotly_address(),
        "mostBytes": MAX_FILE_BYTES,
    }
    if reply:
        data["reply"] = reply
    if role != "sidebar" and not outbox(role, page):  # an outbox shows that the code has arrived
        data["code"] = _code(page)
    component = st.components.v2.component("trickshot", js=_LOADER, isolate_styles=False)
    # As bytes, since Streamlit would import pandas to look through a dictionary for tables.
    content = json.dumps(data).encode()
    component(
        key=f"{role}-{page}", data=content, on_outbox_change=lambda: _note_language(role, page)
    )
