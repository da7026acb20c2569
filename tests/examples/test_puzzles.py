"""Brute force shows that each puzzle can be solved, and that its tempting habit cannot do it."""

from collections import Counter
from functools import cache
from math import dist
from random import Random

import pytest

import solvers
from examples import EXAMPLES, PUZZLES

import oracles


def case_of(problem, name):
    [puzzle] = [puzzle for puzzle in PUZZLES[problem] if puzzle.name == name]
    [case] = solvers.read(solvers.PROBLEMS[problem], puzzle.read())
    return case


@pytest.mark.parametrize("problem", PUZZLES)
def test_the_puzzles_are_small_solvable_and_have_names_of_their_own(problem):
    names = [entry.name for entry in PUZZLES[problem] + EXAMPLES[problem]]
    assert len(set(names)) == len(names)
    for puzzle in PUZZLES[problem]:
        case = case_of(problem, puzzle.name)
        if problem == "balloon":
            best = oracles.best_score(case.points.tolist(), case.scores.tolist(), case.shots)
            assert len(case.points) <= 12 and best > 0
        else:
            best = fewest(board(puzzle.name), any_ball)
            assert best < len(case.points) <= 20
        assert solvers.PROBLEMS[problem].solve(case).best == best


# Billiards. A habit ranks the balls that can be hit, and the player hits one of the lowest.


@cache
def board(name):
    return frozenset(map(tuple, case_of("billiards", name).points.tolist()))


def partners(balls, ball):
    return [other for other in balls - {ball} if other[0] == ball[0] or other[1] == ball[1]]


def any_ball(balls, ball):
    return 0


def closest_pair(balls, ball):
    return min(dist(ball, other) for other in partners(balls, ball))


def most_partners(balls, ball):
    return -len(partners(balls, ball))


def fewest_partners(balls, ball):
    return len(partners(balls, ball))


def outermost(balls, ball):
    return -dist(ball, [sum(axis) / len(balls) for axis in zip(*balls, strict=True)])


@cache
def boards_after(balls):
    rolled = ((ball, oracles.roll(balls, ball, way)) for ball in balls for way in oracles.STEPS)
    return {ball: after for ball, after in rolled if after is not None}


@cache
def fewest(balls, habit):
    """The best that the habit can do, with every tie broken in its favour."""
    boards = boards_after(balls)
    if habit is any_ball and (group := first_group(balls)) != balls:
        return fewest(group, habit) + fewest(balls - group, habit)
    lowest = min((habit(balls, ball) for ball in boards), default=0)
    chosen = [after for ball, after in boards.items() if habit(balls, ball) == lowest]
    least = len(balls)
    for after in sorted(chosen, key=lambda after: -len(first_group(after))):
        if least > 1:
            least = min(least, fewest(after, habit))
    return least


def first_group(balls):
    """Searching balls that can never meet apart from each other keeps the brute force quick."""
    group = sorted(balls)[:1]
    for ball in group:
        group += [other for other in partners(balls, ball) if other not in group]
    return frozenset(group)


def luck(name, games=200):
    """The share of games that random hits win."""
    choose, wins = Random(1).choice, 0
    for _ in range(games):
        balls = board(name)
        while boards := boards_after(balls):
            balls = boards[choose(sorted(boards))]
        wins += len(balls) == fewest(board(name), any_ball)
    return wins / games


def test_the_first_hits_cannot_go_wrong():
    assert luck("first-hits") == 1


@pytest.mark.parametrize(
    ("name", "habit"),
    [
        ("corner", most_partners),
        ("long-shot", closest_pair),
        ("inside-out", outermost),
        ("spectacles", fewest_partners),
        *(("tangle", habit) for habit in (most_partners, closest_pair, outermost, fewest_partners)),
    ],
)
def test_a_billiards_habit_leaves_too_many(name, habit):
    assert fewest(board(name), habit) > fewest(board(name), any_ball)


