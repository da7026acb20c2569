"""A Balloon case and its shots as a timeline around a Plotly figure."""

import numpy as np

from solvers import BALLOON, BalloonCase, Budget
from solvers.arrays import Floats, Ints, evenly_sampled
from solvers.balloon import rules
from solvers.balloon.model import IMPOSSIBLE
from solvers.errors import counted
from solvers.problem import Solution
from viz.scenes import sky_figure
from viz.scenes.scenery import PALETTE, Json, Story

MOST_SHOWN = 600  # software WebGL slows to a crawl well before the product's limit


def shown_balloons(popped_by: Ints, shots: Ints) -> Ints:
    """Every balloon, or a sample with a fair part of each shot and of those that are left."""
    if len(popped_by) <= MOST_SHOWN:
        return np.arange(len(popped_by))
    groups = [np.flatnonzero(popped_by == shot) for shot in np.unique(popped_by)]
    parts = [group[evenly_sampled(len(group), MOST_SHOWN // len(groups))] for group in groups]
    return np.unique(np.concatenate([shots.ravel(), *parts]))


def shot_line(points: Ints, aim: Ints, others: Ints) -> tuple[Floats, Floats]:
    """A point and a direction. A lone balloon's line is the one that keeps clearest of others."""
    start = points[aim[0]].astype(float)
    if aim[0] != aim[1]:
        return start, points[aim[1]] - start
    turns = np.arange(12) * 2.39996 + 0.3
    choices = np.column_stack([np.cos(turns), np.sin(turns), np.linspace(0.35, 1.7, 12)])
    offsets = points[others[others != aim[0]]] - start
    cosines = (offsets / np.linalg.norm(offsets, axis=1)[:, None]) @ choices.T
    nearness = np.abs(cosines).max(axis=0, initial=0) / np.linalg.norm(choices, axis=1)
    return start, choices[nearness.argmin()]


def timeline(case: BalloonCase, story: Story, popped_by: Ints | None = None) -> Json:
    """`popped_by` overrides the rules, to show what a mistaken solver believes."""
    popped_by = rules.replay(case, story.moves) if popped_by is None else popped_by
    shown = shown_balloons(popped_by, story.moves)
    boxes = sky_figure.boxes(case.points[shown])
    lines = [shot_line(case.points, aim, shown) for aim in story.moves]
    shots = [
        {
            "pops": rules.name_balloons(np.flatnonzero(popped_by == shot), most=6),
            "count": int((popped_by == shot).sum()),
            "points": points,
            "ends": [box.crossing(*line) for box in boxes],
        }
        for shot, (line, points) in enumerate(
            zip(lines, rules.earnings(case, popped_by).tolist(), strict=True)
        )
    ]
    figure, members = sky_figure.figure(case.points[shown], shown, boxes, len(shots))
    return {
        "kind": "sky",
        "palette": PALETTE,
        "figure": figure,
        "members": members,
        "total": len(case.points),
        "allowed": case.shots,
        "balloons": shown.tolist(),
        "poppedBy": popped_by[shown].tolist(),
        "scores": case.scores[shown[:200]].tolist(),
        "shots": shots,
        "hopeless": bool(story.solution and story.solution.best == -1),
        "left": rules.name_balloons(np.flatnonzero(popped_by == rules.UNPOPPED)),
        "fault": None if story.fault is None else {"step": story.fault},
    }


def preview(case: BalloonCase, before: Ints, aim: Ints) -> Json:
    """What the shot `aim` would do after the shots `before`, in a case that is drawn whole."""
    popped_by, everyone = rules.replay(case, np.vstack([before, aim])), np.arange(len(case.points))
    line = shot_line(case.points, aim, everyone)
    popped = np.flatnonzero(popped_by == len(before))
    return {
        "aim": aim.tolist(),
        "name": ", ".join(map(str, popped + 1)) + " alone" * (len(popped) == 1),
        "popped": popped.tolist(),
        "points": int(rules.earnings(case, popped_by)[-1]),
        "ends": [box.crossing(*line) for box in sky_figure.boxes(case.points)],
    }


def summary(solution: Solution) -> str:
    return "-1, impossible" if solution.best == -1 else f"score {solution.best:,}"


def story(case: BalloonCase, budget: Budget) -> Story:
    solution = BALLOON.solve(case, budget)
    if solution.best == -1:
        return _impossible(case, budget)
    if not solution.proved:
        found = "No plan found yet" if solution.best is None else f"Best found {solution.best:,}"
        detail = f"{found}; no plan can score more than {solution.bound:,}"
        return Story(
            solution.moves, "Not proved", detail, "unsure", proved=False, solution=solution
        )
    shots = f"{len(solution.moves)} of {counted(case.shots, 'shot')}"
    detail = f"{counted(len(case.points), 'balloon')} popped with {shots}"
    return Story(solution.moves, f"Best score {solution.best:,}", detail, solution=solution)


def _impossible(case: BalloonCase, budget: Budget) -> Story:
    from solvers.balloon.shortfall import shortfall  # brings in HiGHS

    found = shortfall(case, budget)
    (fewest, enough), (popped, ceiling) = found.fewest_shots, found.most_popped
    needed = f"{fewest:,}" if fewest == enough else f"{fewest:,} to {enough:,} (not proved)"
    most = f"at most {popped:,}"
    if popped != ceiling:
        most = f"{popped:,}, or perhaps up to {ceiling:,} (not proved),"
    detail = (
        f"It would take {needed} shots. "
        f"{counted(case.shots, 'shot')} can pop {most} of the {len(case.points):,} balloons."
    )
    return Story(found.shots, "Impossible: -1", detail, proved=found.proved, solution=IMPOSSIBLE)
