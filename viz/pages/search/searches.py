"""One visitor's searches: a brief one inline, then a Job for as long as the page wants it."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from weakref import WeakKeyDictionary

from solvers import Budget
from solvers.judging import solve_sharing
from solvers.problem import Case, Problem, Solution
from viz.pages.search.jobs import Job

_FIRST_JOB_SECONDS = 10.0
_LONGEST_JOB_SECONDS = 1_000.0
_INLINE_SECONDS = 0.25
_PREVIEW_SECONDS = 0.05  # for each case in the picker
_ALL_PREVIEWS_SECONDS = 0.5
_MOST_REMEMBERED = 12


class Provable(Protocol):
    @property
    def proved(self) -> bool: ...


Result = TypeVar("Result", bound=Provable)


class SearchStatus(NamedTuple):
    """A search that is running, or one that has stopped short and could have `seconds` more."""

    running: bool
    seconds: float
    spent: float = 0
    progress: str = ""
    died: bool = False


@dataclass(eq=False)
class _SearchRecord:
    result: Any  # of the inline search, or of a job that ran to its end
    job: Job | None = None
    ended: Job | None = None  # the last job, if it was not cancelled
    start: Callable[[float], Job] | None = None

    @property
    def next_seconds(self) -> float:
        """The budget that "search again" would have, or 0 after the longest."""
        if not self.ended:
            return _FIRST_JOB_SECONDS
        if self.ended.died:
            return self.ended.seconds
        longer = min(_LONGEST_JOB_SECONDS, 3 * self.ended.seconds)
        return longer if longer > self.ended.seconds else 0


class SearchManager(Generic[Case]):
    """Starts, shares and cancels searches, and remembers each case's best result."""

    def __init__(self, problem: Problem[Case]) -> None:
        self._problem = problem
        self._searches: OrderedDict[object, _SearchRecord] = OrderedDict()
        self._wanted: list[_SearchRecord] = []  # unproved, and asked for since `begin`
        # For each case that the inline search did not prove, the best plan and bound ever seen.
        self._best: WeakKeyDictionary[Case, Solution] = WeakKeyDictionary()
        self._previews: WeakKeyDictionary[Case, Solution] = WeakKeyDictionary()
        self._lock = Lock()  # jobs add to `_best` from their own threads
        self.improvements = 0  # rises whenever a job adds to `_best`

    def begin(self) -> None:
        """Forget what was wanted. Jobs count as ended only here, so one screen is consistent."""
        self._wanted = []
        for search in self._searches.values():
            if search.job and not search.job.running:
                search.job, search.ended = None, search.job

    def cancel_unwanted(self) -> None:
        for search in list(self._searches.values()):
            if search not in self._wanted:
                _cancel(search)

    def stop(self) -> None:
        self.begin()
        self.cancel_unwanted()

    def solution(self, case: Case) -> Solution:
        if (best := self._best.get(case)) and best.proved:
            return best
        search = self._search(case, lambda: self._problem.solve(case, Budget(_INLINE_SECONDS)))
        if best or not search.result.proved:
            self._improve([case], [search.result])
            self._want_solutions(search, [case])
        found: Solution = self._best.get(case, search.result)
        return found

    def solutions(self, cases: tuple[Case, ...], current: Case) -> list[Solution]:
        """A solution for each case. The hard ones share one budget, but for the one on show."""
        own = {current: self.solution(current)}
        search = self._search(("file", cases), lambda: self._first_solutions(cases, own))
        first, hard = search.result
        if others := [case for case in hard if case is not current]:
            self._want_solutions(search, others)
        known = {case: self._best[case] for case in hard} | own
        return list(map(known.get, cases, first))

    def preview(self, cases: Sequence[Case]) -> list[Solution | None]:
        """What is known of each case, after a brief try at the new ones. It starts no job."""
        new = [case for case in cases if case not in self._previews and case not in self._best]
        deadline = Budget(_ALL_PREVIEWS_SECONDS)
        for case, found in zip(
            new, self._problem.solve_each(new, Budget(_PREVIEW_SECONDS)), strict=True
        ):
            self._previews[case] = found._replace(moves=self._problem.no_moves)
            if deadline.left <= 0:
                break
        return [self._best.get(case) or self._previews.get(case) for case in cases]

    def result(self, key: object, task: Callable[[Budget], Result]) -> Result:
        """The result of any other picklable search."""
        search = self._search(key, lambda: task(Budget(_INLINE_SECONDS)))

        def take(found: Result, cut_short: bool) -> None:
            if found.proved or not cut_short:
                search.result = found

        result: Result = search.result
        if not result.proved:
            self._want(search, lambda seconds: Job(task, seconds, take))
        return result

    def status(self) -> SearchStatus | None:
        if job := next((search.job for search in self._wanted if search.job), None):
            return SearchStatus(True, job.seconds, job.spent, job.progress)
        if (search := self._stalled()) and search.ended:
            return SearchStatus(False, search.next_seconds, died=search.ended.died)
        return None

    def search_longer(self) -> None:
        if (search := self._stalled()) and search.start:
            search.job = search.start(search.next_seconds)

    def _stalled(self) -> _SearchRecord | None:
        """A wanted search that could be given more time, unless some job is running."""
        if any(search.job for search in self._wanted):
            return None
        return next((search for search in self._wanted if search.next_seconds), None)

    def _search(self, key: object, first_result: Callable[[], object]) -> _SearchRecord:
        if key not in self._searches:
            self._searches[key] = _SearchRecord(first_result())
        self._searches.move_to_end(key)
        if len(self._searches) > _MOST_REMEMBERED:
            _cancel(self._searches.popitem(last=False)[1])
        return self._searches[key]

    def _want(self, search: _SearchRecord, start: Callable[[float], Job]) -> None:
        search.start = start
        self._wanted.append(search)
        if not (search.job or search.ended):
            search.job = start(_FIRST_JOB_SECONDS)

    def _want_solutions(self, search: _SearchRecord, cases: list[Case]) -> None:
        if unproved := [case for case in cases if not self._best[case].proved]:
            task = partial(solve_sharing, self._problem, unproved)
            self._want(search, lambda seconds: Job(task, seconds, partial(self._take, unproved)))

    def _first_solutions(
        self, cases: Sequence[Case], own: dict[Case, Solution]
    ) -> tuple[list[Solution], list[Case]]:
        """The solutions of an inline search, and the cases that they leave to a job."""
        known = {case: self._best[case] for case in cases if case in self._best} | own
        new = [case for case in cases if case not in known]
        known |= zip(new, solve_sharing(self._problem, new, Budget(_INLINE_SECONDS)), strict=True)
        hard = [case for case in cases if not known[case].proved]
        self._improve(hard, [known[case] for case in hard])
        return [known[case] for case in cases], hard

    def _take(self, cases: Sequence[Case], solutions: Sequence[Solution], _: bool) -> None:
        self._improve(cases, solutions)
        self.improvements += 1

    def _improve(self, cases: Sequence[Case], solutions: Sequence[Solution]) -> None:
        with self._lock:
            for case, found in zip(cases, solutions, strict=True):
                self._best[case] = self._best.get(case, found).combined_with(found)


def _cancel(search: _SearchRecord) -> None:
    if search.job:
        search.job.cancel()
        search.job = None
