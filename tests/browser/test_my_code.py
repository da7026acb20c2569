"""From a source file to the marked line, the fix and a pass; and the editor."""

import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving

from strategies import ROOT
from waiting import until

AFTER_A_BUILD = {"timeout": 180_000}
OWN_TAB = {"locale": "en-GB"}  # any option also gives a tab that has kept nothing of this server
LEAKING = (ROOT / "examples/programs/main.cpp").read_text()
CPP = LEAKING.replace("seen[a] = false;", "seen[a] = false, linked[a].clear();")
PYTHON = (ROOT / "examples/solutions/balloon.py").read_text()
JAVA = (ROOT / "benchmarks/programs/billiards_first_ball.java").read_text().split("\n", 1)[1]
JAVA = JAVA.replace("do {", "while (!rest.isEmpty()) {").replace("} while (!rest.isEmpty());", "}")
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector(".ts-stage").dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
# The lines under the box hold its text, and wrap as it does.
IS_ALIGNED = """(area) => {
  const lines = area.previousSibling;
  const isSame = [...lines.children].map((line) => line.textContent).join("\\n") === area.value;
  area.style.height = 0;
  const height = area.scrollHeight - parseFloat(getComputedStyle(area).paddingTop);
  area.style.height = "";
  return isSame && Math.abs(height - lines.offsetHeight) < 2 && !area.scrollTop;
}"""


def drop(page, name, data):
    page.page.evaluate(DROP, [name, list(data)])


def paste(page, text):
    page.put_on_clipboard(text)
    page.keys.press("Control+v")


def upload(page, name, data):
    driving.give_file(page.page, "Wrong Answer? Drop your program here.", name, data)


@pytest.mark.parametrize(
    ("give", "right", "part", "slip", "language", "problem"),
    [
        (lambda page, text: drop(page, "台球.cpp", text.encode("gbk")),
         f"// 台球的解法\n{CPP}", "y[a] < y[b]", "y[a] > y[b]", "C++", "billiards"),
        (paste, PYTHON, "ux * vy == uy * vx", "ux * vy != uy * vx", "Python", "balloon"),
        (lambda page, text: upload(page, "Main.java", text.encode("utf-16")),
         JAVA, '"DOWN" : "UP"', '"UP" : "DOWN"', "Java", "billiards"),
    ],
    ids=["dropped-cpp", "pasted-python", "uploaded-java"],
)  # fmt: skip
def test_from_the_first_screen_to_the_line_the_fix_and_a_pass(
    visit, own_address, give, right, part, slip, language, problem
):
    page, wrong = (
        visit(own_address, {"width": 1366, "height": 640}, **OWN_TAB),
        right.replace(part, slip),
    )
    give(page, wrong)
    expect(page.editor).to_have_value(wrong)
    expect(page.button("Show the fix")).to_be_visible(**AFTER_A_BUILD)
    expect(page.verdict).to_contain_text("Wrong answer")
    assert f"/{problem}#case=" in page.page.url
    expect(page.page.get_by_role("combobox", name="Language")).to_have_value(language)
    expect(page.marked).to_contain_text(slip)
    expect(page.marked).to_be_in_viewport(ratio=1)
    expect(page.answer).to_have_text("Fails this case")
    page.press("Show the fix")
    expect(page.verdict.locator("[data-sign='-']")).to_contain_text(slip)
    expect(page.marked).to_be_in_viewport(ratio=1)
    page.button("Take the fix").dblclick()
    expect(page.verdict).to_contain_text("✓ Passed", **AFTER_A_BUILD)
    expect(page.marked).to_have_count(0)
    assert page.download("Download").decode() == page.editor.input_value() != wrong
    page.press("Undo: bring back the earlier text")
    expect(page.editor).to_have_value(wrong)
    expect(page.verdict.get_by_text("Edited since")).to_be_visible()


