"""Slow, literal readings of the rules that share no code with the product."""

from fractions import Fraction
from functools import cache
from itertools import combinations

STEPS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "DOWN": (0, -1), "UP": (0, 1)}


def ball_ahead(balls, place, step):
    def distance(ball):
        return (ball[0] - place[0]) * step[0] + (ball[1] - place[1]) * step[1]

    ahead = [
        ball
        for ball in balls
        if distance(ball) > 0
        and ball == (place[0] + step[0] * distance(ball), place[1] + step[1] * distance(ball))
    ]
    return min(ahead, key=distance, default=None)


def roll(balls, place, direction):
    """The board after one hit, collision by collision, or None if the hit is illegal."""
    step = STEPS[direction]
    if place not in balls or ball_ahead(balls, place, step) is None:
        return None
    resting = set(balls) - {place}
    while (struck := ball_ahead(resting, place, step)) is not None:
        resting.remove(struck)  # the struck ball sets off
        resting.add(struck)  # and the mover stops in its place
        place = struck
    return frozenset(resting)


def simulate(points, hits):
    """The balls that are left, and the index of the first illegal hit or None."""
    balls = frozenset(map(tuple, points))
    for index, (x, y, direction) in enumerate(hits):
        following = roll(balls, (x, y), direction)
        if following is None:
            return balls, index
        balls = following
    return balls, None


@cache
def fewest_balls(balls):
    boards = (roll(balls, place, direction) for place in balls for direction in STEPS)
    return min((fewest_balls(board) for board in boards if board is not None), default=len(balls))


def is_on_line(a, b, point):
    axis = next(i for i in range(3) if a[i] != b[i])
    along = Fraction(point[axis] - a[axis], b[axis] - a[axis])
    return all(a[i] + along * (b[i] - a[i]) == point[i] for i in range(3))


def possible_shots(points):
    """A function from the balloons that are left to the sets that one shot could pop."""
    everyone = range(len(points))
    lines = {
        (a, b): frozenset(i for i in everyone if is_on_line(points[a], points[b], points[i]))
        for a, b in combinations(everyone, 2)
    }
    return lambda left: (
        {frozenset([i]) for i in left}
        | {lines[pair] & left for pair in combinations(sorted(left), 2)}
    )


def best_score(points, scores, shots):
    options = possible_shots(points)

    @cache
    def best(shot, left):
        if not left or shot == shots:
            return None if left else 0
        endings = ((popped, best(shot + 1, left - popped)) for popped in options(left))
        totals = [
            sum(scores[i][shot] for i in hit) + end for hit, end in endings if end is not None
        ]
        return max(totals, default=None)

    found = best(0, frozenset(range(len(points))))
    return -1 if found is None else found


def most_popped(points, shots):
    options, boards = possible_shots(points), {frozenset(range(len(points)))}
    for _ in range(shots):
        boards |= {left - popped for left in boards for popped in options(left)}
    return len(points) - min(map(len, boards))


def fire(points, scores, shots):
    """The score of a complete, legal plan."""
    left, total = set(range(len(points))), 0
    for shot, (a, b) in enumerate(shots):
        assert {a, b} <= left
        popped = {a} if a == b else {i for i in left if is_on_line(points[a], points[b], points[i])}
        total += sum(scores[i][shot] for i in popped)
        left -= popped
    assert not left
    return total