def test_strangers_is_the_first_that_cannot_be_played_down_to_one():
    names = [puzzle.name for puzzle in PUZZLES["billiards"]][:4]
    assert [fewest(board(name), any_ball) for name in names] == [1, 1, 1, 3]


def test_a_ring_has_no_end_and_forgives_only_the_first_hit():
    balls = board("ring")
    assert all(len(partners(balls, ball)) == 2 for ball in balls)
    assert all(fewest(after, any_ball) == 1 for after in boards_after(balls).values())
    assert luck("ring") < 0.1


def test_luck_does_not_untie_the_tangle():
    assert luck("tangle") < 0.02


# Balloon. A plan is the set of balloons that each shot pops, and a habit accepts some plans.


class Sky:
    def __init__(self, points, scores):
        self.points, self.scores, self.shots = points, scores, len(scores[0])
        self.options = cache(oracles.possible_shots(points))
        self.everyone = frozenset(range(len(points)))
        self.totals = {plan: self.total(plan) for plan in self.plans(self.everyone, self.shots)}
        self.best = max(self.totals.values())

    @classmethod
    def of(cls, name):
        case = case_of("balloon", name)
        return cls(case.points.tolist(), case.scores.tolist())

    def plans(self, left, shots):
        if not left:
            yield ()
        elif shots and len(left) <= shots * max(map(len, self.options(left))):
            for popped in self.options(left):
                yield from ((popped, *rest) for rest in self.plans(left - popped, shots - 1))

    def earns(self, popped, shot):
        return sum(self.scores[balloon][shot] for balloon in popped)

    def total(self, plan):
        return sum(self.earns(popped, shot) for shot, popped in enumerate(plan))


def closest_balloons_first(sky, plan):
    pairs = [(a, b) for a in sky.everyone for b in range(a)]
    return set(min(pairs, key=lambda pair: dist(*(sky.points[i] for i in pair)))) <= plan[0]


def richest_first(sky, plan):
    return sky.earns(plan[0], 0) == max(sky.earns(other[0], 0) for other in sky.totals)


def only_lines(sky, plan):
    return all(len(popped) > 1 for popped in plan)


def every_shot_fired(sky, plan):
    return len(plan) == sky.shots


def every_shot_earns(sky, plan):
    return all(sky.earns(popped, shot) for shot, popped in enumerate(plan))


def longest_first(sky, plan):
    return len(plan[0]) == max(map(len, sky.options(sky.everyone)))


def longest_line_used(sky, plan):
    longest = max(sky.options(sky.everyone), key=len)
    return any(len(popped & longest) > 1 for popped in plan)


@pytest.mark.parametrize(
    ("name", "habit"),
    [
        ("skewers", closest_balloons_first),
        ("patience", richest_first),
        ("lone-shot", only_lines),
        ("early-night", every_shot_fired),
        ("waiting-move", every_shot_earns),
        ("decoy", longest_line_used),
        *(("grand-finale", habit) for habit in (richest_first, only_lines, longest_first)),
    ],
)
def test_a_balloon_habit_misses_the_best_score(name, habit):
    sky = Sky.of(name)
    assert not any(habit(sky, plan) for plan, total in sky.totals.items() if total == sky.best)


def test_at_the_crossroads_sparing_the_shared_balloon_would_choose_the_wrong_order():
    sky = Sky.of("crossroads")
    lines = [line for line in sky.options(sky.everyone) if len(line) > 2]
    [shared] = [ball for ball in sky.everyone if sum(ball in line for line in lines) == 2]

    def hoped(plan):
        crossing = [line for line in lines if shared in line]
        turns = [shot for shot, popped in enumerate(plan) for line in crossing if popped <= line]
        scores = [sky.scores[shared][shot] for shot in turns]
        return sky.total(plan) - scores[0] + max(scores)

    assert sky.totals[max(sky.totals, key=hoped)] < sky.best


def test_the_finale_has_one_best_plan_among_over_a_hundred():
    sky = Sky.of("grand-finale")
    assert Counter(sky.totals.values())[sky.best] == 1
    assert len(sky.totals) > 100
