"""From a program that can be run at will to its smallest failure, and the cause."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, filterfalse, islice, takewhile
from statistics import median
from typing import Generic

from debugger.finding import Clue, Finding
from debugger.hunt import clues, inputs, matching, shrinking
from debugger.hunt.matching import Suspect
from debugger.hunt.run_log import Trial, is_small, key_of, same_failure, size_of
from debugger.hunt.runner import Lab
from debugger.traps import Answer
from solvers.budget import Budget
from solvers.problem import Case
from solvers.verdicts import Verdict

# Effort, in the seconds that a Lab counts.
_CHEAP_SEARCH = 0.8  # after the core, many runs for a quick program: it may fail one in eight
_SHRINKING = 4.0
_QUICK_RUN = 0.01
_CLUES = 3.0
_SHRINKING_A_HANG = 1.5
_CLUES_TO_A_HANG = 0.7
# A long time limit is not waited out again for so few points that no method could be slow.
_LONGEST_REPEATED, _TINY = 3.0, 6
_MOST_REMEMBERED = 20  # passing runs
_MOST_LUCKY_RUNS = 60


class Hunt(Generic[Case]):
    """`tell` hears of each smaller failure, so that an interruption loses nothing."""

    def __init__(
        self,
        lab: Lab[Case],
        seed: int,
        fewest_points: int,
        show: Callable[[str], None],
        tell: Callable[[Finding[Case]], None],
    ) -> None:
        self._lab, self._seed, self._fewest = lab, seed, fewest_points
        self._problem, self._notebook, self._traps = lab.problem, lab.notebook, lab.notebook.traps
        self._show, self._tell = show, tell
        self._suspect: Suspect[Case] | None = None
        self._unsteady: Clue[Case] | None = None

    def search(self, seconds: float, first: Iterable[Sequence[Case]] = ()) -> Trial[Case] | None:
        """Try `first`, then the core inputs, then others until the time is up."""
        lab, budget = self._lab, Budget(seconds, self._show)

        def more() -> Iterator[list[Case]]:
            lab.allow(_CHEAP_SEARCH)
            later = inputs.more_inputs(self._problem, self._seed)
            yield from lab.affordable(later)
            yield from takewhile(lambda _: budget.left > 0, later)

        core = inputs.core_inputs(self._problem, self._seed)
        for trial in lab.run_each(chain(first, core, more())):
            if trial.failed:
                return trial
            if lab.runs > _MOST_REMEMBERED:
                self._notebook.forget(trial.cases)
            budget.report(lambda: f"passed {lab.cases_run:,} cases")
        return None

    def explain(self, failure: Trial[Case]) -> tuple[Trial[Case], Finding[Case]]:
        """The smallest failure, and the finding on it."""
        self._tell(failure.finding)
        self._show(f"{failure.verdict.value}; looking for a smaller input")
        if failure.verdict is Verdict.TIME_LIMIT:
            return self._explain_time_out(failure)
        if not failure.run.read_input:
            return _told(failure, [clues.unread_input()])
        return self._explain_failure(failure)

    def _explain_failure(self, first: Trial[Case]) -> tuple[Trial[Case], Finding[Case]]:
        self._lab.allow(_SHRINKING)
        self._repeat(first, 3 if first.run.seconds < _QUICK_RUN else 1)
        failure = self._small_by_luck(first) if self._unsteady else first
        failure = self._bisected(self._isolated(failure))
        habit = self._surveyed(failure)
        is_one = len(failure.cases) == 1 and is_small(failure.cases)
        if failure.verdict is Verdict.WRONG_ANSWER and is_one and not habit and not self._unsteady:
            failure = self._identified(failure)
        others = self._notebook.failures(failure.verdict)
        failure = self._shrunk(failure)
        self._repeat(failure, 7 if failure.run.seconds < _QUICK_RUN else 2)
        if self._unsteady:
            return _told(failure, [self._unsteady])
        if habit:
            return _told(failure, [], habit)
        self._show(f"{failure.verdict.value}; looking for the cause")
        self._lab.allow(_CLUES)
        found = self._misread_layout(failure, first) or self._clues(failure, others)
        return _told(failure, found, self._suspect.solver_that if self._suspect else None)

    def _explain_time_out(self, first: Trial[Case]) -> tuple[Trial[Case], Finding[Case]]:
        """Each time-out is dear, so the experiments get a part of the limit."""
        lab, limit = self._lab, self._lab.limit
        self._lab.allow(_SHRINKING_A_HANG)
        if median(len(case.points) for case in first.cases) < self._traps.many_points:
            passes = [t.run.seconds for t in self._notebook.trials.values() if not t.failed]
            lab.patience = min(limit, max(0.1, 4 * min(passes, default=limit / 25)))
            hang = self._shrunk(first)
            lab.allow(_CLUES_TO_A_HANG)
            found = self._clues(hang, [])
            lab.patience = None
            is_tiny = size_of(hang.cases)[0] <= _TINY
            if is_tiny and not found:
                found = clues.hang(self._notebook, hang)
            if hang is not first and not (is_tiny and limit > _LONGEST_REPEATED):
                hang = next(lab.run_each([hang.cases]))
            if hang.verdict is Verdict.TIME_LIMIT:
                return _told(hang, found)
            self._tell(first.finding)
        lab.patience, quick = min(limit / 2, 1), []
        for trial in lab.run_each(self._cut(first)):
            if trial.failed:
                break
            quick.append(trial)
        lab.patience = None
        if trial.verdict not in (
            Verdict.OK,
            Verdict.TIME_LIMIT,
        ):  # a plain failure is easier to follow
            return self._explain_failure(trial)
        return _told(first, [clues.slowness(self._traps.noun, first, quick)] if quick else [])

    def _cut(self, failure: Trial[Case]) -> Iterator[list[Case]]:
        """The input with ever more of each case's points."""
        most = max(len(case.points) for case in failure.cases)
        span = most - self._fewest
        for count in sorted({self._fewest + span * part // 16 for part in (1, 2, 4, 8, 12)}):
            yield [shrinking.first_points(self._traps, case, count) for case in failure.cases]

    def _repeat(self, failure: Trial[Case], times: int) -> None:
        """Run the input again: if the verdict is luck, no twin would prove anything."""
        if failure.verdict not in (
            Verdict.RUNTIME_ERROR,
            Verdict.WRONG_ANSWER,
            Verdict.WRONG_FORMAT,
        ):
            return
        again = list(self._lab.run_each([failure.cases] * times))
        self._notebook.record(failure.cases, failure.run)
        failed = 1 + sum(trial.failed for trial in again)
        if failed <= times:
            self._unsteady = clues.unrepeatable(failed, times + 1)

    def _isolated(self, failure: Trial[Case]) -> Trial[Case]:
        """As few cases as will do, trying first those that the judge blamed."""
        cases, at = failure.cases, failure.culprit
        if not failure.run.failed:
            likely = [
                [case] for case in matching.likely_smallest(self._notebook, None, self._fewest)
            ]
            # With state left over as well, the smallest may fail only for that.
            others = (
                a.case
                for a in self._notebook.failures(Verdict.WRONG_ANSWER)
                if len(a.case.points) > 3
            )
            likely += [[cases[at]], *([case] for case in islice(others, 3))]
            likely += [list(cases[max(0, at - 1) : at + 1]), list(cases[: at + 1])]
            trials = map(self._lab.trial, likely)
            failure = next((t for t in trials if same_failure(t.verdict, failure.verdict)), failure)
        return self._descended(failure, shrinking.fewer_cases)

    def _bisected(self, failure: Trial[Case]) -> Trial[Case]:
        """The size at which one large case starts to fail, in a plain shape if one does."""
        if len(failure.cases) > 1 or is_small(failure.cases):
            return failure
        own = partial(shrinking.first_points, self._traps, failure.cases[0])
        shapes: list[Callable[[int], Case]] = [*self._traps.growing, own]
        for shape in shapes:
            which_fail = partial(self._failing_sizes, shape)
            high = len(failure.cases[0].points) - 1
            if high >= self._fewest and which_fail([high]):
                least = shrinking.least_failing(self._fewest - 1, high, which_fail)
                failure = self._lab.trial([shape(least)])
                self._tell(failure.finding)
        return failure

    def _failing_sizes(self, shape: Callable[[int], Case], sizes: list[int]) -> list[int]:
        """Any verdict counts: an overrun spoils the answer before it crashes."""
        sizes = list(self._lab.affordable(sizes))
        trials = self._lab.run_each([shape(size)] for size in sizes)
        return [size for size, trial in zip(sizes, trials, strict=True) if trial.failed]

    def _surveyed(self, failure: Trial[Case]) -> str | None:
        """See the program on more cases, and learn whether experiments can share an input.

        Returns the known mistake in reading or printing that the runs show, if any.
        """
        lab, notebook = self._lab, self._notebook
        if not is_small(failure.cases) or failure.verdict is Verdict.MEMORY_LIMIT:
            return None
        fresh = inputs.small_cases(self._problem, self._seed, 2)
        files = [list(islice(fresh, self._problem.judge_cases)) for _ in range(3)]
        if failure.verdict is not Verdict.RUNTIME_ERROR:
            lab.learn(files[: 1 if failure.run.failed else None])
            if habit := matching.named_habit(notebook):
                return habit
        if len(failure.cases) == 1 and not self._unsteady:
            packed = [
                answer.case
                for answer in notebook.failures(Verdict.WRONG_ANSWER)
                if not answer.alone
            ]
            list(lab.run_each([case] for case in sorted(packed, key=lambda c: len(c.points))[:2]))
            lab.packs = failure.verdict is Verdict.WRONG_ANSWER and not all(
                a.alone for a in notebook.answers
            )
            if not lab.packs and failure.verdict is not Verdict.OUTPUT_LIMIT:
                lab.learn([case] for case in files[0][:14])
        return None

    def _identified(self, failure: Trial[Case]) -> Trial[Case]:
        """Look for a known mistake, and move to the smallest failure that it explains."""
        lab, notebook = self._lab, self._notebook
        if found := matching.suspects(notebook):
            telling = matching.telling_cases(self._problem, found, 4, self._seed, 3)
            lab.learn([case] for case in telling[: self._problem.judge_cases])
            self._suspect = matching.named(notebook, matching.suspects(notebook))
        for case in matching.likely_smallest(notebook, self._suspect, self._fewest):
            if self._which_fail(Verdict.WRONG_ANSWER, [lab.trial([case]).cases]):
                return lab.trial([case])
        self._suspect = None
        return failure

    def _shrunk(self, failure: Trial[Case]) -> Trial[Case]:
        def neighbours(cases: Sequence[Case]) -> Iterator[list[Case]]:
            return shrinking.smaller_inputs(self._traps, cases, self._fewest)

        smallest = self._descended(failure, neighbours)
        if not same_failure(smallest.verdict, failure.verdict):  # it failed only among others
            self._lab.packs = False
            smallest = self._descended(failure, neighbours)
        return smallest

    def _small_by_luck(self, failure: Trial[Case]) -> Trial[Case]:
        """A failure that comes and goes cannot be followed downhill, but may strike anywhere."""
        fresh = islice(inputs.small_cases(self._problem, self._seed, 6), _MOST_LUCKY_RUNS)
        smallest_first = sorted(([case] for case in fresh), key=size_of)
        trials = self._lab.run_each(self._lab.affordable(smallest_first))
        lucky = next((trial for trial in trials if trial.failed), failure)
        return min(failure, lucky, key=lambda trial: size_of(trial.cases))

    def _descended(
        self, failure: Trial[Case], neighbours: Callable[[Sequence[Case]], Iterable[list[Case]]]
    ) -> Trial[Case]:
        def untried(cases: Sequence[Case]) -> Iterator[list[Case]]:
            if trial := self._notebook.trials.get(key_of(cases)):
                self._tell(trial.finding)
            affordable = self._lab.affordable(neighbours(cases))
            return filterfalse(self._notebook.passed, affordable)

        which_fail = partial(self._which_fail, failure.verdict)
        cases = shrinking.descend(failure.cases, untried, which_fail, self._lab.width)
        return failure if cases is failure.cases else self._lab.trial(cases)

    def _which_fail(self, like: Verdict, wave: list[Sequence[Case]]) -> list[Sequence[Case]]:
        """Once a mistake is named, a failure for some other reason does not count."""
        fails = partial(matching.fails, self._notebook, like=like, suspect=self._suspect)
        self._lab.learn(wave)
        if not self._lab.packs:  # what is known from a shared input needs a run of its own
            wave = [self._lab.trial(cases).cases for cases in filter(fails, wave)]
        return list(filter(fails, wave))

    def _misread_layout(self, *failures: Trial[Case]) -> list[Clue[Case]]:
        for layout in self._traps.layouts if not self._notebook.passed_any_but_empty else []:
            if all(self._lab.passes_as(f.cases, layout.format(f.cases)) for f in failures):
                return [Clue("input", layout.tells, None, "expects another input format")]
        return []

    def _clues(self, failure: Trial[Case], others: Sequence[Answer[Case]]) -> list[Clue[Case]]:
        witnesses = clues.witnesses(failure, others, 4 if self._lab.packs else 2)
        self._lab.learn(clues.twins(self._notebook, failure))
        self._lab.learn(clues.second_opinions(self._notebook, failure, witnesses))
        while True:  # a twin is offered as an input of its own, so it is run as one
            found = clues.clues(self._notebook, failure, witnesses, self._suspect)
            twins = [clue.twin for clue in found if clue.twin]
            if all(not self._lab.trial(twin).failed for twin in twins):
                return found


def _told(
    failure: Trial[Case], found: Sequence[Clue[Case]], mistake: str | None = None
) -> tuple[Trial[Case], Finding[Case]]:
    return failure, replace(failure.finding, mistake=mistake, clues=found)
