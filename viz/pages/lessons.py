"""The Lessons page: each problem's published mistake, beside its mend."""

from collections.abc import Mapping
from typing import Any

from viz.export import FORMATS
from viz.pages import controls as c
from viz.pages import downloads
from viz.views import VIEWS


def lessons_page(asked: Mapping[str, str] | None) -> dict[str, Any]:
    """The fields of its mount. `asked` is the latest request to save a lesson."""
    views = {view.lesson["slug"]: view for view in VIEWS.values()}
    titles = {slug: view.problem.title for slug, view in views.items()}
    share = c.menu(
        "Share",
        c.quiet("This link opens on this lesson."),
        c.copy("Link", "Copy link"),
        downloads.picture_buttons(),
    )
    files = []
    if asked and (view := views.get(asked["slug"])):
        content = FORMATS[asked["form"]].render_lesson(view, lambda _: None)
        files = [downloads.download(asked["id"], f"{asked['slug']}.{asked['form']}", content)]
    return {
        "lessons": [view.lesson for view in views.values()],
        "bar": [c.tabs("Lesson", c.message("lesson"), titles, ""), share],
        "downloads": files,
    }
