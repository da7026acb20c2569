"""One browser tab's desks, which last until a minute after it has gone."""

import gc
import threading
from dataclasses import replace
from typing import Any

from viz.pages import opening
from viz.pages.conversation import Conversation
from viz.pages.desk import Desk
from viz.state.work import File, History, Output, Work
from viz.views import VIEWS

LINGER_SECONDS = 60.0  # a short break in the connection keeps Undo


class Visitor:
    def __init__(self) -> None:
        self._conversations: dict[str, Conversation[Any]] = {}
        self._forgetting: threading.Timer | None = None

    def at(self, problem: str) -> Conversation[Any]:
        if self._forgetting:
            self._forgetting.cancel()
        self.stop_searches(but=problem)
        if problem not in self._conversations:
            self._conversations[problem] = Conversation(_new_desk(problem))
        return self._conversations[problem]

    def stop_searches(self, but: str = "") -> None:
        for problem, conversation in list(self._conversations.items()):
            if problem != but:
                conversation.desk.jobs.stop()

    def leave(self) -> None:
        self.stop_searches()
        self._forgetting = threading.Timer(LINGER_SECONDS, self._forget)
        self._forgetting.daemon = True
        self._forgetting.start()

    def _forget(self) -> None:
        self.stop_searches()  # the last run may have started one as the tab closed
        self._conversations = {}
        gc.collect()  # an idle server would not, and the frames of a refusal hold a cycle


def _new_desk(problem: str) -> Desk[Any]:
    given, view = opening.current, VIEWS[problem]
    if not given or given.problem != problem:
        return Desk(view)
    desk = Desk(view, given.bench)
    if given.cases:
        work = Work.of(view, File(given.name, given.cases, given.note and f"Read as {given.note}."))
        if given.output is not None:
            work = replace(work, output=Output("The output given", given.output))
            desk.mode, desk.touring = "check", True
        desk.history = desk.greeting = History(work)
    return desk
