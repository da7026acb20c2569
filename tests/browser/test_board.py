"""Gestures on the billiards table."""

import numpy as np
import pytest
from playwright.sync_api import expect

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
    return show(BOARD, case, story, "play", by_hand=True, veiled=True, **settings)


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


def test_an_arrow_over_the_next_ball_makes_the_hit(mounted):
    stub = mounted(game(BilliardsCase([(x, 0) for x in range(24)])))
    stub.mouse.click(*stub.pixel_of(5))
    stub.mouse.click(*stub.pixel_of(6))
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
