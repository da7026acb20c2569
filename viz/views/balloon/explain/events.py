"""The search as a few dozen events: some branches are followed, and the runs between folded."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from viz.views.balloon.explain.search import DEAD_END, Path, SearchTable

MOST_EVENTS = 44  # so that a GIF can show each in motion
_DEEPEST = 4  # shots that are followed, which is all of them within the judge's limits
Kind = Literal["chosen", "fire", "back", "fold", "done", "again"]


class Event(NamedTuple):
    """The search just after something has happened. Each is one step of Explain.

    chosen  The user has fired the shots of `path`.
    fire    The last shot of `path` is fired.
    back    The one shot in `tried` is taken back.
    fold    Every shot in `tried` is fired, searched and taken back.
    done    The search has returned, and `path` is the best plan.
    again   It starts again, with the table.
    """

    kind: Kind
    path: Path
    bests: tuple[int, ...] = ()  # the highest so far in each call under way, the root's first
    tried: tuple[int, ...] = ()
    best_total: int = DEAD_END  # of any whole plan so far
    states: int = 0  # worked out so far without the table
    remembered: int | None = None  # states in the table, if there is one
    repeated: bool = False  # the table had the answer


def events_of(search: SearchTable) -> list[Event]:
    """The chosen shots, then the search that follows them, without the table and with it."""
    root = search.root
    chosen = [Event("chosen", root[:count]) for count in range(len(root) + 1)]
    if not search.choices(root):
        return chosen
    remembering = [Event("again", root, (DEAD_END,), remembered=0)]
    remembering += _Traversal(search, two_orders(search), remembered=0).events()
    # The first dive shows the recursion, and the first plan found shows the best being beaten.
    first_dive = _descend(search, lambda path: 0)[: len(root) + _DEEPEST - 1]
    first_plan = _descend(search, lambda path: search.worth(path) != DEAD_END)
    followed = [first_dive, _descend(search, search.worth)]
    plain = list(_Traversal(search, [*followed, first_plan]).events())
    if len(plain) + len(remembering) > MOST_EVENTS:
        plain = list(_Traversal(search, followed).events())
    return chosen + plain + remembering


def two_orders(search: SearchTable) -> list[Path]:
    """The earliest two paths to one state: the first two balloons alone, in either order."""
    first = (*search.root, search.choices(search.root)[0])
    if not search.choices(first):
        return [first]
    second = search.choices(first)[0]
    return [(*first, second), (*search.root, second, first[-1])]


def _descend(search: SearchTable, merit: Callable[[Path], int]) -> Path:
    """The greedy path: each shot is the first of those with the highest merit."""
    path = search.root
    while choices := search.choices(path):
        path = max(((*path, popped) for popped in choices), key=merit)
    return path


class _Traversal:
    """One run of the search, which walks along the `followed` paths and folds all others."""

    def __init__(
        self, search: SearchTable, followed: list[Path], remembered: int | None = None
    ) -> None:
        self._search, self._remembered = search, remembered
        deepest = len(search.root) + _DEEPEST
        self._followed = {path[:depth] for path in followed for depth in range(deepest + 1)}
        self._bests: list[int] = []
        self._best_total, self._states = DEAD_END, 0

    def events(self) -> Iterator[Event]:
        search = self._search
        yield from self._call(search.root)
        plan = search.root if self._best_total == DEAD_END else _descend(search, search.worth)
        yield self._event("done", plan)

    def _call(self, path: Path) -> Iterator[Event]:
        search, result = self._search, self._search.result(path)
        repeated = result.rank < (self._remembered or 0)
        if repeated or not search.choices(path):
            self._bests.append(result.best)
            self._finish(path, result.states)
            yield self._event("fire", path)._replace(repeated=repeated)
            return
        self._bests.append(DEAD_END)
        if path != search.root:
            yield self._event("fire", path)
        runs = groupby(search.choices(path), lambda popped: (*path, popped) in self._followed)
        for is_followed, run in runs:
            if not is_followed:
                yield self._fold(path, tuple(run))
                continue
            for popped in run:
                yield from self._call((*path, popped))
                self._bests.pop()
                self._bests[-1] = max(self._bests[-1], search.worth((*path, popped)))
                yield self._event("back", path, popped)
        self._finish(path, 1)

    def _fold(self, path: Path, run: tuple[int, ...]) -> Event:
        """Searches after each of these shots, all in one event."""
        for child in ((*path, popped) for popped in run):
            self._finish(child, self._search.result(child).states)
            self._bests[-1] = max(self._bests[-1], self._search.worth(child))
        return self._event("fold", path, *run)

    def _finish(self, path: Path, states: int) -> None:
        """A call returns, after working out this many states that are not yet counted."""
        result = self._search.result(path)
        self._states += states
        if result.best != DEAD_END:
            self._best_total = max(self._best_total, self._search.earned(path) + result.best)
        if self._remembered is not None:
            self._remembered = max(self._remembered, result.rank + 1)

    def _event(self, kind: Kind, path: Path, *tried: int) -> Event:
        bests = tuple(self._bests)
        return Event(kind, path, bests, tried, self._best_total, self._states, self._remembered)
