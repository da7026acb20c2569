"""Billiards input and answers as text."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from solvers import printing
from solvers.arrays import Ints
from solvers.billiards import model
from solvers.billiards.model import BALL_COUNTS, DIRECTIONS, BilliardsCase
from solvers.billiards.rules import count_balls
from solvers.errors import InputError
from solvers.i18n import Message, _
from solvers.problem import Reading, Solution
from solvers.reading import read_cases
from solvers.reading.spec import InputSpec, Part
from solvers.validation import limit_faults


def _wanted_columns(names: list[str]) -> list[str]:
    if "z" in names:
        raise InputError(_("the header has a column z, but a billiards table is flat"))
    return ["x", "y"]


_SPEC = InputSpec(
    point_name=_("ball"),
    count_points=count_balls,
    axes="xy",
    declares_cases=False,
    sizes={_("the number of balls"): BALL_COUNTS},
    parts=[Part(_("ball"), count_balls, 2)],
    make_many=BilliardsCase.many,
    widths=range(2, 3),
    lone_widths=range(2, 3),
    column_list=_("x and y"),
    wanted_columns=_wanted_columns,
    make=BilliardsCase,
)


def read(data: bytes) -> Reading[BilliardsCase]:
    return read_cases(data, _SPEC)


def format_cases(cases: Sequence[BilliardsCase]) -> bytes:
    texts = printing.format_tables([case.points for case in cases])
    return b"".join(b"%d\n%b" % (len(c.points), text) for c, text in zip(cases, texts, strict=True))


def save(case: BilliardsCase) -> bytes:
    """The judge's format, then `#` and a JSON list of the kept balls' indexes."""
    return format_cases([case]) + f"#{case.kept_balls()}".encode()


def restore(data: bytes) -> BilliardsCase:
    import json

    text, _mark, kept = data.partition(b"#")
    points = read(text).cases[0].points
    try:
        return BilliardsCase.from_table(points, json.loads(kept))
    except (ValueError, TypeError, RecursionError):
        raise InputError(_("the list of kept balls is unreadable")) from None


_MANY_HITS = 8_000  # enough to repay NumPy's calls; shorter answers are printed together
_OPEN, _COMMA = printing.words(b"(", b", ")
_ENDINGS = printing.words(*(f") {name}\n".encode() for name in DIRECTIONS)).T.copy()


def _format_hits(hits: Ints) -> bytes:
    x, y, direction = hits.T
    columns = [_OPEN, *printing.number_words(x), _COMMA, *printing.number_words(y)]
    return printing.join_words([*columns, *_ENDINGS.take(direction, axis=1)], len(hits))


def format_answers(solutions: Sequence[Solution]) -> bytes:
    parts: list[bytes] = []
    for are_long, group in groupby(solutions, lambda solution: len(solution.moves) > _MANY_HITS):
        if are_long:
            for _best, left, hits in group:
                parts += [b"%d\n" % left, *map(_format_hits, printing.in_blocks(hits))]
        else:
            _bests, lefts, moves = zip(*group, strict=True)
            text = b"".join(map(_format_hits, printing.in_blocks(np.concatenate(moves))))
            texts = printing.cut_lines(text, list(map(len, moves)))
            parts += (b"%d\n%b" % pair for pair in zip(lefts, texts, strict=True))
    return b"".join(parts)


def describe_moves(case: BilliardsCase, hits: Ints) -> list[dict[str, Any]]:
    return [{"x": x, "y": y, "direction": DIRECTIONS[way]} for x, y, way in hits.tolist()]


def judge_faults(cases: Sequence[BilliardsCase]) -> Iterator[Message]:
    for number, case in enumerate(cases, 1):
        yield from limit_faults("N", len(case.points), 0, model.JUDGE_BALLS, number)
        yield from limit_faults(_("a coordinate"), case.points, 0, model.JUDGE_COORDINATE, number)
