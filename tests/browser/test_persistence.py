"""Work outlasts reloads, Back, restarts and broken connections, and travels in links."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from solvers import BALLOON, BILLIARDS

from strategies import SAMPLES

SIX = BILLIARDS.generate("sparse", 6, n=5)
RIGHT = BILLIARDS.format_answers([BILLIARDS.solve(case) for case in SIX])
LARGE = BILLIARDS.generate("sparse", 12, n=2000)


def test_an_edit_outlasts_the_other_problem_a_reload_and_back(visit):
    page = visit("billiards")
    page.type_cell(0, 0, "41")
    page.type_cell(1, 0, "oops")
    page.go("Balloon")
    expect(page.answer).to_contain_text("Best score")
    page.reload()
    page.page.go_back()
    expect(page.answer).to_contain_text("Fewest balls")
    assert [row[0] for row in page.cells[:2]] == ["41", "oops"]
    expect(page.notices).to_have_text(re.compile(r"^Row 2, x: [^.]*\. The picture[^.]*\.$"))


def test_back_leaves_the_app_from_its_home_page(visit, server):
    page = visit("balloon")
    page.page.goto("about:blank")
    page.page.goto(server.url)
    page.settle()
    page.type_cell(0, 0, "41")
    assert page.shared.cases[0].points[0, 0] == 41
    page.page.go_back()
    expect(page.page).to_have_url("about:blank")


def test_a_reload_keeps_every_case_and_the_output(visit):
    page = visit("billiards")
    page.upload(BILLIARDS.format(LARGE))
    page.mode("Check")
    output = BILLIARDS.format_answers([BILLIARDS.solve(case) for case in LARGE])
    driving.give_file(page.page, "Upload the output", "mine.out", output)
    page.press("Next case")
    assert len(page.shared.cases) == 1
    page.press("Share")
    expect(page.page.get_by_role("dialog", name="Share")).to_contain_text("only this case")
    page.reload()
    expect(page.sidebar).to_contain_text("mine.out: 12 of 12 cases right")
    expect(page.page.get_by_role("combobox", name="Case")).to_have_value("2")


def test_an_output_stays_until_it_is_removed(visit):
    page = visit("billiards")
    page.upload(BILLIARDS.format(SIX))
    page.mode("Check")
    box = page.page.get_by_role("textbox", name="Your program's output")
    box.fill("half pasted")
    driving.give_file(page.page, "Upload the output", "mine.out", RIGHT)
    expect(page.sidebar).to_contain_text("6 of 6 cases right")
    page.mode("Watch")
    page.go("Balloon")
    expect(page.answer).to_contain_text("Best score")
    page.go("Easy billiards")
    expect(page.answer).to_contain_text("Fewest balls")
    page.mode("Check")
    page.press("Remove output")
    expect(page.answer).to_have_text("Check an output")
    expect(box).to_have_value("half pasted")


DIALOG_WATCH = """() => new MutationObserver(() => {
  window.warned ||= document.body.textContent.includes("Connection error");
}).observe(document.body, { childList: true, subtree: true })"""


def test_edits_and_a_file_wait_for_a_server_that_restarts(visit, ports):
    port = next(ports)
    with driving.app(port=port) as first:
        page = visit(f"{first.url}/billiards")
        page.upload(BILLIARDS.format(SIX))
        page.type_cell(0, 0, "41")
        page.settle()
        page.page.evaluate(DIALOG_WATCH)
        page.click_cell(1, 0)
        page.type("4")
    expect(page.notices).to_contain_text("Not connected")
    page.page.wait_for_function("window.warned", timeout=90_000)
    expect(page.page.get_by_text("Connection error")).to_have_count(0)
    expect(page.page.locator(".ts-editor")).to_be_focused()
    page.type("2\n")
    page.type_cell(5, 0, "43\t44")
    expect(page.notices).to_contain_text("3 changes waiting")
    expect(page.cell(5, 1)).to_have_class("ts-waiting")
    driving.give_file(page.page, "Choose a file", "late.in", b"1\n5 5\n")
    with driving.app(port=port):
        expect(page.notices).to_be_hidden(timeout=90_000)
        assert page.cells == [["5", "5"]]
        page.press("Undo")
        cases = page.shared.cases
        assert cases[0].points[[0, 1, 5], 0].tolist() == [41, 42, 43]
        assert BILLIARDS.format(cases[1:]) == BILLIARDS.format(SIX[1:])


@pytest.mark.parametrize("way", ["error page", "same address"])
def test_the_tabs_own_link_is_never_opened_over_its_work(visit, ports, way):
    output = BILLIARDS.format_answers([BILLIARDS.solve(case) for case in LARGE])
    with driving.app(port=next(ports)) as first:
        page = visit(f"{first.url}/billiards")
        page.upload(BILLIARDS.format(LARGE))
        page.mode("Check")
        driving.give_file(page.page, "Upload the output", "mine.out", output)
        assert len(page.shared.cases) == 1
    expect(page.notices).to_contain_text("Not connected")
    page.type_cell(0, 0, "41")
    expect(page.notices).to_contain_text("1 change waiting")
    address = page.page.url
    if way == "error page":
        page.reload_to_the_error_page()
    with driving.app(port=first.port):
        page.page.goto(address)
        expect(page.answer).to_have_text("The input was edited after this output")
        assert page.cells[0][0] == "41"
        page.page.goto(page.page.url)
        page.settle()
        page.press("Restore")
        expect(page.sidebar).to_contain_text("mine.out: 12 of 12 cases right.")


def test_an_older_link_that_is_entered_on_purpose_opens(visit):
    page = visit("billiards")
    page.type_cell(0, 0, "41")
    page.settle()
    older = page.page.url
    page.type_cell(0, 0, "42")
    page.settle()
    page.page.goto(older)
    expect(page.cell(0, 0)).to_have_text("41")


# Holds the server's replies back until `release` is called.
SLOW_SERVER = """{
  const listen = WebSocket.prototype.addEventListener;
  window.held = null;
  window.release = () => { const all = held; held = null; all.forEach((pass) => pass()); };
  WebSocket.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, (event) =>
      held && type === "message" ? held.push(() => listener(event)) : listener(event));
  };
}"""


def test_back_while_the_server_is_slow_adds_no_entry(visit):
    page = visit("billiards", init_script=SLOW_SERVER)
    page.go("Balloon")
    expect(page.answer).to_contain_text("Best score")
    page.settle()
    entries = page.page.evaluate("held = [], history.length")
    page.type_cell(0, 0, "41")
    page.page.wait_for_function("held.length")
    page.page.go_back()
    page.page.evaluate("release()")
    expect(page.answer).to_contain_text("Fewest balls")
    page.settle()
    assert page.page.evaluate("history.length") == entries
    page.page.go_forward()
    expect(page.answer).to_have_text("Impossible: -1")  # the moved balloon needs a fourth shot
    assert page.cells[0][0] == "41"


def test_work_too_large_to_keep_says_so_at_once(visit):
    page = visit("billiards")
    page.upload(BILLIARDS.format(BILLIARDS.generate("row", n=1_100_000)))
    expect(page.notices).to_contain_text("too large for the browser to keep")
    expect(page.notices).to_contain_text("Fewest balls left: 1")
    page.reload()
    expect(page.notices).to_contain_text("Open the file again")


def test_a_link_holds_the_file_the_mode_the_step_and_the_output(visit):
    page = visit("billiards")
    page.upload(BILLIARDS.format(SIX))
    page.mode("Check")
    page.check(RIGHT.decode())
    page.select("Case", "3")
    page.settle()
    page.press("Step forward")
    expect(page.page).to_have_url(re.compile(r"/billiards#case=2\.[\w-]+&step=1$"))
    friend = visit(page.page.url)
    expect(friend.sidebar).to_contain_text("6 of 6 cases right")
    friend.at_step(1, len(BILLIARDS.solve(SIX[2]).moves))
    assert friend.shared.current == 2


def test_a_version_1_link_opens_and_a_damaged_one_explains(visit, server):
    page = visit("billiards?case=1.eF4z4TJQMOAyAmITMK1rxKUcbRQLACdSA6s")
    assert page.shared.cases[0].keep == ((4, 0),)
    assert "?" not in page.page.url
    home = visit("?case=1.eF4z4TJQMOAyAmITMK1rxKUcbRQLACdSA6s")
    assert len(home.cells) == 4
    page.page.goto(f"{server.url}/billiards#case=2.abc")
    expect(page.notices).to_contain_text("damaged or cut short")
    assert len(page.cells) == 4


def test_a_file_for_the_other_problem_is_taken_there(visit):
    page = visit("billiards")
    page.upload(SAMPLES["balloon"], "<b>*mine*</b>.in")
    expect(page.notices).to_contain_text("<b>*mine*</b>.in: this looks like input for Balloon")
    page.notices.get_by_role("button", name="Open it in Balloon").click()
    expect(page.answer).to_have_text("Best score 6")
    assert BALLOON.format(page.shared.cases) == SAMPLES["balloon"]


def test_a_paste_is_read_up_to_the_stated_limit(visit):
    page = visit("billiards")
    driving.choose(page.page, "Upload")
    script = """(input, megabytes) => {
      const files = new DataTransfer();
      files.items.add(new File(["x,y\\n7,7", "\\n".repeat(megabytes * 2 ** 20)], "big.csv"));
      input.files = files.files;
      input.dispatchEvent(new Event("change"));
    }"""
    page.page.get_by_label("Choose a file").evaluate(script, 64)
    expect(page.notices).to_contain_text("big.csv: it is past the limit of 64 MB")
    page.page.get_by_label("Choose a file").evaluate(script, 30)
    expect(page.name).to_contain_text("Read as a table of 1 ball", timeout=60_000)


def test_every_export_and_download_arrives(visit):
    page = visit("balloon")
    page.open_sample("balloon")
    assert page.download("Download input") == SAMPLES["balloon"]
    assert page.download("Download answer") == b"6\n"
    page.mode("Explain")
    page.press("Share")
    assert page.download("Save as PNG").startswith(b"\x89PNG")
    assert page.download("Save as GIF").startswith(b"GIF8")
    assert b'"mode": "explain"' in page.download("Save as HTML").replace(b'":"', b'": "')
    page.mode("Check")
    assert page.download("Download the test pack").startswith(b"PK")
