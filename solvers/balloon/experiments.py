"""Changes to a sky that keep its best plan, and what a wrong number says by itself."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

import numpy as np

from solvers.arrays import Ints
from solvers.balloon import rules, text
from solvers.balloon.mistaken import RIGHT, MistakenSolver, Play
from solvers.balloon.model import JUDGE_COORDINATE, JUDGE_SCORE, BalloonCase
from solvers.errors import counted
from solvers.hunt.clues import orders, threshold
from solvers.hunt.finding import Clue
from solvers.hunt.notebook import magnitude
from solvers.hunt.traps import Answer, Change, Layout

_SMALL = 6  # coordinates up to this strain no number type
_BOX = np.array(sorted(product(range(-4, 5), repeat=3), key=lambda p: np.abs(p).sum()))
# Each has the determinant 1 or -1, so it keeps lines and makes none.
_TURNS = np.array(
    [
        [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
        [[1, 2, 3], [2, 5, 7], [4, 9, 14]],
        [[7, 2, 3], [3, 1, 1], [2, 1, 1]],
    ]
)
_MOST_COMPARED = 25


def _moved(case: BalloonCase, *places: Ints) -> Iterator[BalloonCase]:
    for points in places:
        if abs(points).max() <= JUDGE_COORDINATE:
            yield BalloonCase(points, case.scores)


def _in_small_numbers(case: BalloonCase) -> Iterator[BalloonCase]:
    """Each balloon in turn takes the first small place that is in line with the same pairs."""
    if magnitude(case) <= _SMALL:
        return
    for box in (_BOX, _BOX[::-1]):
        places: list[Ints] = []
        for point in case.points:
            fits = np.ones(len(box), bool)
            for place in places:
                fits &= (box != place).any(axis=1)
            for a, b in combinations(range(len(places)), 2):
                wanted = rules.on_line(point, case.points[a], case.points[b])
                fits &= rules.on_line(box, places[a], places[b]) == wanted
            if not fits.any():
                break
            places.append(box[fits.argmax()])
        else:
            yield BalloonCase(places, case.scores)
            return


def _scores_raised(case: BalloonCase) -> Iterator[BalloonCase]:
    """Every plan gains the same, one point for each balloon."""
    if case.scores.min() == 0 and case.scores.max() < JUDGE_SCORE:
        yield BalloonCase(case.points, case.scores + 1)


def _off_zero(case: BalloonCase) -> Iterator[BalloonCase]:
    if case.points.min() <= 0:
        yield from _moved(case, case.points - case.points.min(axis=0) + 1)


CHANGES: list[Change[BalloonCase]] = [
    Change(
        "magnitude",
        "fails only with large coordinates",
        _in_small_numbers,
        lambda case: threshold(
            case,
            "Usually the test for a line rounds or overflows: compare whole-number cross "
            "products, with no division, square root or tolerance.",
        ),
    ),
    Change(
        "zero",
        "fails only with zero or negative coordinates",
        _off_zero,
        lambda _: (
            "It passes when the sky is moved so that every coordinate is positive. Usually a "
            "position is used where a difference is meant, or a sign is lost."
        ),
    ),
    Change(
        "axes",
        "depends on how the lines lie to the axes",
        lambda case: _moved(case, *(case.points @ turn for turn in _TURNS)),
        lambda _: (
            "It passes when the same sky is turned or sheared, which keeps every line. Usually "
            "the test for a line leaves out or mistypes a component, or divides."
        ),
    ),
    Change(
        "zero",
        "fails only with scores of 0",
        _scores_raised,
        lambda _: (
            "It passes when every score is raised by one. Usually 0 also stands for none, not "
            "yet reached or impossible."
        ),
    ),
    Change(
        "order",
        "depends on the order of the balloons",
        lambda case: map(case.only, orders(len(case.points), 4)),
        lambda _: (
            "It passes with the same balloons in another order. Usually the search leaves out "
            "some aims, settles a tie too early, or remembers a state under too short a key."
        ),
        cures=0,
    ),
]
LAYOUTS: list[Layout[BalloonCase]] = [
    Layout(
        "It passes when the input's first line is taken away. That line is T, the number of "
        "cases, and has to be read first.",
        lambda cases: text.format_cases(cases).partition(b"\n")[2],
    )
]

# A search that cannot do this, what the plan then needs, and why a program might not do it.
_NEEDS = [
    (
        MistakenSolver(play=Play(lone="none")),
        "a shot at a lone balloon",
        "the search aims only through pairs",
    ),
    (
        MistakenSolver(play=Play(lone="the last")),
        "a shot at a lone balloon while others remain",
        "the search aims through pairs whenever it can",
    ),
    (
        MistakenSolver(play=Play(may_cross=False)),
        "crossing lines: a shot through a place already cleared",
        "the search takes only lines whose balloons are all there",
    ),
    (
        MistakenSolver(play=Play(may_stop_early=False)),
        "fewer than t shots",
        "the answer is read only after shot t",
    ),
    (
        MistakenSolver(play=Play(greedy_start=True)),
        "a poor first shot, which earns less than another would",
        "the search is greedy, or prunes too eagerly",
    ),
    (
        MistakenSolver(play=Play(in_input_order=True)),
        "a shot that passes over the first balloon left",
        "the search fixes the order of the shots",
    ),
    (
        MistakenSolver(lambda u, v: rules.parallel(u, v) & False),
        "a line of three balloons or more",
        "the test for a line misses some",
    ),
    (
        MistakenSolver(play=Play(more_shots=-1)),
        "all t shots",
        "the search stops one shot early",
    ),
]


def read_answer(
    answer: Answer[BalloonCase], others: Sequence[Answer[BalloonCase]]
) -> Clue[BalloonCase] | None:
    printed, best = _number(answer), RIGHT.answer(answer.case)
    if printed is None or printed == best or printed < -1:
        return None
    if printed < best:
        return _missed_plan(answer.case, best, others)
    shots = counted(answer.case.shots, "shot")
    fact = f"no legal plan earns {printed}" if best >= 0 else f"{shots} cannot pop every balloon"
    usually = "the program allows a shot or an ending that the rules do not, or miscounts points"
    return Clue("too high", f"The answer is too high: {fact}. Usually {usually}.", None, "too high")


def _missed_plan(
    case: BalloonCase, best: int, others: Sequence[Answer[BalloonCase]]
) -> Clue[BalloonCase]:
    """Of the things that every best plan here needs, the one that best marks out the failures."""
    solvable = [a for a in others if len(a.case.points) <= 7 and RIGHT.answer(a.case) >= 0]
    low = [a.case for a in solvable if a.verdict and (_number(a) or 0) < RIGHT.answer(a.case)]
    passed = [answer.case for answer in solvable if not answer.verdict]

    def share(solver: MistakenSolver, cases: list[BalloonCase]) -> float:
        return float(np.mean([solver.exposed_by(c) for c in cases[:_MOST_COMPARED]] or [False]))

    needs = [
        (share(solver, low), share(solver, passed), need, usually)
        for solver, need, usually in _NEEDS
        if solver.exposed_by(case)
    ]
    seen, summary = f"The answer is too low: it misses a plan that earns {best}.", "too low"
    if needs:
        of_low, of_passed, need, usually = max(needs, key=lambda n: n[0] - 2 * n[1])
        seen += f" Every such plan needs {need}."
        if of_low >= 0.9 and not of_passed and len(passed) >= 5:
            seen += f" It found no such plan in any case. Usually {usually}."
            summary = f"misses plans that need {need}"
    return Clue("too low", seen, None, summary)


def _number(answer: Answer[BalloonCase]) -> int | None:
    try:
        return int(answer.printed)
    except ValueError:
        return None
