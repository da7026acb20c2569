"""What a wrong number says: too high or too low, and which rule would account for it."""

from collections.abc import Sequence

from debugger.balloon.faulty_search import RIGHT, MistakenSolver, Play
from debugger.finding import Clue
from debugger.traps import Answer
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.errors import counted

_MOST_COMPARED = 25
_LEAST_COMPARED = 5
_MOST_BALLOONS = 7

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
# A search that is free to do this, and the freedom.
_LIBERTIES = [
    (MistakenSolver(play=Play(may_spare=True)), "a shot may spare balloons on its line"),
    (MistakenSolver(play=Play(empty="any")), "a shot may pop nothing"),
    (MistakenSolver(play=Play(may_leave_some=True)), "balloons may be left"),
    (
        MistakenSolver(play=Play(scores_again=True, aims_at_popped=True)),
        "a balloon may score twice",
    ),
]

_Total = tuple[BalloonCase, int]  # with the number printed for it


def read_answer(
    answer: Answer[BalloonCase], others: Sequence[Answer[BalloonCase]]
) -> Clue[BalloonCase] | None:
    case, printed = answer.case, _number(answer)
    if printed is None or printed < -1 or printed == RIGHT.answer(case):
        return None
    totals = [
        (other.case, number)
        for other in others
        if len(other.case.points) <= _MOST_BALLOONS and (number := _number(other)) is not None
    ]
    if printed > RIGHT.answer(case):
        kind, (seen, summary) = "too high", _excess(case, printed, totals)
    else:
        kind, (seen, summary) = "too low", _missed_plan(case, totals)
    if not summary:
        seen += f" {_pattern(totals)}"
    return Clue(kind, f"The answer is {kind}: {seen}".rstrip(), None, summary or f"scores {kind}")


def _excess(case: BalloonCase, printed: int, totals: list[_Total]) -> tuple[str, str]:
    """The fact, and a freedom that would cover every total seen, if there is one."""
    seen = f"no legal plan earns {printed}."
    if RIGHT.answer(case) == -1:
        seen = f"{counted(case.shots, 'shot')} cannot pop every balloon."
    wrong = [(case, printed), *((c, n) for c, n in totals if n != RIGHT.answer(c))][:_MOST_COMPARED]
    for solver, liberty in _LIBERTIES if len(wrong) >= _LEAST_COMPARED else []:
        reach = [solver.answer(c) - n if n > RIGHT.answer(c) else -1 for c, n in wrong]
        if min(reach) == 0 and reach.count(0) >= len(reach) / 4:
            usually = f"Usually a rule is bent: every wrong total seen is in reach if {liberty}."
            return f"{seen} {usually}", f"scores as if {liberty}"
    return seen, ""


def _missed_plan(case: BalloonCase, totals: list[_Total]) -> tuple[str, str]:
    """Of the things that every best plan here needs, the one that best marks out the failures."""
    low = [c for c, number in totals if number < RIGHT.answer(c)][:_MOST_COMPARED]
    passed = [c for c, number in totals if 0 <= number == RIGHT.answer(c)][:_MOST_COMPARED]

    def share(solver: MistakenSolver, cases: list[BalloonCase]) -> float:
        return sum(map(solver.exposed_by, cases)) / max(1, len(cases))

    needs = [
        (share(solver, low), share(solver, passed), need, usually)
        for solver, need, usually in _NEEDS
        if solver.exposed_by(case)
    ]
    seen = f"it misses a plan that earns {RIGHT.answer(case)}."
    if not needs:
        return seen, ""
    of_low, of_passed, need, usually = max(needs, key=lambda need: need[0] - 2 * need[1])
    if of_low < 0.9 or of_passed or min(len(low), len(passed)) < _LEAST_COMPARED:
        return f"{seen} Every such plan needs {needs[0][2]}.", ""
    seen += f" Every such plan needs {need}; no case that it passed did. Usually {usually}."
    return seen, f"misses plans with {need}"


def _pattern(totals: list[_Total]) -> str:
    """What the wrong totals have in common."""
    errors = [(number, best) for case, number in totals if number != (best := RIGHT.answer(case))]
    if len(errors) < _LEAST_COMPARED:
        return ""
    highs = sum(number > best for number, best in errors)
    knows_impossible = all(min(error) >= 0 for error in errors)
    if knows_impossible and not highs:
        return (
            "It always told possible from impossible. Usually the search prunes too much, stops "
            "at its first plan, or remembers a state without the shot's number."
        )
    if knows_impossible:
        return (
            "It always told possible from impossible. Usually a score is taken for the wrong "
            "balloon or shot, or counted twice."
        )
    if 0 < highs < len(errors):
        return (
            "Its wrong answers go both ways. Usually a state is remembered without the shot's "
            "number, a shot is not undone exactly, or the test for a line is wrong."
        )
    if highs:
        return "Usually the test for a line accepts too much, or a game ends with balloons left."
    return "Usually some shots are never tried, or a state is remembered without the shot's number."


def _number(answer: Answer[BalloonCase]) -> int | None:
    try:
        return int(answer.printed)
    except ValueError:
        return None
