"""One browser tab's pages, which last until a minute after it has gone."""

import gc
import threading

from viz.pages import startup
from viz.pages.conversation import Conversation, Page
from viz.pages.lessons_page import LessonsPage
from viz.pages.problem_page import ProblemPage
from viz.views import VIEWS

LINGER_SECONDS = 60.0  # a short break in the connection keeps Undo


class Visitor:
    def __init__(self) -> None:
        self._conversations: dict[str, Conversation] = {}
        self._forgetting: threading.Timer | None = None

    def at(self, name: str) -> Conversation:
        """The conversation with a problem's page, or with "lessons"."""
        if self._forgetting:
            self._forgetting.cancel()
        self._stop_searches(but=name)
        if name not in self._conversations:
            self._conversations[name] = Conversation(_new_page(name))
        return self._conversations[name]

    def leave(self) -> None:
        self._stop_searches()
        self._forgetting = threading.Timer(LINGER_SECONDS, self._forget)
        self._forgetting.daemon = True
        self._forgetting.start()

    def _stop_searches(self, but: str = "") -> None:
        for name, conversation in list(self._conversations.items()):
            if name != but:
                conversation.page.stop()

    def _forget(self) -> None:
        self._stop_searches()  # the last run may have started one as the tab closed
        self._conversations = {}
        gc.collect()  # an idle server would not, and a search holds a cycle


def _new_page(name: str) -> Page:
    if name not in VIEWS:
        return LessonsPage()
    if startup.current and startup.current.problem == name:
        return ProblemPage(VIEWS[name], startup.current)
    return ProblemPage(VIEWS[name], startup.Startup(name))
