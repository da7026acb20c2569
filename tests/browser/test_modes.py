"""Games, puzzles, lessons, searches, and the page on small screens."""

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from examples import PUZZLES
from solvers import BALLOON, BILLIARDS, PROBLEMS
from solvers.billiards.model import DIRECTIONS
from viz.export import links
from viz.views import VIEWS

from strategies import SAMPLES
from waiting import until

HARD = BALLOON.format(BALLOON.generate("lattice", n=216, t=40))


def link_to(cases, mode="watch"):
    return f"billiards#case={links.encode(BILLIARDS, links.Shared(cases, mode=mode))}"


def make(page, move):
    """One move, with the mouse."""
    made = int(page.player.get_attribute("data-steps"))
    if len(move) == 3:
        page.click_place(*move[:2])
        page.press(f"Hit {DIRECTIONS[move[2]]}")
    else:
        for balloon in dict.fromkeys(move):
            page.press(f"Balloon {balloon + 1}")
        page.page.get_by_role("button", name="Fire").click()
    page.at_step(made + 1, made + 1)


def solve_puzzle(visit, name, puzzle):
    page, problem = visit(name, reduced_motion="reduce"), PROBLEMS[name]
    page.select("Example", puzzle.name)
    expect(page.answer).to_have_text("Your move")
    solution = problem.solve(problem.parse(puzzle.read())[0])
    assert str(solution.best) not in page.detail.inner_text()
    for move in solution.moves.tolist():
        make(page, move)
    expect(page.answer).to_contain_text("Solved")
    expect(page.notices).to_contain_text(puzzle.idea)
    return page


@pytest.mark.parametrize("name", PUZZLES)
def test_the_last_puzzle_ends_with_no_next_one(visit, name):
    page = solve_puzzle(visit, name, PUZZLES[name][-1])
    expect(page.button("Next puzzle")).to_have_count(0)


@pytest.mark.parametrize("name", PUZZLES)
def test_a_solved_puzzle_is_remembered_and_shared_unsolved(visit, name):
    puzzle = PUZZLES[name][0]
    page = solve_puzzle(visit, name, puzzle)
    expect(page.button("Next puzzle")).to_be_visible()
    friend = visit(page.page.url)
    expect(friend.answer).to_have_text("Your move")
    friend.at_step(0, 0)
    later = page.page.context.new_page()
    later.goto(page.page.url.split("#")[0])
    expect(later.get_by_role("option", name=f"{puzzle.title} ✓")).to_be_attached()


def test_a_hint_after_rewinding_keeps_the_later_moves(visit):
    page = visit("billiards", reduced_motion="reduce")
    page.paste("0 0\n2 0\n4 0\n6 0\n")
    page.mode("Play by hand")
    assert "transparent" in page.row(0).get_attribute("style")
    make(page, [6, 0, 0])
    make(page, [4, 0, 0])
    visit(page.page.url).at_step(2, 2)
    page.press("First")
    page.press("Hint")
    expect(page.detail).to_contain_text("Hint: (6, 0) LEFT")
    page.at_step(0, 2)
    page.press("Last")
    expect(page.detail).not_to_contain_text("Hint")
    assert "transparent" not in page.row(0).get_attribute("style")


@pytest.mark.parametrize("way", ["upload", "example", "generate", "seed", "case"])
def test_the_keys_play_straight_after_a_case_is_opened(visit, way):
    page = visit("billiards", reduced_motion="reduce")
    if way == "upload":
        driving.choose(page.page, "Upload")
        page.page.get_by_label("Choose a file").focus()
        driving.give_file(page.page, "Choose a file", "case.in", b"2\n0 0\n1 0\n")
    elif way == "example":
        page.page.get_by_role("combobox", name="Example").focus()
        page.select("Example", "chain")
    elif way == "generate":
        driving.choose(page.page, "Generate")
        page.press("Generate case")
    elif way == "seed":
        driving.choose(page.page, "Generate")
        page.page.get_by_role("textbox", name="Seed").fill("7")
        page.keys.press("Enter")
    else:
        page.open_sample("billiards")
        page.press("Next case")
    page.settle()
    name = page.name.inner_text()
    page.keys.press("ArrowRight")
    expect(page.player).to_have_attribute("data-step", "1")
    page.keys.press("ArrowLeft")
    page.keys.press("Space")
    expect(page.player).not_to_have_attribute("data-step", "0")
    page.settle()
    assert page.name.inner_text() == name


def test_leaving_a_field_sends_it_and_leaves_the_keys_where_they_went(visit):
    page = visit("billiards")
    driving.choose(page.page, "Generate")
    page.page.get_by_role("textbox", name="Seed").fill("7")
    page.keys.press("Tab")
    expect(page.name).to_contain_text("seed 7")
    expect(page.button("Seed: lower")).to_be_focused()


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if child.status() != psutil.STATUS_ZOMBIE]


def test_a_search_ends_with_its_case_or_tab_and_its_death_is_told(visit, server):
    until(lambda: not workers(server))
    page = visit("balloon")
    page.mode("Explain")
    page.upload(HARD)
    expect(page.notices).to_contain_text("Searching")
    until(lambda: workers(server))[0].kill()
    expect(page.notices).to_contain_text("The search ended without a result")
    page.notices.get_by_role("button", name="search for").click()
    until(lambda: workers(server))
    page.open_sample("balloon")
    expect(page.notices).to_be_hidden()
    until(lambda: not workers(server))
    page.upload(HARD)
    page.notices.get_by_role("button", name="search for").click()
    expect(page.notices).to_contain_text("of 30 s")
    page.page.close()
    until(lambda: not workers(server), seconds=15)


