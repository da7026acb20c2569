"""The page's logic, without a browser."""

import weakref
from functools import partial

import psutil
import pytest

from examples import EXAMPLES, PUZZLES, Example
from solvers import BALLOON, BILLIARDS
from solvers.hunt.bench import Status
from viz.export import FORMATS
from viz.pages import visitor
from viz.pages.jobs import Jobs

import toy
from strategies import SAMPLES
from waiting import until

(HARD,) = BALLOON.generate("lattice", n=216, t=40)


def workers():
    running = (p for p in psutil.Process().children() if p.status() != psutil.STATUS_ZOMBIE)
    return [p for p in running if "viz.pages.worker" in p.cmdline()]


def test_a_search_that_the_screen_no_longer_wants_is_ended():
    jobs = Jobs()
    job = jobs.job(("hard",), partial(BALLOON.solve, HARD))
    until(lambda: "at most" in job.progress)
    assert workers()
    jobs.start_screen()
    jobs.stop_unwanted()
    until(lambda: not workers())
    assert not job.died


def test_a_departed_visitors_cases_are_freed_with_no_one_else_leaving(tab, monkeypatch):
    monkeypatch.setattr(visitor, "LINGER_SECONDS", 0.01)
    guest = visitor.Visitor()
    page = tab("billiards")
    page.server, own = guest.at("billiards"), page.server
    page.settle()
    page.send("type", row=0, column=0, text="41")
    page.send("open", b"not a case")
    held, page.server = weakref.ref(page.server.desk.work.file), own
    guest.leave()
    until(lambda: held() is None, seconds=10)


def test_history_is_bounded(tab):
    page = tab("billiards")
    for x in range(100, 400):
        page.post("type", row=0, column=0, text=str(x))
    for _ in range(300):
        page.post("undo")
    page.settle()
    assert page.cells[0][0] == "199"


def test_one_hard_case_does_not_keep_the_easy_ones_from_being_judged(tab):
    page = tab("balloon")
    page.send("open", BALLOON.format([HARD, *BALLOON.parse(SAMPLES["balloon"]) * 2]))
    page.send("output", b"1\n6\n7\n")
    page.send("mode", value="check")
    assert "Case 2 of 3: ✓ right\nCase 3 of 3: ✗ wrong answer" in page.words("bar")
    assert "expected 6, found 7" in page.screen["show"]["detail"]


def test_an_impossible_game_hides_its_answer_and_then_closes(tab):
    page = tab("balloon")
    page.send("example", value="impossible")
    page.send("mode", value="play")
    for balloon in range(3):
        assert page.screen["show"]["headline"] == "Your move"
        page.send("move", move=[balloon, balloon])
    assert page.screen["show"]["headline"] == "No way to win"
    assert "3 of" in page.screen["show"]["detail"]
    assert not len(page.shared.moves)


def test_a_puzzle_that_the_page_finished_is_not_counted(tab):
    page = tab("billiards")
    page.send("mode", value="play")
    rung = page.screen["sidebar"][1]["children"][1]["message"]
    page.send(rung["type"], value=rung["value"])
    page.send("finish")
    assert page.screen["show"]["headline"].startswith("Solved")
    page.send("restart")
    page.send("undo")
    page.restart()
    page.settle()
    assert page.screen["show"]["headline"].startswith("Solved")
    assert page.screen["solved"] == []
    for after, move in enumerate(page.server.desk.work.moves("play").tolist()):
        page.send("move", move=move, after=after)
    assert page.screen["solved"] == [rung["value"]]


def test_going_back_to_a_puzzle_does_not_show_its_solution(tab):
    page = tab("billiards")
    page.send("example", value=PUZZLES["billiards"][1].name)
    entry = page.screen["address"]
    page.send("open", b"1\n5 5\n")
    page.send("mode", value="watch")
    page.send("address", **entry)
    assert page.screen["show"]["headline"] == "Your move"


def test_a_file_opened_while_the_server_was_away_beats_the_old_address(tab):
    page = tab("billiards")
    page.restart()
    page.post("open", b"1\n5 5\n")
    page.send("address", **page.screen["address"])
    assert page.cells == [["5", "5"]]


