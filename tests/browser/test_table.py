"""The sidebar's table, t and the history, used without waiting for the server."""

import random

import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from examples import EXAMPLES
from solvers import BALLOON, BILLIARDS

from page_model import SHOTS, TEXTS, Model

THREE = "0 0\n2 0\n2 2\n"


@pytest.fixture
def three(visit):
    page = visit("billiards")
    page.paste(THREE)
    return page


def test_rows_are_typed_as_in_a_spreadsheet(three):
    three.click_cell(3, 0)
    three.type("5\t5\n7\t5\n")
    assert three.cells[3:] == [["5", "5"], ["7", "5"]]
    expect(three.answer).to_have_text("Fewest balls left: 2")
    for key in ("ArrowUp", "ArrowRight", "9", "Escape", "F2", "1", "Enter"):
        three.keys.press(key)
    assert three.cells[4] == ["7", "51"]
    three.keys.press("Control+z")
    assert three.cells[4] == ["7", "5"]
    three.keys.press("Control+y")
    assert three.cells[4] == ["7", "51"]
    expect(three.name).to_contain_text("Pasted text5 balls, edited")
    three.press("Restore")
    assert len(three.cells) == 3
    expect(three.name).not_to_contain_text("edited")


def test_a_block_and_a_link_are_copied_on_plain_http(visit, server):
    page = visit(f"http://class.test:{server.port}/billiards")
    assert page.page.evaluate("navigator.clipboard === undefined")
    page.paste(THREE)
    page.click_cell(1, 0)
    page.click_cell(2, 1, modifiers=["Shift"])
    page.keys.press("Control+c")
    assert page.clipboard() == "2\t0\n2\t2\n"
    page.put_on_clipboard("8\t8\r\n9\t8\r\n")
    page.click_cell(2, 0)
    page.keys.press("Control+v")
    assert page.cells == [["0", "0"], ["2", "0"], ["8", "8"], ["9", "8"]]
    page.press("Share")
    page.press("Copy link")
    expect(page.button("Copied")).to_be_visible()
    assert page.clipboard() == page.page.evaluate("location.href")


@pytest.mark.parametrize("text", ["1.7", "3,5"])
def test_a_pasted_fraction_is_marked_and_never_rounded(three, text):
    three.put_on_clipboard(text)
    three.click_cell(1, 0)
    three.keys.press("Control+v")
    assert three.cells[1] == [text, "0"]
    expect(three.cell(1, 0)).to_have_attribute("aria-invalid", "true")
    expect(three.notices).to_contain_text(f"Row 2, x: '{text}'")
    assert three.shared.cases[0].points[1].tolist() == [2, 0]


def test_a_column_with_gaps_is_cut_and_pasted_whole(three):
    three.type_cell(3, 0, "7\t7")
    for row in (1, 3):
        three.type_cell(row, 0, "")
    three.settle()
    three.click_cell(0, 0)
    three.click_cell(3, 0, modifiers=["Shift"])
    three.keys.press("Control+x")
    three.click_cell(0, 1)
    three.keys.press("Control+v")
    assert three.cells == [["", "0"], ["", ""], ["", "2"], ["", ""]]


def test_a_cell_that_is_being_cleared_is_not_copied_with_its_old_number(three):
    clear_and_copy = """(editor) => {
      const clipboardData = new DataTransfer();
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Delete" }));
      editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData }));
      const status = document.querySelector(".ts-table-status");
      return [clipboardData.getData("text/plain"), status.textContent];
    }"""
    three.click_cell(2, 0)
    copied = three.page.locator(".ts-editor").evaluate(clear_and_copy)
    assert copied == ["", "Those rows are on their way: copy again"]


def test_pasted_points_are_split_only_when_the_user_says_so(three):
    three.put_on_clipboard("1 5\n2 5\n")
    three.click_cell(0, 0)
    three.keys.press("Control+v")
    assert three.cells == [["1 5", "0"], ["2 5", "0"], ["2", "2"]]
    three.notices.get_by_role("button", name="Yes").click()
    assert three.cells == [["1", "5"], ["2", "5"], ["2", "2"]]
    expect(three.notices).to_be_hidden()


@pytest.mark.parametrize("way", ["find", "click"])
def test_space_in_the_table_plays_and_erases_nothing(three, way):
    if way == "find":
        three.page.get_by_role("textbox", name="Find ball").fill("2")
        three.keys.press("Enter")
    else:
        three.click_cell(1, -1)
    three.keys.press("Space")
    three.at_step(2, 2)
    three.keys.press("Enter")
    assert three.cells[1] == ["2", "0"]


