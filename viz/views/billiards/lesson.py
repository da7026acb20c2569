"""The published author's mistake: group labels spread in a single pass."""

from collections.abc import Iterator
from itertools import count, permutations

import numpy as np

from solvers import BilliardsCase
from solvers.errors import counted
from viz.views.billiards import board
from viz.views.billiards.look import BRIGHT_LINK
from viz.views.billiards.timeline import Beat
from viz.views.show import show
from viz.views.timeline import Lesson, Show, packed
from viz.views.view import Story, View

FOUR_BALLS = BilliardsCase([(0, 1), (1, 2), (1, 0), (0, 0)])
_LETTERS = "ABCD"
_PASS = [
    "for a in balls:",
    "  if a has no label: give it a new one",
    "  for b in a's row or column:",
    "    both take the earlier label",
]
_COUNT = "print(number of labels)"


def lesson(view: View[BilliardsCase]) -> Lesson:
    places = FOUR_BALLS.points.tolist()
    one_pass, repeated = (list(labelling(FOUR_BALLS, repeat)) for repeat in (False, True))
    endings = zip(places, one_pass[-1]["tags"], repeated[-1]["tags"], strict=True)
    return {
        "slug": "one-pass",
        "title": "Billiards: one pass is not enough",
        "steps": [
            {
                "lead": "The idea.",
                "text": "Balls in one row or column are linked, and each linked group can be "
                "cleared down to one ball. So the answer is the number of groups. Balls 1, 4, 3 "
                "and 2 make a single one.",
            },
            {
                "lead": "Labels.",
                "text": "To count groups, a program gives each ball a letter, its label, and "
                "lets linked balls share the earlier letter. A pass is one visit to every ball, "
                "in input order.",
            },
            {
                "lead": "The slip.",
                "text": "Play the wrong side. Ball 2 starts label B. Later A reaches ball 3, but "
                "2 and 3 have been compared already, so ball 2 never hears of it.",
            },
            {
                "lead": "The mend.",
                "text": "Go on until nothing changes. A search from each unseen ball, or "
                "union-find, does the same faster.",
            },
        ],
        "facts": {
            "title": "Labels at the end",
            "head": ["Ball", "Place", "One pass", "Repeated"],
            "rows": [
                [str(number), f"({x}, {y})", *labels]
                for number, ((x, y), *labels) in enumerate(endings, 1)
            ],
            "note": "",
        },
        "faulty": {
            "source": ["do once:", *(f"  {line}" for line in _PASS), _COUNT],
            "marked": [0],
            "show": _side(view, one_pass, "One pass leaves one group with two labels.", False),
        },
        "mended": {
            "source": ["repeat until no label changes:", *(f"  {line}" for line in _PASS), _COUNT],
            "marked": [0],
            "show": _side(view, repeated, "A second pass carries A on to ball 2.", True),
        },
    }


def labelling(case: BilliardsCase, repeat: bool) -> Iterator[Beat]:
    """Runs the lesson's source, with a beat for each new label and each comparison of note."""
    points, labels = case.points, [-1] * len(case.points)
    pairs = [
        pair for pair in permutations(range(len(points)), 2) if 0 in np.ptp(points[list(pair)], 0)
    ]

    def beat(caption: str) -> Beat:
        tags = [_LETTERS[label] if label >= 0 else "" for label in labels]
        return {"caption": caption, "links": BRIGHT_LINK, "labels": labels.copy(), "tags": tags}

    yield beat("No ball has a label yet. Dashed lines join the linked balls.")
    for sweep in count(1):
        before = labels.copy()
        for a in range(len(points)):
            visit = f"Pass {sweep}, ball {a + 1}" if repeat else f"Ball {a + 1}"
            if labels[a] < 0:
                labels[a] = max(labels) + 1
                told = f"{visit} has no label, so it starts {_LETTERS[labels[a]]}."
                yield {**beat(told), "current": a}
            for b in (b for first, b in pairs if first == a):
                if sweep == 1 or labels[a] != labels[b]:
                    told = f"{visit} meets ball {b + 1}: {_share(labels, a, b)}."
                    yield {**beat(told), "current": a, "pair": [a, b]}
        if not repeat or labels == before:
            break
    total = counted(len(set(labels)), "label")
    stray = next(([a, b] for a, b in pairs if labels[a] != labels[b]), None)
    if stray:
        names = f"{stray[0] + 1} and {stray[1] + 1}"
        yield {**beat(f"The pass ends with {total}, though {names} are linked."), "pair": stray}
    else:
        yield beat(f"Pass {sweep} changes nothing, so it ends with {total}.")


def _share(labels: list[int], a: int, b: int) -> str:
    """Gives both balls the earlier label, and says what that did."""
    earlier = min(label for label in (labels[a], labels[b]) if label >= 0)
    if labels[a] == labels[b]:
        return f"both have {_LETTERS[earlier]} already"
    taker = a if labels[a] != earlier else b
    drops = f"drops {_LETTERS[labels[taker]]} and " if labels[taker] >= 0 else ""
    labels[taker] = earlier
    return f"ball {taker + 1} {drops}takes {_LETTERS[earlier]}"


def _side(view: View[BilliardsCase], beats: list[Beat], detail: str, right: bool) -> Show:
    """Opens on its last step, where the two sides differ."""
    headline = f"{'Right' if right else 'Wrong'}: prints {len(set(beats[-1]['labels']))}"
    story = Story(view.problem.no_moves, headline, detail, "good" if right else "bad")
    timeline, steps = board.timeline(FOUR_BALLS, story, "watch"), len(beats) - 1
    nothing = packed(np.zeros(0, np.int64))
    timeline["steps"], timeline["secondsPerStep"] = steps, 2
    timeline["linked"] = timeline["staying"] = False
    timeline["explanation"] = {
        "beats": beats,
        "script": packed(np.arange(len(beats))),
        "prelude": steps,
        "code": [],
        "order": nothing,
        "parent": nothing,
        "found": nothing,
        "side": nothing,
    }
    return show(view, FOUR_BALLS, story, timeline=timeline, playhead=[steps, steps], compact=True)
