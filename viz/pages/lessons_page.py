"""The Lessons page: each problem's published mistake, beside its fix."""

from solvers.i18n import Locale, _
from viz.export import render
from viz.pages.exchange import messages as m
from viz.pages.exchange.channel import Request, Response, saved_file
from viz.pages.exchange.protocol import Control, LessonsScreen, SavedFile
from viz.pages.exchange.refusal import refusal_for
from viz.pages.screen import controls as c
from viz.pages.screen.toolbar import language_switch, share_menu
from viz.views import VIEWS


class LessonsPage:
    """Sends every lesson, and exports the one that a message names. The browser picks one."""

    def __init__(self) -> None:
        self._views = {view.lesson["slug"]: view for view in VIEWS.values()}
        self._notices: list[Control] = []

    def respond(self, request: Request) -> Response:
        files = []
        if request.messages:
            self._notices = []
        for message in request.messages:
            try:
                if isinstance(message, m.Download):
                    files.append(self._export(message, request.locale))
            except Exception as fault:  # or the browser would repeat this message for ever
                self._notices = [c.error(refusal_for(fault).text)]
        titles = {slug: view.problem.title for slug, view in self._views.items()}
        share = share_menu([_("This link opens on this lesson.")])
        screen: LessonsScreen = {
            "lessons": [view.lesson for view in self._views.values()],
            "home": next(iter(VIEWS)),
            "bar": [
                c.tabs(_("Lesson"), m.ShowLesson(), titles, ""),
                c.row("menus", c.PROJECTOR_BUTTON, share, language_switch(request.locale)),
            ],
            "notices": self._notices,
        }
        return Response(screen, files)

    def stop(self) -> None:
        """It starts no search."""

    def _export(self, message: m.Download, locale: Locale) -> SavedFile:
        view = self._views[message.subject]
        content = render(message.value, view, None, message.steps, locale=locale)
        return saved_file(f"{message.subject}.{message.value}", content)
