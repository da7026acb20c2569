"""A walk through the page in a Chinese browser, which must meet no English."""

import os
import re

import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from examples import PUZZLES, catalogue
from solvers import PROBLEMS
from solvers.i18n import from_id, translated
from viz.pages.model.state import MODES
from viz.views import VIEWS

from english import english_in
from players import NO_WEBGL
from strategies import ROOT, SAMPLES

AFTER_A_BUILD = {"timeout": 180_000}
# Streamlit's link for keyboards, which has no setting; and the words of GCC and of Python.
NOT_OURS = re.compile("Skip to main content|expected ';' before|IndexError")
NOTE_CANVAS_TEXT = """
window.painted = new Set();
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  painted.add(`${text}`);
  fillText.call(this, text, ...rest);
};"""
# Hidden texts too, such as those of menus. Sources, inputs and outputs are the user's.
ALL_TEXTS = """() => {
  const texts = [...painted, document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const code = "pre, code, textarea, style, script, noscript, .ts-lines";
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest(code)) texts.push(walker.currentNode.data);
  for (const name of ["title", "aria-label", "aria-valuetext", "placeholder", "label", "alt"])
    for (const element of document.querySelectorAll(`.ts-page [${name}]`))
      texts.push(element.getAttribute(name));
  return texts;
}"""


def zh(english):
    text = translated(from_id(english), "zh")
    assert text != english
    return text


def look(page, name):
    """Note any English. With TRICKSHOT_SCREENSHOTS, a folder, save a picture there too."""
    page.settle()
    if folder := os.environ.get("TRICKSHOT_SCREENSHOTS"):
        page.page.wait_for_timeout(500)
        problem = page.page.evaluate("location.pathname")[1:]
        page.page.screenshot(path=f"{folder}/{problem}-{name}.png")
    note_english(page)


def note_english(page):
    page.english.update(english_in(page.page.evaluate(ALL_TEXTS)))


def look_at_each_step(page, name):
    page.settle()
    for player in page.player.all():
        player.press("Home")
        for _step in range(min(int(player.get_attribute("data-steps")), 60)):
            player.press("ArrowRight")
            note_english(page)
    look(page, name)


def choose(page, english):
    driving.choose(page.page, zh(english))
    page.settle()


def give(page, label, name, data):
    driving.give_file(page.page, zh(label), name, data)
    page.settle()


@pytest.fixture
def chinese(visit):
    """Opens addresses in a Chinese browser. The test fails if it has seen English."""
    english, script = set(), f"{NO_WEBGL};{NOTE_CANVAS_TEXT}"

    def go(address):
        page = visit(address, reduced_motion="reduce", init_script=script, locale="zh-CN")
        page.english = english
        return page

    yield go
    assert not [text for text in english if not NOT_OURS.search(text)]


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_mode_and_example(chinese, name):
    page = chinese(name)
    assert page.page.locator("html").get_attribute("lang") == "zh"
    for mode, label in MODES.items():
        choose(page, label)
        look_at_each_step(page, mode)
    choose(page, "Watch")
    for example in catalogue(name):
        page.select(zh("Example"), example)
        look(page, "example")
    for tab in ("Upload", "Paste", "Generate"):
        choose(page, tab)
        look(page, tab)
    for family in PROBLEMS[name].families:
        page.select(zh("Family"), family)
        look(page, "family")
    for menu in ("Rules", "Share"):
        page.press(zh(menu))
        look(page, menu)
        page.keys.press("Escape")


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_puzzle_with_a_hint_and_an_ending(chinese, name):
    page = chinese(name)
    page.select(zh("Example"), PUZZLES[name][1].name)
    for button in ("Hint", "Finish from here"):
        page.press(zh(button))
        look(page, button)
    look_at_each_step(page, "finished")


@pytest.mark.parametrize("name", VIEWS)
def test_every_lesson(chinese, name):
    look_at_each_step(chinese(f"lessons#{VIEWS[name].lesson['slug']}"), name)


