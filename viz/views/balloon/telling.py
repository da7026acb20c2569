"""A story as a timeline: its rooms, and the words for each shot."""

from itertools import accumulate

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.errors import counted
from viz.views.balloon import explain
from viz.views.balloon.look import LOOK, MOTION, shot_colour
from viz.views.balloon.rooms import Stage
from viz.views.balloon.stories import is_impossible
from viz.views.balloon.timeline import Branch, Eye, Gain, Shot, SkyTimeline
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
    explained = mode == "explain" and explain.fits(case)
    foretold = not (explained or veiled or mode == "play")
    scored = veiled or not is_impossible(story)
    stage = Stage(case.points, story.moves, popped_by, foretold, eye)
    total, left = len(case.points), np.flatnonzero(popped_by == rules.UNPOPPED)
    tally = "Earned {:,}" if veiled or explained else "Score {:,}"
    if not scored:
        tally = f"Popped {{:,}} of {total:,}"

    def branch_of(moves: Ints) -> Branch:
        return _branch(case, stage, moves, rules.replay(case, moves), scored, tally)

    branch = _branch(case, stage, story.moves, popped_by, scored, tally)
    shots = branch["shots"]
    if story.fault is not None:
        shots[story.fault]["bad"] = True
    sizes = f"{counted(total, 'balloon')}, {counted(case.shots, 'shot')}."
    captions = [f"{sizes} {_LEGEND}" if shots and foretold else sizes]
    for index, shot in enumerate(shots):
        points = _sum(case.scores[popped_by == index, index]) if scored else ""
        captions.append(f"Shot {index + 1} pops {shot['text']}{points}.")
    summary = captions[0]
    if shots:
        ending = f" Left: {rules.name_balloons(left)}." if len(left) else " All popped."
        summary, captions[-1] = _LEGEND + ending, captions[-1] + ending
    explanation, seconds = None, float(np.clip(12 / max(1, len(shots)), 0.8, 2.2))
    invitation = f"{sizes} {_ADVICE[mode]}" if mode in _ADVICE else ""
    if explained:
        invitation = "Press Play to watch the search, or select three balloons to test a line."
        explanation, captions = explain.explanation(case, story.moves, branch_of)
        summary, seconds = captions[-1], explain.SECONDS_PER_STEP
    doomed = foretold and bool(shots and len(left))
    sample = f"A sample of {len(stage.drawn):,} of the {total:,} balloons"
    return {
        "steps": len(captions) - 1,
        "secondsPerStep": seconds,
        "firstStep": len(shots) if explained else 0,
        "points": packed(case.points),
        "poppedBy": branch["poppedBy"],
        "rooms": stage.rooms(branch["rooms"]),
        "shots": shots,
        "foretold": foretold,
        "doomed": doomed,
        "tallies": branch["tallies"] if shots or not foretold else [""],
        "captions": captions,
        "invitation": invitation if total else "",
        "summary": summary,
        "left": rules.name_balloons(left, most=6) if doomed else "",
        "footnote": sample if len(stage.drawn) < total else "",
        "names": [],
        "remarks": [],
        "scores": case.scores.tolist() if mode == "play" and total <= _MOST_PICKED_FROM else [],
        "explanation": explanation,
        "eye": stage.eye,
        "motion": MOTION,
        "look": LOOK,
    }


def _branch(
    case: BalloonCase, stage: Stage, moves: Ints, popped_by: Ints, scored: bool, tally: str
) -> Branch:
    """`tally` is a pattern for the points so far, or for the balloons popped if not `scored`."""
    struck = [np.flatnonzero(popped_by == shot) for shot in range(len(moves))]
    earned = [case.scores[balloons, shot] for shot, balloons in enumerate(struck)]
    amounts = [int(scores.sum()) if scored else len(scores) for scores in earned]
    shots: list[Shot] = [
        {
            "colour": shot_colour(shot),
            "text": rules.name_balloons(balloons, most=6),
            "note": f"+{amounts[shot]:,}" if scored else "",
            "bad": False,
            "gains": _gains(balloons, earned[shot], stage.drawn) if scored else [],
            "room": stage.smallest_room(balloons),
        }
        for shot, balloons in enumerate(struck)
    ]
    return {
        "poppedBy": packed(popped_by),
        "shots": shots,
        "tallies": [tally.format(amount) for amount in accumulate(amounts, initial=0)],
        "rooms": stage.flights(moves, popped_by),
    }


def _gains(balloons: Ints, scores: Ints, drawn: Ints) -> list[Gain]:
    seen = np.intersect1d(balloons, drawn, assume_unique=True)
    if len(balloons) > _MOST_SUMMED or len(seen) < len(balloons):
        return [{"balloon": int(seen[len(seen) // 2]), "text": f"+{scores.sum():,}"}]
    pairs = zip(balloons.tolist(), scores.tolist(), strict=True)
    return [{"balloon": balloon, "text": f"+{score:,}"} for balloon, score in pairs]


def _sum(scores: Ints) -> str:
    terms = " + ".join(f"{score:,}" for score in scores[:_MOST_SUMMED].tolist())
    working = f"{terms} = " if 1 < len(scores) <= 6 and len(terms) < 30 else ""
    return f" for {working}{counted(int(scores.sum()), 'point')}"
