"""A solution as a file: an offline player, an animation or a picture."""

from collections.abc import Callable
from typing import Any, NamedTuple

from viz.export.page import render_html
from viz.export.pictures import render_gif, render_png
from viz.scenes.scenery import Scenery, Story


class Format(NamedTuple):
    media_type: str
    render: Callable[[Scenery[Any], Any, Story, Callable[[float], Any]], bytes]


FORMATS = {
    "html": Format("text/html", render_html),
    "gif": Format("image/gif", render_gif),
    "png": Format("image/png", render_png),
}
