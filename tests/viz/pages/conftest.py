import json
from base64 import b64decode, b64encode
from copy import deepcopy

import pytest

from debugger.sessions.status import Denial
from viz.export import links
from viz.pages.exchange.channel import Channel
from viz.pages.model.code import VisitorProgram
from viz.pages.problem_page import ProblemPage
from viz.pages.startup import Startup
from viz.views import VIEWS

KEPT = ("file", "work", "output", "code")


class Tab:
    """The browser's end of the channel, without a browser."""

    def __init__(self, name, session=Denial.NO_JUDGE, is_homework=False):
        self.name, self.judged_by, self.is_homework = name, session, is_homework
        self.language = "en"
        self.screen, self.queue, self.last_id = {}, [], 0
        self.session, self.seen, self.rows = "", 0, [0, 0]
        self.saved = {}
        self.restart()
        self.settle()

    def restart(self):
        self.program = VisitorProgram(lambda _secret: self.judged_by)
        self._serve()

    def _serve(self):
        parts = VIEWS[self.name], Startup(self.name), self.program
        self.server = Channel(ProblemPage(*parts, is_homework=self.is_homework))

    def go_to(self, name):
        """Open another problem's page, which shares the visitor's program."""
        self.name, self.screen = name, {}
        self._serve()
        self.settle()

    def reload_while_the_server_is_down(self):
        """The tab comes back with its storage, its queue and the address that it wrote last."""
        self.restart()
        self.session, self.seen = "", 0
        self.post("address", **self.screen["address"])

    def outbox(self):
        kept = {part: self.screen.get(f"kept{part.title()}") for part in KEPT}
        hello = kept | {"solved": self.screen.get("solved", [])}
        state = {"session": self.session, "seen": self.seen, "rows": self.rows}
        return deepcopy(state | {"hello": hello, "messages": self.queue, "language": self.language})

    def receive(self, reply):
        """Returns the messages that this confirms."""
        if reply["session"] != self.session:
            self.session, self.seen = reply["session"], 0
        if reply["screen"] <= self.seen:
            return []
        self.seen, self.screen = reply["screen"], self.screen | json.loads(reply["parts"])
        self.saved |= {file["id"]: b64decode(file["base64"]) for file in reply["downloads"]}
        done = [message for message in self.queue if message["id"] <= reply["confirmed"]]
        self.queue = self.queue[len(done) :]
        return done

    def settle(self):
        self.receive(self.server.reply(self.outbox()))
        if not self.seen:
            self.settle()

    def post(self, kind, data=None, **fields):
        self.last_id += 1
        usual = {"subject": self.screen["table"]["subject"], "mode": self.screen["bar"][0]["value"]}
        content = {} if data is None else {"data": b64encode(data).decode()}
        message = {"type": kind, "id": self.last_id, "name": "", "value": ""}
        self.queue.append(message | usual | content | fields)

    def send(self, kind, data=None, **fields):
        self.post(kind, data, **fields)
        self.settle()

    def download(self, kind, **fields):
        self.saved = {}
        self.send("download", value=kind, **fields)
        return next(iter(self.saved.values()), None)

    def said_at(self, step):
        """The headline and the detail that the player shows there."""
        show = self.screen["show"]
        words = [show, *(words for words in show["stepWords"] if words["first"] <= step)][-1]
        return f"{words['headline']}: {words['detail']}"

    @property
    def shared(self):
        return links.decode(VIEWS[self.name].problem, self.screen["address"]["link"])

    @property
    def cells(self):
        table = self.screen["table"]
        ids = [row for first, count in table["ids"] for row in range(first, first + count)]
        rows = dict(zip(ids, map(str.split, table["numbers"].splitlines()), strict=True))
        for cell in table["typed"]:
            rows[cell["id"]][cell["column"] : cell["column"] + 1] = [cell["text"]]
        return [cells[: len(table["columns"])] for cells in rows.values()]

    def words(self, part):
        def said(controls):
            for control in controls:
                yield control["label"]
                yield from (option["label"] for option in control.get("options", []))
                yield from said(control.get("children", []))

        return "\n".join(said(self.screen[part]))


@pytest.fixture
def tab():
    tabs = []
    yield lambda *given: tabs.append(Tab(*given)) or tabs[-1]
    for opened in tabs:
        opened.server.page.stop()
