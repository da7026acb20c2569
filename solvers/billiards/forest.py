"""A spanning forest, by Borůvka-style contraction in whole-array steps.

A search visits one node at a time, which Python cannot afford. Here every node joins its lowest
neighbour at once, each tree so made shrinks to one node, and that repeats until no link is left.
Two rounds at least halve the linked nodes. Undoing the rounds then hangs each tree from the node
by which it is entered. O(n log² n) steps at the very worst, and a few passes in practice.

An end of a link is numbered 2 × link + side, where the side is 0 or 1.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints

NO_END = -1
_SHORT_PATH = 16
_LOW_HALF = 0xFFFFFFFF


class _Round(NamedTuple):
    nodes: Ints  # at the two sides of each link
    parent: Ints  # lower than its child; the top of a tree is its own
    link: Ints  # to the parent
    tops: Ints
    tree: Ints  # which is the node's number in the next round
    kept: Ints  # the links that join two trees, and so go on


class Forest:
    def __init__(self, count: int, nodes: Ints) -> None:
        """Link i joins two different nodes, nodes[0, i] and nodes[1, i]."""
        self._rounds: list[_Round] = []
        while nodes.size:
            lowest = np.arange(count) << 32
            offers = (np.minimum(*nodes, dtype=np.int64) << 32) + np.arange(nodes.shape[1])
            np.minimum.at(lowest, np.maximum(*nodes), offers)
            parent, link = (lowest >> 32).astype(np.int32), lowest.astype(np.int32)
            tops, numbers = np.flatnonzero(parent == np.arange(count)), np.empty(count, np.int32)
            numbers[tops] = np.arange(len(tops), dtype=np.int32)
            tree, count = numbers.take(_top_of_each(parent)), len(tops)
            trees = tree.take(nodes)
            kept = np.flatnonzero(trees[0] != trees[1])
            self._rounds.append(_Round(nodes, parent, link, tops, tree, kept))
            nodes = trees.take(kept, axis=1)
        self.count = count  # of components

    def components(self) -> Ints:
        """Each node's component. They are numbered in the order of their lowest nodes."""
        component = np.arange(self.count, dtype=np.int32)
        for step in reversed(self._rounds):
            component = component.take(step.tree)
        return component

    def lowest_nodes(self) -> Ints:
        """One for each component."""
        lowest = np.arange(self.count)
        for step in reversed(self._rounds):
            lowest = step.tops.take(lowest)
        return lowest

    def rooted_at(self, roots: Ints) -> tuple[Ints, Ints]:
        """Root each component at the given node. Gives an order of the nodes, and each one's way.

        The components come in turn, and in each a node comes before the next on its way. The way
        is the node's own end of the link toward its root, or NO_END for a root.
        """
        roots_by_round = [roots]
        for step in self._rounds[:-1]:
            roots_by_round.append(step.tree.take(roots_by_round[-1]))
        order, ways = np.arange(self.count), np.full(self.count, NO_END, np.int32)
        for step, own_roots in reversed(list(zip(self._rounds, roots_by_round, strict=False))):
            order, ways = _undo(step, own_roots, order, ways)
        return order, ways


def _top_of_each(parent: Ints) -> Ints:
    """Each node's root, by pointer jumping. The first jump passes each run of consecutive nodes."""
    nodes = np.arange(len(parent))
    jump = parent.take(np.maximum.accumulate(nodes * (parent != nodes - 1))).astype(np.intp)
    while ((further := jump.take(jump)) != jump).any():
        jump = further
    return jump


def _undo(step: _Round, roots: Ints, tree_order: Ints, tree_ways: Ints) -> tuple[Ints, Ints]:
    """From the order and ways of a round's trees, those of its nodes."""
    count, hung = len(step.parent), np.flatnonzero(tree_ways != NO_END)
    links, sides = step.kept.take(tree_ways[hung] >> 1), tree_ways[hung] & 1
    exits = step.nodes[sides, links]
    # A tree is left at its exit, so the path from its top down to there is turned round.
    on_path = _with_ancestors(step.parent, np.concatenate([roots, exits]))
    path = np.flatnonzero(on_path)
    turned = path[step.parent.take(path) != path]
    ways = 2 * step.link + (step.nodes[1] > step.nodes[0]).take(step.link)
    ways[step.parent.take(turned)] = ways.take(turned) ^ 1
    ways[roots], ways[exits] = NO_END, 2 * links + sides
    # In each tree: the nodes off that path, highest first, and then the path, from the top.
    place = np.empty(len(tree_order), np.int64)
    place[tree_order] = np.arange(len(tree_order)) << 32
    keys = place.take(step.tree)
    keys += np.arange(count - 1, -1, -1)
    keys[path] += 2 * path + 1
    keys.sort()
    keys &= _LOW_HALF
    keys -= count
    return keys ^ (keys >> 63), ways  # a node off the path now has the key ~node


def _with_ancestors(parent: Ints, nodes: Ints) -> Flags:
    """Mark the nodes, one in each tree, and their ancestors."""
    marked = np.zeros(len(parent), bool)
    marked[nodes] = True
    for _ in range(_SHORT_PATH):
        nodes = parent.take(nodes)
        nodes = nodes[~marked.take(nodes)]
        if not len(nodes):
            return marked
        marked[nodes] = True
    jump = parent  # a long path is marked in jumps of doubling length
    while not marked.take(above := jump.take(nodes)).all():
        marked[above] = True
        nodes, jump = np.flatnonzero(marked), jump.take(jump)
    return marked
