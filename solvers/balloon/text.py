"""Balloon input and answers as text."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from solvers.arrays import Ints
from solvers.balloon import model, rules
from solvers.balloon.model import BALLOON_COUNTS, SHOT_COUNTS, BalloonCase
from solvers.errors import InputError, quoted
from solvers.i18n import Message, _, ngettext
from solvers.printing import format_tables
from solvers.problem import Reading, Solution
from solvers.reading import read_cases
from solvers.reading.spec import InputSpec, Part
from solvers.validation import limit_faults


def _wanted_columns(names: list[str]) -> list[str]:
    shots = 0
    for name in names:
        if re.fullmatch(r"s\d+", name):
            shots += 1
        elif re.match(r"s(?![a-z])|score|shot", name):  # ignoring it would change t
            cause = _("the column {name} should be named s1, s2, … for its shot", name=quoted(name))
            raise InputError(cause)
    return model.column_names(max(shots, 1))


_SPEC = InputSpec(
    point_name=_("balloon"),
    count_points=rules.count_balloons,
    axes="xyz",
    declares_cases=True,
    sizes={"n": BALLOON_COUNTS, "t": SHOT_COUNTS},
    parts=[
        Part(_("point"), lambda n: ngettext("{count:,} point", "{count:,} points", n), 3),
        Part(
            _("score row"),
            lambda n: ngettext("{count:,} score row", "{count:,} score rows", n),
            "t",
        ),
    ],
    make_many=BalloonCase.many,
    widths=range(4, 4 + SHOT_COUNTS[-1]),
    lone_widths=range(4, 4 + model.JUDGE_SHOTS),
    column_list=_("x, y, z and one score for each shot (s1, s2, …), up to 64"),
    wanted_columns=_wanted_columns,
    make=BalloonCase.from_table,
)


def read(data: bytes) -> Reading[BalloonCase]:
    return read_cases(data, _SPEC)


def format_cases(cases: Sequence[BalloonCase]) -> bytes:
    sizes = [b"%d %d\n" % case.scores.shape for case in cases]
    points = format_tables([case.points for case in cases])
    scores = format_tables([case.scores for case in cases])
    return b"%d\n" % len(cases) + b"".join(map(b"".join, zip(sizes, points, scores, strict=True)))


def format_answers(solutions: Sequence[Solution]) -> bytes:
    """One line for each case. An unproved one reads `? BEST BOUND`, never a bare number."""
    return "".join(
        f"{s.best}\n" if s.proved else f"? {'none' if s.best is None else s.best} {s.bound}\n"
        for s in solutions
    ).encode()


def describe_moves(case: BalloonCase, shots: Ints) -> list[dict[str, Any]]:
    popped_by = rules.replay(case, shots)
    return [
        {"pops": (np.flatnonzero(popped_by == shot) + 1).tolist(), "points": points}
        for shot, points in enumerate(rules.earnings(case, popped_by).tolist())
    ]


def judge_faults(cases: Sequence[BalloonCase]) -> Iterator[Message]:
    yield from limit_faults(_("the number of cases"), len(cases), 1, model.JUDGE_CASES)
    sizes, reach = model.JUDGE_BALLOONS, model.JUDGE_COORDINATE
    for number, case in enumerate(cases, 1):
        yield from limit_faults("n", len(case.points), sizes[0], sizes[-1], number)
        yield from limit_faults("t", case.shots, 1, model.JUDGE_SHOTS, number)
        yield from limit_faults(_("a coordinate"), case.points, -reach, reach, number)
        yield from limit_faults(_("a score"), case.scores, 0, model.JUDGE_SCORE, number)
