import io
import json

import numpy as np
import pytest
from PIL import Image, ImageColor

from examples import EXAMPLES
from solvers import BALLOON, BILLIARDS, PROBLEMS, BalloonCase, BilliardsCase, Budget
from viz.export import pictures, render
from viz.export.page import render_page
from viz.views import VIEWS
from viz.views.picture import Picture
from viz.views.show import show
from viz.views.timeline import PALETTE
from viz.views.verdicts import verdict_story

import toy
from toy.problem import SAMPLE

BOARD = VIEWS["billiards"]


def exported(view, case, form, mode="watch", progress=lambda _: None, **changes):
    story = view.story(case, Budget())._replace(**changes)
    return render(form, view, show(view, case, story, mode), progress=progress)


def image(data):
    return Image.open(io.BytesIO(data))


def count_of(colour, picture):
    return (
        (abs(np.asarray(picture.convert("RGB"), int) - ImageColor.getrgb(colour)) < 30).all(2).sum()
    )


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_example_has_a_timeline_and_a_picture_in_colour(name):
    for example in EXAMPLES[name]:
        (case, *_), view = PROBLEMS[name].parse(example.read()), VIEWS[name]
        json.dumps(show(view, case, view.story(case, Budget())), allow_nan=False)
        assert count_of(PALETTE[0], image(exported(view, case, "png"))) > 200


@pytest.mark.parametrize(
    ("name", "case", "mode"),
    [
        ("billiards", BilliardsCase([]), "explain"),
        ("billiards", BilliardsCase([(-(10**9), 10**9)]), "explain"),
        ("billiards", BilliardsCase([(0, 0), (0, 10**9), (0, 1)]), "watch"),
        ("balloon", BalloonCase([], np.zeros((0, 2), int)), "watch"),
        ("balloon", BalloonCase([(1, 1, 1)], [[3]]), "watch"),
        ("balloon", BALLOON.generate("nearmiss", n=2000, t=3)[0], "watch"),
    ],
)
def test_edge_cases_export(name, case, mode, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_FRAMES", 20)
    assert image(exported(VIEWS[name], case, "gif", mode)).size == (800, 450)
    assert image(exported(VIEWS[name], case, "png", mode)).size == (1600, 900)


def test_a_crowded_tables_last_ball_may_roll_out_of_the_picture():
    loners = [(3 * index, index) for index in range(2600)]
    case = BilliardsCase([*loners, (7800, 2600), (7802, 2600), (7802, 2601), (7801, 2601)])
    assert image(exported(BOARD, case, "gif")).n_frames > 4


def test_dots_outside_the_picture_are_left_out():
    picture, off = Picture.blank("#000000"), [(-9, 50), (50, -9), (800, 50), (50, 360), (9e9, 9e9)]
    picture.dots(np.array([(400, 100), *off], float), np.zeros(6, int), PALETTE, 2)
    assert count_of(PALETTE[0], picture.finished()) == 4


@pytest.mark.parametrize("hit", ["(0, 0) LEFT", "(2000000000, -2000000000) UP"])
def test_a_failing_output_exports_wherever_its_hit_is(hit):
    case = BilliardsCase([(0, 0), (1, 0)])
    (verdict,) = BILLIARDS.check([case], f"1\n{hit}\n".encode(), Budget())
    shown = show(BOARD, case, verdict_story(BOARD, case, verdict, None), "check")
    for form in ("gif", "png"):
        picture = image(render(form, BOARD, shown))
        stage = picture.crop((0, picture.height // 7, picture.width, picture.height))
        assert (count_of("#ff6b6b", stage) > 100) == hit.endswith("LEFT")


def test_a_long_solution_is_sampled_with_progress():
    heard = []
    gif = image(
        exported(BOARD, BILLIARDS.generate("grid", n=5000)[0], "gif", progress=heard.append)
    )
    assert 30 < gif.n_frames <= pictures.MOST_FRAMES
    assert len(heard) > 5
    assert heard == sorted(heard)


def test_a_third_problem_and_its_lesson_export():
    assert count_of(PALETTE[0], image(exported(toy.VIEW, SAMPLE, "png"))) > 200
    assert image(exported(toy.VIEW, SAMPLE, "gif")).n_frames == 4
    assert image(render("gif", toy.VIEW, None)).n_frames == 5


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_lessons_picture_has_both_sides(name):
    picture = image(render("png", VIEWS[name], None))
    assert picture.size == (1600, 1800)
    stages = [picture.crop((0, top + 110, 1600, top + 810)).tobytes() for top in (0, 900)]
    assert stages[0] != stages[1]


def test_words_stay_text_in_html():
    page = exported(BOARD, BilliardsCase([]), "html", headline="</title></script><b>")
    assert b"<b>" not in page


def test_a_page_without_players_has_no_script():
    page = render_page("Passed", [], before="<p>All right</p>")
    assert b"<p>All right</p>" in page
    assert b"<script" not in page