@pytest.mark.parametrize("name", PROBLEMS)
def test_refusals_of_inputs_outputs_edits_and_links(chinese, name):
    page, (other,) = chinese(name), set(PROBLEMS) - {name}
    choose(page, "Upload")
    files = sorted((ROOT / "tests/solvers/reading/files").iterdir())
    refused = [
        b"",
        b"\0\1\2" * 9,
        b"PK\3\4",
        b"1\n1.5 2",
        b"9" * 40,
        b"2\n0 0\n0 0",
        SAMPLES[other],
    ]
    for data in [*(file.read_bytes() for file in files), *refused]:
        give(page, "Choose a file, or drop it here", "a.in", data)
        look(page, "refused-file")
    expect(page.notices.get_by_role("alert")).to_be_visible()

    give(page, "Choose a file, or drop it here", "a.in", SAMPLES[name])
    choose(page, "Check")
    for data in (b"", b"?", b"+1", b"1\n(9, 9) UP\n", b"6\n6\n", SAMPLES[name], b"-1", b"7"):
        give(page, "Upload the output", "a.out", data)
        look(page, "checked")
    for text in ("1.5", "?", "9" * 12, ""):
        page.type_cell(0, 0, text)
        look(page, "refused-cell")
    page.press(zh("Download input"))
    look(page, "refused-download")
    for link in ("2.cut", "9.AAAA"):
        page.page.evaluate(f"location.hash = 'case={link}'")
        look(page, "refused-link")

    choose(page, "My code")
    for data in (b"\n", b"MZ\0\0", b"print(1)"):
        give(page, "Open", "a.py", data)
        look(page, "refused-code")
    expect(page.verdict).to_contain_text(zh("This tab cannot run code"))


def test_every_verdict_in_my_code(chinese, own_address):
    page = chinese(own_address)
    right = (ROOT / "examples/solutions/billiards.py").read_bytes()
    choose(page, "My code")
    for name, source, verdict in [
        ("a.cpp", b"int main() { return 0 }", "compile error"),
        ("b.py", right + b"\n[][0]\n", "runtime error"),
        ("c.py", b"import no_such_module\n", "not judged"),
        ("d.py", b"while 'LEFT RIGHT UP DOWN': pass\n", "time limit exceeded"),
        ("main.cpp", (ROOT / "examples/programs/main.cpp").read_bytes(), "wrong answer"),
    ]:
        give(page, "Open", name, source)
        look(page, "running")
        expect(page.verdict).to_contain_text(zh(verdict), **AFTER_A_BUILD)
        expect(page.verdict.get_by_role("status")).to_have_count(0, **AFTER_A_BUILD)
        look(page, verdict)
    page.press(zh("Show the fix"))
    look(page, "fix")
    page.press(zh("Take the fix"))
    expect(page.verdict).to_contain_text("✓", **AFTER_A_BUILD)
    look(page, "passed")


def test_two_visitors_differ_and_a_switch_keeps_the_work_and_lasts(chinese, visit):
    first, second = chinese("billiards"), visit("billiards", locale="en-GB")
    expect(first.button(zh("Undo"))).to_be_visible()
    cells = second.cells
    second.type_cell(0, 0, "77")
    second.settle()
    second.player.press("End")
    step = second.player.get_attribute("data-step")
    second.press("中文")
    expect(second.page.get_by_role("link", name=zh("Lessons"))).to_be_visible()
    expect(second.player).to_have_attribute("data-step", step)
    second.press(zh("Undo"))
    assert second.cells == cells
    second.reload()
    expect(second.answer).to_have_text(first.answer.inner_text())

    first.go(zh("Lessons"))
    expect(first.page.locator(".ts-lesson")).to_be_visible()
    first.press("English")
    expect(first.button("Share")).to_be_visible()
    first.go("Easy billiards")
    expect(first.button("Undo")).to_be_visible()
    assert re.findall("[一-鿿]+", first.main.inner_text() + first.sidebar.inner_text()) == ["中文"]