def test_a_short_pasted_row_borrows_no_number(tab):
    page = tab("billiards")
    page.send("paste", row=0, column=0, text="2\n41 42\n43 44\n", fresh=25)
    assert page.cells[:3] == [["2", ""], ["41", "42"], ["43", "44"]]
    assert "Row 1 still needs its y" in page.words("notices")


def test_a_refusal_that_asks_a_question_ends_with_it(tab):
    page = tab("billiards")
    page.send("open", b"1\n0\n")
    assert "right?\n" in page.words("notices")


def test_a_bad_seed_is_named(tab):
    page = tab("billiards")
    page.send("generate", name="seed", value="x")
    assert page.words("notices").strip().startswith("Seed: 'x'")


@pytest.mark.parametrize("name", ["billiards", "balloon"])
def test_an_export_asks_for_no_gesture_and_gives_no_game_away(tab, name, monkeypatch):
    saved = []
    form = FORMATS["html"]._replace(render=lambda _, shown, __: saved.append(shown) or b"")
    monkeypatch.setitem(FORMATS, "html", form)
    page = tab(name)
    for mode in ("edit", "play"):
        page.send("mode", value=mode)
        page.send("download", value="html")
    edit, play = saved
    assert (edit["mode"], edit["movable"], play["mode"]) == ("watch", False, "check")
    assert (play["headline"], play["timeline"]["steps"]) == ("Your move", 0)
    assert play["timeline"].get("palette") == page.screen["timeline"].get("palette")


class Building:
    """A watched program that has yet to run."""

    name = "main.cpp"

    def status(self):
        return Status(1, "", "building", None)

    def attempt(self, cases):
        return None


def test_debug_gives_no_game_away_and_calls_no_unproved_answer_right(tab):
    page = tab("balloon", Building())
    assert "A right answer" in page.words("findings")
    page.send("example", value=PUZZLES["balloon"][1].name)
    assert not page.words("findings")
    page.send("open", BALLOON.format([HARD]))
    page.send("mode", value="check")
    assert "Not proved" in page.words("findings")
    assert "A right answer" not in page.words("findings")


def test_debug_judges_only_the_watched_program(tab):
    sender, page = tab("billiards"), tab("billiards", Building())
    sender.send("output", b"0\n")
    sender.send("mode", value="check")
    page.send("address", **sender.screen["address"])
    assert page.screen["show"]["headline"] == "Waiting for your program"


@pytest.mark.parametrize("part", ["keptFile", "keptWork"])
def test_damaged_storage_is_reported_and_the_page_still_works(tab, part):
    page = tab("billiards")
    page.send("type", row=0, column=0, text="41")
    page.screen[part] = page.screen[part][:-9]
    page.restart()
    page.settle()
    assert "could not be read" in page.words("notices")
    assert len(page.cells) == 25


def test_a_message_that_makes_no_sense_is_dropped_once(tab):
    page = tab("billiards")
    page.post("type", row="first")
    page.send("type", row=0, column=0, text="41")
    assert (page.queue, page.cells[0][0]) == ([], "41")


def test_the_answers_downloaded_are_those_of_the_edited_file(tab):
    page = tab("billiards")
    page.send("open", b"2\n0 0\n1 0\n1\n5 5\n")
    page.post("type", row=1, column=1, text="3")
    page.send("download", value="answer")
    assert [file["base64"] for file in page.screen["downloads"]] == ["MgoxCg=="]
    assert BILLIARDS.format(page.shared.cases) == b"2\n0 0\n1 3\n1\n5 5\n"


def test_a_third_problem_needs_nothing_of_the_page(tab, monkeypatch):
    monkeypatch.setitem(EXAMPLES, "coins", [Example("coins", "sample", "Sample", "")])
    monkeypatch.setattr(Example, "read", lambda _: b"0 5\n1 -2\n3 4\n")
    monkeypatch.setattr("viz.pages.bar.statement", lambda _: "Take coins.")
    monkeypatch.setattr("viz.pages.bar.solutions", lambda _: {})
    with toy.registered():
        page = tab("coins")
        page.send("type", row=0, column=1, text="50")
        for mode in ("edit", "explain", "check", "play"):
            page.send("mode", value=mode)
            assert (page.screen["show"]["mode"], page.words("notices")) == (mode, "")
        page.send("finish")
        assert page.screen["show"]["headline"].startswith("Solved")
        assert page.shared.cases[0].table[0, 1] == 50
