"""Known mistakes. One name can have several models, as students write it in several ways."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy as np

from debugger.balloon.faulty_search import RIGHT, Aligned, MistakenSolver, Play, gains_of, lines_of
from debugger.traps import Habit, Misreading, Model
from solvers.arrays import Flags, Floats, Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.balloon.solve import solve_each
from solvers.budget import Budget


def testing_only(*components: int) -> MistakenSolver:
    """A solver that looks at only these components of the cross product."""
    return MistakenSolver(lambda u, v: np.asarray(~_cross(u, v)[list(components)].any(axis=0)))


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


class _Tolerant(Model[BalloonCase]):
    """Any tolerance, or rounding, that lets a sliver of a triangle pass for a line."""

    loose = True

    def explains(self, case: BalloonCase, printed: bytes) -> bool:
        offsets = case.points[None] - case.points[:, None]
        sines = np.unique(np.r_[0, _sines(offsets[:, :, None], offsets[:, None]).ravel()])
        slivers = sines[sines < 0.02]
        # A test may pass a sliver from one end only, which gives the search both choices.
        higher = range(RIGHT.answer(case) + 1, int(case.scores.max(axis=1).sum()) + 1)
        if len(slivers) > 1 and printed.strip() in (b"%d" % total for total in higher):
            return True
        return any(self._within(sine).explains(case, printed) for sine in slivers)

    def exposed_by(self, case: BalloonCase) -> bool:
        return self._within(1e-7).exposed_by(case)

    @staticmethod
    def _within(sine: float) -> MistakenSolver:
        return MistakenSolver(lambda u, v: _sines(u, v) <= sine)


class _Greedy(Model[BalloonCase]):
    """Always the shot that looks best now, whichever way it breaks ties."""

    loose = True

    def __init__(self, worth: Callable[[int, int], int]) -> None:
        self._worth = worth  # of a shot, from its balloons and its points

    def explains(self, case: BalloonCase, printed: bytes) -> bool:
        return printed.strip() in {b"%d" % total for total in self._totals(case)}

    def exposed_by(self, case: BalloonCase) -> bool:
        return RIGHT.answer(case) not in self._totals(case)

    def _totals(self, case: BalloonCase) -> set[int]:
        lines, games = lines_of(case.points), {((1 << len(case.points)) - 1, 0)}
        for gain in gains_of(case.scores.tolist()):
            later = set()
            for left, total in games:
                shots = Play().shots(lines, 0, left) or {0}
                worths = {line: self._worth(line.bit_count(), gain[line]) for line in shots}
                most = max(worths.values())
                later |= {(left & ~s, total + gain[s]) for s in shots if worths[s] == most}
            games = later
        return {-1 if left else total for left, total in games}


class _OwnMarker(Model[BalloonCase]):
    loose = True

    def explains(self, case: BalloonCase, printed: bytes) -> bool:
        if self.exposed_by(case):
            return printed.strip().startswith(b"-") and printed.strip() != b"-1"
        return RIGHT.explains(case, printed)

    def exposed_by(self, case: BalloonCase) -> bool:
        return RIGHT.answer(case) == -1


def _line_tests(*tests: Aligned) -> Iterator[MistakenSolver]:
    """A faulty test can depend on which two balloons define the line, so each way is a model."""
    for test in tests:
        for both_ways, at_popped in ((True, False), (False, False), (True, True), (False, True)):
            yield MistakenSolver(test, Play(aims_both_ways=both_ways, aims_at_popped=at_popped))


def _plays(*plays: Play) -> Iterator[MistakenSolver]:
    return (MistakenSolver(play=play) for play in plays)


def _interleaved(case: BalloonCase) -> tuple[Ints, Ints]:
    table = np.r_[case.points.ravel(), case.scores.ravel()].reshape(len(case.points), -1)
    return table[:, :3], table[:, 3:]


_MODELS: dict[str, Sequence[Model[BalloonCase]] | Iterator[MistakenSolver]] = {
    "lets a shot pop nothing": _plays(
        Play(empty="any"), Play(empty="after the first"), Play(empty="along a spent line")
    ),
    "lets a shot spare balloons on its line": _plays(Play(may_spare=True)),
    "demands exactly t shots": _plays(Play(may_stop_early=False)),
    "does not need every balloon popped": _plays(Play(may_leave_some=True)),
    "shoots one balloon alone only when it is the last": _plays(Play(lone="the last")),
    "aims every shot through two balloons, never at one alone": _plays(
        Play(lone="none"), Play(lone="none", aims_at_popped=True)
    ),
    "aims through one balloon twice, which puts every balloon in line": _plays(
        Play(lone="hits all")
    ),
    "refuses a line through a balloon that is already popped": _plays(Play(may_cross=False)),
    "scores a popped balloon again when another line crosses it": _plays(
        Play(scores_again=True), Play(scores_again=True, aims_at_popped=True)
    ),
    "always shoots the first balloon left, though the order of shots matters": _plays(
        Play(in_input_order=True)
    ),
    "allows one shot more than t": _plays(Play(more_shots=1)),
    "allows one shot fewer than t": _plays(Play(more_shots=-1)),
    "uses as few shots as it can, though more may earn more": _plays(Play(shot_price=1000)),
    "adds points to the -1 of a game that cannot be finished": _plays(Play(dead_end=-1)),
    "tests only two components of the cross product": [
        testing_only(*pair) for pair in combinations(range(3), 2)
    ],
    "ignores z when it tests for a line": _line_tests(testing_only(2).aligned),
    "adds up the cross product's components": _line_tests(lambda u, v: _cross(u, v).sum(0) == 0),
    "takes one zero component of the cross product to mean a line": _line_tests(
        lambda u, v: np.asarray(~_cross(u, v).all(axis=0))
    ),
    "squares the cross product in 32 bits, which overflows": [
        MistakenSolver(lambda u, v: (_cross(u, v) ** 2).sum(axis=0) % 2**32 == 0)
    ],
    "compares slopes, which fails where it divides by zero": _line_tests(
        _same_slopes, _same_ratios
    ),
    "takes a shot for a ray or a segment, not a whole line": _line_tests(_ahead, _between),
    "pops only the two balloons that it aims through": [
        MistakenSolver(lambda u, v: rules.parallel(u, v) & False)
    ],
    "reads the scores shot by shot, not balloon by balloon": [
        MistakenSolver(reads=lambda case: (case.points, case.scores.reshape(case.shots, -1).T))
    ],
    "reads each balloon's scores right after its coordinates": [MistakenSolver(reads=_interleaved)],
    "takes each score from the next shot's column": [
        MistakenSolver(reads=lambda c: (c.points, np.pad(c.scores[:, 1:], ((0, 0), (0, 1)))))
    ],
    "takes each score from the previous shot's column": [
        MistakenSolver(reads=lambda c: (c.points, np.pad(c.scores[:, :-1], ((0, 0), (1, 0)))))
    ],
    "takes every score from the first shot's column": [
        MistakenSolver(reads=lambda c: (c.points, c.scores[:, [0] * c.shots]))
    ],
    "never moves on to the next shot": [
        MistakenSolver(play=Play(lone="hits all"), reads=lambda c: (c.points, c.scores[:, :1]))
    ],
    "never records a finished game, so it always prints -1": [MistakenSolver(prints=lambda _: -1)],
    "numbers the shots backwards": [MistakenSolver(reads=lambda c: (c.points, c.scores[:, ::-1]))],
    "prints 0 where the answer is -1": [MistakenSolver(prints=lambda best: max(best, 0))],
    "takes a best score of 0 to mean impossible": [MistakenSolver(prints=lambda best: best or -1)],
    "prints its own mark for impossible, not -1": [_OwnMarker()],
    "takes nearly straight for straight, as a floating-point test does": [_Tolerant()],
    "greedily takes the shot that earns most now": [_Greedy(lambda _, points: points)],
    "greedily takes the shot that pops most now": [_Greedy(lambda balloons, _: balloons)],
}
MISREADINGS = [Misreading(words, model) for words, models in _MODELS.items() for model in models]


def _right_words(cases: Sequence[BalloonCase]) -> list[bytes]:
    return [str(solution.best).encode() for solution in solve_each(cases, Budget())]


def _prints_more(cases: Sequence[BalloonCase], output: bytes) -> bool:
    words = output.split()
    rest = iter(words)
    return len(words) > len(cases) and all(word in rest for word in _right_words(cases))


HABITS: list[Habit[BalloonCase]] = [
    Habit(
        "prints its answers with no line break between them",
        lambda cases, output: output.strip() == b"".join(_right_words(cases)),
    ),
    Habit(
        "answers only the first case",
        lambda cases, output: output.split() == _right_words(cases[:1]),
    ),
    Habit(
        "leaves out the last case",
        lambda cases, output: output.split() == _right_words(cases)[:-1],
    ),
    Habit(
        "prints nothing where the answer is -1",
        lambda cases, output: output.split() == [w for w in _right_words(cases) if w != b"-1"],
    ),
    Habit("prints more than the answers, such as a label or a line for debugging", _prints_more),
]
