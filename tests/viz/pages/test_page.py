"""The page's logic, without a browser."""

import io
import pickle
import weakref
from dataclasses import fields, is_dataclass, replace

import pytest

from examples import EXAMPLES, PUZZLES, Example
from solvers import BILLIARDS
from viz.export import page as html_export
from viz.pages.model.cache import LastValueCache
from viz.pages.screen import build_screen
from viz.pages.streamlit import session
from viz.views import VIEWS
from viz.views.view import View

import toy
from waiting import until

TWO_CASES = b"2\n0 0\n1 0\n2\n5 5\n5 6\n"


def snapshot(*values):
    """Every byte that the values hold, but for the caches of their own properties."""

    class Pickler(pickle.Pickler):
        def persistent_id(self, value):
            return "view" if isinstance(value, View) else None

        def reducer_override(self, value):
            if is_dataclass(value) and not isinstance(value, type):
                return list, ([getattr(value, field.name) for field in fields(value)],)
            return NotImplemented

    Pickler(buffer := io.BytesIO()).dump(values)
    return buffer.getvalue()


@pytest.mark.parametrize("mode", ["watch", "edit", "explain", "play", "check"])
@pytest.mark.parametrize("name", VIEWS)
def test_building_a_screen_changes_nothing(tab, name, mode):
    """Its results would move this state on: a puzzle is won, and a new output has a failure."""
    page, puzzle = tab(name), PUZZLES[name][0]
    page.send("example", value=puzzle.name)
    problem = VIEWS[name].problem
    for move in problem.solve(problem.parse(puzzle.read())[0]).moves.tolist():
        page.send("move", move=move)
    page.send("output", b"77\n")
    page.send("mode", value=mode)
    server = page.server.page
    state = replace(
        server.state,
        play=replace(server.state.play, solved_puzzles=frozenset()),
        check=replace(server.state.check, jump_to_failure=True),
    )
    results, cache = server.evaluator.results(state), LastValueCache()
    before = snapshot(state, results)
    screens = [build_screen(state, results, (0, 0), cache) for _ in range(2)]
    assert snapshot(state, results) == before
    assert screens[0] == screens[1]
    assert screens[0]["solved"] == []


def test_a_departed_visitors_cases_are_freed_with_no_one_else_leaving(tab, monkeypatch):
    monkeypatch.setattr(session, "LINGER_SECONDS", 0.01)
    guest = session.Session()
    page = tab("billiards")
    page.server, own = guest.channel("billiards"), page.server
    page.settle()
    page.send("type", row=0, column=0, text="41")
    page.send("open", b"not a case")
    held, page.server = weakref.ref(page.server.page.state.work.file), own
    guest.disconnect()
    until(lambda: held() is None, seconds=10)


def test_history_is_bounded(tab):
    page = tab("billiards")
    for x in range(100, 400):
        page.post("type", row=0, column=0, text=str(x))
    for _ in range(300):
        page.post("undo")
    page.settle()
    assert page.cells[0][0] == "199"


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
    monkeypatch.setattr(
        html_export, "render_player", lambda _, shown, __: saved.append(shown) or b""
    )
    page = tab(name)
    for mode in ("edit", "play"):
        page.send("mode", value=mode)
        page.send("download", value="html")
    edit, play = saved
    assert (edit["mode"], edit["movable"], play["mode"]) == ("watch", False, "check")
    assert (play["headline"], play["timeline"]["steps"]) == ("Your move", 0)
    assert play["timeline"].get("palette") == page.screen["timeline"].get("palette")


def test_an_export_reuses_the_timeline_on_show_and_never_restarts_the_player(tab, monkeypatch):
    made, view = [], VIEWS["billiards"]
    make = view.timeline
    monkeypatch.setitem(
        vars(view), "timeline", lambda *given: made.append(given[2]) or make(*given)
    )
    page = tab("billiards")
    for mode in ("watch", "edit"):
        page.send("mode", value=mode)
        revision = page.screen["show"]["revision"]
        assert page.download("html")
        assert page.screen["show"]["revision"] == revision
    assert made == ["watch", "edit", "watch"]  # Edit is saved as Watch


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        ("type", {"row": "first"}),
        ("place", {"row": 0, "to": [2**70, 0]}),
        ("move", {"move": [0.5, 0, 0]}),
        ("mode", {"value": "dance"}),
        ("dance", {}),
    ],
)
def test_a_message_that_makes_no_sense_is_dropped_once(tab, kind, given):
    page = tab("billiards")
    page.post(kind, **given)
    page.send("type", row=0, column=0, text="41")
    assert (page.queue, page.cells[0][0]) == ([], "41")
    assert "could not be read" in page.words("notices")


