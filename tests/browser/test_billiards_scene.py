"""Gestures on the billiards table."""

from functools import partial

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from solvers import BILLIARDS, BilliardsCase
from viz.views.show import show
from viz.views.view import Story

import players
from players import BOARD, example, solved

opened, mounted = players.opened, players.mounted
CORNER = BilliardsCase([(0, 0), (4, 0), (4, 4), (0, 6)])
LEFT, RIGHT, DOWN, UP = range(4)


def game(case, hits=(), **settings):
    story = Story(np.array(hits, int).reshape(-1, 3), "Your move")
    return show(BOARD, case, story, "play", by_hand=True, hide_answer=True, **settings)


def moves(stub):
    return [gesture["move"] for gesture in stub.heard() if gesture["type"] == "move"]


def test_a_double_click_on_the_felt_adds_one_ball(mounted):
    stub = mounted(solved(CORNER, "edit"))
    stub.mouse.dblclick(*stub.pixel_at(2, 2))
    assert stub.heard() == [{"type": "add", "at": [2, 2]}]


def test_a_ball_moves_only_when_it_is_dropped_on_the_table(mounted):
    stub = mounted(solved(CORNER, "edit"))
    stage = stub.stage.bounding_box()
    stub.drag(stub.pixel_of(2), (stage["x"] + stage["width"] + 40, stage["y"] + 100))
    assert stub.heard() == [{"type": "select", "point": 2}]
    before = stub.pixel_of(2)
    stub.drag(before, stub.pixel_at(2, 6))
    assert stub.heard() == [{"type": "place", "point": 2, "to": [2, 6]}]
    assert stub.pixel_of(2) == before  # until Python says so


def test_keys_select_nudge_keep_and_delete(mounted):
    stub = mounted(solved(CORNER))
    stub.update(solved(CORNER, "edit"))
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowUp", "Enter", "Delete", "Escape"):
        stub.page.keyboard.press(key)
    assert stub.heard() == [
        {"type": "select", "point": 0},
        {"type": "select", "point": 1},
        {"type": "nudge", "point": 1, "by": [0, 2]},
        {"type": "keep", "point": 1},
        {"type": "delete", "point": 1},
        {"type": "select", "point": None},
    ]


@pytest.mark.parametrize("n", [16, 24, 50])
def test_a_close_neighbour_is_selected_and_the_arrow_stops_short_of_it(mounted, n):
    stub = mounted(game(BilliardsCase([(x, 0) for x in range(n)])))
    for point in (5, 6, 5):
        stub.mouse.click(*stub.pixel_of(point))
    assert stub.heard() == [{"type": "select", "point": point} for point in (5, 6, 5)]
    stub.mouse.click(*stub.pixel_at(5.5, 0))
    assert moves(stub) == [[5, 0, RIGHT]]


def test_a_flick_is_measured_from_where_it_began(mounted):
    stub = mounted(game(CORNER))
    rim = stub.pixel_at(4, 0) + np.array([19, 0])
    stub.drag(rim, rim + np.array([0, -14]))
    assert stub.heard() == [{"type": "move", "move": [4, 0, UP], "after": None}]


def test_the_hints_arrow_can_be_clicked(mounted):
    stub = mounted(game(CORNER, hint={"move": [4, 4, DOWN], "after": 0}))
    stub.mouse.click(*stub.pixel_at(4, 4) + np.array([0, 40]))
    assert moves(stub) == [[4, 4, DOWN]]


def test_an_emptied_place_cannot_be_selected_or_hit(mounted):
    stub = mounted(game(CORNER, [(4, 4, DOWN)], selected=[1]))  # ball 2 has rolled off
    expect(stub.button("Hit LEFT")).to_be_disabled()
    stub.mouse.click(*stub.pixel_at(4, 4))
    assert stub.heard() == [{"type": "select", "point": None}]
    stub.mouse.click(*stub.pixel_at(4, 0))
    assert stub.heard() == [{"type": "select", "point": 2}]
    stub.button("Hit LEFT").click()
    assert moves(stub) == [[4, 0, LEFT]]