@pytest.mark.parametrize("width", [390, 1024])
@pytest.mark.parametrize("cases", [6, 120])
def test_the_case_picker_is_whole(visit, width, cases):
    link = link_to(BILLIARDS.generate("row", cases, n=2))
    page = visit(link, viewport={"width": width, "height": 700})
    page.settle()
    expect(page.page.locator(".ts-picker")).to_be_visible()
    for control in page.page.locator(".ts-picker :is(select, input, button)").all():
        expect(control).to_be_in_viewport(ratio=1)
    if cases > 50:
        page.page.get_by_role("textbox", name="Case number").fill("120")
        page.keys.press("Enter")
    else:
        page.press("Previous case")
    assert page.shared.current == cases - 1


def test_on_a_phone_an_error_shows_inside_the_sidebar(visit):
    page = visit("billiards", viewport={"width": 390, "height": 700}, has_touch=True)
    if page.page.get_by_test_id("stExpandSidebarButton").count():
        page.page.get_by_test_id("stExpandSidebarButton").click()
    driving.choose(page.page, "Paste")
    page.settle()
    table = page.page.get_by_role("grid")
    place = table.bounding_box()["y"]
    page.paste("1 2\n3 x")
    alert = page.sidebar.get_by_role("alert")
    expect(alert).to_contain_text("line 2")
    expect(alert).to_be_in_viewport(ratio=1)
    assert table.bounding_box()["y"] == place
    alert.click(trial=True)  # nothing covers it


def test_on_a_phone_a_puzzles_link_shows_its_task_and_lessons_closes_the_sidebar(visit):
    wide, puzzle = visit("billiards"), PUZZLES["billiards"][1]
    wide.select("Example", puzzle.name)
    wide.settle()
    page = visit(wide.page.url, viewport={"width": 390, "height": 700}, has_touch=True)
    expect(page.notices.get_by_text(f"{puzzle.title}. {puzzle.lesson}")).to_be_in_viewport()
    page.page.get_by_test_id("stExpandSidebarButton").click()
    page.go("Lessons")
    page.page.get_by_role("radio", name="Balloon").click(timeout=10_000)  # nothing covers it
    expect(page.page.get_by_text(VIEWS["balloon"].lesson["title"])).to_be_visible()


@pytest.mark.parametrize("widths", [[390], [770, 820, 950, 1024]])
def test_every_control_above_the_scene_is_on_screen(visit, widths):
    link = link_to(BILLIARDS.parse(SAMPLES["billiards"]), "explain")
    page = visit(link, viewport={"width": widths[0], "height": 700})
    expect(page.button("Solutions")).to_be_visible()
    for width in widths:
        page.page.set_viewport_size({"width": width, "height": 700})
        for control in page.page.locator(".ts-bar :is(select, button):visible").all():
            expect(control).to_be_in_viewport(ratio=1)
            control.click(trial=True)  # nothing covers it


@pytest.mark.parametrize("name", VIEWS)
def test_the_projector_view_enlarges_the_scene_and_its_words(visit, name):
    page = visit(name, viewport={"width": 1024, "height": 768})
    page.mode("Explain")
    stage = page.page.get_by_test_id("stage")
    heading = page.answer.bounding_box()["height"]
    page.keys.press("p")
    expect(page.sidebar).to_be_hidden()
    until(lambda: stage.bounding_box()["width"] > 0.55 * 1024)
    assert page.answer.bounding_box()["height"] > 1.2 * heading
    expect(page.button("Play")).to_be_in_viewport(ratio=1)
    page.press("Projector view (P)")
    expect(page.sidebar).to_be_visible()


@pytest.mark.parametrize("name", VIEWS)
def test_each_lesson_has_an_address_fits_a_screen_and_can_be_saved(visit, name):
    lesson = VIEWS[name].lesson
    page = visit(f"lessons#{lesson['slug']}")
    expect(page.page.get_by_text(lesson["title"])).to_be_visible()
    for side in ("faulty", "mended"):
        line = lesson[side]["source"][lesson[side]["marked"][0]].strip()
        expect(page.page.get_by_text(line).first).to_be_in_viewport(ratio=0.9)
    page.press("Share")
    saved = []
    page.page.on("download", lambda file: saved.append(file.suggested_filename))
    for form in ("GIF", "PNG", "HTML"):
        page.press(f"Save as {form}")
    until(lambda: page.settle() or len(saved) == 3)
    assert saved == [f"{lesson['slug']}.{form}" for form in ("gif", "png", "html")]


def test_rules_are_a_whole_statement_and_explain_offers_solutions(visit):
    page = visit("billiards")
    page.press("Rules")
    for heading in ("Input", "Output", "Sample"):
        expect(page.page.get_by_role("heading", name=heading).first).to_be_visible()
    page.mode("Explain")
    page.press("Solutions")
    page.press("Copy billiards.cpp")
    assert "int main" in page.clipboard()
