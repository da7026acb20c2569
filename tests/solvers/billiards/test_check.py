import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.billiards.model import DIRECTIONS
from solvers.verdicts import Verdict

import oracles

OK, WRONG, FORMAT = Verdict.OK, Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT
CASES = BILLIARDS.parse(b"4\n0 0\n2 0\n4 0\n2 2\n0\n")
RIGHT = "1\n(2, 2) DOWN\n(4, 0) LEFT\n(2, 0) LEFT\n0\n"


def first_failure(output, cases=CASES):
    data = output.encode() if isinstance(output, str) else output
    judgements = list(BILLIARDS.check(cases, data, Budget()))
    assert len(judgements) == len(cases)
    return next((v for v in judgements if v.outcome is not OK), judgements[0])


def corrupt(rng, count, hits):
    at, kind = rng.randrange(len(hits) + 1), rng.randrange(6)
    stray = rng.randrange(4), rng.randrange(4), rng.choice(DIRECTIONS)
    if kind == 0:
        hits.insert(at, stray)
    elif kind == 1:
        del hits[at : at + 1]
    elif kind == 2:
        rng.shuffle(hits)
    elif kind == 3:
        hits[at : at + 1] = [(*hit[:2], stray[2]) for hit in hits[at : at + 1]]
    elif kind == 4:
        hits[at:] = hits[at + 1 :] + hits[at : at + 1]
    return count + (kind == 5) * rng.choice([-1, 1]), hits


def test_thousands_of_corrupted_outputs_agree_with_the_simulator():
    rng, seen = random.Random(2), Counter()
    for _ in range(3000):
        points = rng.sample([(x, y) for x in range(4) for y in range(4)], rng.randrange(8))
        case, least = BilliardsCase(points), oracles.fewest_balls(frozenset(points))
        hits = [(x, y, DIRECTIONS[way]) for x, y, way in BILLIARDS.solve(case).moves.tolist()]
        count, hits = corrupt(rng, least, hits)
        output = f"{count}\n" + "".join(f"({x}, {y}) {way}\n" for x, y, way in hits)
        judgement, (left, illegal) = first_failure(output, [case]), oracles.simulate(points, hits)
        assert (judgement.outcome is OK) == (illegal is None and len(left) == count == least)
        assert (judgement.fault if judgement.illegal else None) == illegal
        if illegal is not None:
            assert f"hit {illegal + 1} on line {illegal + 2}," in judgement.reason
            assert ("nothing ahead" in judgement.reason) == (hits[illegal][:2] in left)
        else:
            boards = (oracles.simulate(points, hits[: i + 1])[0] for i in range(len(hits)))
            losing = (i for i, board in enumerate(boards) if oracles.fewest_balls(board) > least)
            assert judgement.fault == next(losing, None)
        seen[judgement.outcome, judgement.illegal, judgement.fault is None] += 1
    assert len(seen) == 4


@pytest.mark.parametrize(
    "output",
    [
        RIGHT,
        "1\n(0, 0) RIGHT\n(4, 0) LEFT\n(2, 0) UP\n0",
        RIGHT.replace("\n", " \r\n\r\n") + "\x1a",
        RIGHT.replace("\n", " "),
        RIGHT.replace(" ", ""),
        RIGHT.replace(" ", "\t").replace("(", "( "),
        RIGHT.replace(" ", "\xa0"),
        RIGHT.encode("utf-16"),
        RIGHT.encode("utf-8-sig"),
    ],
)
def test_any_right_output_is_accepted_however_it_is_saved(output):
    assert first_failure(output).outcome is OK