def test_taps_hit_and_two_fingers_zoom(mounted):
    stub = mounted(game(CORNER), has_touch=True, size=(390, 760))
    at = stub.pixel_at(0, 0)
    stub.page.touchscreen.tap(*at)
    stub.page.touchscreen.tap(at[0] + 40, at[1])
    expect(stub.button("Hit LEFT")).to_be_disabled()
    assert moves(stub) == [[0, 0, RIGHT]]
    width, (x, y) = stub.pixel_at(4, 0)[0] - at[0], stub.pixel_at(2, 3)
    touch = stub.page.context.new_cdp_session(stub.page)
    for phase, apart in [("Start", 20), ("Move", 30), ("Move", 40), ("End", None)]:
        fingers = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})
    stub.run("0")
    assert stub.pixel_at(4, 0)[0] - stub.pixel_at(0, 0)[0] == pytest.approx(2 * width, rel=0.05)
    assert not stub.heard()


def test_picking_follows_the_wheel_and_a_drag(mounted):
    stub = mounted(solved(example("groups")))
    before = stub.pixel_of(16)
    stub.mouse.move(*stub.pixel_at(6, 5))
    stub.mouse.wheel(0, -200)
    stub.page.wait_for_function("([x]) => player.pixelOf(16)[0] !== x", arg=before)
    stub.drag(stub.pixel_at(6, 5), stub.pixel_at(5, 4))
    stub.mouse.click(*stub.pixel_of(16))
    assert stub.heard() == [{"type": "select", "point": 16}]


def test_the_camera_outlasts_edits_but_not_the_case(mounted):
    stub = mounted(solved(CORNER, "edit"))
    fitted, edited = stub.pixel_at(0, 0), BilliardsCase([(0, 0), (5, 0), (4, 4), (0, 6)])
    stub.update(solved(edited, "edit"))
    assert stub.pixel_at(0, 0) == pytest.approx(fitted)
    stub.button("Zoom in").click()
    zoomed = stub.pixel_at(0, 0)
    stub.update(solved(BilliardsCase([*CORNER.points, (5000, 5000)]), "edit"))
    assert stub.pixel_at(0, 0) == pytest.approx(zoomed)
    stub.update(solved(CORNER, "edit", subject="another"))
    assert stub.pixel_at(0, 0) == pytest.approx(fitted)


def test_an_edit_out_of_sight_does_not_shift_evenly_spaced_balls(mounted):
    points = [(x**3, x % 7) for x in range(60)]
    stub = mounted(solved(BilliardsCase(points), selected=[40]))
    expect(stub.page.get_by_label("Even spacing")).to_be_checked()
    for _ in range(4):
        stub.button("Zoom in").click()
    before = stub.pixel_at(*points[40])
    stub.update(solved(BilliardsCase(points[:2] + points[5:])))
    assert stub.pixel_at(*points[40]) == pytest.approx(before)


def test_plus_zooms_on_the_selection(mounted):
    stub = mounted(solved(BILLIARDS.generate("grid", n=400)[0], selected=[7]))
    for _ in range(5):
        stub.button("Zoom in").click()
    box = stub.stage.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert stub.pixel_of(7) == pytest.approx(middle, abs=25)


def test_a_row_of_the_list_moves_the_camera_on_a_click_only(mounted):
    stub = mounted(solved(BILLIARDS.generate("grid", n=400)[0]))
    stub.run("() => player.scene.frame.camera.zoom(8)")
    before, row = stub.run("player.scene.camera"), stub.page.locator(".ts-row").first
    row.hover()
    assert stub.run("player.scene.camera") == before
    row.click()
    assert stub.run("player.scene.camera") != before


def test_a_projector_enlarges_the_table_and_clicks_still_land(mounted):
    stub = mounted(solved(CORNER, "edit"), size=(1024, 768))
    caption = stub.caption.bounding_box()["height"]
    stub.run("document.documentElement.dataset.projector = ''")
    assert stub.caption.bounding_box()["height"] > 1.3 * caption
    assert stub.stage.bounding_box()["width"] > 0.65 * 1024
    stub.mouse.click(*stub.pixel_at(2, 2))
    stub.mouse.click(*stub.pixel_at(4, 4) + np.array([28, 0]))
    assert stub.heard() == [{"type": "add", "at": [2, 2]}, {"type": "select", "point": 2}]


