"""The player as a Streamlit component.

Its scripts and plotly.js are served as files. Sent inline, they would travel with every edit.
"""

import zlib
from functools import cache
from importlib.metadata import version

import streamlit as st
from streamlit.components.v1 import declare_component

from viz import player
from viz.scenes.scenery import Json

_LOADER = """
export default (component) => {
  import(new URL(component.data.bridge, location.href)).then(({ connect }) => connect(component));
};
"""
_STYLE = (player.FOLDER / "player.css").read_text(encoding="utf-8")


@cache
def _addresses() -> Json:
    """Relative addresses, whose names change with their content so that no cache goes stale."""
    scripts = b"".join(path.read_bytes() for path in sorted(player.FOLDER.glob("*.js")))
    ours = declare_component(f"player{zlib.crc32(scripts):x}", path=player.FOLDER)
    plotly = player.plotly_script()
    theirs = declare_component(f"plotly{version('plotly')}", path=plotly.parent)
    return {
        "bridge": f"component/{ours.name}/bridge.js",
        "plotly": f"component/{theirs.name}/{plotly.name}",
    }


def gestures(key: str) -> list[Json]:
    """What the player has sent and not yet seen confirmed, oldest first."""
    return list((st.session_state.get(key) or {}).get("gestures") or [])


def show_player(key: str, show: Json, confirmed: int = 0) -> None:
    mount = st.components.v2.component("player", css=_STYLE, js=_LOADER, isolate_styles=False)
    data = show | _addresses() | {"confirmed": confirmed}
    mount(key=key, data=data, on_gestures_change=lambda: None)
