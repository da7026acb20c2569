"""A show or a lesson as a file: an offline player, an animation or a picture."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from viz.export import page, pictures
from viz.export.pictures import Progress
from viz.views.timeline import Show
from viz.views.view import View


class Format(NamedTuple):
    """`progress` hears the part that is done, from 0 to 1."""

    render: Callable[[View[Any], Show, Progress], bytes]
    render_lesson: Callable[[View[Any], Progress], bytes]


def _sides(view: View[Any]) -> list[Show]:
    """A lesson's picture is its two shows, one above the other."""
    return [view.lesson["faulty"]["show"], view.lesson["mended"]["show"]]


FORMATS = {
    "html": Format(
        lambda view, show, _: page.render_player(f"{view.problem.title}: {show['headline']}", show),
        lambda view, _: page.render_lesson(view.lesson),
    ),
    "gif": Format(
        lambda view, show, progress: pictures.render_gif(view, [show], progress),
        lambda view, progress: pictures.render_gif(view, _sides(view), progress),
    ),
    "png": Format(
        lambda view, show, _: pictures.render_png(view, [show]),
        lambda view, _: pictures.render_png(view, _sides(view)),
    ),
}


def render_on_show(form: str, view: View[Any], show: Show | None, steps: Sequence[int]) -> bytes:
    """A show, or else the view's lesson, whose players stand at these steps."""
    if form == "png":
        return pictures.render_png(view, [show] if show else _sides(view), steps)
    if show:
        return FORMATS[form].render(view, show, lambda _: None)
    return FORMATS[form].render_lesson(view, lambda _: None)
