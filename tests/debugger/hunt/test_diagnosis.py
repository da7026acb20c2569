import random
import re
from collections import Counter

import pytest

from debugger.evidence import Run
from debugger.hunt.matching import format_bug
from debugger.hunt.run_log import RunLog
from solvers import BALLOON, BILLIARDS, Budget
from solvers.verdicts import Verdict

SWAP = ('"DOWN", "UP"', '"UP", "DOWN"')
NO_RESET = ("seen, lanes, hits, groups = set(), {}, [], 0", "seen, lanes, groups = set(), {}, 0")
KEYS = '("x", ball[0]), ("y", ball[1])'
CROSS = "all(u[i] * v[j] == u[j] * v[i] for i, j in ((0, 1), (1, 2), (0, 2)))"
TWO_TERMS = (", (0, 2)", "")
EXACTLY_T = ("if not left: return 0", "if not left: return 0 if shot == t else -999")
COSINE = "abs(sum(p * q for p, q in zip(u, v))) / math.hypot(*u) / math.hypot(*v) > 1 - 1e-9"


def timed_out(seconds):
    return Run(b"", b"", Verdict.TIME_LIMIT, f"stopped at {seconds} s", seconds)


def sizes(finding):
    return [len(case.points) for case in finding.cases]


def kinds(finding):
    return [clue.kind for clue in finding.clues]


@pytest.mark.parametrize("problem", [BALLOON, BILLIARDS], ids=lambda problem: problem.name)
def test_a_right_program_is_not_accused(problem, program, hunted):
    assert hunted(problem, program(problem)) is None


@pytest.mark.parametrize(
    ("edit", "mistake", "smallest"),
    [
        (SWAP, "swaps UP and DOWN", [2]),
        (("hits[::-1]", "hits"), "prints its hits in reverse order", [3]),
        (('f"{b} ', 'f"{a} '), "prints the place that stays", [2]),
        (("for n in numbers:", "for n in iter(lambda: next(numbers, 0), 0):"), "N = 0 as", [0]),
        (("print(groups,", "print(groups, len(hits),"), "also prints the number of hits", [0]),
        (("ways[a > b]", "ways[a > b].lower()"), "another form", [2]),
        (("print(groups,", "print('n is', n); print(groups,"), "more than the answers", [0]),
        ((KEYS, "ball"), "x and y values in one table", [2]),
    ],
)
def test_known_billiards_mistakes_are_named(edit, mistake, smallest, program, hunted):
    finding = hunted(BILLIARDS, program(BILLIARDS, edit))
    assert mistake in finding.mistake
    assert sizes(finding) == smallest


@pytest.mark.parametrize(
    ("edit", "mistake", "clues"),
    [
        (TWO_TERMS, "only two components", ["axes"]),
        (EXACTLY_T, "demands exactly t shots", []),
        ((" if line & left}", "}"), "lets a shot pop nothing", []),
        ((CROSS, COSINE), "nearly straight", ["magnitude"]),
        (("if line & left}", "if line <= left}"), "a balloon that is already popped", []),
        (("max(-1, best", "max(0, best"), "prints 0 where the answer is -1", []),
    ],
)
def test_known_balloon_mistakes_are_named(edit, mistake, clues, program, hunted):
    finding = hunted(BALLOON, program(BALLOON, edit, before="import math"))
    assert mistake in finding.mistake
    assert finding.cause == finding.mistake
    assert (sizes(finding), kinds(finding)) == ([5], clues)


def test_two_known_mistakes_are_both_named(program, hunted):
    mistake = hunted(BALLOON, program(BALLOON, TWO_TERMS, EXACTLY_T)).mistake
    assert "only two components" in mistake
    assert "exactly t shots" in mistake


@pytest.mark.parametrize("seed", range(10, 20))
def test_a_known_mistake_is_found_beside_state_that_is_not_reset(seed, program, hunted):
    finding = hunted(BILLIARDS, program(BILLIARDS, SWAP, NO_RESET, before="hits = []"), seed)
    assert finding.mistake == "swaps UP and DOWN"
    assert sizes(finding) == [2]


def test_a_format_bug_is_not_named_for_an_input_that_it_would_leave_right(program):
    log, cases = RunLog(BILLIARDS), BILLIARDS.generate("grid", cases=20, n=4)
    log.record(cases, program(BILLIARDS, SWAP)(BILLIARDS.format(cases)))
    assert format_bug(log) is None  # it printed as many counts as one that stops at N = 0