@pytest.mark.parametrize("mode", ["watch", "edit", "explain", "check"])
def test_a_point_is_lit_but_brought_into_view_only_on_request(mounted, mode):
    case = BILLIARDS.generate("grid", n=400)[0]
    stub = mounted(solved(case, mode))
    stub.run("() => player.scene.frame.camera.zoom(6)")
    box, lit = stub.stage.bounding_box(), stub.page.locator(".ts-row.ts-lit")
    far = np.argsort(case.points.sum(axis=1))[[0, -1]].tolist()
    for point, by_table in zip(far, (True, False), strict=True):
        before = stub.pixel_of(point)
        stub.run("(point) => player.point(point)", point if by_table else None)
        stub.update(solved(case, mode, selected=[] if by_table else [point]))
        assert stub.pixel_of(point) == before
        stub.run("(point) => player.reveal(point)", point)
        x, y = stub.pixel_of(point)
        assert 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]
        assert stub.screen()[round(y), round(x) + 26].min() > 200  # a white ring
        expect(lit).to_contain_text("({}, {})".format(*case.points[point]))
        expect(lit).to_be_in_viewport()


def test_pointing_in_the_scene_or_the_list_is_reported(mounted):
    stub = mounted(solved(CORNER))
    stub.mouse.move(*stub.pixel_of(3))
    stub.mouse.move(*stub.pixel_at(2, 2))
    stub.page.locator(".ts-row", has_text="(4, 4)").hover()
    stub.answer.hover()
    assert stub.heard("points") == [3, None, 2, None]


def test_every_line_of_the_pseudocode_lights(mounted):
    stub = mounted(solved(CORNER, "explain"))
    lit = set()
    for step in range(int(stub.player.get_attribute("data-steps")) + 1):
        stub.seek(step)
        lit.update(stub.page.locator(".ts-code [aria-current]").all_inner_texts())
    assert lit == set(stub.page.locator(".ts-code li").all_inner_texts())
    assert len(lit) > 5
    stub.seek(3)
    expect(stub.caption).to_have_text("Ball 1 is the root of a new tree: it finds 2, 4.")
    expect(stub.page.get_by_test_id("queue")).to_have_text("Queue: 2, 4")
    expect(stub.page.locator(".ts-row[aria-current]")).to_contain_text("Start at ball 1")


def test_on_the_page_only_the_user_moves_the_camera(visit):
    user = visit("billiards")
    user.upload(BILLIARDS.format(BILLIARDS.generate("grid", n=400)))
    for _ in range(4):
        user.press("Zoom in")

    def view():
        """Two places' pixels from the stage's bottom left, once a frame has been drawn."""
        user.settle()
        user.page.evaluate(players.DRAWN)
        box = user.page.get_by_test_id("stage").bounding_box()
        pixels = np.array([driving.pixel_of(user.page, *place) for place in ((0, 0), (9, 9))])
        return pixels - [box["x"], box["y"] + box["height"]]

    def edit():
        user.type("25\n")
        expect(user.name).to_contain_text("edited")

    def leave_and_go_back():
        over_table = user.cell(3, 0).bounding_box()
        user.go("Balloon")
        expect(user.answer).not_to_contain_text("balls")
        user.page.mouse.move(over_table["x"] + 5, over_table["y"] + 5)
        user.page.go_back()
        expect(user.answer).to_contain_text("balls")

    user.click_cell(2, 0)  # a click on a row may move it
    zoomed = view()
    assert zoomed[1, 0] - zoomed[0, 0] > 900
    actions = [
        lambda: [user.cell(row, 0).hover(force=True) for row in range(5)],
        lambda: user.page.locator(".ts-row").nth(3).hover(),
        edit,
        *(partial(user.mode, name) for name in ("Edit", "Explain", "Play by hand", "Watch")),
        user.reload,
        leave_and_go_back,
    ]
    for action in actions:
        action()
        assert view() == pytest.approx(zoomed, abs=1), action
    user.press("Fit")
    fitted = view()
    user.reload()
    assert view() == pytest.approx(fitted, abs=1)
