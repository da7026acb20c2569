import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from solvers import BALLOON, BILLIARDS, BalloonCase, Budget
from solvers.balloon.solve import next_shots
from solvers.billiards.model import DIRECTIONS
from solvers.coach import Review, review

import oracles
from strategies import boards, skies


def follow_hints(problem, case, moves):
    while len((found := review(problem, case, moves, Budget())).ending.moves):
        moves = np.vstack([moves, found.ending.moves[0]])
    return moves, found


@given(boards, st.data())
def test_billiards_hints_reach_the_best_result_still_possible(case, data):
    balls, moves = frozenset(map(tuple, case.points.tolist())), BILLIARDS.no_moves
    optimum, lost_at = oracles.fewest_balls(balls), None
    for index in range(data.draw(st.integers(0, 5))):
        legal = [
            (b, way) for b in sorted(balls) for way in DIRECTIONS if oracles.roll(balls, b, way)
        ]
        if legal:
            place, way = data.draw(st.sampled_from(legal))
            balls = oracles.roll(balls, place, way)
            moves = np.vstack([moves, [*place, DIRECTIONS.index(way)]])
            if lost_at is None and oracles.fewest_balls(balls) > optimum:
                lost_at = index
    moves, found = follow_hints(BILLIARDS, case, moves)
    hits = [(x, y, DIRECTIONS[way]) for x, y, way in moves.tolist()]
    left, illegal = oracles.simulate(case.points.tolist(), hits)
    assert (len(left), illegal, found.lost_at) == (oracles.fewest_balls(balls), None, lost_at)


@given(skies(), st.data())
def test_balloon_hints_reach_the_best_result_still_possible(case, data):
    points, scores = case.points.tolist(), case.scores.tolist()
    options, left = oracles.possible_shots(points), frozenset(range(len(points)))
    moves, earned = BALLOON.no_moves, 0
    for shot in range(data.draw(st.integers(0, case.shots))):
        if left:
            assert len(next_shots(case, moves)) == len(options(left))
            popped = data.draw(st.sampled_from(sorted(map(sorted, options(left)))))
            moves, left = np.vstack([moves, [popped[0], popped[-1]]]), left - set(popped)
            earned += sum(scores[balloon][shot] for balloon in popped)
    done = len(moves)
    rest = oracles.best_score(
        [points[i] for i in left], [scores[i][done:] for i in left], case.shots - done
    )
    moves, found = follow_hints(BALLOON, case, moves)
    if rest == -1:
        assert (found.ending.best, len(moves)) == (-1, done)
    else:
        assert oracles.fire(points, scores, moves.tolist()) == earned + rest
    assert (found.lost_at is None) == (found.ending.best == found.optimum.best)


def counting(problem):
    searches = []

    def finish(case, moves, budget):
        searches.append(len(moves))
        return problem.finish(case, moves, budget)

    return problem._replace(finish=finish), searches


@given(skies(), st.data())
def test_an_earlier_review_changes_no_verdict_and_spares_searches(case, data):
    problem, searches = counting(BALLOON)
    moves, found = BALLOON.no_moves, review(problem, case, BALLOON.no_moves, Budget())
    for _ in range(8):
        options, searches[:] = next_shots(case, moves), []
        action = data.draw(st.sampled_from(["any", "any", "hint", "back"]))
        if action == "any" and len(options):
            moves = np.vstack([moves, options[data.draw(st.integers(0, len(options) - 1))]])
        elif action == "hint":
            moves = np.vstack([moves, found.ending.moves[:1, ::-1]])  # aimed from the other end
        else:
            moves = moves[:-1]
        found, fresh = (
            review(problem, case, moves, Budget(), found),
            review(BALLOON, case, moves, Budget()),
        )
        assert searches in ([[], [len(moves)]] if action == "any" else [[]])
        assert (found.ending.best, found[2:5]) == (fresh.ending.best, fresh[2:5])
        if found.ending.best != -1:
            game = np.vstack([moves, found.ending.moves]).tolist()
            assert (
                oracles.fire(case.points.tolist(), case.scores.tolist(), game) == found.ending.best
            )


def test_a_long_game_without_loss_keeps_one_plan():
    (case,) = BILLIARDS.parse(b"9\n" + b"".join(b"%d 0\n" % x for x in range(9)))
    hits, found = np.array([[x, 0, DIRECTIONS.index("RIGHT")] for x in range(8)]), None
    for made in range(9):
        found = review(BILLIARDS, case, hits[:made], Budget(), found)
        assert (found.ending.best, len(found.ending.moves), len(found.games)) == (1, 8 - made, 1)


def test_a_known_optimum_is_not_sought_again():
    problem, searches = counting(BALLOON)
    case = BalloonCase([(x, y, 0) for x in range(6) for y in range(6)], np.ones((36, 6), int))
    optimum = BALLOON.solve(case)
    found = review(problem, case, optimum.moves[:2], Budget(0), Review.at_start(optimum))
    assert (found.proved, found.ending.best, searches) == (True, 36, [])