@pytest.mark.parametrize("problem", [BALLOON, BILLIARDS], ids=lambda problem: problem.name)
def test_an_unknown_mistake_gets_no_name(problem, hunted):
    def run(given, _seconds=None):
        solutions = problem.solve_each(problem.parse(given), Budget())
        wrong = [s._replace(best=4, bound=4) if s.best == 3 else s for s in solutions]
        return Run(problem.format_answers(wrong))

    finding = hunted(problem, run)
    assert finding.mistake is None
    assert "too high" in kinds(finding)


def test_state_left_between_cases_keeps_two(program, hunted):
    finding = hunted(BILLIARDS, program(BILLIARDS, NO_RESET, before="hits = []"))
    assert (sizes(finding), kinds(finding), finding.mistake) == ([2, 0], ["carry-over"], None)
    assert finding.clues[0].twin == [finding.cases[0]]  # not the empty case, which is to blame


def test_a_reset_in_the_wrong_place_is_not_called_a_missing_one(program, hunted):
    misplaced = ("seen.add(root)", "seen.add(root); hits = []")
    finding = hunted(BILLIARDS, program(BILLIARDS, NO_RESET, misplaced, before="hits = []"))
    assert (sizes(finding), kinds(finding)) == ([3], ["hits"])
    assert "only some of the groups" in finding.clues[0].usually


@pytest.mark.parametrize("seed", range(1, 4))
def test_no_threshold_is_claimed_if_larger_numbers_pass(seed, program, hunted):
    right = program(BILLIARDS)
    finding = hunted(BILLIARDS, lambda given, _: right(re.sub(rb"\B9\d*", b"", given)), seed)
    (clue, *_rest) = finding.clues
    assert (clue.kind, "gets a digit wrong" in clue.usually) == ("digits", True)
    assert clue.twin[0].points.max() > finding.cases[0].points.max()


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
@pytest.mark.parametrize(
    ("problem", "plain", "wide", "cause"),
    [
        (BILLIARDS, "(,)", "（，）", "prints full-width punctuation"),
        (BILLIARDS, "1", "１", "prints full-width digits"),
        (BALLOON, "1", "１", "prints full-width digits"),
    ],
)
def test_full_width_output_is_the_cause(problem, plain, wide, cause, encoding, program, hunted):
    right, table = program(problem), str.maketrans(plain, wide)
    finding = hunted(
        problem,
        lambda given, _: Run(right(given).output.decode().translate(table).encode(encoding)),
    )
    assert (finding.verdict, finding.cause) == (Verdict.WRONG_FORMAT, cause)
    assert f"'{plain[0]}' for '{wide[0]}'" in finding.clues[0].text
    assert wide[0] in finding.reason
    assert "output line" in finding.reason


@pytest.mark.parametrize(
    ("keys", "kind", "words"),
    [
        ('("x", ball[0] if ball[0] < 128 else ball), ("y", ball[1])', "magnitude", "128 (2^7)"),
        ('("x", ball[0]), ("y", min(ball[1], 777_776))', "magnitude", "size 777,777"),
        ('("x", np.float32(ball[0])), ("y", ball[1])', "magnitude", "16,777,217 (2^24 + 1)"),
        ('("x", ball[0] or ball), ("y", ball[1] or ball)', "zero", "moved off 0"),
        ("ball", "axes", "no x value is also a y value"),
        (f"({KEYS}) * (ball != balls[0])", "position", "put first"),
    ],
)
def test_the_change_that_cures_a_board_is_the_clue(keys, kind, words, program, hunted):
    finding = hunted(BILLIARDS, program(BILLIARDS, (KEYS, keys), before="import numpy as np"))
    assert (sizes(finding), kinds(finding)[0]) == ([2], kind)
    assert words in finding.clues[0].text


def test_a_crash_on_an_empty_board_is_a_clue(program, hunted):
    finding = hunted(BILLIARDS, program(BILLIARDS, ("print(groups,", "balls[0]; print(groups,")))
    assert (sizes(finding), finding.cause) == ([0], "fails on an empty board")


def test_a_key_packed_from_x_and_y_is_caught(program, hunted):
    edit = ("balls = [", "balls = list({x * 10000 + y: (x, y) for x, y in [")
    closing = ("for _ in range(n)]", "for _ in range(n)]}.values())")
    assert "size 10,000" in hunted(BILLIARDS, program(BILLIARDS, edit, closing)).clues[0].text


