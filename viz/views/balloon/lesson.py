"""The mistake that Balloon's published author first made: half a test for three in a line."""

import numpy as np

from solvers import BalloonCase, Budget
from solvers.arrays import Ints
from solvers.balloon import rules
from viz.views.balloon.asides import cross_product
from viz.views.balloon.telling import timeline_of
from viz.views.balloon.timeline import Eye
from viz.views.show import show
from viz.views.timeline import Lesson, LessonSide
from viz.views.view import Story, View

THREE_BALLOONS = BalloonCase([(0, 0, 0), (6, 0, 0), (3, 0, 3)], [[5, 1], [5, 1], [4, 1]])
_FACING: Eye = {"turn": -1.25, "tilt": 0.22, "distance": 4.5}
_CROSS = "x, y, z = cross(B - A, C - A)"


def two_components(view: View[BalloonCase]) -> Lesson:
    case = THREE_BALLOONS

    def side(
        story: Story, popped_by: Ints, test: str, fate: str, captions: list[str]
    ) -> LessonSide:
        timeline = timeline_of(case, story, popped_by, eye=_FACING)
        places = [str(tuple(point)) for point in case.points.tolist()]
        places[2] += f" {fate}"
        timeline["names"], timeline["captions"] = list("ABC"), captions
        timeline["summary"] = captions[0]
        timeline["remarks"] = [
            {"balloon": index, "text": text} for index, text in enumerate(places)
        ]
        shown = show(view, case, story, timeline=timeline, compact=True)
        return {"source": [_CROSS, f"in_line = {test}"], "marked": [1], "show": shown}

    solved = view.story(case, Budget())
    believed = int(case.scores[:, 0].sum())
    wrong = Story(
        np.array([[0, 1]]), f"Wrong: {believed}", "One shot seems to pop all three.", "bad"
    )
    right = Story(
        solved.moves,
        f"Right: {solved.solution and solved.solution.best}",
        "C needs a shot of its own.",
        "good",
    )
    return {
        "slug": "two-components",
        "title": "Balloon: two components are not enough",
        "steps": [
            {
                "lead": "The question.",
                "text": "A shot through balloons A and B also pops C if the three are in line. "
                "They are exactly when the cross product AB × AC is (0, 0, 0).",
            },
            {
                "lead": "The slip.",
                "text": "In a plane one number settles it, so in space two feel like enough. But "
                "when three balloons share a y, as here, x and z are zero wherever C is.",
            },
            {
                "lead": "The mend.",
                "text": "Test all three components. Press play on each side: the faulty test "
                "pops C from afar, and the mended one needs a second, poorer shot.",
            },
        ],
        "facts": cross_product(case.points, ""),
        "faulty": side(
            wrong,
            np.zeros(3, np.int64),
            "x == 0 and z == 0",
            "taken to be on shot 1",
            ["The test says that C is on the line AB.", "C pops, though the shot misses it."],
        ),
        "mended": side(
            right,
            rules.replay(case, right.moves),
            "x == 0 and y == 0 and z == 0",
            "off shot 1",
            [
                "The test says that C is off the line AB.",
                "Shot 1 pops only A and B.",
                "Shot 2 pops C, which is now worth less.",
            ],
        ),
    }