def test_undo_takes_back_exactly_the_last_thing(visit):
    page = visit("billiards")
    page.open_sample("billiards")
    before = page.cells
    page.type_cell(1, 0, before[0][0])
    expect(page.notices).to_contain_text("Row 2: duplicate point")
    page.press("Undo")
    assert page.cells == before
    expect(page.name).to_contain_text("sample.in")
    page.type_cell(1, 1, "")
    expect(page.notices).to_contain_text("Row 2 still needs its y")
    page.press("Undo")
    assert page.cells == before
    expect(page.notices).to_be_hidden()


def test_what_is_typed_beside_a_fault_outlasts_a_change_of_case(visit):
    page = visit("billiards")
    page.upload(b"4\n0 0\n1 0\n2 0\n3 0\n1\n5 5\n")
    page.type_cell(0, 1, "")
    page.type_cell(3, 0, "2")
    page.type_cell(1, 1, "77")
    expect(page.notices).to_contain_text("Row 4: duplicate point: (2, 0) is already in row 3")
    page.press("Next case")
    assert page.cells == [["5", "5"]]
    page.press("Next case")
    assert page.cells == [["0", ""], ["1", "77"], ["2", "0"], ["2", "0"]]


def test_scores_and_rows_outlast_a_change_of_t(visit):
    page = visit("balloon")
    before = page.cells
    page.shots.fill("1")
    page.shots.press("Enter")
    assert page.cells == [row[:4] for row in before]
    page.type_cell(2, 0, "")
    for _ in before[0][4:]:
        page.page.locator(".ts-width").get_by_role("button", name="raise").click()
    before[2][0] = ""
    assert page.cells == before


def test_ctrl_z_in_the_field_for_t_undoes_the_case_too(visit):
    page = visit("balloon")
    before = page.cells
    page.shots.select_text()
    page.type("5\n")
    assert len(page.cells[0]) == 8
    page.type("9")
    page.keys.press("Control+z")
    expect(page.shots).to_have_value("5")
    page.keys.press("Control+z")
    assert page.cells == before
    expect(page.shots).to_have_value("3")


def test_the_generators_t_is_never_cut_back(visit):
    page = visit("balloon")
    driving.choose(page.page, "Generate")
    page.select("Family", "lattice")
    page.page.get_by_role("slider", name="Balloons").fill("44")
    shots = page.page.get_by_role("slider", name="Shots")
    shots.fill("37")  # four steps from the end, which are taken while earlier cases are solved
    for _ in range(4):
        shots.press("ArrowRight")
    page.mode("Edit")
    expect(page.shots).to_have_value("64", timeout=60_000)
    assert page.shared.cases[0].scores.shape == (500, 64)
    driving.choose(page.page, "Examples")
    page.select("Example", "weave")
    page.mode("Watch")
    expect(page.answer).to_contain_text("Best score")
    assert BALLOON.format(page.shared.cases) == EXAMPLES["balloon"][-1].read()


def test_a_judge_sized_balloon_table_fits_and_marks_its_scores(visit):
    page = visit("balloon")
    page.paste("".join(f"-5000 -{4990 + i} -5000 10 10 10 {i}\n" for i in range(10)))
    grid = page.page.get_by_role("grid")
    assert grid.evaluate("grid => grid.scrollWidth <= grid.clientWidth")
    assert grid.locator("span").evaluate_all(
        "all => all.every(s => s.scrollWidth <= s.clientWidth)"
    )
    expect(grid.locator(".ts-chosen")).to_have_count(10)


def test_any_of_200_000_rows_is_found_and_edited(visit):
    page = visit("billiards")
    (case,) = BILLIARDS.generate("row", n=200_000)
    page.upload(BILLIARDS.format([case]))
    page.page.get_by_role("textbox", name="Find ball").fill("123,456")
    page.keys.press("Enter")
    expect(page.cell(123_455, 0)).to_have_text(str(case.points[123_455, 0]))
    page.type("\t9\n")
    expect(page.answer).to_have_text("Fewest balls left: 2")
    page.page.get_by_role("grid").evaluate("grid => grid.scrollTop = grid.scrollHeight")
    expect(page.cell(199_999, 0)).to_have_text(str(case.points[-1, 0]))
    assert page.page.get_by_role("row").count() < 40


@pytest.mark.parametrize("mode", ["Watch", "Edit", "Explain", "Play by hand", "Check"])
def test_a_ball_and_its_row_light_each_other(visit, mode):
    page = visit("billiards")
    page.mode(mode)
    page.page.mouse.move(*driving.pixel_of(page.page, 11, 1))
    expect(page.row(24)).to_have_attribute("data-lit", "true")
    expect(page.row(24)).to_be_in_viewport()
    page.cell(22, 0).hover()
    assert page.player.evaluate("root => root.player.pointed") == 22
    page.click_cell(22, 0)
    page.settle()
    assert page.player.evaluate("root => root.player.selected") == [22]


