"""Easy billiards (ZOJ 3761)."""

from solvers.billiards import generate, model, rules, solve, text
from solvers.billiards.model import BilliardsCase
from solvers.i18n import _
from solvers.lazy import deferred
from solvers.problem import Problem

BILLIARDS: Problem[BilliardsCase] = Problem(
    name="billiards",
    title=_("Easy billiards"),
    point_name=_("ball"),
    points_name=_("balls"),
    count_points=rules.count_balls,
    judge_seconds=2,
    judge_cases=20,
    judge_fewest_points=0,
    size_limits={"n": model.BALL_COUNTS},
    read=text.read,
    format=text.format_cases,
    from_table=BilliardsCase.from_table,
    marked=BilliardsCase.kept_balls,
    save=text.save,
    restore=text.restore,
    solve_each=solve.solve_each,
    format_answers=text.format_answers,
    describe_moves=text.describe_moves,
    replay=rules.replay,
    finish=solve.finish,
    blame=lambda _case, hits, _ending: solve.explain_split(hits[-1]),
    name_move=rules.name_hit,
    no_moves=model.NO_HITS,
    judge=deferred(f"{__name__}.check", "judge"),
    judge_faults=text.judge_faults,
    families=generate.FAMILIES,
)
