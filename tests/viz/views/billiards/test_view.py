import json
import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given

from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.billiards.model import STEPS
from viz.views import VIEWS
from viz.views.billiards import explain, lesson
from viz.views.billiards.pillow.bfs import BfsTrace
from viz.views.billiards.pillow.camera import Camera
from viz.views.picture import text_width
from viz.views.show import show
from viz.views.timeline import unpacked
from viz.views.verdicts import verdict_story
from viz.views.view import Story

from strategies import boards

VIEW = VIEWS["billiards"]


def places(timeline):
    x, y = (unpacked(timeline[f"{a}s"])[unpacked(timeline[a])].tolist() for a in ("column", "row"))
    return list(zip(x, y, strict=True))


def timeline_of(case, mode="watch"):
    return VIEW.timeline(case, VIEW.story(case, Budget()), mode, False)


@given(boards)
def test_places_come_in_the_order_of_the_hits(case):
    timeline, hits = timeline_of(case), BILLIARDS.solve(case).moves
    assert places(timeline) == list(map(tuple, case.points[unpacked(timeline["ball"])].tolist()))
    assert places(timeline)[: len(hits)] == list(map(tuple, hits[:, :2].tolist()))
    assert unpacked(timeline["direction"]).tolist() == hits[:, 2].tolist()


@pytest.mark.parametrize(("mode", "most"), [("watch", 40_000), ("explain", 70_000)])
def test_a_row_of_two_thousand_stays_small(mode, most):
    assert len(json.dumps(timeline_of(BILLIARDS.generate("row", n=2000)[0], mode))) < most


@given(boards.filter(lambda case: len(case.points)))
def test_explain_does_what_its_pseudocode_says(case):
    timeline = timeline_of(case, "explain")
    explanation, at, groups = timeline["explanation"], places(timeline), unpacked(timeline["group"])
    order, parent = (unpacked(explanation[name]).tolist() for name in ("order", "parent"))
    states = list(map(BfsTrace(explanation).at, range(timeline["steps"] + 1)))
    queue, turns = [], [state for state in states if state.named]
    for place, state in zip(order, turns, strict=True):
        *found, taken = (ball for ball, _ in state.named)
        assert (taken, 2 in state.kind["code"]) == (queue[0] if queue else place, not queue)
        assert found == [c for c, above in zip(order, parent, strict=True) if above == place != c]
        queue = queue[1:] + found
        assert state.queue.tolist() == queue
    children = [place for place, above in zip(order, parent, strict=True) if place != above]
    by_the_code = [
        c for g in dict.fromkeys(groups[order]) for c in children[::-1] if groups[c] == g
    ]
    assert by_the_code == list(range(len(children)))
    for hit, direction in enumerate(unpacked(timeline["direction"])):
        toward = np.sign(np.subtract(at[parent[order.index(hit)]], at[hit]))
        assert tuple(toward) == STEPS[direction]
    lit = {line for state in states for line in state.kind.get("code", [])}
    assert not children or lit == set(range(len(explain.CODE)))


def test_a_veiled_game_gives_nothing_away():
    case, story = BilliardsCase([(0, 0), (0, 1), (2, 2)]), Story(BILLIARDS.no_moves, "Your move")
    for hide_answer in (True, False):
        timeline = VIEW.timeline(case, story, "play", hide_answer)
        assert unpacked(timeline["group"]).any() == timeline["showsLinks"] == (not hide_answer)
        assert (VIEW.marks(case, story, hide_answer)[0] == -1).all() == hide_answer
        assert not timeline["marksSurvivors"]


@pytest.mark.parametrize("points", [[(5 * 10**7, 0), (10**8, 0)], [(-3, 1), (0, -(10**9))]])
def test_the_gutter_holds_every_label(points):
    camera = Camera(timeline_of(BilliardsCase(points)))
    assert max(text_width(str(value), 11) for value, _ in camera.ticks(1)) + 7 < camera.left


@pytest.mark.parametrize(
    ("points", "selected", "at", "row"),
    [
        ([], [], None, [0, 0]),
        ([(0, 0)], [], [5, 7], [5, 7]),
        ([(0, 0), (1, 0), (9, 9)], [0], None, [2, 0]),
        ([(10**9, 3)], [], None, [10**9 - 1, 3]),
    ],
)
def test_an_added_ball_has_a_free_place(points, selected, at, row):
    assert VIEW.added(BilliardsCase(points), selected, at) == row


@pytest.mark.parametrize("family", BILLIARDS.families)
@pytest.mark.parametrize("n", [30, 40, 100])
def test_generated_balls_do_not_cover_each_other(family, n):
    for case in BILLIARDS.generate(family, cases=5, n=n):
        camera = Camera(timeline_of(case))
        pairs = combinations(camera.pixels(case.points), 2)
        assert min(math.dist(*pair) for pair in pairs) > 2 * camera.radius - 1e-6


@pytest.mark.parametrize(("family", "followed"), [("grid", True), ("row", False)])
def test_numbers_follow_their_balls_unless_a_line_is_very_long(family, followed):
    assert timeline_of(BILLIARDS.generate(family, n=100_000)[0])["tracksBalls"] == followed


def test_a_replay_runs_up_to_its_illegal_hit():
    case = BilliardsCase([(x, 0) for x in range(14)])
    output = "1\n" + "".join(f"({x}, 0) RIGHT\n" for x in range(12)) + "(13, 0) UP\n"
    (verdict,) = BILLIARDS.check([case], output.encode(), Budget())
    shown = show(VIEW, case, verdict_story(VIEW, case, verdict, None), "check")
    assert (shown["headline"], shown["playhead"]) == ("Wrong answer", [4, 12])
    assert shown["timeline"]["captions"]["end"] == "Stopped: hit 13, (13, 0) UP, is illegal."


def test_the_lesson_shows_one_label_change_at_a_time():
    for side, ending in (("faulty", "ABAA"), ("mended", "AAAA")):
        kinds = VIEW.lesson[side]["show"]["timeline"]["explanation"]["kinds"]
        labels = np.array([kind["labels"] for kind in kinds])
        assert (labels[0] == -1).all()
        assert (np.diff(labels, axis=0) != 0).sum(axis=1).max() == 1
        assert "".join(kinds[-1]["tags"]) == ending


@given(boards.filter(lambda case: len(case.points) <= 4))
def test_the_lessons_mend_is_right(case):
    *_, last = lesson.labelling(case, repeat=True)
    assert len(set(last["labels"])) == BILLIARDS.solve(case).best
