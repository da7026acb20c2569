"""A clue, and the words of those that hold for any problem. Each function takes a clue's facts."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from solvers.i18n import Message, _, count_cases, ngettext
from solvers.problem import Case
from solvers.verdicts import Verdict


class ClueKind(StrEnum):
    """What a clue is about. The values are what JSON reports hold."""

    CARRY_OVER = "carry-over"
    SIZE = "size"
    MAGNITUDE = "magnitude"
    ZERO = "zero"
    AXES = "axes"
    POSITION = "position"
    ORDER = "order"
    UNREPEATABLE = "unrepeatable"
    TOO_HIGH = "too high"
    TOO_LOW = "too low"
    HITS = "hits"
    INPUT = "input"
    ANSWERS = "answers"
    ENDING = "ending"
    MEMORY = "memory"
    PARTIAL_MATCH = "partial match"


class Clue(NamedTuple, Generic[Case]):
    """What runs showed, and what that usually means."""

    kind: ClueKind
    summary: Message | None  # a few words that hold no number, so that like failures group together
    observed: Message
    usually: Message | None = None
    twin: Sequence[Case] | None = None  # an input like the failing one, which the program passed
    remarks: tuple[Message, ...] = ()  # further facts, such as what other runs had in common

    @property
    def text(self) -> str:
        return " ".join(filter(None, [self.observed, *self.remarks, self.usually]))


NEVER_READS: Clue[Any] = Clue(
    ClueKind.INPUT,
    _("never reads standard input"),
    _("It never read standard input."),
    _(
        "Usually it opens a file instead, as with freopen; a judge sends the input on standard "
        "input and reads standard output."
    ),
)
ALWAYS_OUT_OF_MEMORY: Clue[Any] = Clue(
    ClueKind.MEMORY,
    _("takes too much memory on any input"),
    _("It took too much memory on every input, however small."),
    _(
        "Usually an array is sized by the range of the coordinates, or for far more points than "
        "the limits allow."
    ),
)
NEVER_FINISHES: Clue[Any] = Clue(
    ClueKind.ENDING,
    _("never finishes"),
    _("It finished no input, however small."),
    _(
        "Usually the loop over the cases misses the end of the input (scanf then returns EOF, "
        "not 0), or a counter never moves."
    ),
)
FAILS_AFTER_OUTPUT: Clue[Any] = Clue(
    ClueKind.ENDING,
    _("fails after printing the right answer"),
    _("The output is right, and the error comes after it."),
    _(
        "Usually the program reads past the end of the input, or main returns something other "
        "than 0."
    ),
)


def expects_other_format(observed: Message) -> Clue[Any]:
    return Clue(ClueKind.INPUT, _("expects another input format"), observed)


def unrepeatable(failed: int, runs: int) -> Clue[Any]:
    observed = _(
        "The failure is unrepeatable: on one and the same input it failed {failed} of {runs} runs.",
        failed=failed,
        runs=runs,
    )
    usually = _(
        "Usually a variable is never set, an index is out of bounds, or chance or the clock "
        "decides something."
    )
    return Clue(ClueKind.UNREPEATABLE, _("fails only sometimes"), observed, usually)


def too_slow(noun: Message, times: Sequence[tuple[float, int]], points: int) -> Clue[Any]:
    """`times` holds the seconds of passing runs, each with its largest case's number of points."""
    observed = _(
        "It passes with fewer {noun} in each case ({times}), and runs out of time with {points:,}.",
        noun=noun,
        times=", ".join(_("{seconds:.2f} s with {n:,}", seconds=s, n=n) for s, n in times),
        points=points,
    )
    usually = _(
        "Usually the method does too much work at full size: a search that repeats states, or a "
        "scan of a list inside nested loops."
    )
    return Clue(ClueKind.SIZE, _("too slow at full size"), observed, usually)


def hangs(points: Message) -> Clue[Any]:
    observed = _(
        "It does not finish with only {points}, though it passed other inputs.", points=points
    )
    usually = _(
        "Usually a loop never ends: something is not marked as seen, or a chain of parents runs "
        "in a circle."
    )
    return Clue(ClueKind.ENDING, NEVER_FINISHES.summary, observed, usually)


def fails_from_size(points: Message, verdict: Verdict) -> Clue[Any]:
    observed = _(
        "It starts to fail at {points}: without the last one, this input passes.", points=points
    )
    usually = {
        Verdict.RUNTIME_ERROR: _("Usually an array is too small, or a recursion too deep."),
        Verdict.MEMORY_LIMIT: _(
            "Usually something is stored for every pair, or copied at every level of a recursion."
        ),
    }.get(verdict, _("Usually an array, a bit mask or a loop's bound is too small."))
    return Clue(ClueKind.SIZE, _("fails from a certain size"), observed, usually)


def fails_from_magnitude(coordinate: int, usually: Message) -> Clue[Any]:
    """For a failure whose numbers would shrink no further. A power of 2 just below is named."""
    size, power = f"{coordinate:,}", coordinate.bit_length() - 1
    if coordinate > 100 and (gap := coordinate - 2**power) <= 4:
        size += f" (2^{power} + {gap})" if gap else f" (2^{power})"
    observed = _(
        "The same shape passes in small numbers; the smallest failure found needs a coordinate "
        "of size {size}.",
        size=size,
    )
    return Clue(ClueKind.MAGNITUDE, _("fails only with large coordinates"), observed, usually)


def wrong_number_of_answers(answers: int, cases: int) -> Clue[Any]:
    observed = _(
        "It printed {answers} for {cases}.",
        answers=ngettext("{count:,} answer", "{count:,} answers", answers),
        cases=count_cases(cases),
    )
    if answers > cases:
        usually = _("Usually a case is not read to its end, or something else is printed too.")
        return Clue(ClueKind.ANSWERS, _("prints too many answers"), observed, usually)
    usually = _("Usually the program reads too far, stops early, or writes to a file.")
    return Clue(ClueKind.ANSWERS, _("prints too few answers"), observed, usually)


def partial_match(predicted: int, missed: int) -> Clue[Any]:
    observed = _(
        "That predicts {predicted} of {wrong} wrong answers exactly, this one among them. The "
        "mistake may be a variant, or there may be a second.",
        predicted=predicted,
        wrong=predicted + missed,
    )
    return Clue(ClueKind.PARTIAL_MATCH, None, observed)


def _carry_over(observed: Message) -> Clue[Any]:
    usually = _(
        "Usually a list, a table or a best answer is not reset between cases, or a case is not "
        "read to its end."
    )
    return Clue(ClueKind.CARRY_OVER, _("keeps state between cases"), observed, usually)


def case_passes_first(number: int) -> Clue[Any]:
    return _carry_over(_("Case {number} passes when no case comes before it.", number=number))


EACH_PASSES_ALONE = _carry_over(_("Each case passes alone, but they fail together."))
A_CASE_PASSES_FIRST = _carry_over(
    _("A case failed after other cases, and passed when it came first.")
)
ANOTHER_CASE_PASSES_FIRST = _carry_over(
    _("Another case failed after other cases, and passed when it came first.")
)
