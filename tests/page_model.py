"""What the page should hold after any messages, in plain lists that share no code with it."""

import re
from copy import deepcopy
from itertools import count

from debugger.sessions.status import Status
from solvers import PROBLEMS

TEXTS = ["0", "1", "2", "3", "-1", " 4 ", "7", "", "1.7", "3,5", "x", "2000000000"]
SHOTS = ["1", "2", "3", "4", "6", "0", "65", "many"]


def number(text):
    return int(text) if re.fullmatch(r" *-?\d{1,9} *", text) else None


class Case:
    """`rows` maps each id to its cells' texts."""

    def __init__(self, table, axes):
        self.axes, self.width = axes, table.shape[1]
        self.rows = {row: list(map(str, cells)) for row, cells in enumerate(table.tolist())}
        self.next, self.bad_shots = len(table), None
        self.valid = table.tolist()

    def cells(self, row):
        self.rows[row] += ["0"] * (self.width - len(self.rows[row]))
        return self.rows[row]

    def shown(self):
        return [self.cells(row)[: self.width] for row in self.rows]

    def table(self):
        table = [list(map(number, cells)) for cells in self.shown()]
        if self.bad_shots or any(None in cells for cells in table):
            return None
        distinct = len({tuple(cells[: self.axes]) for cells in table}) == len(table)
        return table if distinct and all(min([0, *c[self.axes :]]) == 0 for c in table) else None

    def put(self, row, column, texts):
        if row >= self.next:
            self.rows[row], self.next = [""] * self.width, row + 1
        for at, text in enumerate(texts, column):
            self.cells(row)[at] = text if number(text) is None else str(number(text))

    def change(self, message):
        """Raises LookupError if the message is to be refused."""
        kind, row = message["type"], message.get("row")
        if kind in ("type", "paste"):
            block = [line.split("\t") for line in message["text"].split("\n")]
            if message["column"] + len(block[0]) > self.width:
                raise LookupError
            ids = list(self.rows)
            old = [] if row >= self.next else ids[ids.index(row) :] if row in ids else [][0]
            new = count(max(self.next, message["fresh"]) if old and kind == "paste" else row)
            for at, texts in enumerate(block):
                self.put(old[at] if at < len(old) else next(new), message["column"], texts)
        elif kind in ("clear", "delete"):
            for row in [r for r in self.rows if message["rows"][0] <= r <= message["rows"][1]]:
                if kind == "delete":
                    del self.rows[row]
                else:
                    left, right = message["columns"]
                    self.put(row, left, [""] * (min(right + 1, self.width) - left))
        elif kind == "width":
            fine = number(message["value"]) in range(1, 65)
            self.bad_shots = None if fine else message["value"]
            self.width = self.axes + int(message["value"]) if fine else self.width
        else:
            row = max(self.next, message["fresh"]) if kind == "add" else self.rows[row] and row
            self.put(row, 0, map(str, message["at" if kind == "add" else "to"]))
            if self.table() is None:
                raise LookupError


class Model:
    """A state is a file's identity, its cases, the current one, and the cases as opened."""

    def __init__(self, name, text):
        self.problem, self.axes = PROBLEMS[name], 3 if name == "balloon" else 2
        self.recipe = {"n": "10", "t": "4"} if name == "balloon" else {"n": "30"}
        self.files = {}  # the page's key for each file that has been on show
        self.now, self.past, self.future = self.opened(self.problem.parse(text)), [], []

    def opened(self, cases):
        first = [Case(case.table, self.axes) for case in cases]
        return {"file": object(), "cases": first, "current": 0, "first": first}

    @property
    def case(self):
        return self.now["cases"][self.now["current"]]

    def seen_as(self, subject):
        self.files[subject.split("-")[0]] = self.now["file"]

    def record(self, state):
        self.past, self.future, self.now = [*self.past, self.now][-200:], [], state

    def apply(self, message, data=b""):
        kind = message["type"]
        if kind in ("undo", "redo"):
            source, sink = (self.past, self.future)[:: 1 if kind == "undo" else -1]
            if source:
                sink.append(self.now)
                self.now = source.pop()
        elif kind == "turn":
            current = (self.now["current"] + int(message["value"])) % len(self.now["cases"])
            self.now = self.now | {"current": current}
        elif kind == "open":
            self.record(self.opened(self.problem.parse(data)))
        elif kind == "generate":
            self.recipe |= {message["name"]: message["value"]} if message.get("name") else {}
            sizes = {size: int(value) for size, value in self.recipe.items()}
            family = next(iter(self.problem.families))
            self.record(self.opened(self.problem.generate(family, **sizes)))
        elif kind in ("type", "paste", "clear", "delete", "width", "place", "add", "restore"):
            self.edit(message)

    def edit(self, message):
        key, index = message["subject"].split("-")
        states = [self.now, *self.past[::-1], *self.future[::-1]]
        state = next((s for s in states if s["file"] is self.files[key]), None)
        if state is None:
            return
        before = state["cases"][int(index)]
        after = deepcopy(state["first"][int(index)] if message["type"] == "restore" else before)
        try:
            if message["type"] != "restore":
                after.change(message)
        except LookupError:
            return
        if (after.shown(), after.width, after.bad_shots) != (
            before.shown(),
            before.width,
            before.bad_shots,
        ):
            after.valid = after.valid if after.table() is None else after.table()
            cases = [after if case is before else case for case in state["cases"]]
            self.record(state | {"cases": cases, "current": int(index)})


class CodeModel:
    """The program's text, the texts for Undo and Redo, and those that were run."""

    def __init__(self):
        self.text, self.past, self.future, self.runs = "", [], [], []

    def restart(self):
        self.past, self.future = self.past[-1:], []

    def apply(self, message, data=b""):
        kind = message["type"]
        if kind == "edit code":
            self.text = message["text"]
        elif kind == "drop":
            if self.text not in ("", data.decode()):
                self.past, self.future = [*self.past, self.text][-20:], []
            self.text = data.decode()
        elif kind in ("undo code", "redo code"):
            source, sink = (self.past, self.future)[:: 1 if kind == "undo code" else -1]
            if source:
                sink.append(self.text)
                self.text = source.pop()
        if kind in ("drop", "run"):
            self.runs.append(self.text)


class FakeSession:
    """A session that runs nothing. `reports` gives it the fields of each status."""

    is_watched = False

    def __init__(self, **reports):
        self.reports, self.now, self.runs, self.attempts = reports, Status(), [], []
        self.attempted = None

    def run(self, text, name, problem=None, language=None):
        self.runs.append(text)
        begun = Status(self.now.version + 1, name or "main.cpp", text, problem, language or "C++")
        self.now = begun._replace(progress="building")
        self.report(**self.reports)

    def report(self, **fields):
        self.now = self.now._replace(**fields)

    def status(self):
        return self.now

    def attempt(self, cases):
        self.attempts.append(cases)
        return self.attempted

    def close(self):
        self.now = Status(self.now.version)
