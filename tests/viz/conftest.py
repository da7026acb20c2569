import json
from base64 import b64encode
from copy import deepcopy

import pytest

from viz.export import links
from viz.pages.conversation import Conversation
from viz.pages.desk import Desk
from viz.views import VIEWS


class Tab:
    """The browser's half of the conversation, without a browser."""

    def __init__(self, name, bench=None):
        self.name, self.bench = name, bench
        self.screen, self.queue, self.last_id = {}, [], 0
        self.session, self.seen, self.rows = "", 0, [0, 0]
        self.restart()
        self.settle()

    def restart(self):
        self.server = Conversation(Desk(VIEWS[self.name], self.bench))

    def outbox(self):
        kept = {part: self.screen.get(f"kept{part.title()}") for part in ("file", "work", "output")}
        hello = kept | {"solved": self.screen.get("solved", [])}
        state = {"session": self.session, "seen": self.seen, "rows": self.rows}
        return deepcopy(state | {"hello": hello, "messages": self.queue})

    def receive(self, reply):
        """Returns the messages that this confirms."""
        if reply["session"] != self.session:
            self.session, self.seen = reply["session"], 0
        if reply["screen"] <= self.seen:
            return []
        self.seen, self.screen = reply["screen"], self.screen | json.loads(reply["parts"])
        done = [message for message in self.queue if message["id"] <= reply["confirmed"]]
        self.queue = self.queue[len(done) :]
        return done

    def settle(self):
        self.receive(self.server.reply(self.outbox()))
        if not self.seen:
            self.settle()

    def post(self, kind, data=None, **fields):
        self.last_id += 1
        usual = {"subject": self.screen["table"]["subject"], "mode": self.server.desk.mode}
        content = {} if data is None else {"data": b64encode(data).decode()}
        message = {"type": kind, "id": self.last_id, "name": "", "value": ""}
        self.queue.append(message | usual | content | fields)

    def send(self, kind, data=None, **fields):
        self.post(kind, data, **fields)
        self.settle()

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
        opened.server.desk.jobs.stop()
