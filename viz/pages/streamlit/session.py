"""One browser tab's pages, which last until a minute after it has gone."""

import gc
import threading

from viz.pages import startup
from viz.pages.exchange.channel import Channel, Page
from viz.pages.lessons_page import LessonsPage
from viz.pages.model.code import VisitorProgram
from viz.pages.problem_page import ProblemPage
from viz.views import VIEWS

LINGER_SECONDS = 60.0  # a short break in the connection keeps Undo


class Session:
    def __init__(self) -> None:
        self._channels: dict[str, Channel] = {}
        self._program = VisitorProgram(startup.session_for)
        self._expiry: threading.Timer | None = None

    def channel(self, name: str) -> Channel:
        """The channel of a problem's page, or of "lessons"."""
        if self._expiry:
            self._expiry.cancel()
        self._stop_searches(but=name)
        if name not in self._channels:
            self._channels[name] = Channel(_new_page(name, self._program))
        return self._channels[name]

    def disconnect(self) -> None:
        self._stop_searches()
        self._program.stop()
        self._expiry = threading.Timer(LINGER_SECONDS, self._forget)
        self._expiry.daemon = True
        self._expiry.start()

    def _stop_searches(self, but: str = "") -> None:
        for name, channel in list(self._channels.items()):
            if name != but:
                channel.page.stop()

    def _forget(self) -> None:
        self._stop_searches()  # the last run may have started one as the tab closed
        self._program.stop()
        self._channels, self._program = {}, VisitorProgram(startup.session_for)
        gc.collect()  # an idle server would not, and a search holds a cycle


def _new_page(name: str, program: VisitorProgram) -> Page:
    if name not in VIEWS:
        return LessonsPage()
    given = startup.current if startup.current and startup.current.problem == name else None
    is_watching = bool(given and startup.judge and startup.judge.is_watching)
    initial = given or startup.Startup(name)
    return ProblemPage(VIEWS[name], initial, program, is_watching, startup.is_homework)
