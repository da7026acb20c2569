"""What a wrong score shows: that it is too high or too low, and which rule would account for it."""

from collections.abc import Sequence
from typing import NamedTuple

from debugger.balloon.faulty_search import RIGHT, FaultySolver, never_aligned, with_rules
from debugger.clues import Clue, ClueKind, guess
from debugger.traps import Answer
from solvers.balloon.model import BalloonCase
from solvers.i18n import Message, _, ngettext

_MOST_COMPARED = 25
_LEAST_COMPARED = 5
_MOST_BALLOONS = 7
_GARBAGE = 1_000  # more than all of a case's scores together
TOO_FEW_PLANS = guess(
    _("some orders of the shots are never tried"), _("the search is cut off too early")
)


class _Printed(NamedTuple):
    case: BalloonCase
    score: int
    best: int


class _Need(NamedTuple):
    """Something that a best plan may need, and a solver that cannot do it."""

    solver: FaultySolver
    name: Message
    cause: Message  # of missing it


_NEEDS = [
    _Need(
        with_rules(lone="none"),
        _("a shot at a lone balloon"),
        _("the search aims only through pairs"),
    ),
    _Need(
        with_rules(lone="the last"),
        _("a shot at a lone balloon while others remain"),
        _("the search aims through pairs whenever it can"),
    ),
    _Need(
        with_rules(may_cross=False),
        _("crossing lines: a shot through a place already cleared"),
        _("the search takes only lines whose balloons are all there"),
    ),
    _Need(
        with_rules(may_stop_early=False),
        _("fewer than t shots"),
        _("the answer is read only after shot t"),
    ),
    _Need(
        with_rules(greedy_start=True),
        _("a poor first shot, which earns less than another would"),
        _("the search is too greedy"),
    ),
    _Need(
        with_rules(in_input_order=True),
        _("a shot that passes over the first balloon left"),
        _("the search fixes the order of the shots"),
    ),
    _Need(
        FaultySolver(never_aligned),
        _("a line of three balloons or more"),
        _("the test for a line misses some"),
    ),
    _Need(with_rules(more_shots=-1), _("all t shots"), _("the search stops one shot early")),
]
# Solvers with one rule relaxed, and the relaxed rule.
_RELAXATIONS = {
    with_rules(may_spare=True): _("a shot may spare balloons on its line"),
    with_rules(empty="any"): _("a shot may pop nothing"),
    with_rules(may_leave_some=True): _("balloons may be left"),
    with_rules(scores_again=True, aims_at_popped=True): _("a balloon may score twice"),
}


def answer_clue(
    answer: Answer[BalloonCase], others: Sequence[Answer[BalloonCase]]
) -> Clue[BalloonCase] | None:
    printed = _parsed(answer)
    if not printed or printed.score < -1 or printed.score == printed.best:
        return None
    small = (other for other in others if len(other.case.points) <= _MOST_BALLOONS)
    seen = list(filter(None, map(_parsed, small)))
    return _too_high(printed, seen) if printed.score > printed.best else _too_low(printed, seen)


def _too_high(printed: _Printed, seen: list[_Printed]) -> Clue[BalloonCase]:
    """The clue, with a relaxed rule that would allow every wrong score seen, if there is one."""
    observed = _("The answer is too high: no legal plan earns {score}.", score=printed.score)
    if printed.best == -1:
        observed = ngettext(
            "The answer is too high: {count:,} shot cannot pop every balloon.",
            "The answer is too high: {count:,} shots cannot pop every balloon.",
            printed.case.shots,
        )
    wrong = [printed, *(each for each in seen if each.score != each.best)][:_MOST_COMPARED]
    for solver, rule in _RELAXATIONS.items() if len(wrong) >= _LEAST_COMPARED else []:
        slack = [solver.answer(case) - score if score > best else -1 for case, score, best in wrong]
        if min(slack) == 0 and slack.count(0) >= len(slack) / 4:
            usually = guess(
                _("a rule is bent: every wrong total seen is in reach if {rule}", rule=rule)
            )
            return Clue(ClueKind.TOO_HIGH, _("scores as if {rule}", rule=rule), observed, usually)
    return Clue(ClueKind.TOO_HIGH, _("scores too high"), observed, _likely_cause(printed, seen))


def _too_low(printed: _Printed, seen: list[_Printed]) -> Clue[BalloonCase]:
    """The clue, with that need of every best plan here which best marks out the failures."""
    low = [case for case, score, best in seen if score < best][:_MOST_COMPARED]
    passed = [case for case, score, best in seen if 0 <= score == best][:_MOST_COMPARED]

    def share(need: _Need, cases: list[BalloonCase]) -> float:
        return sum(map(need.solver.exposed_by, cases)) / max(1, len(cases))

    observed = _("The answer is too low: it misses a plan that earns {best}.", best=printed.best)
    needs = [need for need in _NEEDS if need.solver.exposed_by(printed.case)]
    if needs and min(len(low), len(passed)) >= _LEAST_COMPARED:
        need = max(needs, key=lambda need: share(need, low) - 2 * share(need, passed))
        if share(need, low) >= 0.9 and not share(need, passed):
            summary = _("misses plans with {need}", need=need.name)
            remark = _("Every such plan needs {need}; no case that it passed did.", need=need.name)
            return Clue(ClueKind.TOO_LOW, summary, observed, guess(need.cause), remarks=(remark,))
    return Clue(ClueKind.TOO_LOW, _("scores too low"), observed, _likely_cause(printed, seen))


def _likely_cause(printed: _Printed, seen: list[_Printed]) -> Message | None:
    """A guess that fits both the wrong scores seen and the case on show, if there is one."""
    if printed.score > _GARBAGE:
        return guess(_("a variable is never set"), _("an index is out of bounds"))
    wrong = [each for each in seen if each.score != each.best]
    if len(wrong) < _LEAST_COMPARED:
        return None
    high = sum(each.score > each.best for each in wrong)
    if printed.best == -1 and high == len(wrong):
        return guess(_("the test for a line accepts too much"), _("a game ends with balloons left"))
    if printed.case.shots == 1:  # so there is no order, state or undoing
        return None
    if any(min(each.score, each.best) == -1 for each in wrong):
        return guess(
            _("a state is remembered without the shot's number"), _("a shot is not undone exactly")
        )
    if high:
        return guess(_("a score is taken from the wrong place"), _("a balloon is counted twice"))
    return TOO_FEW_PLANS


def _parsed(answer: Answer[BalloonCase]) -> _Printed | None:
    try:
        score = int(answer.printed)
    except ValueError:
        return None
    return _Printed(answer.case, score, RIGHT.answer(answer.case))