def test_dependence_on_order_is_a_clue(program, hunted):
    forward = ("if b not in seen:", "if b not in seen and balls.index(b) > balls.index(a):")
    finding = hunted(BILLIARDS, program(BILLIARDS, forward))
    assert (sizes(finding), kinds(finding)[0]) == ([3], "order")


def test_zero_used_for_unreached_is_a_clue(program, hunted):
    edit = ("hits = {line", "hits = {left} & {line & left for line in lines} | {line")
    skip = ("if line & left}", "if any(S[k][shot] for k in line & left)} or {frozenset()}")
    finding = hunted(BALLOON, program(BALLOON, edit, skip))
    assert kinds(finding) == ["zero", "too low"]


@pytest.mark.parametrize(
    ("where", "edit"), [("n", "seen.add(root)"), ("len(queue)", "seen.add(b)")]
)
def test_size_is_bisected(where, edit, program, hunted):
    finding = hunted(BILLIARDS, program(BILLIARDS, (edit, f"{edit}; assert {where} < 1234")))
    assert (sizes(finding), kinds(finding)) == ([1234 + (where != "n")], ["size"])


def test_a_program_that_expects_a_count_of_cases_is_told(program, hunted):
    edit = ("for n in numbers:", "for n in (next(numbers) for _ in range(next(numbers))):")
    assert "no such line" in hunted(BILLIARDS, program(BILLIARDS, edit)).clues[0].text


@pytest.mark.parametrize("seed", range(6))
def test_a_failure_in_one_run_of_eight_is_kept_and_called_unrepeatable(seed, program, hunted):
    right, luck = program(BILLIARDS), random.Random(seed)
    wrong = program(BILLIARDS, ("print(groups,", "print(groups + 1,"))
    finding = hunted(BILLIARDS, lambda given, _: (wrong if luck.random() < 1 / 8 else right)(given))
    assert (kinds(finding), finding.mistake) == (["unrepeatable"], None)


@pytest.mark.parametrize(("speed", "smallest"), [(3e8, [1000]), (3e9, [2000]), (12e9, [2000] * 4)])
def test_a_slow_program_is_shown_on_the_least_part_that_is_too_slow(
    speed, smallest, program, hunted
):
    right, waited = program(BILLIARDS), []

    def cubic(given, seconds=None):
        needed = sum(len(case.points) ** 3 for case in BILLIARDS.parse(given)) / speed
        waited.append(min(needed, seconds or 2))
        if needed > (seconds or 2):
            return timed_out(seconds or 2)
        return right(given)._replace(seconds=needed)

    finding = hunted(BILLIARDS, cubic)
    assert (finding.verdict, finding.cause) == (Verdict.TIME_LIMIT, "too slow at full size")
    assert sizes(finding) == smallest
    assert sum(waited) < 12


def test_a_hang_on_many_points_is_bisected(program, hunted):
    right = program(BILLIARDS)

    def short_of_edges(given, seconds=None):
        columns = (Counter(case.points[:, 0].tolist()) for case in BILLIARDS.parse(given))
        is_full = any(sum(n * (n - 1) for n in each.values()) > 8040 for each in columns)
        return timed_out(seconds or 2) if is_full else right(given)

    finding = hunted(BILLIARDS, short_of_edges)
    assert (finding.verdict, sizes(finding), kinds(finding)) == (Verdict.TIME_LIMIT, [91], ["size"])


@pytest.mark.parametrize("limit", [2, 4])
def test_a_hang_is_shrunk_in_short_runs(limit, program, hunted):
    crashing, waited = program(BILLIARDS, ("seen.add(b)", "seen.add(b); assert a[0] != b[0]")), []

    def hanging(given, seconds=None):
        if not (run := crashing(given)).failed:
            return run
        waited.append(seconds or limit)
        return timed_out(seconds or limit)

    finding = hunted(BILLIARDS, hanging, limit=limit)
    assert (finding.verdict, sizes(finding)) == (Verdict.TIME_LIMIT, [2])
    assert sum(waited) < 2 * limit + 3.5


def test_the_number_of_workers_changes_nothing(program, hunted):
    one, four = (hunted(BALLOON, program(BALLOON, TWO_TERMS), 7, workers) for workers in (1, 4))
    assert BALLOON.format(one.cases) == BALLOON.format(four.cases)
    assert one.explanation == four.explanation
