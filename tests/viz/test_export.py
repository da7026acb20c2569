import io
import json

import numpy as np
import pytest
from PIL import Image, ImageColor

from examples import EXAMPLES
from solvers import BALLOON, BILLIARDS, PROBLEMS, BalloonCase, BilliardsCase, Budget
from viz.export import FORMATS, pictures
from viz.scenes import SCENERY
from viz.scenes.scenery import PALETTE


def render(problem, case, form, progress=lambda _: None, **changes):
    scenery = SCENERY[problem.name]
    story = scenery.story(case, Budget())._replace(**changes)
    return FORMATS[form].render(scenery, case, story, progress)


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_example_has_a_timeline_and_a_picture_in_colour(name):
    for example in EXAMPLES[name]:
        (case, *_), scenery = PROBLEMS[name].parse(example.read()), SCENERY[name]
        json.dumps(scenery.timeline(case, scenery.story(case, Budget())), allow_nan=False)
        pixels = np.asarray(Image.open(io.BytesIO(render(PROBLEMS[name], case, "png"))), int)
        assert (abs(pixels - ImageColor.getrgb(PALETTE[0])).max(axis=2) < 30).sum() > 200


@pytest.mark.parametrize(
    ("problem", "case"),
    [
        (BILLIARDS, BilliardsCase([])),
        (BILLIARDS, BilliardsCase([(-(10**9), 10**9)])),
        (BILLIARDS, BilliardsCase([(0, 0), (0, 10**9), (0, 1)])),
        (BALLOON, BalloonCase([], np.zeros((0, 2), int))),
        (BALLOON, BalloonCase([(1, 1, 1)], [[3]])),
        (BALLOON, BALLOON.generate("nearmiss", n=2000, t=3)[0]),
    ],
)
def test_edge_cases_export(problem, case):
    assert Image.open(io.BytesIO(render(problem, case, "gif"))).size == (800, 450)
    assert Image.open(io.BytesIO(render(problem, case, "png"))).size == (1600, 900)


def test_a_long_solution_is_sampled_with_progress():
    heard = []
    case = BILLIARDS.generate("grid", n=5000)[0]
    gif = Image.open(io.BytesIO(render(BILLIARDS, case, "gif", heard.append)))
    assert 30 < gif.n_frames <= pictures.MOST_FRAMES
    assert len(heard) > 5
    assert heard == sorted(heard)


def test_words_stay_text_in_html():
    page = render(BILLIARDS, BilliardsCase([]), "html", headline="</title></script><b>")
    assert b"<b>" not in page
