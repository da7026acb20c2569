"""The published author's mistake: group labels spread in a single pass."""

from collections.abc import Iterator
from itertools import count, permutations

import numpy as np

from solvers import BilliardsCase
from solvers.i18n import Message, _, ngettext
from viz.views.billiards.timeline.build import build_timeline
from viz.views.billiards.timeline.schema import StepKind
from viz.views.billiards.timeline.style import BRIGHT_LINK
from viz.views.show import show
from viz.views.timeline import Lesson, Show, indented, packed
from viz.views.view import Story, View

FOUR_BALLS = BilliardsCase([(0, 1), (1, 2), (1, 0), (0, 0)])
_LETTERS = "ABCD"
_PASS = [
    indented(1, _("for a in balls:")),
    indented(2, _("if a has no label: give it a new one")),
    indented(2, _("for b in a's row or column:")),
    indented(3, _("both take the earlier label")),
]
_COUNT = _("print(number of labels)")


def one_pass_lesson(view: View[BilliardsCase]) -> Lesson:
    places = FOUR_BALLS.points.tolist()
    one_pass, repeated = (list(labelling(FOUR_BALLS, repeat)) for repeat in (False, True))
    endings = zip(places, one_pass[-1]["tags"], repeated[-1]["tags"], strict=True)
    return {
        "slug": "one-pass",
        "title": _("Billiards: one pass is not enough"),
        "steps": [
            {
                "lead": _("The idea."),
                "text": _(
                    "Balls in one row or column are linked, and each linked group can be "
                    "cleared down to one ball. So the answer is the number of groups. Balls 1, 4, "
                    "3 and 2 make a single one."
                ),
            },
            {
                "lead": _("Labels."),
                "text": _(
                    "To count groups, a program gives each ball a letter, its label, and "
                    "lets linked balls share the earlier letter. A pass is one visit to every "
                    "ball, in input order."
                ),
            },
            {
                "lead": _("The slip."),
                "text": _(
                    "Play the wrong side. Ball 2 starts label B. Later A reaches ball 3, but "
                    "2 and 3 have been compared already, so ball 2 never hears of it."
                ),
            },
            {
                "lead": _("The mend."),
                "text": _(
                    "Go on until nothing changes. A search from each unseen ball, or "
                    "union-find, does the same faster."
                ),
            },
        ],
        "facts": {
            "title": _("Labels at the end"),
            "head": [_("Ball"), _("Place"), _("One pass"), _("Repeated")],
            "rows": [
                [str(number), f"({x}, {y})", *labels]
                for number, ((x, y), *labels) in enumerate(endings, 1)
            ],
            "note": "",
        },
        "faulty": {
            "source": [_("do once:"), *_PASS, _COUNT],
            "marked": [0],
            "show": _side(view, one_pass, _("One pass leaves one group with two labels."), False),
        },
        "mended": {
            "source": [_("repeat until no label changes:"), *_PASS, _COUNT],
            "marked": [0],
            "show": _side(view, repeated, _("A second pass carries A on to ball 2."), True),
        },
    }


def labelling(case: BilliardsCase, repeat: bool) -> Iterator[StepKind]:
    """Runs the lesson's source, with a step for each new label and each comparison of note."""
    points, labels = case.points, [-1] * len(case.points)
    pairs = [
        pair for pair in permutations(range(len(points)), 2) if 0 in np.ptp(points[list(pair)], 0)
    ]

    def step(caption: str) -> StepKind:
        tags = [_LETTERS[label] if label >= 0 else "" for label in labels]
        return {"caption": caption, "links": BRIGHT_LINK, "labels": labels.copy(), "tags": tags}

    yield step(_("No ball has a label yet. Dashed lines join the linked balls."))
    for sweep in count(1):
        before = labels.copy()
        for a in range(len(points)):
            visit = _("Ball {ball}", ball=a + 1)
            if repeat:
                visit = _("Pass {sweep}, ball {ball}", sweep=sweep, ball=a + 1)
            if labels[a] < 0:
                labels[a] = max(labels) + 1
                caption = _(
                    "{visit} has no label, so it starts {label}.",
                    visit=visit,
                    label=_LETTERS[labels[a]],
                )
                yield {**step(caption), "current": a}
            for b in (b for first, b in pairs if first == a):
                if sweep == 1 or labels[a] != labels[b]:
                    result = _share(labels, a, b)
                    caption = _(
                        "{visit} meets ball {b}: {result}.", visit=visit, b=b + 1, result=result
                    )
                    yield {**step(caption), "current": a, "pair": [a, b]}
        if not repeat or labels == before:
            break
    total = ngettext("{count:,} label", "{count:,} labels", len(set(labels)))
    stray = next(([a, b] for a, b in pairs if labels[a] != labels[b]), None)
    if stray:
        a, b = stray
        caption = _(
            "The pass ends with {total}, though {a} and {b} are linked.",
            total=total,
            a=a + 1,
            b=b + 1,
        )
        yield {**step(caption), "pair": stray}
    else:
        yield step(
            _("Pass {sweep} changes nothing, so it ends with {total}.", sweep=sweep, total=total)
        )


def _share(labels: list[int], a: int, b: int) -> Message:
    """Gives both balls the earlier label, and says what that did."""
    earlier = min(label for label in (labels[a], labels[b]) if label >= 0)
    if labels[a] == labels[b]:
        return _("both have {label} already", label=_LETTERS[earlier])
    taker = a if labels[a] != earlier else b
    dropped, labels[taker] = labels[taker], earlier
    facts = {"ball": taker + 1, "label": _LETTERS[earlier]}
    if dropped < 0:
        return _("ball {ball} takes {label}", **facts)
    return _("ball {ball} drops {dropped} and takes {label}", dropped=_LETTERS[dropped], **facts)


def _side(view: View[BilliardsCase], steps: list[StepKind], detail: str, right: bool) -> Show:
    """One side's show. It opens on its last step, where the two sides differ."""
    printed = len(set(steps[-1]["labels"]))
    headline = _("Right: prints {n}", n=printed) if right else _("Wrong: prints {n}", n=printed)
    story = Story(view.problem.no_moves, headline, detail, "good" if right else "bad")
    timeline, last = build_timeline(FOUR_BALLS, story, "watch"), len(steps) - 1
    nothing = packed(np.zeros(0, np.int64))
    timeline["steps"], timeline["secondsPerStep"] = last, 2
    timeline["showsLinks"] = timeline["marksSurvivors"] = False
    timeline["explanation"] = {
        "kinds": steps,
        "kindOfStep": packed(np.arange(len(steps))),
        "stepsBeforeHits": last,
        "code": [],
        "order": nothing,
        "parent": nothing,
        "found": nothing,
        "side": nothing,
    }
    return show(view, FOUR_BALLS, story, timeline=timeline, playhead=[last, last], compact=True)
