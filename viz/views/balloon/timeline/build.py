"""Builds the timeline of a story: its regions, and the words for each shot."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.rules import count_balloons, count_shots
from solvers.i18n import Message, _, ngettext, paragraph
from viz.views.balloon.explain.build import SECONDS_PER_STEP, can_explain, explanation_of
from viz.views.balloon.selection import MOST_NAMED
from viz.views.balloon.stories import is_impossible
from viz.views.balloon.timeline.regions import RegionTree
from viz.views.balloon.timeline.schema import Annotation, BalloonTimeline, Branch, Eye, Shot
from viz.views.balloon.timeline.style import MOTION, STYLE, shot_colour
from viz.views.timeline import Mode, packed
from viz.views.view import Story

_MOST_SUMMED = 8  # a shot that pops more has one total, not a score for each balloon
_MOST_PICKED_FROM = 60
_LEGEND = _("Each line is a shot, and pops the balloons of its colour.")
_ADVICE: dict[Mode, str] = {
    "edit": _("Select a balloon to move or delete it, or two to add one on their line."),
    "play": _("Pick one balloon or two to aim, then fire."),
    "explain": _("Select three balloons to test a line."),
}


def build_timeline(
    case: BalloonCase,
    story: Story,
    mode: Mode = "watch",
    hide_answer: bool = False,
    *,
    popped_by: Ints | None = None,
    eye: Eye | None = None,
) -> BalloonTimeline:
    """The story's timeline. A `popped_by` that breaks the rules shows a wrong solver's belief."""
    if popped_by is None:
        popped_by = rules.replay(case, story.moves)
    explained = mode == "explain" and can_explain(case)
    shows_plan = not (explained or hide_answer or mode == "play")
    scored = hide_answer or not is_impossible(story)
    tree = RegionTree(case.points, story.moves, popped_by, shows_plan, eye)
    total, left = len(case.points), np.flatnonzero(popped_by == rules.UNPOPPED)

    def tally(amount: int) -> Message:
        if not scored:
            return _("Popped {count:,} of {total:,}", count=amount, total=total)
        if hide_answer or explained:
            return _("Earned {points:,}", points=amount)
        return _("Score {points:,}", points=amount)

    def branch_of(moves: Ints) -> Branch:
        return _branch(case, tree, moves, rules.replay(case, moves), scored, tally)

    branch = _branch(case, tree, story.moves, popped_by, scored, tally)
    shots = branch["shots"]
    if story.fault is not None:
        shots[story.fault]["bad"] = True
    sizes = _("{balloons}, {shots}.", balloons=count_balloons(total), shots=count_shots(case.shots))
    captions = [paragraph(sizes, _LEGEND) if shots and shows_plan else sizes]
    for index, shot in enumerate(shots):
        scores = case.scores[popped_by == index, index] if scored else None
        captions.append(_shot_caption(index + 1, shot["text"], scores))
    summary = captions[0]
    if shots:
        ending = _("All popped.")
        if len(left):
            ending = _("Left: {left}.", left=rules.name_balloons(left))
        summary, captions[-1] = paragraph(_LEGEND, ending), paragraph(captions[-1], ending)
    explanation, seconds = None, float(np.clip(12 / max(1, len(shots)), 0.8, 2.2))
    prompt = paragraph(sizes, _ADVICE[mode]) if mode in _ADVICE else ""
    if explained:
        prompt = _("Press Play to watch the search, or select three balloons to test a line.")
        explanation, captions = explanation_of(case, story.moves, branch_of)
        summary, seconds = captions[-1], SECONDS_PER_STEP
    marks_unpopped = shows_plan and bool(shots and len(left))
    sample = _(
        "A sample of {drawn:,} of the {total:,} balloons", drawn=len(tree.drawn), total=total
    )
    return {
        **branch,
        "steps": len(captions) - 1,
        "secondsPerStep": seconds,
        "firstStep": len(shots) if explained else 0,
        "points": packed(case.points),
        "regions": tree.regions(branch["paths"]),
        "showsPlan": shows_plan,
        "marksUnpopped": marks_unpopped,
        "tallies": branch["tallies"] if shots or not shows_plan else [""],
        "captions": captions,
        "prompt": prompt if total else "",
        "summary": summary,
        "left": rules.name_balloons(left, most=MOST_NAMED) if marks_unpopped else "",
        "footnote": sample if len(tree.drawn) < total else "",
        "names": [],
        "annotations": [],
        "scores": case.scores.tolist() if mode == "play" and total <= _MOST_PICKED_FROM else [],
        "explanation": explanation,
        "eye": tree.eye,
        "motion": MOTION._asdict(),
        "style": STYLE._asdict(),
    }


def _branch(
    case: BalloonCase,
    tree: RegionTree,
    moves: Ints,
    popped_by: Ints,
    scored: bool,
    tally: Callable[[int], Message],
) -> Branch:
    """These shots. `tally` words the points so far, or the balloons popped if not `scored`."""
    popped = [np.flatnonzero(popped_by == shot) for shot in range(len(moves))]
    earned = [case.scores[balloons, shot] for shot, balloons in enumerate(popped)]
    amounts = [int(scores.sum()) if scored else len(scores) for scores in earned]
    shots: list[Shot] = [
        {
            "name": _("Shot {shot}", shot=shot + 1),
            "colour": shot_colour(shot),
            "text": rules.name_balloons(balloons, most=MOST_NAMED),
            "note": f"+{amounts[shot]:,}" if scored else "",
            "bad": False,
            "gains": _gains(balloons, earned[shot], tree.drawn) if scored else [],
            "region": tree.smallest_region(balloons),
        }
        for shot, balloons in enumerate(popped)
    ]
    return {
        "poppedBy": packed(popped_by),
        "shots": shots,
        "tallies": [tally(amount) for amount in accumulate(amounts, initial=0)],
        "paths": tree.shot_paths(moves, popped_by),
    }


def _gains(balloons: Ints, scores: Ints, drawn: Ints) -> list[Annotation]:
    seen = np.intersect1d(balloons, drawn, assume_unique=True)
    if len(balloons) > _MOST_SUMMED or len(seen) < len(balloons):
        return [{"balloon": int(seen[len(seen) // 2]), "text": f"+{scores.sum():,}"}]
    pairs = zip(balloons.tolist(), scores.tolist(), strict=True)
    return [{"balloon": balloon, "text": f"+{score:,}"} for balloon, score in pairs]


def _shot_caption(shot: int, balloons: str, scores: Ints | None) -> Message:
    facts = {"shot": shot, "balloons": balloons}
    if scores is None:
        return _("Shot {shot} pops {balloons}.", **facts)
    total = int(scores.sum())
    facts["points"] = ngettext("{score:,} point", "{score:,} points", total, score=total)
    terms = " + ".join(f"{score:,}" for score in scores[:MOST_NAMED].tolist())
    if 1 < len(scores) <= MOST_NAMED and len(terms) < 30:
        return _("Shot {shot} pops {balloons} for {terms} = {points}.", terms=terms, **facts)
    return _("Shot {shot} pops {balloons} for {points}.", **facts)
