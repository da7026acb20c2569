"""A clue, and the words of those that hold for any problem. Each function takes a clue's facts."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from solvers.i18n import Message, _, and_list, comma_list, count_cases, ngettext, paragraph
from solvers.problem import Case
from solvers.verdicts import Verdict

_MOST_CLUES = 2


class ClueKind(StrEnum):
    """What a clue is about. The values are what JSON reports hold."""

    CARRY_OVER = "carry-over"
    SIZE = "size"
    MAGNITUDE = "magnitude"
    DIGITS = "digits"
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
    FULL_WIDTH = "full-width"
    ENDING = "ending"
    MEMORY = "memory"
    PARTIAL_MATCH = "partial match"


class Clue(NamedTuple, Generic[Case]):
    """What runs showed, and what that usually means."""

    kind: ClueKind
    summary: Message | None  # a few words that hold no number, so that like failures group together
    observed: Message
    usually: Message | None = None  # made by `guess`
    twin: Sequence[Case] | None = None  # an input like the failing one, which the program passed
    remarks: tuple[Message, ...] = ()  # further facts, such as what other runs had in common

    @property
    def text(self) -> str:
        return paragraph(self.observed, *self.remarks, self.usually)


def guess(cause: Message, other: Message | None = None) -> Message:
    """The only maker of a "Usually", which holds one cause or two."""
    if other:
        return _("Usually {cause}, or {other}.", cause=cause, other=other)
    return _("Usually {cause}.", cause=cause)


def for_report(found: Iterable[Clue[Case] | None], is_explained: bool) -> list[Clue[Case]]:
    """The first clues, with only the first guess among them, or none if the cause is known.

    A twin with no points in it shows nothing, and is left out.
    """
    shown = []
    for clue in list(filter(None, found))[:_MOST_CLUES]:
        twin = clue.twin if any(len(case.points) for case in clue.twin or ()) else None
        shown.append(clue._replace(usually=None if is_explained else clue.usually, twin=twin))
        is_explained = is_explained or bool(clue.usually)
    return shown


_OPENS_A_FILE = _("it opens a file instead, as with freopen")
NEVER_READS: Clue[Any] = Clue(
    ClueKind.INPUT,
    _("never reads standard input"),
    _("It never read standard input, where a judge sends the cases."),
    guess(_OPENS_A_FILE),
)
RUNS_ON_WITHOUT_READING = NEVER_READS._replace(
    usually=guess(_OPENS_A_FILE, _("a loop before the first read never ends"))
)
STOPS_BEFORE_READING: Clue[Any] = Clue(
    ClueKind.INPUT, _("stops before it reads its input"), _("It stopped before it read any input.")
)
ALWAYS_OUT_OF_MEMORY: Clue[Any] = Clue(
    ClueKind.MEMORY,
    _("takes too much memory on any input"),
    _("It took too much memory on every input, however small."),
    guess(
        _("an array is sized by the range of the coordinates"),
        _("it has room for far more points than the limits allow"),
    ),
)
NEVER_FINISHES: Clue[Any] = Clue(
    ClueKind.ENDING,
    _("never finishes"),
    _("It finished no input, however small."),
    guess(_("the loop over the cases misses the end of the input"), _("a counter never moves")),
)
FAILS_AFTER_OUTPUT: Clue[Any] = Clue(
    ClueKind.ENDING,
    _("fails after printing the right answer"),
    _("The output is right, and the error comes after it."),
    guess(
        _("the program reads past the end of the input"), _("main returns something other than 0")
    ),
)


def full_width(characters: Mapping[str, str]) -> Clue[Any]:
    """`characters` holds the plain form of each full-width one that was printed."""
    observed = _(
        "It prints full-width characters, as a Chinese input method types them. Write {changes}.",
        changes=and_list(
            [_("'{plain}' for '{wide}'", plain=p, wide=w) for w, p in characters.items()]
        ),
    )
    has_digits = any(map(str.isdigit, characters))
    summary = _("prints full-width digits") if has_digits else _("prints full-width punctuation")
    return Clue(ClueKind.FULL_WIDTH, summary, observed)


def expects_other_format(observed: Message) -> Clue[Any]:
    return Clue(ClueKind.INPUT, _("expects another input format"), observed)


def unrepeatable(failed: int, runs: int) -> Clue[Any]:
    observed = _(
        "The failure is unrepeatable: on one and the same input it failed {failed} of {runs} runs.",
        failed=failed,
        runs=runs,
    )
    usually = guess(_("a variable is never set"), _("chance decides something"))
    return Clue(ClueKind.UNREPEATABLE, _("fails only sometimes"), observed, usually)


def too_slow(times: Sequence[tuple[float, Message]], size: Message, grows: bool) -> Clue[Any]:
    """`times` holds the seconds and sizes of passes. `grows` if the size accounts for them."""
    observed = _(
        "It passes smaller inputs ({times}), and runs out of time on {size}.",
        times=comma_list(_("{seconds:.2f} s on {size}", seconds=s, size=n) for s, n in times),
        size=size,
    )
    usually = guess(_("a search repeats states"), _("a list is scanned inside nested loops"))
    return Clue(ClueKind.SIZE, _("too slow at full size"), observed, usually if grows else None)


def hangs(points: Message) -> Clue[Any]:
    observed = _(
        "It does not finish with only {points}, though it passed other inputs.", points=points
    )
    usually = guess(
        _("a search does not mark what it has seen"), _("a chain of parents runs in a circle")
    )
    return Clue(ClueKind.ENDING, NEVER_FINISHES.summary, observed, usually)


def fails_from_size(points: Message, verdict: Verdict) -> Clue[Any]:
    observed = _(
        "It starts to fail at {points}: without the last one, this input passes.", points=points
    )
    short_array = _("an array is too small")
    usually = {
        Verdict.RUNTIME_ERROR: guess(short_array, _("a recursion is too deep")),
        Verdict.TIME_LIMIT: guess(short_array, _("the work multiplies with each point")),
        Verdict.MEMORY_LIMIT: guess(
            _("something is stored for every pair"), _("each level of a recursion makes a copy")
        ),
    }.get(verdict, guess(short_array, _("a loop's bound is too low")))
    return Clue(ClueKind.SIZE, _("fails from a certain size"), observed, usually)


def fails_from_magnitude(coordinate: int, usually: Message | None) -> Clue[Any]:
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


def fails_with_certain_numbers(coordinate: int, usually: Message | None) -> Clue[Any]:
    observed = _(
        "It fails with a coordinate of size {size:,}, but the same shape passes in smaller "
        "numbers, and in some larger ones too.",
        size=coordinate,
    )
    return Clue(ClueKind.DIGITS, _("fails only with certain numbers"), observed, usually)


def wrong_number_of_answers(answers: int, cases: int) -> Clue[Any]:
    observed = _(
        "It printed {answers} for {cases}.",
        answers=ngettext("{count:,} answer", "{count:,} answers", answers),
        cases=count_cases(cases),
    )
    if answers > cases:
        usually = guess(_("a case is not read to its end"), _("something else is printed too"))
        return Clue(ClueKind.ANSWERS, _("prints too many answers"), observed, usually)
    usually = guess(_("the program reads too far"), _("it stops early"))
    return Clue(ClueKind.ANSWERS, _("prints too few answers"), observed, usually)


PRINTS_NOTHING: Clue[Any] = Clue(
    ClueKind.ANSWERS,
    _("prints nothing"),
    _("It printed nothing on standard output, for any input."),
    guess(_("it writes to a file"), _("its output is never flushed")),
)


def partial_match(predicted: int, missed: int) -> Clue[Any]:
    observed = _(
        "That predicts {predicted} of {wrong} wrong answers exactly, this one among them. The "
        "mistake may be a variant, or there may be a second.",
        predicted=predicted,
        wrong=predicted + missed,
    )
    return Clue(ClueKind.PARTIAL_MATCH, None, observed)


def _carry_over(observed: Message) -> Clue[Any]:
    usually = guess(_("something is not reset between cases"), _("a case is not read to its end"))
    return Clue(ClueKind.CARRY_OVER, _("keeps state between cases"), observed, usually)


def case_passes_first(number: int) -> Clue[Any]:
    return _carry_over(_("Case {number} passes when no case comes before it.", number=number))


EACH_PASSES_ALONE = _carry_over(_("Each case passes alone, but they fail together."))
