"""Clues for any program. Each says what runs showed, then what that usually means."""

from collections.abc import Iterator, Sequence

import numpy as np

from debugger.finding import Clue
from debugger.hunt.matching import Suspect
from debugger.hunt.run_log import Notebook, Trial, key_of, magnitude
from debugger.hunt.shrinking import first_points, smaller_inputs
from debugger.traps import Answer, Change
from solvers.arrays import Ints
from solvers.errors import counted
from solvers.problem import Case
from solvers.verdicts import Verdict

_MOST_CLUES = 2
_KEEPS_STATE = "keeps state between cases"
_NOT_RESET = (
    "Usually a list, a table or a best answer is not reset between cases, or a case is not read "
    "to its end."
)


def twins(notebook: Notebook[Case], failure: Trial[Case]) -> Iterator[list[Case]]:
    """The inputs to run before `clues` is asked: the failure with one thing changed."""
    case, traps = failure.cases[0], notebook.traps
    if len(failure.cases) > 1:
        yield from ([case] for case in failure.cases[:3])
    elif len(case.points) >= traps.many_points:
        yield [first_points(traps, case, len(case.points) - 1)]
    else:
        yield from ([twin] for c in _suiting(notebook, case) for twin in c.twins(case))


def witnesses(failure: Trial[Case], others: Sequence[Answer[Case]], most: int) -> list[Case]:
    """Failures that were found apart from this one, to repeat its experiments on."""
    cases = (a.case for a in others if key_of([a.case]) != key_of(failure.cases))
    return sorted((case for case in cases if len(case.points) <= 8), key=_is_large)[:most]


def second_opinions(
    notebook: Notebook[Case], failure: Trial[Case], witnesses: Sequence[Case]
) -> Iterator[list[Case]]:
    """Other failures under the changes that cured this one, since one pass may be luck."""
    for change, _ in _cures(notebook, failure):
        for witness in witnesses if change.cures else []:
            yield from ([twin] for twin in change.twins(witness))


def clues(
    notebook: Notebook[Case],
    failure: Trial[Case],
    witnesses: Sequence[Case],
    suspect: Suspect[Case] | None,
) -> list[Clue[Case]]:
    lead = (
        _carry_over(notebook, failure)
        or _size(notebook, failure)
        or _changed(notebook, failure, witnesses)
    )
    found = [
        _partly(suspect),
        lead,
        _ending(notebook, failure) or _miscount(notebook, failure),
        _spoiled(notebook, "Another") if len(failure.cases) == 1 else None,
    ]
    if failure.verdict is Verdict.WRONG_ANSWER and len(failure.cases) == 1:
        answer = notebook.answer(failure.cases[0])
        if answer and (read := notebook.traps.read_answer(answer, notebook.answers)):
            # What it usually means gives way to a better lead. Order is none: it is often luck.
            is_guess = suspect or (lead and lead.kind != "order")
            found.append(read._replace(text=read.text.split(" Usually")[0]) if is_guess else read)
    return [clue for clue in found if clue][:_MOST_CLUES]


def unread_input() -> Clue[Case]:
    text = (
        "It never read standard input. Usually it opens a file instead, as with freopen; "
        "a judge sends the input on standard input and reads standard output."
    )
    return Clue("input", text, None, "never reads standard input")


def unrepeatable(failed: int, runs: int) -> Clue[Case]:
    text = (
        f"The failure is unrepeatable: on one and the same input it failed {failed} of {runs} "
        "runs. Usually a variable is never set, an index is out of bounds, or chance or the "
        "clock decides something."
    )
    return Clue("unrepeatable", text, None, "fails only sometimes")


def slowness(noun: str, failure: Trial[Case], passes: Sequence[Trial[Case]]) -> Clue[Case]:
    """`passes` are the failing input with fewer points in each case, the smallest first."""

    def most(trial: Trial[Case]) -> int:
        return max(len(case.points) for case in trial.cases)

    times = ", ".join(f"{trial.run.seconds:.2f} s with {most(trial):,}" for trial in passes[-2:])
    text = (
        f"It passes with fewer {noun}s in each case ({times}), and runs out of time with "
        f"{most(failure):,}. Usually the method does too much work at full size: a search "
        "that repeats states, or a scan of a list inside nested loops."
    )
    return Clue("size", text, passes[-1].cases, "too slow at full size")


def hang(notebook: Notebook[Case], failure: Trial[Case]) -> list[Clue[Case]]:
    """For a time-out on so few points that no method could be slow."""
    points = sum(len(case.points) for case in failure.cases)
    if all(trial.failed for trial in notebook.trials.values()):
        return []
    twin = next(filter(notebook.passed, smaller_inputs(notebook.traps, failure.cases, 0)), None)
    text = (
        f"It does not finish with only {counted(points, notebook.traps.noun)}, though it passed "
        "other inputs. Usually a loop never ends: something is not marked as seen, or a chain of "
        "parents runs in a circle."
    )
    return [Clue("ending", text, twin, "never finishes")]


def threshold(case: Case, usually: str) -> str:
    """The words of a magnitude clue, for a failure whose numbers would shrink no further."""
    top = magnitude(case)
    power = min(range(4, 31), key=lambda bits: abs(2**bits - top))
    gap = top - 2**power
    near = f" (2^{power}{f' + {gap}' if gap else ''})" if 0 <= gap <= 4 and top > 100 else ""
    return (
        "The same shape passes in small numbers; the smallest failure found needs a coordinate "
        f"of size {top:,}{near}. {usually}"
    )