@pytest.mark.parametrize(
    ("output", "outcome", "reason"),
    [
        ("1\n(9, 9) UP\n0", WRONG, "hit 1 on line 2, (9, 9) UP: no ball there"),
        (
            "1\n(2, 2) DOWN\n\n(2, 2) DOWN\n0",
            WRONG,
            "line 4, (2, 2) DOWN: no ball there: hit 1 emptied",
        ),
        ("1\n(4294967298, 2) DOWN\n0", WRONG, "(4294967298, 2) DOWN: no ball there"),
        ("140737488346584\n0", WRONG, "the count 140737488346584 is not"),
        ("1\n(2, 2) UP\n0", WRONG, "nothing ahead"),
        ("2\n(2, 0) LEFT\n(4, 0) LEFT\n0", WRONG, "not the least, which is 1; hit 1 on line 2"),
        ("1\n(2, 2) DOWN\n0", WRONG, "leave 3 balls, more than the 1 claimed"),
        (RIGHT[:-2], WRONG, "output missing"),
        ("", WRONG, "output missing"),
        (RIGHT + "0\n", WRONG, "extra output after the last case, from line 6"),
        (RIGHT.replace("DOWN", "down"), FORMAT, "line 2: expected a count or a hit"),
        (RIGHT.replace("DOWN", "DO WN"), FORMAT, "line 2"),
        (RIGHT.replace("(4, 0)", "4 0"), FORMAT, "line 3: expected a count or a hit"),
        (RIGHT.replace("(4, 0)", "(4 0)"), FORMAT, "line 3"),
        (RIGHT.replace("(4, 0)", "(4.0, 0)"), FORMAT, "line 3"),
        (RIGHT.replace("(4, 0) LEFT", "4 0 0"), FORMAT, "line 3: expected a count or a hit"),
        (RIGHT.replace("(4, 0) LEFT", "4, 0 LEFT"), FORMAT, "line 3"),
        ("+" + RIGHT, FORMAT, "found '+1'; judges refuse a plus sign"),
        ("00" + RIGHT, FORMAT, "line 1"),
        (RIGHT.replace("(4, 0)", "(04, 0)"), FORMAT, "line 3"),
        (RIGHT.replace("(4, 0)", "(4, -0)"), FORMAT, "line 3"),
        (RIGHT.replace("(4, 0)", "(+4, 0)"), FORMAT, "line 3"),
        (RIGHT + "done", FORMAT, "line 6"),
        (RIGHT[2:], FORMAT, "before any count"),
        ("\0\1", FORMAT, "binary"),
    ],
)
def test_each_fault_is_named(output, outcome, reason):
    judgement = first_failure(output)
    assert judgement.outcome is outcome
    assert reason in judgement.reason


@given(st.lists(st.sampled_from([*"(),-+01 \n\x01x", "LEFT", "UP", "(2, 0) ", "1\n"]), max_size=14))
def test_any_text_gets_a_verdict(parts):
    assert first_failure("".join(parts)).outcome is not Verdict.NOT_JUDGED


@pytest.mark.parametrize(
    ("lines", "outcomes"),
    [
        ("1|(5, 0) LEFT|1|(5, 0) LEFT|debug|1|(5, 0) LEFT", [OK, OK, FORMAT]),
        ("1|(5, 0) LEFT|1|(5, 0) LEFT|2 balls|1|(5, 0) LEFT", [OK, OK, FORMAT]),
        ("1|(5, 0) LEFT|1|debug|(5, 0) LEFT|1|(5, 0) LEFT", [OK, FORMAT, FORMAT]),
        ("1|(5, 0) LEFT|1|(5, 0) LEFT;|1|(5, 0) LEFT", [OK, FORMAT, FORMAT]),
        ("1|(5, 0) LEFT|1|5 0 LEFT|1|(5, 0) LEFT", [OK, FORMAT, FORMAT]),
        ("1|(5, 0) LEFT|2|debug|1|(5, 0) LEFT", [OK, WRONG, FORMAT]),
        ("1|(5, 0) UP|1|(5, 0) LEFT|1", [WRONG, OK, WRONG]),
    ],
)
def test_a_stray_line_is_blamed_on_the_case_that_it_interrupts(lines, outcomes):
    cases, output = [BilliardsCase([(0, 0), (5, 0)])] * 3, lines.replace("|", "\n").encode()
    assert [j.outcome for j in BILLIARDS.check(cases, output, Budget())] == outcomes


@pytest.mark.parametrize(("side", "most", "count"), [(4, 8, 1500), (30, 800, 6)])
def test_cases_judged_together_get_the_simulators_verdicts(side, most, count):
    """Neighbouring cases share their places, so a hit must not find another case's ball."""
    rng, places = random.Random(3), [(x - 1, y - 1) for x in range(side) for y in range(side)]
    boards = [rng.sample(places, rng.randrange(most)) for _ in range(count)]
    cases, output, expected = list(map(BilliardsCase, boards)), "", []
    for points, solution in zip(boards, BILLIARDS.solve_each(cases, Budget()), strict=True):
        claimed = solution.best
        hits = [(x, y, DIRECTIONS[way]) for x, y, way in solution.moves.tolist()]
        if rng.random() < 0.6:
            claimed, hits = corrupt(rng, claimed, hits)
        output += f"{claimed}\n" + "".join(f"({x}, {y}) {way}\n" for x, y, way in hits)
        left, illegal = oracles.simulate(points, hits)
        expected.append((illegal is None and len(left) == claimed == solution.best, illegal))
    judgements = BILLIARDS.check(cases, output.encode(), Budget())
    assert [(v.outcome is OK, v.fault if v.illegal else None) for v in judgements] == expected
    assert {right for right, _ in expected} == {True, False}
