"""Balloon (PKU Campus 2014, problem F)."""

from solvers.balloon import generate, model, rules, solve, text
from solvers.balloon.model import BalloonCase
from solvers.i18n import _
from solvers.lazy import deferred
from solvers.problem import Problem

BALLOON: Problem[BalloonCase] = Problem(
    name="balloon",
    title=_("Balloon"),
    point_name=_("balloon"),
    points_name=_("balloons"),
    count_points=rules.count_balloons,
    judge_seconds=1,
    judge_cases=model.JUDGE_CASES,
    judge_fewest_points=model.JUDGE_BALLOONS[0],
    size_limits={"n": model.BALLOON_COUNTS, "t": model.SHOT_COUNTS},
    read=text.read,
    format=text.format_cases,
    from_table=BalloonCase.from_table,
    marked=lambda _case: [],
    save=lambda case: text.format_cases([case]),
    restore=lambda data: text.read(data).cases[0],
    solve_each=solve.solve_each,
    format_answers=text.format_answers,
    describe_moves=text.describe_moves,
    replay=rules.replay,
    finish=solve.finish,
    blame=solve.blame,
    name_move=rules.name_shot,
    no_moves=model.NO_SHOTS,
    judge=deferred(f"{__name__}.check", "judge"),
    judge_faults=text.judge_faults,
    families=generate.FAMILIES,
)