@pytest.mark.parametrize("kind", ["input", "answer"])
def test_no_download_leaves_out_what_was_typed(tab, kind):
    page = tab("billiards")
    page.send("open", TWO_CASES)
    page.send("type", row=0, column=0, text="x")
    page.send("type", row=1, column=0, text="41")
    page.send("turn", value=1)
    assert page.download(kind) is None
    assert "Case 1 must be mended before a download. Row 1, x:" in page.words("notices")


@pytest.mark.parametrize(
    ("kind", "given"),
    [("place", {"to": [7, 7]}), ("nudge", {"by": [0, 7]}), ("add", {"fresh": 9}), ("remove", {})],
)
def test_a_gesture_never_changes_the_table_without_the_board(tab, kind, given):
    page = tab("billiards")
    page.send("open", TWO_CASES)
    page.send("type", row=0, column=0, text="x")
    page.send(kind, row=1, **given)
    assert page.cells == [["x", "0"], ["1", "0"]]
    assert "must be mended first. Row 1, x:" in page.words("toasts")
    page.send("place", row=0, to=[3, 3])
    assert page.shared.cases[0].points.tolist() == [[3, 3], [1, 0]]


def test_a_refused_gesture_leaves_the_answer_on_show(tab):
    page = tab("billiards")
    page.send("open", TWO_CASES)
    page.send("place", row=0, to=[1, 0])
    assert page.screen["show"]["headline"] == "Fewest balls left: 1"
    assert "Duplicate point" in page.words("toasts")


def test_a_duplicate_names_both_rows_as_the_table_numbers_them(tab):
    page = tab("billiards")
    page.send("open", "".join(f"{x} 0\n" for x in range(1_500)).encode())
    page.send("type", row=0, column=0, text="")  # this row is left out of the case
    page.send("type", row=1_300, column=0, text="1200")
    assert "Row 1,301: duplicate point: (1200, 0) is already in row 1,201." in page.words("notices")


def test_edited_and_restore_are_about_the_case_on_show(tab):
    page = tab("billiards")
    page.send("open", TWO_CASES)
    page.send("type", row=0, column=0, text="41")
    page.send("turn", value=1)
    assert "edited" not in page.words("sidebar")
    page.send("type", row=0, column=0, text="42")
    assert "edited" in page.words("sidebar")
    page.send("restore")
    assert BILLIARDS.format(page.shared.cases) == TWO_CASES.replace(b"0 0", b"41 0")


def test_a_pasted_output_cannot_replace_an_uploaded_one_by_a_stray_click(tab):
    page = tab("billiards")
    page.send("mode", value="check")
    page.send("output", b"1\n")
    assert "Your program's output" in page.words("sidebar")
    page.send("output", b"2\n", name="mine.out")
    assert "Your program's output" not in page.words("sidebar")
    page.send("remove output")
    assert "Your program's output" in page.words("sidebar")


@pytest.mark.parametrize("mode", ["watch", "explain"])
@pytest.mark.parametrize("name", VIEWS)
def test_a_png_is_the_step_on_show(tab, name, mode, monkeypatch):
    from viz.export.frames import FrameRenderer

    page, drawn, frame = tab(name), [], FrameRenderer.frame
    monkeypatch.setattr(
        FrameRenderer, "frame", lambda *given: drawn.append(given[1]) or frame(*given)
    )
    page.send("mode", value=mode)
    assert page.download("png", steps=[1]) != page.download("png", steps=[2])
    assert drawn == [1, 2]


def test_the_first_screen_leaves_the_idea_to_explain(tab):
    assert "must stay" not in tab("billiards").words("sidebar")


def test_the_answers_downloaded_are_those_of_the_edited_file(tab):
    page = tab("billiards")
    page.send("open", b"2\n0 0\n1 0\n1\n5 5\n")
    page.post("type", row=1, column=1, text="3")
    page.send("download", value="answer")
    assert [*page.saved.values()] == [b"2\n1\n"]
    assert BILLIARDS.format(page.shared.cases) == b"2\n0 0\n1 3\n1\n5 5\n"


def test_a_third_problem_needs_nothing_of_the_page(tab, monkeypatch):
    monkeypatch.setitem(EXAMPLES, "coins", [Example("coins", "sample", "Sample", "")])
    monkeypatch.setattr(Example, "read", lambda _: b"0 5\n1 -2\n3 4\n")
    monkeypatch.setattr("viz.pages.screen.toolbar.statement", lambda _, locale: "Take coins.")
    monkeypatch.setattr("viz.pages.screen.toolbar.solutions", lambda _: {})
    with toy.registered():
        page = tab("coins")
        page.send("type", row=0, column=1, text="50")
        for mode in ("edit", "explain", "check", "play"):
            page.send("mode", value=mode)
            assert (page.screen["show"]["mode"], page.words("notices")) == (mode, "")
        page.send("finish")
        assert page.screen["show"]["headline"].startswith("Finished")
        assert page.shared.cases[0].table[0, 1] == 50