def test_an_impatient_student_loses_no_text_and_sees_no_stale_verdict(visit, own_address):
    page, broken = visit(own_address, **OWN_TAB), CPP.replace("groups = 0;", "groups = 0")
    drop(page, "mine.py", PYTHON.encode())
    page.page.wait_for_url("**/balloon#*", **AFTER_A_BUILD)
    page.go("Lessons")
    expect(page.page.locator(".ts-lesson")).to_be_visible()
    drop(page, "main.cpp", broken.encode())
    expect(page.page.get_by_label("The compiler says")).to_contain_text("expected", **AFTER_A_BUILD)
    expect(page.marked).to_contain_text("hits.clear()")

    stale, at = page.verdict.get_by_text("Edited since"), broken.index("groups = 0") + 10
    page.editor.evaluate("(area, at) => (area.focus(), area.setSelectionRange(at, at))", at)
    page.keys.press(";")
    assert stale.is_visible()  # before the server has heard of it
    page.keys.press("Control+z")
    expect(stale).to_be_hidden()
    page.keys.press(";")
    page.keys.press("Control+Enter")
    page.button("Run").dblclick()
    page.mode("Explain")
    driving.choose(page.page, "My code")
    expect(page.verdict).to_contain_text("✓ Passed", **AFTER_A_BUILD)

    page.editor.press("Control+End")
    page.type("//")
    page.go("Balloon")
    expect(page.button("Go to Easy billiards, which it was run for")).to_be_visible()
    expect(page.editor).to_have_value(f"{CPP}//")
    page.page.go_back()
    expect(page.page.get_by_role("textbox", name="Shots")).to_have_count(0)
    page.settle()
    page.editor.press("Control+End")
    page.type("!")
    page.reload()
    expect(page.verdict).to_contain_text("Ready to run")
    expect(page.editor).to_have_value(f"{CPP}//!")
    page.editor.press("Control+z")
    expect(page.editor).to_have_value(PYTHON)
    assert "import" not in page.page.evaluate("JSON.stringify([history.state, location.href])")


def test_the_editor_stays_right_while_typing(visit):
    page = visit("billiards", {"width": 390, "height": 844})
    long_line = f"\tint {'very_long_name_' * 30} = {'1 + ' * 60}1; // {'中文注释，' * 30}😀 x"
    text = "\n".join(
        [long_line, *(f'\tputs("{number}");' for number in range(998)), "int main() {"]
    )
    driving.choose(page.page, "My code")
    page.editor.focus()
    paste(page, text)
    paste(page, "}")
    page.keys.press("ArrowLeft")
    page.type("\n\ta\nb")
    page.keys.press("Shift+Tab")
    keyboard = page.page.context.new_cdp_session(page.page)
    keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    until(lambda: "bni" in page.page.evaluate("sessionStorage['trickshot-keptCode']"))
    keyboard.send("Input.insertText", {"text": "你"})
    page.type(" 42")
    expect(page.editor).to_have_value(f"{text}\n\ta\nb你 42}}")
    last = page.page.locator(".ts-lines > div").last
    expect(last.locator("[data-colour=n]")).to_have_text("42")
    expect(last).to_be_in_viewport()
    assert page.editor.evaluate(IS_ALIGNED)
    for _key in range(30):
        if page.editor.input_value() != f"{text}}}":
            page.keys.press("Control+z")
    expect(page.editor).to_have_value(f"{text}}}")
    assert page.editor.evaluate(IS_ALIGNED)
    page.keys.press("Escape")
    page.keys.press("Tab")
    expect(page.editor).not_to_be_focused()
    assert page.page.evaluate("document.documentElement.scrollWidth") == 390


def test_debug_follows_its_file_and_runs_a_dragged_case(visit, start, tmp_path):
    (source := tmp_path / "main.cpp").write_text(LEAKING)
    with start("debug", "billiards", source) as (_server, (address,)):
        page = visit(address)
        expect(page.verdict).to_contain_text("alone", **AFTER_A_BUILD)
        page.verdict.get_by_role("button", name="twin").first.click()
        expect(page.answer).to_have_text("Passes this case", **AFTER_A_BUILD)
        expect(page.sidebar).to_be_hidden()
        page.press("Edit the input")
        x, y = map(int, page.cells[0])
        page.drag([x, y], [x - 1, y - 1])
        assert page.cells[0] == [str(x - 1), str(y - 1)]
        page.type_cell(len(page.cells), 0, "77\t99")
        groups = page.page.get_by_label("A right answer").locator("span").first
        expect(groups).not_to_have_text("1")
        yours = page.page.get_by_label("Your output").locator("span").first
        expect(yours).to_have_text(groups.inner_text(), **AFTER_A_BUILD)

        source.write_text(CPP.replace("linked[2005]", "linked[1000]"))
        expect(page.marked.filter(has_text="linked[a]")).to_have_count(1, **AFTER_A_BUILD)
        source.write_text(CPP)
        expect(page.verdict).to_contain_text("✓ Passed", **AFTER_A_BUILD)
        source.write_text("")
        expect(page.verdict).to_contain_text("empty")
