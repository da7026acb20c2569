"""Assignment problems. `lap` proposes in floating point, and integers check its answer."""

import lap
import numpy as np

from solvers.arrays import Ints
from solvers.balloon.rules import SolverError


def best_assignment(worth: Ints) -> tuple[int, Ints]:
    """The highest total of one entry from each row and column, and the column of each row."""
    if not len(worth):
        return 0, np.zeros(0, np.int64)
    # lap takes 10^6 for infinity. A power of two brings costs below it and rounds nothing.
    placed: Ints = lap.lapjv(worth * -(2.0**-53), return_cost=False)[0]
    loss, prices = _losses(worth, placed), np.zeros(len(worth), np.int64)
    # Bellman-Ford settles only if no cycle of exchanges gains, which is to say that this is best.
    for _ in worth:
        lower = (loss + prices).min(axis=1)
        if (lower == prices).all():
            return int(worth[np.arange(len(worth)), placed].sum()), placed
        prices = lower
    raise SolverError("an assignment is not the best one")


def regrets(worth: Ints, placed: Ints) -> Ints:
    """Numbers of at least 0, whose sum over any assignment is what it loses against the best.

    A regret is a loss plus the new row's price less the old row's, so prices cancel in the sum.
    Shortest distances from or to any one row are prices that leave no regret negative. So is
    their mean, even rounded down, and it leaves few regrets at zero.
    """
    if not len(placed):
        return worth
    loss = _losses(worth, placed)
    distance = loss.copy()
    for via in range(len(placed)):
        np.minimum(distance, distance[:, via, None] + distance[via], out=distance)
    prices = (distance.sum(axis=0) - distance.sum(axis=1)) // (2 * len(placed))
    found = np.empty_like(worth)
    found[:, placed] = loss + prices[:, None] - prices
    return found


def _losses(worth: Ints, placed: Ints) -> Ints:
    """[new row, old row]: what the old row's column loses by moving to the new row."""
    arranged = worth.take(placed, axis=1)
    losses: Ints = arranged.diagonal() - arranged
    return losses
