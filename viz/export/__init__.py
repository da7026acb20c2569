"""A show or a lesson as a file: an offline player, an animation or a picture."""

from collections.abc import Callable
from typing import Any, NamedTuple

from viz.export import page, pictures
from viz.export.pictures import Progress
from viz.views.timeline import Show
from viz.views.view import View


class Format(NamedTuple):
    """`progress` hears the part that is done, from 0 to 1."""

    media_type: str
    render: Callable[[View[Any], Show, Progress], bytes]
    render_lesson: Callable[[View[Any], Progress], bytes]


def _pictures(
    media_type: str, render: Callable[[View[Any], list[Show], Progress], bytes]
) -> Format:
    """A lesson is its two shows, one above the other."""
    return Format(
        media_type,
        lambda view, show, progress: render(view, [show], progress),
        lambda view, progress: render(
            view, [view.lesson["faulty"]["show"], view.lesson["mended"]["show"]], progress
        ),
    )


FORMATS = {
    "html": Format(
        "text/html",
        lambda view, show, _: page.render_player(f"{view.problem.title}: {show['headline']}", show),
        lambda view, _: page.render_lesson(view.lesson),
    ),
    "gif": _pictures("image/gif", pictures.render_gif),
    "png": _pictures("image/png", pictures.render_png),
}
