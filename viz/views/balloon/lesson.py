"""The mistake that Balloon's published author first made: half a test for three in a line."""

import numpy as np

from solvers import BalloonCase, Budget
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.i18n import _
from viz.views.balloon.selection import cross_product
from viz.views.balloon.timeline.build import build_timeline
from viz.views.balloon.timeline.geometry import DISTANCE, Box
from viz.views.balloon.timeline.schema import BalloonTimeline, Eye
from viz.views.balloon.timeline.style import STYLE
from viz.views.show import show
from viz.views.timeline import Lesson, LessonSide, LessonStep
from viz.views.view import Story, View

THREE_BALLOONS = BalloonCase([(0, 0, 0), (6, 0, 0), (3, 0, 4)], [[5, 1], [5, 1], [4, 1]])
_FACING: Eye = {"turn": -1.25, "tilt": 0.24, "distance": DISTANCE}
_STEPS: list[LessonStep] = [
    {
        "lead": _("The question."),
        "text": _(
            "A shot through balloons A and B pops C too if the three are in line. That is so "
            "exactly when the cross product AB × AC has x, y and z all zero."
        ),
    },
    {
        "lead": _("The slip."),
        "text": _(
            "On paper one number settles it, so in space two feel like enough. But when three "
            "balloons have the same y, as here, the product's x and z are zero wherever C is. The "
            "faulty test takes the red bend for a line."
        ),
    },
    {
        "lead": _("The mend."),
        "text": _(
            "Test all three. A and B earn 5 each, and C earns 4 on shot 1 but only 1 on "
            "shot 2. Play both sides, and watch C."
        ),
    },
]


def two_components(view: View[BalloonCase]) -> Lesson:
    return {
        "slug": "two-components",
        "title": _("Balloon: two components are not enough"),
        "steps": _STEPS,
        "facts": cross_product(THREE_BALLOONS.points, ""),
        "faulty": _faulty(view),
        "mended": _mended(view),
    }


def _faulty(view: View[BalloonCase]) -> LessonSide:
    believed = THREE_BALLOONS.scores[:, 0].sum()
    story = Story(
        np.array([[0, 1]]),
        _("Wrong: {score}", score=believed),
        _("One shot pops all three."),
        "bad",
    )
    captions: list[str] = [
        _("This test puts C on the line AB."),
        _("C pops, though the shot misses it."),
    ]
    timeline = _timeline(story, np.zeros(3, np.int64), captions)
    bend = Box.around(THREE_BALLOONS.points).places(THREE_BALLOONS.points[[0, 2, 2, 1]]).tolist()
    timeline["regions"][0]["strokes"].append({"colour": STYLE.unpopped, "width": 3, "places": bend})
    return _side(view, story, timeline, "x == 0 and z == 0")


def _mended(view: View[BalloonCase]) -> LessonSide:
    shots = view.story(THREE_BALLOONS, Budget()).moves
    popped_by = rules.replay(THREE_BALLOONS, shots)
    best = rules.earnings(THREE_BALLOONS, popped_by).sum()
    story = Story(shots, _("Right: {score}", score=best), _("C needs a shot of its own."), "good")
    captions: list[str] = [
        _("This test puts C off the line AB."),
        _("Shot 1 pops only A and B."),
        _("Shot 2 pops C, which is now worth less."),
    ]
    return _side(view, story, _timeline(story, popped_by, captions), "x == 0 and y == 0 and z == 0")


def _timeline(story: Story, popped_by: Ints, captions: list[str]) -> BalloonTimeline:
    timeline = build_timeline(THREE_BALLOONS, story, popped_by=popped_by, eye=_FACING)
    timeline["names"], timeline["captions"] = list("ABC"), captions
    timeline["summary"] = captions[0]
    for balloon, point in enumerate(THREE_BALLOONS.points.tolist()):
        timeline["annotations"].append({"balloon": balloon, "text": str(tuple(point))})
    return timeline


def _side(
    view: View[BalloonCase], story: Story, timeline: BalloonTimeline, test: str
) -> LessonSide:
    source = ["x, y, z = cross(B - A, C - A)", f"in_line = {test}"]
    shown = show(view, THREE_BALLOONS, story, timeline=timeline, compact=True)
    return {"source": source, "marked": [1], "show": shown}
