"""The player, whatever the problem: mostly on the toy."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from examples import EXAMPLES
from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.i18n import translated
from viz.export import render
from viz.export.page import render_page
from viz.views import VIEWS
from viz.views.show import show
from viz.views.view import Story

import players
from players import BOARD, example, solved
from toy import VIEW as TOY
from toy.problem import SAMPLE, Shelf

opened, mounted = players.opened, players.mounted
OVERFLOW = """() => {
  const page = document.documentElement;
  return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
}"""
WORDS = """() => [
  player.element.textContent,
  ...[...document.querySelectorAll(".ts-holder *")]
    .flatMap((part) => [part.ariaLabel, part.title, part.dataset.empty]),
].join(" ")"""
REBUILD_IN_ENGLISH = """async (show) => {
  (await import("trickshot/i18n.js")).setCatalogue({});
  const { scene } = player.show;
  window.player = new player.constructor(document.querySelector(".ts-holder"));
  await player.update({ ...show, scene });
}"""


def coins(mode="watch", **settings):
    return solved(SAMPLE, mode, TOY, **settings)


def test_one_button_plays_and_pauses_and_only_rests_are_reported(mounted):
    shown = coins(revision="slow")
    shown["timeline"]["secondsPerStep"] = 3600
    stub = mounted(shown, TOY)
    stub.button("Play").click()
    expect(stub.button("Play")).to_have_count(0)
    stub.button("Pause").click()
    expect(stub.button("Pause")).to_have_count(0)
    stub.update(coins())
    stub.button("Play").click()
    expect(stub.caption).to_have_text("Take coin 4.")
    expect(stub.button("Play")).to_be_visible()
    assert stub.heard("steps") == [3]


def test_the_transport_suits_the_length(mounted):
    stub = mounted(solved(example("loners")))
    expect(stub.page.get_by_role("group", name="Transport")).to_be_hidden()
    fastest = stub.page.get_by_label("Speed").locator("option").last
    stub.update(solved(example("groups")))
    expect(fastest).to_have_text("2×")
    stub.update(solved(BILLIARDS.generate("grid", n=2000)[0]))
    expect(fastest).to_have_text("256×")


def test_keys_work_after_choosing_a_mode_or_clicking_the_list(mounted):
    stub = mounted(coins(), TOY, reduced_motion="reduce")
    stub.run("document.body.appendChild(document.createElement('button')).focus()")
    stub.update(coins("explain"))
    stub.page.keyboard.press("End")
    stub.at_step(3)
    stub.page.locator(".ts-row").first.click()
    stub.at_step(1)
    stub.page.keyboard.press("ArrowRight")
    stub.at_step(2)
    stub.page.keyboard.press(" ")
    stub.at_step(3)


def test_a_new_case_starts_its_list_at_the_top_but_an_edit_does_not(mounted):
    first, second = BILLIARDS.generate("grid", cases=2, n=300)
    stub = mounted(solved(first))
    moves = stub.page.get_by_role("group", name="Moves")
    moves.evaluate("(list) => (list.scrollTop = 2000)")
    stub.update(solved(second, revision="edited"))
    assert moves.evaluate("(list) => list.scrollTop") == 2000
    stub.update(solved(second, subject="another"))
    assert moves.evaluate("(list) => list.scrollTop") == 0


def test_only_a_new_timeline_obeys_the_playhead(mounted):
    stub = mounted(coins(playhead=[2, 2]), TOY)
    stub.at_step(2)
    stub.update(coins(playhead=[0, 0]))
    stub.at_step(2)
    stub.update(coins(playhead=[0, 1], revision="next"))
    stub.at_step(1)


@pytest.mark.parametrize("revision", [None, "unveiled"])
def test_a_hint_after_rewinding_keeps_the_later_moves(mounted, revision):
    stub = mounted(coins("play", by_hand=True), TOY)
    stub.seek(1)
    stub.button("Hint").click()
    assert stub.heard() == [{"type": "hint", "after": 1}]
    stub.update(coins("play", by_hand=True, hint={"move": [2], "after": 1}, revision=revision))
    stub.at_step(1)
    assert stub.run("player.hint") == [2]
    stub.button("Last").click()
    stub.at_step(3)
    assert stub.run("player.hint") is None
    stub.button("Undo move").click()
    assert stub.heard() == [{"type": "take back", "after": None}]


def test_each_step_may_have_its_own_heading(mounted):
    told = [("Root", "good"), ("Branch", "good"), ("Leaf", "bad")]
    words = [{"headline": headline, "detail": "", "tone": tone} for headline, tone in told]
    story = Story(np.array([[0], [2]]), "Whole", step_words=tuple(enumerate(words)))
    stub = mounted(show(TOY, SAMPLE, story, "explain", by_hand=True), TOY)
    for headline, tone in reversed(told):
        expect(stub.answer).to_have_text(headline)
        expect(stub.player).to_have_attribute("data-tone", tone)
        stub.button("Step back").click()


def test_a_click_shows_at_once_and_python_has_the_last_word(mounted):
    stub = mounted(coins(), TOY)
    for name in ("Coin 1", "Coin 3"):
        stub.stage.get_by_text(name).click()
    assert stub.heard() == [{"type": "select", "point": point} for point in (0, 2)]
    for confirmed, expected in [([], [2]), ([0], [2]), ([2], [2]), ([3], [3]), ([], [])]:
        stub.update(coins(selected=confirmed))
        assert stub.run("player.selected") == expected


def test_focus_takes_the_keys_from_another_control(mounted):
    stub = mounted(coins(), TOY)
    stub.run("document.body.appendChild(document.createElement('select')).focus()")
    stub.run("player.focus()")
    stub.page.keyboard.press("End")
    stub.at_step(3)


def test_the_last_few_subjects_keep_their_cameras(mounted):
    case, cameras = example("groups"), {}
    stub = mounted(solved(case))
    for subject in ["", *"abcdefghij"]:
        stub.update(solved(case, subject=subject))
        assert stub.run("player.scene.camera") is None
        stub.button("Zoom in").click()
        cameras[subject] = stub.run("player.scene.camera")
    for subject, camera in [("i", cameras["i"]), ("a", None), ("", None), ("j", cameras["j"])]:
        stub.update(solved(case, subject=subject))
        assert stub.run("player.scene.camera") == camera


def test_a_browser_without_storage_still_changes_case(mounted):
    stub = mounted(solved(example("groups"), subject="first"))
    stub.run("void Object.defineProperty(window, 'sessionStorage', { get() { throw Error(); } })")
    stub.button("Zoom in").click()
    stub.update(solved(BilliardsCase([(0, 0), (0, 1)]), subject="second"))
    expect(stub.answer).to_have_text("Fewest balls left: 1")


def test_a_destroyed_player_leaves_nothing_behind(mounted):
    stub = mounted(coins(), TOY)
    stub.run("player.destroy()")
    stub.page.keyboard.press("End")
    expect(stub.player).to_have_count(0)
    assert stub.run("player.position") == 0


def test_colours_come_from_streamlit_when_it_is_there(mounted):
    stub = mounted(coins(), TOY)
    stub.run("document.body.style.setProperty('--st-text-color', 'rgb(1, 2, 3)')")
    expect(stub.answer).to_have_css("color", "rgb(1, 2, 3)")


@pytest.mark.parametrize("mode", ["watch", "explain"])
def test_an_export_fits_an_iframe_and_a_phone(opened, mode):
    html = render("html", BOARD, solved(example("groups"), mode))
    stub = opened(html, (800, 450))
    assert stub.run(OVERFLOW) == [0, 0]
    expect(stub.button("Play")).to_be_in_viewport(ratio=1)
    assert stub.stage.bounding_box()["height"] > 250
    stub.page.set_viewport_size({"width": 390, "height": 700})
    assert stub.run(OVERFLOW)[0] == 0
    expect(stub.button("Play")).to_be_in_viewport(ratio=1)


def test_in_a_narrow_player_the_board_gets_the_width_and_nothing_is_cut_off(mounted):
    stub = mounted(solved(example("groups")))
    cut_off = """() => [...document.querySelectorAll(".ts-layout > :not(.ts-stage), .ts-code")]
      .filter((part) => part.scrollWidth > part.clientWidth + 1
        || part.scrollHeight > part.clientHeight + 1)
      .map((part) => part.className)"""
    for width, height, share in [(390, "auto", 1), (650, "650px", 1), (765, "auto", 0.6)]:
        stub.page.set_viewport_size({"width": width, "height": 800})
        stub.run("(height) => document.body.style.setProperty('--ts-height', height)", height)
        for mode in ("watch", "edit", "explain", "play", "check"):
            stub.update(solved(example("groups"), mode, by_hand=mode == "play"))
            stage = stub.stage.bounding_box()
            assert stage["width"] >= share * (width - 20) and stage["height"] > 300
            assert stub.page.evaluate(cut_off) == []


@pytest.mark.parametrize("view", [*VIEWS.values(), TOY], ids=lambda view: view.problem.name)
def test_a_lesson_fits_one_screen(opened, view):
    stub = opened(render("html", view, None), (1366, 680))
    assert stub.run(OVERFLOW) == [0, 0]
    expect(stub.answer).to_have_text(
        [view.lesson[side]["show"]["headline"] for side in ("faulty", "mended")]
    )
    faulty, mended = (
        stub.page.get_by_test_id(side).locator("mark").first.bounding_box()
        for side in ("faulty", "mended")
    )
    assert faulty["x"] + faulty["width"] < mended["x"]


def test_one_page_holds_players_of_different_problems(opened):
    shows = [solved(BilliardsCase([(0, 0), (0, 1)])), solved(Shelf([(0, 7)]), view=TOY)]
    stub = opened(render_page("Two", shows, before="<p>Above</p>"))
    expect(stub.answer).to_have_text(["Fewest balls left: 1", "Best total 7"])
    expect(stub.page.get_by_text("Above")).to_be_visible()


@pytest.mark.parametrize("name", VIEWS)
def test_a_player_speaks_the_language_that_it_was_built_in(opened, name):
    view = VIEWS[name]
    case = view.problem.parse(EXAMPLES[name][1].read())[0]
    stub = opened(render("html", view, solved(case, view=view), locale="zh"))
    expect(stub.page.locator("html")).to_have_attribute("lang", "zh-CN")
    stub.player.evaluate("(element) => void (window.player = element.player)")
    for mode in ("edit", "explain", "play", "watch"):
        story = view.story(case, Budget())
        story = view.explain(case, view.problem.no_moves, story) if mode == "explain" else story
        shown = show(view, case, story, mode, subject="one", by_hand=mode == "play", selected=[0])
        stub.update(translated(shown, "zh"))
        for step in (0, 1, shown["timeline"]["steps"] // 2):
            stub.seek(step)
            words = set(re.findall(r"\b[A-Z]?[a-z]{2,}|[{}]", stub.run(WORDS)))
            assert words <= {"Shift", "Enter", "best", "shot", "left"}  # keys, and names in code

    assert stub.run("player.destroy(); document.querySelector('.ts-holder').innerHTML") == ""
    stub.run(REBUILD_IN_ENGLISH, shown)
    expect(stub.button("Play")).to_be_visible()
    assert not re.search("[\u4e00-\u9fff]", stub.run(WORDS))
