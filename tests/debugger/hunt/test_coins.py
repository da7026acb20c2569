"""Hunts on the toy problem, whose runs are quick enough to try each rule of the diagnosis."""

import random
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from debugger import clues
from debugger.evidence import Run
from debugger.hunt.diagnosis import Hunt
from debugger.hunt.runner import BudgetedRunner
from debugger.pack import pack_files
from solvers.verdicts import Verdict

import toy
from toy import COINS
from toy.traps import FIRST_CASE_ONLY, TAKES_ALL, TAKES_ONE, best

pytestmark = pytest.mark.usefixtures("coins")


def printing(total):
    """The program that prints this function of each shelf."""
    return lambda given, _seconds=None: Run(
        b"".join(b"%d\n" % total(shelf) for shelf in COINS.parse(given))
    )


RIGHT = printing(lambda shelf: best(shelf.values))


def off_by_one_if(is_wrong):
    return printing(lambda shelf: best(shelf.values) + bool(is_wrong(shelf)))


def ending_with(verdict, when=lambda shelf: True, prints=False):
    def run(given, _seconds=None):
        if given.split(b"\n")[0].isdigit():  # in another format
            return Run(b"", verdict=verdict)
        if not any(map(when, COINS.parse(given))):
            return RIGHT(given)
        return Run(RIGHT(given).output if prints else b"", verdict=verdict)

    return run


def tables(cases):
    return [case.table.tolist() for case in cases]


def kinds(finding):
    return [clue.kind for clue in finding.clues]


def test_a_right_program_passes_the_hunt_and_the_pack(hunted):
    assert hunted(COINS, RIGHT) is None
    files = pack_files(COINS)
    inputs = [name for name in files if name.endswith(".in")]
    assert inputs == ["01-either-sign.in", "02-positive.in", "03-full.in", "04-mixed.in"]
    assert all(RIGHT(files[name]).output == files[name.replace(".in", ".out")] for name in inputs)


@pytest.mark.parametrize(
    ("bug", "smallest"), [(TAKES_ALL, [[0, -1]]), (TAKES_ONE, [[0, 1], [1, 1]])]
)
def test_a_known_bug_is_named_on_the_smallest_input(bug, smallest, hunted):
    finding = hunted(COINS, printing(lambda shelf: bug.models[0].total(shelf.values)))
    assert finding.known_bugs == (bug,)
    assert sorted(tables(finding.cases)[0]) == smallest
    assert finding.explanation[0] == f"Your answers match a solver that {bug.description}."
    assert not finding.clues


def test_a_known_bug_is_dropped_if_a_twin_passes_where_it_would_fail(hunted):
    """It takes every coin, except on the tiny shelves that only shrinking leads to."""

    def total(shelf):
        is_tiny = len(shelf.points) == 1 and shelf.points.max() == 0
        return best(shelf.values) if is_tiny else shelf.values.sum()

    assert hunted(COINS, printing(total)).known_bugs == ()


def test_a_bug_that_predicts_most_failures_is_named_with_its_share(hunted):
    finding = hunted(COINS, printing(lambda s: s.values.sum() - (s.points[0, 0] % 20 == 19)))
    assert (finding.known_bugs, kinds(finding)[0]) == ((TAKES_ALL,), "partial match")


def test_a_format_bug_needs_no_clue(hunted):
    finding = hunted(COINS, lambda given, _: RIGHT(given.split(b"\n\n")[0]))
    assert (finding.known_bugs, finding.clues) == ([FIRST_CASE_ONLY], [])
    assert len(finding.cases) == 2


def test_an_unknown_bug_keeps_the_guess_of_its_answer(hunted):
    finding = hunted(COINS, printing(lambda shelf: best(shelf.values) - (7 in shelf.values)))
    assert (finding.known_bugs, tables(finding.cases)) == ((), [[[0, 7]]])
    assert finding.explanation == ["Some coins are worth 7 together. Usually a coin is missed."]
    assert finding.cause == "scores too low"


def test_only_the_first_guess_is_kept(hunted):
    far = hunted(COINS, printing(lambda shelf: best(shelf.values) - (shelf.points.max() > 99)))
    assert (kinds(far), far.clues[1].usually) == (["magnitude", "too low"], None)
    skips_last = hunted(COINS, printing(lambda s: best(s.values[: max(1, len(s.values) - 1)])))
    assert kinds(skips_last) == ["order", "too low"]
    assert skips_last.clues[1].usually


def test_one_lucky_twin_is_no_clue(hunted):
    """The smallest failure passes in small numbers, but the other failures do not."""

    def is_wrong(shelf):
        return shelf.points.max() > 0 if len(shelf.points) == 1 else shelf.values.max() > 0

    finding = hunted(COINS, off_by_one_if(is_wrong))
    assert (tables(finding.cases), kinds(finding)) == ([[[1, 0]]], ["too high"])


