"""Random sessions over a connection that loses, delays and repeats, against a simple model."""

import random
from base64 import b64decode
from collections import Counter

import pytest

from debugger.evidence import SourceLine
from debugger.finding import Finding
from examples import EXAMPLES
from solvers import PROBLEMS
from solvers.verdicts import Verdict
from viz.pages.model.state import MODES

from page_model import SHOTS, TEXTS, CodeModel, FakeSession, Model


def act(rng, tab):
    """Something done on the screen that the tab last drew, however old that is."""
    table, sky = tab.screen["table"], tab.name == "balloon"
    fresh = max([table["nextId"], *(m.get("fresh", 0) + 3 for m in tab.queue)])
    ids = [row for first, count in table["ids"] for row in range(first, first + count)] or [0]
    row, width = rng.choice(ids), len(table["columns"])
    column, place = rng.randrange(width), [rng.randrange(4) for _ in range(2 + sky)]
    bad = rng.choice([*table["faults"], None])
    problem, seed = PROBLEMS[tab.name], rng.randrange(99)
    text = problem.format(problem.generate([*problem.families][1], 3, seed, n=4))
    block = "\n".join("\t".join(rng.choices("0123", k=2)) for _ in range(rng.randint(1, 3)))
    mend = {"row": bad["id"], "column": bad["column"]} if bad else {"row": row, "column": column}
    choices = [
        (4, "type", {"row": row, "column": column, "text": rng.choice(TEXTS)}),
        (12, "type", mend | {"text": str(rng.randrange(99))}),
        (1, "type", {"row": fresh, "column": column, "text": rng.choice(TEXTS), "fresh": fresh}),
        (1, "paste", {"row": row, "column": column, "text": block, "fresh": fresh}),
        (1, "clear", {"rows": [row, row + 1], "columns": [column, column]}),
        (2, "delete", {"rows": [row, row + rng.randrange(2)]}),
        (3 * sky, "width", {"value": rng.choice(SHOTS)}),
        (3, "place", {"row": row, "to": place}),
        (2 * (not sky), "add", {"at": place, "fresh": fresh}),
        (5, "undo", {}),
        (3, "redo", {}),
        (2, "turn", {"value": rng.choice(["1", "-1"])}),
        (2, "mode", {"value": rng.choice(list(MODES))}),
        (1, "select", {"row": row}),
        (2, "restore", {}),
        (1, "open", {"data": text}),
        (1, "generate", {"name": rng.choice("nt"[: 1 + sky]), "value": str(rng.randint(1, 6))}),
    ]
    ((_, kind, fields),) = rng.choices(choices, [weight for weight, *_ in choices])
    tab.post(kind, **fields)


def exchanges(rng, page, act, on_restart, count):
    """Acts `count` times. Yields the messages that each reply confirms, if a reply is drawn."""
    outboxes, replies = [], []
    for _ in range(count):
        act(rng, page)
        outboxes = [*outboxes[-3:], page.outbox()]
        if rng.random() < 0.02:
            rng.choice([page.restart, page.reload_while_the_server_is_down])()
            outboxes, replies = [page.outbox()], []
            on_restart()
        if rng.random() < 0.6:
            late = rng.random() < 0.2
            replies = [
                *replies[-2:],
                page.server.reply(rng.choice(outboxes) if late else outboxes[-1]),
            ]
        if replies and rng.random() >= 0.2:
            yield page.receive(rng.choice(replies) if rng.random() < 0.2 else replies[-1])


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_case_always_equals_the_models(tab, name):
    rng, page, seen = random.Random(name), tab(name), Counter()
    model = Model(name, EXAMPLES[name][0].read())
    model.seen_as(page.screen["table"]["subject"])

    def forget_history():
        model.past, model.future = [], []

    for done in exchanges(rng, page, act, forget_history, 2_500):
        for message in done:
            model.apply(message, b64decode(message.get("data", "")))
        model.seen_as(page.screen["table"]["subject"])
        shared = page.shared
        assert page.cells == model.case.shown()
        assert [case.table.tolist() for case in shared.cases] == [
            c.valid for c in model.now["cases"]
        ]
        assert shared.current == model.now["current"]
        assert ("last valid case" in page.words("notices")) == (model.case.table() is None)
        assert "fault of Trickshot" not in page.words("notices")
        seen[model.case.table() is None, len(done) > 1] += 1
    assert min(seen.values()) > 50 and len(seen) == 4


def act_on_code(rng, tab):
    text = f"int main() {{ return {rng.randrange(4)}; }}"
    kind = rng.choice(["edit code", "edit code", "drop", "run", "undo code", "redo code", "mode"])
    fields = {"data": text.encode(), "name": "a.c"} if kind == "drop" else {"text": text}
    tab.post(kind, value=rng.choice(["code", "code", "watch"]), **fields)


def test_the_program_always_equals_the_models_and_no_mark_is_on_another_text(tab):
    line = SourceLine("a.c", 1, "", "a bad index")
    finding = Finding(verdict=Verdict.RUNTIME_ERROR, line=line)
    session, model, seen = FakeSession(progress="", finding=finding), CodeModel(), Counter()
    page = tab("billiards", session)

    def restart():
        model.restart()
        session.close()

    for done in exchanges(random.Random(1), page, act_on_code, restart, 1_000):
        for message in done:
            model.apply(message, b64decode(message.get("data", "")))
        if editor := page.screen["editor"]:
            assert editor["text"] == model.text
            assert editor["judged"] in (None, *model.runs[-1:])
            assert bool(editor["marks"]) == (editor["judged"] == model.text)
            seen[bool(editor["marks"])] += 1
    assert min(seen[True], seen[False]) > 50
