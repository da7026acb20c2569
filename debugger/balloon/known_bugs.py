"""The known bugs of Balloon programs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

import numpy as np

from debugger.balloon.faulty_search import (
    RIGHT,
    Aligned,
    FaultySolver,
    Rules,
    gains_of,
    lines_of,
    never_aligned,
    with_rules,
)
from debugger.traps import BugModel, FormatBug, KnownBug
from solvers.arrays import Flags, Floats, Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.balloon.solve import solve_each
from solvers.budget import Budget
from solvers.i18n import Message, _


def _testing_only(*components: int) -> FaultySolver:
    """A solver that looks at only these components of the cross product."""
    return FaultySolver(lambda u, v: np.asarray(~_cross(u, v)[list(components)].any(axis=0)))


def _cross(u: Ints, v: Ints) -> Ints:
    return np.array(rules.cross(u, v))


def _ahead(u: Ints, v: Ints) -> Flags:
    return np.asarray(rules.parallel(u, v) & ((u * v).sum(axis=-1) > 0))


def _between(u: Ints, v: Ints) -> Flags:
    return np.asarray(_ahead(u, v) & (abs(v).sum(axis=-1) < abs(u).sum(axis=-1)))


def _same_slopes(u: Ints, v: Ints) -> Flags:
    return np.asarray((u[..., 1:] / u[..., :1] == v[..., 1:] / v[..., :1]).all(axis=-1))


def _same_ratios(u: Ints, v: Ints) -> Flags:
    ratios = v / u
    return np.asarray((ratios[..., 1:] == ratios[..., :1]).all(axis=-1))


def _sines(u: Ints, v: Ints) -> Floats:
    """How far each triple is from straight, at its sharpest corner."""
    sides = np.sort([np.linalg.norm(side, axis=-1) for side in np.broadcast_arrays(u, v, u - v)], 0)
    return np.asarray(np.linalg.norm(_cross(u, v), axis=0) / (sides[1] * sides[2]).clip(1))


class _Tolerant(BugModel[BalloonCase]):
    """Any tolerance, or rounding, that lets a sliver of a triangle pass for a line."""

    is_family = True

    def predicts(self, case: BalloonCase, printed: bytes) -> bool:
        offsets = case.points[None] - case.points[:, None]
        sines = np.unique(np.r_[0, _sines(offsets[:, :, None], offsets[:, None]).ravel()])
        slivers = sines[sines < 0.02]
        # A test may pass a sliver from one end only, which gives the search both choices.
        higher = range(RIGHT.answer(case) + 1, int(case.scores.max(axis=1).sum()) + 1)
        if len(slivers) > 1 and printed.strip() in (b"%d" % total for total in higher):
            return True
        return any(self._within(sine).predicts(case, printed) for sine in slivers)

    def exposed_by(self, case: BalloonCase) -> bool:
        return self._within(1e-7).exposed_by(case)

    @staticmethod
    def _within(sine: float) -> FaultySolver:
        return FaultySolver(lambda u, v: _sines(u, v) <= sine)


class _Greedy(BugModel[BalloonCase]):
    """Always the shot that looks best now, whichever way it breaks ties."""

    is_family = True

    def __init__(self, worth: Callable[[int, int], int]) -> None:
        self._worth = worth  # of a shot, from its balloons and its points

    def predicts(self, case: BalloonCase, printed: bytes) -> bool:
        return printed.strip() in {b"%d" % total for total in self._totals(case)}

    def exposed_by(self, case: BalloonCase) -> bool:
        return RIGHT.answer(case) not in self._totals(case)

    def _totals(self, case: BalloonCase) -> set[int]:
        lines, games = lines_of(case.points), {((1 << len(case.points)) - 1, 0)}
        for gain in gains_of(case.scores.tolist()):
            later = set()
            for left, total in games:
                shots = Rules().shots(lines, 0, left) or {0}
                worths = {line: self._worth(line.bit_count(), gain[line]) for line in shots}
                most = max(worths.values())
                later |= {(left & ~s, total + gain[s]) for s in shots if worths[s] == most}
            games = later
        return {-1 if left else total for left, total in games}


class _OwnMarker(BugModel[BalloonCase]):
    """Any negative number other than -1 for a case that cannot be finished."""

    is_family = True

    def predicts(self, case: BalloonCase, printed: bytes) -> bool:
        if self.exposed_by(case):
            return printed.strip().startswith(b"-") and printed.strip() != b"-1"
        return RIGHT.predicts(case, printed)

    def exposed_by(self, case: BalloonCase) -> bool:
        return RIGHT.answer(case) == -1


def _line_tests(*tests: Aligned) -> Iterator[FaultySolver]:
    """A model for each test and each way of choosing the two balloons that define a line."""
    for test in tests:
        for both_ways, at_popped in ((True, False), (False, False), (True, True), (False, True)):
            yield FaultySolver(test, Rules(aims_both_ways=both_ways, aims_at_popped=at_popped))


def _interleaved(case: BalloonCase) -> tuple[Ints, Ints]:
    table = np.r_[case.points.ravel(), case.scores.ravel()].reshape(len(case.points), -1)
    return table[:, :3], table[:, 3:]


_MODELS: dict[Message, Iterable[BugModel[BalloonCase]]] = {
    _("lets a shot pop nothing"): [
        with_rules(empty="any"),
        with_rules(empty="after the first"),
        with_rules(empty="along a spent line"),
    ],
    _("lets a shot spare balloons on its line"): [with_rules(may_spare=True)],
    _("demands exactly t shots"): [with_rules(may_stop_early=False)],
    _("does not need every balloon popped"): [with_rules(may_leave_some=True)],
    _("shoots one balloon alone only when it is the last"): [with_rules(lone="the last")],
    _("aims every shot through two balloons, never at one alone"): [
        with_rules(lone="none"),
        with_rules(lone="none", aims_at_popped=True),
    ],
    _("aims through one balloon twice, which puts every balloon in line"): [
        with_rules(lone="hits all")
    ],
    _("refuses a line through a balloon that is already popped"): [with_rules(may_cross=False)],
    _("scores a popped balloon again when another line crosses it"): [
        with_rules(scores_again=True),
        with_rules(scores_again=True, aims_at_popped=True),
    ],
    _("always shoots the first balloon left, though the order of shots matters"): [
        with_rules(in_input_order=True)
    ],
    _("allows one shot more than t"): [with_rules(more_shots=1)],
    _("allows one shot fewer than t"): [with_rules(more_shots=-1)],
    _("uses as few shots as it can, though more may earn more"): [with_rules(shot_price=1000)],
    _("adds points to the -1 of a game that cannot be finished"): [with_rules(dead_end=-1)],
    _("tests only two components of the cross product"): [
        _testing_only(*pair) for pair in combinations(range(3), 2)
    ],
    _("ignores z when it tests for a line"): _line_tests(_testing_only(2).aligned),
    _("adds up the cross product's components"): _line_tests(lambda u, v: _cross(u, v).sum(0) == 0),
    _("takes one zero component of the cross product to mean a line"): _line_tests(
        lambda u, v: np.asarray(~_cross(u, v).all(axis=0))
    ),
    _("squares the cross product in 32 bits, which overflows"): [
        FaultySolver(lambda u, v: (_cross(u, v) ** 2).sum(axis=0) % 2**32 == 0)
    ],
    _("compares slopes, which fails where it divides by zero"): _line_tests(
        _same_slopes, _same_ratios
    ),
    _("takes a shot for a ray or a segment, not a whole line"): _line_tests(_ahead, _between),
    _("pops only the two balloons that it aims through"): [FaultySolver(never_aligned)],
    _("reads the scores shot by shot, not balloon by balloon"): [
        FaultySolver(reads=lambda case: (case.points, case.scores.reshape(case.shots, -1).T))
    ],
    _("reads each balloon's scores right after its coordinates"): [
        FaultySolver(reads=_interleaved)
    ],
    _("takes each score from the next shot's column"): [
        FaultySolver(reads=lambda c: (c.points, np.pad(c.scores[:, 1:], ((0, 0), (0, 1)))))
    ],
    _("takes each score from the previous shot's column"): [
        FaultySolver(reads=lambda c: (c.points, np.pad(c.scores[:, :-1], ((0, 0), (1, 0)))))
    ],
    _("takes every score from the first shot's column"): [
        FaultySolver(reads=lambda c: (c.points, c.scores[:, [0] * c.shots]))
    ],
    _("never moves on to the next shot"): [
        FaultySolver(rules=Rules(lone="hits all"), reads=lambda c: (c.points, c.scores[:, :1]))
    ],
    _("never records a finished game, so it always prints -1"): [
        FaultySolver(prints=lambda _best: -1)
    ],
    _("numbers the shots backwards"): [FaultySolver(reads=lambda c: (c.points, c.scores[:, ::-1]))],
    _("prints 0 where the answer is -1"): [FaultySolver(prints=lambda best: max(best, 0))],
    _("takes a best score of 0 to mean impossible"): [FaultySolver(prints=lambda best: best or -1)],
    _("prints its own mark for impossible, not -1"): [_OwnMarker()],
    _("takes nearly straight for straight, as a floating-point test does"): [_Tolerant()],
    _("greedily takes the shot that earns most now"): [_Greedy(lambda _balloons, points: points)],
    _("greedily takes the shot that pops most now"): [_Greedy(lambda balloons, _points: balloons)],
}
KNOWN_BUGS = [KnownBug(description, list(models)) for description, models in _MODELS.items()]


def _right_scores(cases: Sequence[BalloonCase]) -> list[bytes]:
    return [str(solution.best).encode() for solution in solve_each(cases, Budget())]


def _prints_more(cases: Sequence[BalloonCase], output: bytes) -> bool:
    words = output.split()
    rest = iter(words)
    return len(words) > len(cases) and all(word in rest for word in _right_scores(cases))


FORMAT_BUGS: list[FormatBug[BalloonCase]] = [
    FormatBug(
        _("prints its answers with no line break between them"),
        lambda cases, output: output.strip() == b"".join(_right_scores(cases)),
    ),
    FormatBug(
        _("answers only the first case"),
        lambda cases, output: output.split() == _right_scores(cases[:1]),
    ),
    FormatBug(
        _("leaves out the last case"),
        lambda cases, output: output.split() == _right_scores(cases)[:-1],
    ),
    FormatBug(
        _("prints nothing where the answer is -1"),
        lambda cases, output: output.split() == [w for w in _right_scores(cases) if w != b"-1"],
    ),
    FormatBug(
        _("prints more than the answers, such as a label or a line for debugging"), _prints_more
    ),
]
