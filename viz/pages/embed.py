"""Our component, inside Streamlit.

Its scripts and plotly.js are served as files. Sent inline, they would travel with every edit.
"""

import json
import zlib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from viz import player
from viz.pages.protocol import Mount, Role
from viz.views import VIEWS

_VIZ = Path(__file__).parents[1]
_LOADER = """
export default async (component) => {
  const data = JSON.parse(new TextDecoder().decode(component.data));
  const address = (path) => new URL(path, location.href).href;
  for (const path of data.preload) {
    if (document.querySelector(`link[href="${address(path)}"]`)) continue;
    const rel = path.endsWith(".css") ? "stylesheet" : "modulepreload";
    const link = Object.assign(document.createElement("link"), { rel, href: address(path) });
    document.head.append(link);
  }
  (await import(address(data.script))).connect({ ...component, data });
};
"""


@cache
def _served() -> tuple[str, str]:
    """Relative addresses, whose names change with their content so that no cache goes stale."""
    files = sorted([*_VIZ.rglob("*.js"), *_VIZ.rglob("*.css")])
    checksum = zlib.crc32(b"".join(path.read_bytes() for path in files))
    ours = declare_component(f"viz{checksum:x}", path=_VIZ)
    plotly = player.plotly_script()
    theirs = declare_component(f"plotly{version('plotly')}", path=plotly.parent)
    return f"component/{ours.name}", f"component/{theirs.name}/{plotly.name}"


@cache
def _needed(page: str) -> list[str]:
    """Asked for all at once, where imports alone would fetch them a level at a time."""
    views = [view for name, view in VIEWS.items() if name == page or page not in VIEWS]
    folders = [view.folder for view in views if view.folder.is_relative_to(_VIZ)]
    scripts = [
        path
        for f in (player.FOLDER, _VIZ / "pages/browser", *folders)
        for path in f.glob("*.js")
        if path.name != "types.js"
    ]
    files = [*player.style_sheets(folders), _VIZ / "pages/page.css", *scripts]
    return [f"{_served()[0]}/{path.relative_to(_VIZ).as_posix()}" for path in files]


def outbox(role: Role, page: str) -> Any:
    return (st.session_state.get(f"{role}-{page}") or {}).get("outbox")


def mount(role: Role, page: str, **more: Any) -> None:
    root, plotly = _served()
    data: Mount = {
        "script": f"{root}/pages/browser/connect.js",
        "preload": _needed(page) if role != "sidebar" else [],
        "plotly": plotly,
        "role": role,
        "page": page,
    }
    component = st.components.v2.component("trickshot", js=_LOADER, isolate_styles=False)
    # As bytes, since Streamlit would import pandas to look through a dictionary for tables.
    component(
        key=f"{role}-{page}", data=json.dumps(data | more).encode(), on_outbox_change=lambda: None
    )
