"""A story as a timeline: its rooms, and the words for each shot."""

from itertools import accumulate

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.errors import counted
from viz.views.balloon import explorer
from viz.views.balloon.look import LOOK, MOTION, shot_colour
from viz.views.balloon.rooms import Stage
from viz.views.balloon.stories import is_impossible
from viz.views.balloon.timeline import Eye, Gain, Shot, SkyTimeline
from viz.views.timeline import Mode, packed
from viz.views.view import Story

_MOST_SUMMED = 8  # a shot that pops more has one total, not a score for each balloon
_MOST_PICKED_FROM = 60
_LEGEND = "Each line is a shot, and pops the balloons of its colour."
_ADVICE: dict[Mode, str] = {
    "edit": "Select a balloon to move or delete it, or two to add one on their line.",
    "play": "Pick one balloon or two to aim, then fire.",
    "explain": "Select three balloons to test a line.",
}


def timeline(case: BalloonCase, story: Story, mode: Mode, veiled: bool = False) -> SkyTimeline:
    return timeline_of(case, story, rules.replay(case, story.moves), mode, veiled)


def timeline_of(
    case: BalloonCase,
    story: Story,
    popped_by: Ints,
    mode: Mode = "watch",
    veiled: bool = False,
    eye: Eye | None = None,
) -> SkyTimeline:
    """`popped_by` need not follow the rules, so that a mistaken solver's belief can be shown."""
    exploring = mode == "explain" and explorer.fits(case)
    foretold = not (exploring or veiled or mode == "play")
    scored = veiled or not is_impossible(story)
    stage = Stage(case.points, story.moves, popped_by, foretold, eye)
    struck = [np.flatnonzero(popped_by == shot) for shot in range(len(story.moves))]
    earned = [case.scores[balloons, shot] for shot, balloons in enumerate(struck)]
    amounts = [int(scores.sum()) if scored else len(scores) for scores in earned]
    shots: list[Shot] = [
        {
            "colour": shot_colour(shot),
            "text": rules.name_balloons(balloons, most=6),
            "note": f"+{amounts[shot]:,}" if scored else "",
            "bad": shot == story.fault,
            "gains": _gains(balloons, earned[shot], stage.drawn) if scored else [],
            "room": stage.smallest_room(balloons),
        }
        for shot, balloons in enumerate(struck)
    ]
    total, left = len(case.points), np.flatnonzero(popped_by == rules.UNPOPPED)
    tally = "Earned {:,}" if veiled else "Score {:,}"
    if not scored:
        tally = f"Popped {{:,}} of {total:,}"
    tallies = [tally.format(amount) for amount in accumulate(amounts, initial=0)]
    captions = [_opening(case, story, mode)]
    for number, (shot, scores) in enumerate(zip(shots, earned, strict=True), 1):
        captions.append(f"Shot {number} pops {shot['text']}{_sum(scores) * scored}.")
    summary = captions[0]
    if shots:
        ending = f" Left: {rules.name_balloons(left)}." if len(left) else " All popped."
        summary, captions[-1] = _LEGEND + ending, captions[-1] + ending
    doomed = foretold and bool(shots and len(left))
    sample = f"A sample of {len(stage.drawn):,} of the {total:,} balloons"
    return {
        "steps": len(shots),
        "secondsPerStep": float(np.clip(12 / max(1, len(shots)), 0.8, 2.2)),
        "points": packed(case.points),
        "poppedBy": packed(popped_by),
        "rooms": stage.rooms(),
        "shots": shots,
        "foretold": foretold,
        "doomed": doomed,
        "tallies": tallies if shots or not foretold else [""],
        "captions": captions,
        "summary": summary,
        "left": rules.name_balloons(left, most=6) * doomed,
        "footnote": sample * (len(stage.drawn) < total),
        "names": [],
        "remarks": [],
        "scores": case.scores.tolist() if mode == "play" and total <= _MOST_PICKED_FROM else [],
        "explorer": explorer.explore(case, story.moves, scored) if exploring else None,
        "eye": stage.eye,
        "motion": MOTION,
        "look": LOOK,
    }


def _opening(case: BalloonCase, story: Story, mode: Mode) -> str:
    advice = _ADVICE.get(mode, _LEGEND if len(story.moves) else "")
    if mode == "explain" and explorer.fits(case):
        advice = f"Choose a next shot to follow the search. {advice}"
    sizes = f"{counted(len(case.points), 'balloon')}, {counted(case.shots, 'shot')}."
    return f"{sizes} {advice}".strip() if len(case.points) else sizes


def _gains(balloons: Ints, scores: Ints, drawn: Ints) -> list[Gain]:
    seen = np.intersect1d(balloons, drawn, assume_unique=True)
    if len(balloons) > _MOST_SUMMED or len(seen) < len(balloons):
        return [{"balloon": int(seen[len(seen) // 2]), "text": f"+{scores.sum():,}"}]
    pairs = zip(balloons.tolist(), scores.tolist(), strict=True)
    return [{"balloon": balloon, "text": f"+{score:,}"} for balloon, score in pairs]


def _sum(scores: Ints) -> str:
    terms = " + ".join(f"{score:,}" for score in scores[:_MOST_SUMMED].tolist())
    working = f"{terms} = " * (1 < len(scores) <= 6 and len(terms) < 30)
    return f" for {working}{counted(int(scores.sum()), 'point')}"