@pytest.mark.parametrize(
    ("verdict", "usually"),
    [(Verdict.RUNTIME_ERROR, "recursion is too deep"), (Verdict.MEMORY_LIMIT, "for every pair")],
)
def test_a_size_is_found_to_the_point(verdict, usually, hunted):
    finding = hunted(COINS, ending_with(verdict, lambda shelf: len(shelf.points) >= 73))
    (clue,) = finding.clues
    assert (finding.verdict, clue.observed.facts) == (verdict, {"points": "73 coins"})
    assert len(clue.twin[0].points) == 72
    assert usually in clue.usually


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        (ending_with(Verdict.MEMORY_LIMIT), [clues.ALWAYS_OUT_OF_MEMORY]),
        (ending_with(Verdict.TIME_LIMIT), [clues.NEVER_FINISHES]),
        (ending_with(Verdict.OUTPUT_LIMIT), [clues.NEVER_FINISHES]),
        (ending_with(Verdict.RUNTIME_ERROR, prints=True), [clues.FAILS_AFTER_OUTPUT]),
        (ending_with(Verdict.RUNTIME_ERROR), []),
        (ending_with(Verdict.MEMORY_LIMIT, lambda shelf: 7 in shelf.values), []),
        (lambda *_: Run(b""), [clues.PRINTS_NOTHING]),
        (
            lambda *_: Run(b"", b"Exception in thread"),
            [clues.PRINTS_NOTHING._replace(usually=None)],
        ),
    ],
)
def test_a_failure_on_every_input_is_told_from_one_on_some(run, expected, hunted):
    assert hunted(COINS, run).clues == expected


@pytest.mark.parametrize(
    ("verdict", "errors", "expected"),
    [
        (Verdict.OK, b"", clues.NEVER_READS),
        (Verdict.TIME_LIMIT, b"", clues.RUNS_ON_WITHOUT_READING),
        (Verdict.RUNTIME_ERROR, b"", clues.STOPS_BEFORE_READING),
        (Verdict.OK, b"Exception in thread", clues.STOPS_BEFORE_READING),
        (Verdict.MEMORY_LIMIT, b"", clues.ALWAYS_OUT_OF_MEMORY),
    ],
)
def test_only_a_run_that_did_not_crash_is_said_to_open_a_file(verdict, errors, expected, hunted):
    finding = hunted(COINS, lambda *_: Run(b"", errors, verdict, read_input=False))
    assert finding.clues == [expected]


def test_a_hang_on_a_tiny_input_is_not_called_slow(hunted):
    finding = hunted(COINS, ending_with(Verdict.TIME_LIMIT, lambda shelf: -9 in shelf.values))
    assert (tables(finding.cases), finding.cause) == ([[[0, -9]]], "never finishes")
    assert finding.clues[0].observed.facts == {"points": "1 coin"}


def test_a_time_out_gives_way_to_a_wrong_answer_on_fewer_points(hunted):
    slow = ending_with(Verdict.TIME_LIMIT, lambda shelf: len(shelf.points) > 90)
    wrong = off_by_one_if(lambda shelf: len(shelf.points) > 30)
    finding = hunted(COINS, lambda given, _: (slow if slow(given).failed else wrong)(given))
    assert (finding.verdict, len(finding.cases[0].points)) == (Verdict.WRONG_ANSWER, 31)


def test_a_short_time_limit_alone_accuses_no_input(hunted):
    def run(given, seconds=None):
        needed = 3.0 * len(COINS.parse(given)) / COINS.judge_cases
        return Run(b"", verdict=Verdict.TIME_LIMIT) if needed > (seconds or 2) else RIGHT(given)

    finding = hunted(COINS, run)
    assert run(COINS.format(finding.cases)).verdict is finding.verdict is Verdict.TIME_LIMIT


def test_another_input_format_is_tried_only_if_no_case_passed(hunted):
    def counting(given, _seconds=None):
        first, _, rest = given.partition(b"\n\n")
        return RIGHT(rest) if first.isdigit() else Run(b"", verdict=Verdict.RUNTIME_ERROR)

    assert hunted(COINS, counting).cause == "expects another input format"
    sevens = off_by_one_if(lambda shelf: 7 in shelf.values)
    either = hunted(COINS, lambda text, _: (sevens if counting(text).failed else counting)(text))
    assert kinds(either) == ["too high"]


