"""Maximum-weight assignment. `lap` proposes in floating point, and integers check its answer."""

import lap
import numpy as np

from solvers.arrays import Ints
from solvers.balloon.rules import SolverError


def best_assignment(weights: Ints) -> tuple[int, Ints]:
    """The highest total of one entry from each row and column, and the column of each row.

    Solved by Jonker-Volgenant, and certified by finding no negative cycle of exchanges. O(n³).
    """
    if not len(weights):
        return 0, np.zeros(0, np.int64)
    # lap takes 10^6 for infinity. A power of two brings costs below it and rounds nothing.
    matching: Ints = lap.lapjv(weights * -(2.0**-53), return_cost=False)[0]
    costs, potentials = _exchange_costs(weights, matching), np.zeros(len(weights), np.int64)
    # Bellman-Ford settles only if there is no negative cycle.
    for _ in weights:
        lower = (costs + potentials).min(axis=1)
        if (lower == potentials).all():
            return int(weights[np.arange(len(weights)), matching].sum()), matching
        potentials = lower
    raise SolverError("an assignment is not the best one")


def reduced_costs(weights: Ints, matching: Ints) -> Ints:
    """Reduced costs r for an optimal matching, by Floyd-Warshall. O(n³).

        r[i, j] >= 0
        Σ weights[i, p(i)] = optimum - Σ r[i, p(i)]   for every permutation p

    r is an exchange's cost plus the new row's potential less the old row's, so potentials cancel
    in the sum. Shortest distances from or to any one row are potentials that leave r >= 0. So is
    their mean, even rounded down, and it leaves few entries at zero.
    """
    if not len(matching):
        return weights
    costs = _exchange_costs(weights, matching)
    distance = costs.copy()
    for via in range(len(matching)):
        np.minimum(distance, distance[:, via, None] + distance[via], out=distance)
    potentials = (distance.sum(axis=0) - distance.sum(axis=1)) // (2 * len(matching))
    found = np.empty_like(weights)
    found[:, matching] = costs + potentials[:, None] - potentials
    return found


def _exchange_costs(weights: Ints, matching: Ints) -> Ints:
    """[new row, old row]: what the old row's column loses by moving to the new row."""
    arranged = weights.take(matching, axis=1)
    costs: Ints = arranged.diagonal() - arranged
    return costs
