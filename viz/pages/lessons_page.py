"""The Lessons page: each problem's published mistake, beside its mend."""

from collections.abc import Sequence

from viz.export import render_on_show
from viz.pages import messages as m
from viz.pages.conversation import Response, saved_file
from viz.pages.protocol import LessonsScreen, SavedFile
from viz.pages.refusal import Refusal, refusal_for
from viz.pages.screen import controls as c
from viz.pages.screen.bar import share_menu
from viz.views import VIEWS


class LessonsPage:
    """The address names the lesson on show, and so does each message."""

    def __init__(self) -> None:
        self._views = {view.lesson["slug"]: view for view in VIEWS.values()}
        self._refusals: list[Refusal] = []

    def respond(
        self, hello: m.Hello | None, messages: Sequence[m.Message | Refusal], rows: tuple[int, int]
    ) -> Response:
        files = []
        self._refusals = [] if messages else self._refusals
        for message in messages:
            try:
                if isinstance(message, m.Download):
                    files.append(self._export(message))
            except Exception as fault:  # or the browser would repeat this message for ever
                self._refusals = [refusal_for(fault)]
        titles = {slug: view.problem.title for slug, view in self._views.items()}
        screen: LessonsScreen = {
            "lessons": [view.lesson for view in self._views.values()],
            "bar": [
                c.tabs("Lesson", m.ShowLesson(), titles, ""),
                c.row(
                    "menus", c.projector_button(), share_menu(["This link opens on this lesson."])
                ),
            ],
            "notices": [c.error(refusal.text) for refusal in self._refusals],
        }
        return Response(screen, files)

    def stop(self) -> None:
        """It starts no search."""

    def _export(self, message: m.Download) -> SavedFile:
        content = render_on_show(message.value, self._views[message.subject], None, message.steps)
        return saved_file(f"{message.subject}.{message.value}", content)