@pytest.mark.parametrize(("lines", "cause"), [(0, "too few"), (2, "too many")])
def test_the_number_of_answers_is_a_clue(lines, cause, hunted):
    def run(given, _seconds=None):
        shelves = COINS.parse(given)
        return Run(
            b"".join(b"%d\n" % best(s.values) * (lines if 7 in s.values else 1) for s in shelves)
        )

    assert hunted(COINS, run).cause == f"prints {cause} answers"


def test_state_left_by_a_case_is_shown_with_the_case_alone(hunted):
    def run(given, _seconds=None):
        totals = [best(shelf.values) for shelf in COINS.parse(given)]
        return Run(b"".join(b"%d\n" % max(totals[: n + 1]) for n in range(len(totals))))

    finding = hunted(COINS, run)
    assert (tables(finding.cases), finding.failing_case) == ([[[0, 1]], [[0, 0]]], 1)
    (clue,) = finding.clues
    assert (clue.observed, tables(clue.twin)) == (clues.EACH_PASSES_ALONE.observed, [[[0, 0]]])


def test_a_failure_that_comes_and_goes_gets_no_other_cause(hunted):
    luck, wrong = random.Random(1), printing(lambda shelf: shelf.values.sum())
    finding = hunted(COINS, lambda given, _: luck.choice([RIGHT, wrong])(given))
    assert (kinds(finding), finding.known_bugs) == (["unrepeatable"], ())
    assert sum(len(case.points) for case in finding.cases) < 7


@pytest.mark.parametrize(
    ("coordinate", "size"),
    [(64, "64"), (128, "128 (2^7)"), (1028, "1,028 (2^10 + 4)"), (1029, "1,029"), (255, "255")],
)
def test_a_threshold_just_past_a_power_of_two_says_so(coordinate, size):
    assert clues.fails_from_magnitude(coordinate, None).observed.facts == {"size": size}


def test_one_pass_among_the_repeats_is_enough_for_that(hunted):
    calls, wrong = count(), printing(lambda shelf: best(shelf.values) + 1)
    finding = hunted(COINS, lambda given, _: (RIGHT if next(calls) == 2 else wrong)(given))
    assert finding.clues[0].observed.facts == {"failed": 3, "runs": 4}


def test_a_rare_failure_on_a_large_input_is_sought_again_on_small_ones(hunted):
    calls, wrong = count(), printing(lambda shelf: best(shelf.values) + 1)
    finding = hunted(COINS, lambda given, _: (wrong if next(calls) in (5, 29) else RIGHT)(given))
    assert (kinds(finding), len(finding.cases)) == (["unrepeatable"], 1)


@pytest.mark.parametrize(
    ("verdict", "limit", "runs"),
    [(Verdict.TIME_LIMIT, 4, 2), (Verdict.MEMORY_LIMIT, 2, 1)],
)
def test_a_costly_failure_is_not_repeated_needlessly(verdict, limit, runs, hunted):
    failing, in_full = ending_with(verdict, lambda shelf: -9 in shelf.values), []

    def run(given, seconds=None):
        if not seconds and failing(given).failed:
            in_full.append(given)
        return failing(given)

    hunted(COINS, run, limit=limit)
    assert (len(in_full) if verdict is Verdict.TIME_LIMIT else in_full.count(in_full[0])) == runs


def test_two_large_cases_that_fail_only_together_stay_two(hunted):
    def run(given, _seconds=None):
        is_full = sum(len(shelf.points) for shelf in COINS.parse(given)) > 180
        return Run(b"", verdict=Verdict.RUNTIME_ERROR) if is_full else RIGHT(given)

    finding = hunted(COINS, run)
    assert (kinds(finding), len(finding.cases)) == (["carry-over"], 2)


@pytest.mark.parametrize(("size", "expected"), [(19, ["too high"]), (20, ["size", "too high"])])
def test_size_is_blamed_only_from_many_points_on(size, expected, hunted):
    assert kinds(hunted(COINS, off_by_one_if(lambda shelf: len(shelf.points) >= size))) == expected


def test_an_experiment_is_made_only_where_it_applies(hunted, monkeypatch):
    never = [replace(each, applies_to=lambda _: False) for each in toy.TRAPS.experiments]
    monkeypatch.setattr(toy, "TRAPS", replace(toy.TRAPS, experiments=never))
    assert kinds(hunted(COINS, off_by_one_if(lambda s: s.points.max() > 99))) == ["too high"]


def test_a_long_search_keeps_only_its_first_passes():
    def start(given, _seconds):
        return SimpleNamespace(result=lambda: RIGHT(given))

    runner = BudgetedRunner(COINS, start, 2, 1)
    assert Hunt(runner, 1, 1, lambda _: None, lambda _: None).search(0) is None
    assert runner.runs > 80
    assert 10 < len(runner.log.trials) <= 20
