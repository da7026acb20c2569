"""From a source file, or from copy and paste alone, to the cause."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from solvers import BILLIARDS

from strategies import ROOT

AFTER_A_BUILD = {"timeout": 120_000}
WRONG = (ROOT / "examples/programs/main.cpp").read_text()
FIXED = WRONG.replace("seen[a] = false;", "seen[a] = false, linked[a].clear();")


def test_debug_shows_the_cause_follows_edits_and_sees_the_fix(visit, ports, tmp_path):
    source = tmp_path / "main.cpp"
    source.write_text(WRONG)
    command = [*driving.TRICKSHOT, "debug"]
    with driving.app("billiards", source, port=next(ports), command=command) as server:
        page = visit(server.url)
        expect(page.findings).to_contain_text("in main.cpp", **AFTER_A_BUILD)
        expect(page.findings).to_contain_text("alone")
        expect(page.findings).to_contain_text("Yours: ✗")
        expect(page.name).to_contain_text("Smallest failure")
        page.findings.get_by_role("button", name="twin").first.click()
        expect(page.findings).to_contain_text("Yours: ✓")
        x, y = map(int, page.cells[0])
        page.drag([x, y], [x + 1, y])
        assert page.cells[0] == [str(x + 1), str(y)]
        page.type_cell(len(page.cells), 0, "77\t99")
        expect(page.findings.locator("pre").first).to_have_text(
            BILLIARDS.format_answers([BILLIARDS.solve(c) for c in page.shared.cases]).decode()
        )

        source.write_text(FIXED.replace("x[2005], y[2005]", "x[2005], y[2005]; int oops = "))
        expect(page.findings).to_contain_text("Compile error", **AFTER_A_BUILD)
        source.write_text(FIXED.replace("linked[2005]", "linked[1000]"))
        expect(page.findings.locator("mark")).to_contain_text("linked[a]", **AFTER_A_BUILD)
        source.write_text(FIXED)
        expect(page.findings).to_contain_text("No failure in main.cpp", **AFTER_A_BUILD)


def two_components(text):
    program = [sys.executable, ROOT / "examples/programs/wrong_balloon.py"]
    return subprocess.run(program, input=text, capture_output=True, text=True, check=True).stdout


def one_pass(text):
    """Each label's balls are cleared as if they were a group."""
    output = ""
    for case in BILLIARDS.parse(text.encode()):
        balls = case.points.tolist()
        labels = [len(balls)] * len(balls)
        for i, (x, y) in enumerate(balls):
            labels[i] = min(labels[i], i)
            for j, other in enumerate(balls):
                if x == other[0] or y == other[1]:
                    labels[i] = labels[j] = min(labels[i], labels[j])
        output += f"{len(set(labels))}\n"
        for label in set(labels):
            part = case.only([ball for ball, its in enumerate(labels) if its == label])
            output += BILLIARDS.format_answers([BILLIARDS.solve(part)]).decode().split("\n", 1)[1]
    return output


@pytest.mark.parametrize(
    ("name", "program", "mistake"),
    [("balloon", two_components, "only two components"), ("billiards", one_pass, "single pass")],
)
def test_find_my_bug_names_the_published_mistakes_in_three_rounds(visit, name, program, mistake):
    page = visit(name)
    page.mode("Check")
    driving.choose(page.page, "Find my bug")
    box = page.page.get_by_role("textbox", name="What your program printed")
    box.fill(WRONG)
    page.press("Judge it")
    expect(page.notices).to_contain_text("source code")
    for round_number in (1, 2, 3):
        page.press(f"Copy input {round_number}")
        box.fill(program(page.clipboard()))
        page.button("Judge it").dblclick()
        page.reload()
        if mistake in page.findings.inner_text():
            break
    expect(page.findings).to_contain_text(mistake)
    expect(page.answer).to_have_text("Wrong answer")
    assert len(page.cells) <= 6


def test_pasted_output_is_kept_in_the_click_itself(visit):
    page = visit("billiards")
    page.mode("Check")
    driving.choose(page.page, "Find my bug")
    page.press("Copy input 1")
    page.page.get_by_role("textbox", name="What your program printed").fill(
        one_pass(page.clipboard())
    )
    page.page.evaluate("FileReader.prototype.readAsDataURL = null")  # a reload would cut it short
    page.button("Judge it").evaluate("(button) => { button.click(); location.reload(); }")
    expect(page.button("Copy input 2")).to_be_visible()
