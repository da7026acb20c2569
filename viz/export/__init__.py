"""A show or a lesson as a file: an offline player, an animation or a picture."""

from collections.abc import Callable, Sequence
from typing import Any

from solvers.i18n import Locale, _
from viz.export import page
from viz.views.timeline import Show
from viz.views.view import View

FORMATS = ("html", "gif", "png")


def render(
    form: str,
    view: View[Any],
    show: Show | None,
    steps: Sequence[int] = (),
    progress: Callable[[float], object] = lambda done: None,
    locale: Locale = "en",
) -> bytes:
    """A show, or else the view's lesson, in one of FORMATS.

    A PNG has each player at its step or, with no `steps`, a diagram of the whole. A GIF tells
    `progress` the part that is done, from 0 to 1. Both are in English where no font for
    the locale is installed.
    """
    if form not in FORMATS:
        raise KeyError(form)
    if form == "html" and show:
        title = _("{problem}: {headline}", problem=view.problem.title, headline=show["headline"])
        return page.render_player(title, show, locale)
    if form == "html":
        return page.render_lesson(view.lesson, locale)
    from viz.export.pictures import render_gif, render_png  # brings in Pillow

    shows = [show] if show else [view.lesson["faulty"]["show"], view.lesson["mended"]["show"]]
    if form == "gif":
        return render_gif(view, shows, progress, locale)
    return render_png(view, shows, steps, locale)
