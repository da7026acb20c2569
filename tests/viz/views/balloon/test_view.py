import json
from itertools import combinations

import numpy as np
import pytest

from solvers import BalloonCase, InputError
from viz.views.balloon import lesson
from viz.views.balloon.pillow import painter
from viz.views.balloon.timeline.style import STYLE
from viz.views.picture import Picture
from viz.views.timeline import PALETTE, unpacked

import oracles
from balloon_cases import (
    CLUSTERS,
    OFFSET,
    ORDER,
    SAMPLE,
    VIEW,
    WEAVE,
    example,
    explained,
    fan,
    played,
    solved,
    watched,
)


def scattered(seed):
    """A few clumps, each of its own size, anywhere within the limits."""
    random = np.random.default_rng(seed)
    clumps = [
        random.integers(-9, 10, 3) * 10 ** random.integers(9)
        + random.integers(-2, 3, (random.integers(1, 4), 3)) * 10 ** random.integers(4)
        for _ in range(random.integers(1, 5))
    ]
    points = np.unique(np.vstack(clumps), axis=0)
    return BalloonCase(points, random.integers(0, 10, (len(points), random.integers(1, 7))))


HARD = [ORDER, SAMPLE, WEAVE, OFFSET, CLUSTERS, fan(3, 400), *map(scattered, range(25))]


@pytest.mark.parametrize("case", HARD)
def test_each_balloon_is_on_its_line_in_webgl_floats_and_bursts_as_the_shot_passes(case):
    timeline = watched(case)["timeline"]
    json.dumps(timeline, allow_nan=False)
    popped_by, motion = unpacked(timeline["poppedBy"]), timeline["motion"]
    for region, paths in zip(timeline["regions"], timeline["paths"], strict=True):
        for balloon, burst in zip(region["balloons"], paths["bursts"], strict=True):
            shot = popped_by[balloon]
            if shot < 0:
                assert burst > timeline["steps"]
                continue
            place = np.float32((case.points[balloon] - region["centre"]) / region["unit"])
            start, end = np.float32(paths["ends"][shot])
            part = (burst - shot - motion["launch"]) / motion["flight"]
            assert np.abs(start + (end - start) * part - place).max() < 1e-3


@pytest.mark.parametrize("case", [case for case in HARD if len(case.points) <= 40])
def test_every_balloon_has_a_region_where_it_stands_clear(case):
    clear = set()
    for region in watched(case)["timeline"]["regions"]:
        own = np.array(region["balloons"])[np.nonzero(region["radii"])].tolist()
        for pair in combinations(case.points[own], 2):
            assert np.linalg.norm(pair[0] - pair[1]) / region["unit"] > region["radius"] / 2
        clear.update(own)
    assert clear == set(range(len(case.points)))


def test_an_offset_changes_only_the_coordinates_that_are_written():
    near, far = (watched(case)["timeline"] for case in (ORDER, OFFSET))
    assert near["paths"] == far["paths"]
    assert near["regions"][0]["strokes"] == far["regions"][0]["strokes"]
    assert {"at": 0, "text": "20,000,000"} in far["regions"][0]["ticks"][0]


@pytest.mark.parametrize("case", HARD)
def test_no_label_covers_a_balloon(case):
    scene = VIEW.painter(watched(case))
    for pane, labels in zip(scene.panes, scene.labels, strict=True):
        for label in filter(None, [*labels.shots, *labels.axes]):
            nearest = np.clip(pane.markers[:, :2], *label.corners)
            assert (np.hypot(*(nearest - pane.markers[:, :2]).T) > pane.markers[:, 2]).all()
    assert all(scene.labels[0].shots)


def test_a_sample_keeps_a_short_shot_whole_and_says_that_it_is_one():
    cluster = fan(2, 1000)
    case = BalloonCase(np.vstack([cluster.points, [5, 900, 7]]), np.ones((2001, 3), int))
    timeline = watched(case)["timeline"]
    drawn = timeline["regions"][0]["balloons"]
    assert 2000 in drawn and 550 < len(drawn) < 650
    assert timeline["footnote"] == f"A sample of {len(drawn)} of the 2,001 balloons"


@pytest.mark.parametrize("mode", ["watch", "edit", "check", "explain"])
def test_an_impossible_case_never_shows_a_score(mode):
    case = example("impossible")
    shown = explained(case, [[0, 1]]) if mode == "explain" else watched(case, mode)
    timeline = shown["timeline"]
    assert timeline["tallies"][1] == "Popped 2 of 8"
    assert not any(shot["note"] or shot["gains"] for shot in timeline["shots"])
    assert "point" not in " ".join(timeline["captions"][1:])
    assert (VIEW.marks(case, solved(case), False)[1] == -1).all()


