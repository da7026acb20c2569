import pytest
from playwright.sync_api import expect

from examples import EXAMPLES
from solvers import BALLOON, BILLIARDS

from strategies import SAMPLES

DRAWN_SHOTS = """plot => plot.data.filter(t => t.scene === "scene" && t.name)
  .map(t => t.line.color)"""
EYE = "plot => plot._fullLayout.scene._scene.getCamera().eye"


def test_the_balloon_sample_plays_to_the_end_in_two_colours(visit):
    user = visit("balloon")
    user.open_sample("balloon")
    user.press("Play")
    user.at_step(2, 2)
    expect(user.page.get_by_test_id("score")).to_have_text("Score 6")
    user.page.wait_for_function(
        f"new Set(({DRAWN_SHOTS})(document.querySelector('.ts-plot'))).size === 2"
    )
    expect(user.page.locator(".ts-earned")).to_have_count(6)


def test_both_billiards_cases_play_to_the_end(visit):
    user = visit("")
    user.open_sample("billiards")
    user.press("Play")
    user.at_step(3, 3)
    user.select("Case", "Case 2: 1 ball left")
    user.at_step(0, 8)
    user.page.get_by_label("Speed").select_option("4")
    user.press("Play")
    user.at_step(8, 8)
    expect(user.caption).to_contain_text("1 ball left")


def test_keys_scrubber_and_list_move_the_playhead(visit):
    user = visit("billiards")
    for key, step in [("End", 21), ("ArrowLeft", 20), ("Home", 0), ("ArrowRight", 1)]:
        user.page.keyboard.press(key)
        user.at_step(step, 21)
    user.page.locator(".ts-row").nth(6).click()
    user.at_step(7, 21)
    user.page.get_by_label("Position").fill("19")
    expect(user.page.locator(".ts-row[aria-current] .ts-number")).to_have_text("19")
    user.page.keyboard.press("Space")
    user.at_step(21, 21)


@pytest.mark.parametrize("problem", EXAMPLES)
def test_every_example_opens_without_scrolling(visit, problem):
    user = visit(problem)
    for example in EXAMPLES[problem][::-1]:
        user.select("Example", example.title)
        expect(user.page.get_by_text(example.lesson)).to_be_visible()
        expect(user.page.get_by_label("Position")).to_be_in_viewport(ratio=1)


def test_an_impossible_case_is_explained(visit):
    user = visit("balloon")
    user.select("Example", "Impossible")
    expect(user.detail).to_have_text(
        "It would take 4 shots. 3 shots can pop at most 6 of the 8 balloons."
    )
    user.press("Last")
    expect(user.caption).to_contain_text("Left: balloons")


def test_the_camera_survives_playback_and_edits(visit):
    user = visit("balloon")
    plot = user.page.locator(".ts-plot[data-drawn]")
    start = plot.evaluate(EYE)
    user.press("Play")
    user.page.mouse.move(600, 400)
    user.page.mouse.down()
    user.page.mouse.move(720, 430, steps=8)
    user.page.mouse.up()
    user.at_step(3, 3)
    turned = plot.evaluate(EYE)
    assert turned != pytest.approx(start, abs=0.1)
    user.type_cell(0, 4, 0, columns=6)
    expect(user.answer).to_have_text("Best score 68")
    user.page.wait_for_timeout(400)
    assert plot.evaluate(EYE) == pytest.approx(turned, abs=0.01)


def test_generators_follow_their_controls(visit):
    user = visit("billiards")
    user.page.get_by_role("radio", name="Generate").click()
    user.select("Family", "One row")
    expect(user.detail).to_have_text("30 balls in 1 group, 29 hits")
    user.page.get_by_role("slider", name="Points (n)").press("ArrowRight")
    expect(user.detail).to_have_text("31 balls in 1 group, 30 hits")


def test_bad_input_keeps_the_last_good_case_and_stays_text(visit):
    user = visit("billiards")
    user.upload(b"2\n0 0\n1 <img/src=x>**b**\n", name="**<b>x<b>** www.a.example.in")
    expect(user.alert).to_contain_text(
        "**<b>x<b>** www.a.example.in: line 3, case 1: '<img/src=x>**b**'"
    )
    expect(user.alert.locator("*")).to_have_count(0)
    expect(user.answer).to_have_text("4 balls left")


def test_a_file_for_the_other_problem_is_offered_there(visit):
    user = visit("billiards")
    user.upload(SAMPLES["balloon"])
    user.press("Open it in Balloon")
    expect(user.answer).to_have_text("Best score 6")


def test_2000_balls_cost_under_100_kb(visit):
    user = visit("billiards")
    sizes = []
    user.page.on(
        "websocket", lambda ws: ws.on("framereceived", lambda data: sizes.append(len(data)))
    )
    user.page.reload()
    case = BILLIARDS.generate("staircase", n=2000)[0]
    user.upload(BILLIARDS.format([BILLIARDS.from_table(case.points * 99_991, case)]))
    user.at_step(0, 1999)
    assert 10_000 < max(sizes) < 100_000
    assert user.page.locator(".ts-row").count() < 40


def test_a_hard_case_is_honest_and_an_edit_cancels_it(visit):
    user = visit("balloon")
    user.upload(BALLOON.format(BALLOON.generate("lattice", n=216, t=40)))
    expect(user.page.get_by_text("Searching, ")).to_contain_text("at most")
    expect(user.answer).to_have_text("Not proved", timeout=40_000)
    expect(user.detail).to_contain_text("no plan can score more than")
    user.page.get_by_role("button", name="search for 30 s").click()
    expect(user.page.get_by_text("of 30 s")).to_be_visible()
    user.press("Undo")
    expect(user.answer).to_have_text("Best score 77")
    expect(user.page.get_by_text("Searching, ")).to_have_count(0)


def test_lessons_show_wrong_beside_right(visit):
    user = visit("lessons")
    expect(user.answer).to_have_text(["Wrong: 3", "Right: -1"])
    user.page.get_by_role("radio", name="one pass").click()
    expect(user.answer).to_have_text(["Wrong: 2 balls left", "Right: 1 ball left"])


@pytest.mark.parametrize("problem", EXAMPLES)
def test_every_control_of_the_player_has_a_name_and_takes_focus(visit, problem):
    user = visit(problem)
    for mode in ("Edit", "Explain", "Play by hand", "Check", "Watch"):
        user.mode(mode)
        controls = user.player.locator("button, input, select, canvas[role]").evaluate_all(
            "all => all.map(c => [c.ariaLabel || (c.labels?.[0] ?? c).textContent, c.tabIndex])"
        )
        assert len(controls) > 10
        assert all(name and tab_index >= 0 for name, tab_index in controls)