def orders(count: int, most: int) -> list[Ints]:
    """Other orders of a case's points: backwards, turned by one, then shuffled."""
    given, rng = np.arange(count), np.random.default_rng(0)
    found = [given[::-1], np.roll(given, 1), *(rng.permutation(count) for _ in range(most - 2))]
    return [order for order in found if (order != given).any()]


def _is_large(case: Case) -> bool:
    """A failure in small numbers can be moved about freely, and speaks against magnitude."""
    return magnitude(case) > 20


def _suiting(notebook: Notebook[Case], case: Case) -> list[Change[Case]]:
    answer = notebook.answer(case)
    return [change for change in notebook.traps.changes if answer and change.suits(answer)]


def _passing_twin(notebook: Notebook[Case], change: Change[Case], case: Case) -> Case | None:
    return next((twin for twin in change.twins(case) if notebook.passed([twin])), None)


def _cures(notebook: Notebook[Case], failure: Trial[Case]) -> Iterator[tuple[Change[Case], Case]]:
    case = failure.cases[0]
    if len(failure.cases) == 1 and len(case.points) < notebook.traps.many_points:
        for change in _suiting(notebook, case):
            if twin := _passing_twin(notebook, change, case):
                yield change, twin


def _changed(
    notebook: Notebook[Case], failure: Trial[Case], witnesses: Sequence[Case]
) -> Clue[Case] | None:
    """Only the first change that works: rounding, for one, passes after almost any move."""
    for change, twin in _cures(notebook, failure):
        cured = sum(_passing_twin(notebook, change, case) is not None for case in witnesses)
        if cured >= change.cures * len(witnesses):
            return Clue(change.kind, change.tells(failure.cases[0]), [twin], change.summary)
    return None


def _carry_over(notebook: Notebook[Case], failure: Trial[Case]) -> Clue[Case] | None:
    cases = failure.cases
    if len(cases) == 1:
        return None
    blamed = failure.culprit if not failure.run.failed else len(cases) - 1
    if all(notebook.passed([case]) for case in cases):
        seen = "Each case passes alone, but they fail together."
    elif notebook.passed([cases[blamed]]):
        seen = f"Case {blamed + 1} passes when no case comes before it."
    else:
        return _spoiled(notebook, "A")
    return Clue("carry-over", f"{seen} {_NOT_RESET}", [cases[blamed]], _KEEPS_STATE)


def _spoiled(notebook: Notebook[Case], which: str) -> Clue[Case] | None:
    spoiled = [case for case in notebook.spoiled if notebook.passed([case])]
    text = f"{which} case failed after other cases, and passed when it came first. {_NOT_RESET}"
    return Clue("carry-over", text, spoiled[:1], _KEEPS_STATE) if spoiled else None


def _size(notebook: Notebook[Case], failure: Trial[Case]) -> Clue[Case] | None:
    case, traps = failure.cases[0], notebook.traps
    count = len(case.points)
    if len(failure.cases) > 1 or count < traps.many_points:
        return None
    twin = first_points(traps, case, count - 1)
    if not notebook.passed([twin]):
        return None
    usually = {
        Verdict.RUNTIME_ERROR: "an array is too small, or a recursion too deep",
        Verdict.MEMORY_LIMIT: "something is stored for every pair, or copied at every level of a recursion",
    }.get(failure.verdict, "an array, a bit mask or a loop's bound is too small")
    text = (
        f"It starts to fail at {counted(count, traps.noun)}: without the last one, this input "
        f"passes. Usually {usually}."
    )
    return Clue("size", text, [twin], "fails from a certain size")


def _ending(notebook: Notebook[Case], failure: Trial[Case]) -> Clue[Case] | None:
    """Failures that have nothing to do with the case."""
    run, verdict = failure.run, failure.verdict
    if not run.failed or any(not trial.failed for trial in notebook.trials.values()):
        return None
    if verdict is Verdict.MEMORY_LIMIT:
        text = (
            "It took too much memory on every input, however small. Usually an array is sized "
            "by the range of the coordinates, or for far more points than the limits allow."
        )
        return Clue("memory", text, None, "takes too much memory on any input")
    if verdict in (Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT):
        text = (
            "It finished no input, however small. Usually the loop over the cases misses the "
            "end of the input (scanf then returns EOF, not 0), or a counter never moves."
        )
        return Clue("ending", text, None, "never finishes")
    if not notebook.judge(failure.cases, run._replace(verdict=Verdict.OK))[0].failed:
        text = (
            "The output is right, and the error comes after it. Usually the program reads past "
            "the end of the input, or main returns something other than 0."
        )
        return Clue("ending", text, None, "fails after printing the right answer")
    return None


def _miscount(notebook: Notebook[Case], failure: Trial[Case]) -> Clue[Case] | None:
    answers, cases = len(notebook.traps.split(failure.run.output)), len(failure.cases)
    if failure.verdict is not Verdict.WRONG_ANSWER or answers == cases:
        return None
    usually = (
        "a case is not read to its end, or something else is printed too"
        if answers > cases
        else "the program reads too far, stops early, or writes to a file"
    )
    text = (
        f"It printed {counted(answers, 'answer')} for {counted(cases, 'case')}. Usually {usually}."
    )
    return Clue("answers", text, None, f"prints too {'many' if answers > cases else 'few'} answers")


def _partly(suspect: Suspect[Case] | None) -> Clue[Case] | None:
    if not suspect or not suspect.missed:
        return None
    text = (
        f"That predicts {suspect.predicted} of {suspect.predicted + suspect.missed} wrong answers "
        "exactly, this one among them. The mistake may be a variant, or there may be a second."
    )
    return Clue("partial match", text)