def test_the_chosen_scores_add_up_to_the_answer():
    colours, chosen = VIEW.marks(ORDER, solved(ORDER), False)
    assert ORDER.table[range(10), chosen].sum() == 77
    assert (colours == chosen - 3).all()
    assert watched(ORDER)["timeline"]["tallies"][-1] == "Score 77"


def test_a_game_gives_no_plan_away():
    timeline = played(ORDER, [])["timeline"]
    assert not any(colour in json.dumps(timeline) for colour in PALETTE)
    assert (unpacked(timeline["poppedBy"]) == -1).all()
    after_a_shot = played(ORDER, [[0, 1]])["timeline"]
    assert after_a_shot["regions"][0]["strokes"] == timeline["regions"][0]["strokes"]


def test_an_aim_says_what_it_would_earn_at_each_step():
    case = example("crossing")  # balloon 1 lies on three lines
    shots = played(case, [[1, 2]], selected=[3, 4])["facts"]["shots"]
    assert [shot["text"] for shot in shots] == ["Pop 1, 4, 5 for +4", "Pop 4, 5 for +15"]
    gone = played(case, [[1, 2]], selected=[0])["facts"]["shots"]
    assert gone[0]["text"].startswith("Pop 1 alone for") and gone[1] is None


def test_any_three_balloons_get_their_cross_product():
    for trio in combinations(range(6), 3):
        facts = explained(SAMPLE, selected=trio)["facts"]
        a, b, c = SAMPLE.points[list(trio)]
        assert [int(row[-1]) for row in facts["rows"]] == np.cross(b - a, c - a).tolist()
        in_line = oracles.is_on_line(a.tolist(), b.tolist(), c.tolist())
        assert facts["note"].endswith("All zero: in line.") == in_line


def test_an_added_balloon_takes_the_nearest_free_point_of_the_line():
    def added(points, selected=(0, 1)):
        return VIEW.added(BalloonCase(points, [[1, 1]] * len(points)), selected, None)

    assert added([(0, 0, 0), (4, 8, -4)]) == [2, 4, -2, 0, 0]
    assert added([(x, 0, 0) for x in range(-20, 40)], (20, 21))[:3] == [-21, 0, 0]
    assert added([(10**9 - 1, 0, 0), (10**9, 0, 0)])[:3] == [10**9 - 2, 0, 0]
    with pytest.raises(InputError, match="no free whole-number point"):
        added([(-(10**9), 0, 0), (10**9, 1, 0)])


@pytest.mark.parametrize(("selected", "place"), [([0], [-1, 0, 0]), ([], [6, 5, 5])])
def test_a_balloon_can_be_added_with_fewer_than_two_selected(selected, place):
    case = BalloonCase([(0, 0, 0), (1, 0, 0), (5, 5, 5)], [[1]] * 3)
    assert VIEW.added(case, selected, None) == [*place, 0]
    assert VIEW.added(case.only(np.arange(0)), [], None) == [0, 0, 0, 0]


def test_a_lost_game_is_closed_only_when_its_shots_are_spent():
    case = example("impossible")
    story = solved(case)
    assert VIEW.closing(case, story.moves[:2], story) is None
    verdict = VIEW.closing(case, story.moves, story)
    assert "6 of the 8 balloons" in verdict and "the answer is -1" in verdict
    wasted = np.array([[0, 0], [1, 1]])
    assert VIEW.closing(SAMPLE, wasted, solved(SAMPLE)).endswith("for balloons 3, 4, 5, 6.")


def test_a_picture_says_when_it_lists_only_some_shots(monkeypatch):
    def written(case):
        texts = []
        monkeypatch.setattr(
            Picture, "text", lambda _, at, text, *style, **weight: texts.append(text)
        )
        VIEW.painter(watched(case)).overview(Picture.blank(STYLE.card))
        return [text for text in texts if "listed" in text]

    assert written(fan(20, 25)) == [f"Shots 1 to {painter.MOST_LISTED} of 20 are listed"]
    assert not written(WEAVE)


def test_the_lesson_shows_what_its_two_tests_really_answer():
    case, shown = lesson.THREE_BALLOONS, VIEW.lesson
    as_if_in_line = [[x, 0, 0] for x in range(3)]
    wrong = oracles.best_score(as_if_in_line, case.scores.tolist(), case.shots)
    right = oracles.best_score(case.points.tolist(), case.scores.tolist(), case.shots)
    assert wrong != right
    x, y, z = (int(row[-1]) for row in shown["facts"]["rows"])
    for side, word, answer, in_line in (
        ("faulty", "Wrong", wrong, True),
        ("mended", "Right", right, False),
    ):
        assert shown[side]["show"]["headline"] == f"{word}: {answer}"
        assert shown[side]["show"]["timeline"]["tallies"][-1] == f"Score {answer}"
        assert eval(shown[side]["source"][1].split(" = ")[1], {"x": x, "y": y, "z": z}) == in_line