def test_the_selection_stays_with_its_ball(three):
    three.mode("Edit")
    three.click_place(0, 0)
    three.drag((0, 0), (2, 0))
    expect(three.toasts).to_contain_text("Duplicate point")
    expect(three.answer).to_have_text("Fewest balls left: 1")
    three.keys.press("Delete")
    assert three.cells == [["2", "0"], ["2", "2"]]
    three.press("Undo")
    three.settle()
    three.click_place(2, 2)
    three.settle()
    three.player.evaluate("root => root.player.send({type: 'delete', point: 0})")
    three.settle()
    expect(three.row(1)).to_have_attribute("data-lit", "true")
    three.press("Keep this place")
    three.type_cell(1, 1, "9")
    assert three.shared.cases[0].keep == ((2, 9),)


def test_the_felt_takes_one_ball_for_a_double_click_and_none_from_outside(three):
    three.mode("Edit")
    three.page.mouse.dblclick(*driving.pixel_of(three.page, 1, 1), delay=80)
    assert three.cells[3:] == [["1", "1"]]
    three.page.mouse.move(*driving.pixel_of(three.page, 0, 0))
    three.page.mouse.down()
    three.page.mouse.move(700, 20, steps=4)
    three.page.mouse.up()
    assert three.cells[0] == ["0", "0"]


# Each message as it is queued, and each file's key with the last message that its screen answered.
RECORD = """() => {
  const store = Storage.prototype.setItem;
  let [last, waiting] = [0, 0];
  Object.assign(window, { sent: new Map(), keys: [] });
  Storage.prototype.setItem = function (name, text) {
    if (name.endsWith("-queue")) {
      for (const message of JSON.parse(text)) sent.set((last = message.id), message);
      waiting = JSON.parse(text).length;
    }
    if (name.endsWith("-keptFile")) keys.push([last - waiting, text.split(".")[0]]);
    store.call(this, name, text);
  };
  return history.state.file;
}"""


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_burst_of_random_actions_ends_as_the_model_does(visit, ports, name):
    """The server stops part of the way through, and the tab is reloaded before it is back."""
    with driving.app(port=next(ports)) as server:
        burst(visit(f"{server.url}/{name}"), name, server)


def burst(page, name, server):
    rng, typed = random.Random(name), []
    page.paste(EXAMPLES[name][0].read().decode())
    driving.choose(page.page, "Generate")
    page.reload()
    model = Model(name, EXAMPLES[name][0].read())
    model.seen_as(page.page.evaluate(RECORD))

    def click(locator, x=0.5, y=0.5):
        box = locator.bounding_box()
        page.page.mouse.click(box["x"] + box["width"] * x, box["y"] + box["height"] * y)

    for turn in range(85):
        if turn == 70:
            page.settle()
            server.process.kill()
            expect(page.notices).to_contain_text("Not connected")
        roll = rng.random()
        if roll < 0.55:
            click(page.page.get_by_role("grid"), rng.uniform(0.25, 0.9), rng.uniform(0.15, 0.5))
            typed.append(str(100 + turn) if roll < 0.45 else rng.choice(TEXTS[8:]))
            page.type(typed[-1] + rng.choice("\n\t"))
        elif roll < 0.65 and name == "balloon":
            page.shots.fill(rng.choice(SHOTS))
            page.shots.press("Enter")
        elif roll < 0.72:
            click(page.page.get_by_role("radio", name=rng.choice(["Watch", "Edit", "Explain"])))
        else:
            names = ["Undo", "Redo", "Generate case", "Delete row"]
            click(page.button(rng.choices(names, [5, 3, 1, 2])[0]))
    sent, keys = page.page.evaluate("[[...sent.values()], keys]")
    first_waiting = len(sent) - int(page.main.get_attribute("data-waiting"))
    page.reload_to_the_error_page()
    with driving.app(port=server.port):
        page.reload()
        cells, shared = page.cells, page.shared
    texts = [message["text"] for message in sent if message["type"] == "type"]
    assert [text for text in texts if text not in TEXTS] == [t for t in typed if t not in TEXTS]
    for index, message in enumerate(sent):
        if index == first_waiting:
            model.past, model.future = [], []
        model.apply(message)
        for key in (key for answered, key in keys if answered == message["id"]):
            model.seen_as(key)
    assert shared.cases[0].table.tolist() == model.case.valid
    first = int(page.page.locator(".ts-grid [data-row]").first.get_attribute("data-row"))
    assert cells == model.case.shown()[first:][: len(cells)]


@pytest.mark.parametrize("marks", [{"isComposing": True}, {"keyCode": 229}], ids=["most", "Safari"])
def test_enter_from_an_input_method_stays_in_the_cell(three, marks):
    three.click_cell(0, 0)
    three.type("7")
    three.page.locator(".ts-editor").dispatch_event("keydown", {"key": "Enter", **marks})
    three.type("1\n")
    assert three.cells[:2] == [["71", "0"], ["2", "0"]]
