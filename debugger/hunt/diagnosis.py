"""From a program that can be run at will to its smallest failure, and the cause."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, filterfalse, islice, takewhile
from typing import Generic

from debugger import clues
from debugger.clues import Clue
from debugger.finding import Finding
from debugger.hunt import inference, inputs, matching, shrinking
from debugger.hunt.matching import Match
from debugger.hunt.runner import BudgetedRunner
from debugger.hunt.sizes import is_small, key_of, point_count, size_of
from debugger.hunt.trial import Trial, same_failure
from debugger.traps import Answer, FormatBug, KnownBug
from solvers.budget import Budget
from solvers.i18n import Message, _
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Verdict

# Allowances, in the seconds that the runner counts.
_SEARCHING = 0.8  # after the core inputs, many runs for a quick program: it may fail one in eight
_SHRINKING = 4.0
_CLUES = 3.0
_SHRINKING_A_HANG = 2.5
_CLUES_TO_A_HANG = 0.7
_SHORT_TIME_OUTS = 8  # at least, in shrinking a hang
_FULL_TIME_OUTS = 2  # in timing a slow method

_QUICK_RUN = 0.01  # seconds
_TINY = 6  # so few points that no method could be slow
_MOST_PASSES_LOGGED = 20
_MOST_RANDOM_TRIES = 60


class Hunt(Generic[Case]):
    """Searches for a failure, shrinks it and explains it.

    `on_failure` gets each smaller failure as it is found, so that an interruption loses nothing.
    """

    def __init__(
        self,
        runner: BudgetedRunner[Case],
        seed: int,
        fewest_points: int,
        on_progress: Callable[[Message], None],
        on_failure: Callable[[Finding[Case]], None],
    ) -> None:
        self._runner, self._seed, self._fewest = runner, seed, fewest_points
        self._problem, self._log, self._traps = runner.problem, runner.log, runner.log.traps
        self._on_progress, self._on_failure = on_progress, on_failure
        self._match: Match[Case] | None = None
        self._unrepeatable: Clue[Case] | None = None

    def search(self, seconds: float, first: Iterable[Sequence[Case]] = ()) -> Trial[Case] | None:
        """The first failure among `first`, the core inputs, and others until the time is up."""
        runner, budget = self._runner, Budget(seconds, self._on_progress)

        def more() -> Iterator[list[Case]]:
            runner.allow(_SEARCHING)
            later = inputs.more_inputs(self._problem, self._seed)
            yield from runner.affordable(later)
            yield from takewhile(lambda _cases: budget.left > 0, later)

        core = inputs.core_inputs(self._problem, self._seed)
        for trial in runner.run_each(chain(first, core, more())):
            if trial.failed:
                return trial
            if runner.runs > _MOST_PASSES_LOGGED:
                self._log.forget(trial.cases)
            budget.report(lambda: _("passed {cases:,} cases", cases=runner.cases_run))
        return None

    def explain(self, failure: Trial[Case]) -> tuple[Trial[Case], Finding[Case]]:
        """The smallest failure, and the finding on it."""
        self._on_failure(failure.finding)
        self._on_progress(
            _("{verdict}; looking for a smaller input", verdict=failure.verdict.words)
        )
        if clue := inference.unread_input_clue(failure):
            return _explained(failure, [clue])
        if failure.verdict is Verdict.TIME_LIMIT:
            return self._explain_time_out(failure)
        return self._explain_failure(failure)

    def _explain_failure(self, first: Trial[Case]) -> tuple[Trial[Case], Finding[Case]]:
        self._runner.allow(_SHRINKING)
        self._check_repeatable(first, 3 if first.run.seconds < _QUICK_RUN else 1)
        failure = self._random_small_failure(first) if self._unrepeatable else first
        failure = self._with_size_bisected(self._with_fewest_cases(failure))
        format_bug = self._survey(failure)
        is_one_small_case = len(failure.cases) == 1 and is_small(failure.cases)
        is_wrong = failure.verdict is Verdict.WRONG_ANSWER
        if is_wrong and is_one_small_case and not format_bug and not self._unrepeatable:
            failure = self._match_known_bug(failure)
        others = self._log.failures(failure.verdict)
        failure = self._shrunk(failure)
        self._check_repeatable(failure, 7 if failure.run.seconds < _QUICK_RUN else 2)
        if self._unrepeatable:
            return _explained(failure, [self._unrepeatable])
        if clue := inference.full_width_clue(self._problem, failure):
            return _explained(failure, [clue])
        if format_bug:
            return _explained(failure, [], [format_bug])
        self._on_progress(_("{verdict}; looking for the cause", verdict=failure.verdict.words))
        self._runner.allow(_CLUES)
        found = self._other_format(failure, first) or self._clues(failure, others)
        return _explained(failure, found, self._match.bugs if self._match else ())

    def _explain_time_out(self, first: Trial[Case]) -> tuple[Trial[Case], Finding[Case]]:
        """Shrink under a short time limit, then try the result under the real one.

        A hang still runs out of time there, and a slow method does not.
        """
        runner, limit = self._runner, self._runner.time_limit
        passes = [trial.run.seconds for trial in self._log.trials.values() if not trial.failed]
        short = min(limit, max(0.1, 4 * min(passes, default=limit / 25)))
        runner.allow(max(_SHRINKING_A_HANG, _SHORT_TIME_OUTS * short))
        with runner.time_limit_of(short):
            suspect = self._with_fewest_cases(first)
            hang = self._with_size_bisected(suspect)
            hang, found = self._shrunk_hang(hang) if _timed_out(hang) else (hang, [])
        hang = first if hang is first else runner.trial(hang.cases)
        if hang.failed and not _timed_out(hang):  # this is easier to follow
            return self._explain_failure(hang)
        if hang.failed and (found or hang.most_points < self._traps.many_points):
            return _explained(hang, found)
        return self._explain_slowness(hang if hang.failed else first, suspect.cases, short)

    def _shrunk_hang(self, failure: Trial[Case]) -> tuple[Trial[Case], list[Clue[Case]]]:
        hang = self._shrunk(failure)
        self._runner.allow(_CLUES_TO_A_HANG)
        found = self._clues(hang, [])
        if not found and sum(map(point_count, hang.cases)) <= _TINY:
            found = inference.hang_clues(self._log, hang)
        return hang, found

    def _explain_slowness(
        self, failure: Trial[Case], slow: Sequence[Case], quick: float
    ) -> tuple[Trial[Case], Finding[Case]]:
        """Time ever larger parts of the input, up to the first that fails."""
        runner, passes = self._runner, []
        self._on_failure(failure.finding)
        runner.allow(_FULL_TIME_OUTS * runner.time_limit)
        slow_first = sorted(failure.cases, key=lambda case: (case not in slow, -point_count(case)))
        parts = shrinking.growing_parts(self._traps, slow_first, self._fewest)
        for trial in map(runner.trial, runner.affordable(parts)):
            if trial.failed:
                failure = trial
                break
            passes.append(trial)
        if not _timed_out(failure):
            return self._explain_failure(failure)
        found = [inference.slowness_clue(self._log, failure, passes, quick)] if passes else []
        return _explained(failure, clues.for_report(found, is_explained=False))

    def _report(self, failure: Trial[Case]) -> None:
        if not self._runner.short_time_limit:  # which is ours, and accuses no input
            self._on_failure(failure.finding)

    def _check_repeatable(self, failure: Trial[Case], times: int) -> None:
        """Run the input again: if the verdict is luck, no twin would prove anything."""
        if failure.verdict not in (Verdict.RUNTIME_ERROR, *WRONG_OUTPUT):
            return
        again = list(self._runner.run_each([failure.cases] * times))
        self._log.record(failure.cases, failure.run)
        failed = 1 + sum(trial.failed for trial in again)
        if failed <= times:
            self._unrepeatable = clues.unrepeatable(failed, times + 1)

    def _random_small_failure(self, failure: Trial[Case]) -> Trial[Case]:
        """Try fresh small cases. An unrepeatable failure does not shrink, but may hit any."""
        fresh = islice(inputs.small_cases(self._problem, self._seed, 6), _MOST_RANDOM_TRIES)
        smallest_first = sorted(([case] for case in fresh), key=size_of)
        trials = self._runner.run_each(self._runner.affordable(smallest_first))
        found = next((trial for trial in trials if trial.failed), failure)
        return min(failure, found, key=lambda trial: size_of(trial.cases))

    def _with_fewest_cases(self, failure: Trial[Case]) -> Trial[Case]:
        """As few cases as will do, trying first those that the checker blamed."""
        cases, at = failure.cases, failure.failing_case
        if not failure.run.failed:
            likely = [[case] for case in matching.likely_smallest(self._log, None, self._fewest)]
            # With state left over as well, the smallest may fail only for that.
            others = (a.case for a in self._log.failures() if len(a.case.points) > 3)
            likely += [[cases[at]], *([case] for case in islice(others, 3))]
            likely += [list(cases[max(0, at - 1) : at + 1]), list(cases[: at + 1])]
            trials = map(self._runner.trial, likely)
            failure = next((t for t in trials if same_failure(t.verdict, failure.verdict)), failure)
        return self._minimized(failure, shrinking.fewer_cases)

    def _with_size_bisected(self, failure: Trial[Case]) -> Trial[Case]:
        """One large case at the size where it starts to fail, in a plain shape if one does."""
        if len(failure.cases) > 1 or is_small(failure.cases):
            return failure
        prefix = partial(shrinking.first_points, self._traps, failure.cases[0])
        shapes: list[Callable[[int], Case]] = [*self._traps.scalable_shapes, prefix]
        for shape in shapes:
            which_fail, high = partial(self._failing_sizes, shape), failure.most_points - 1
            if high >= self._fewest and which_fail([high]):
                least = shrinking.least_failing(self._fewest - 1, high, which_fail)
                failure = self._runner.trial([shape(least)])
                self._report(failure)
        return failure

    def _failing_sizes(self, shape: Callable[[int], Case], sizes: list[int]) -> list[int]:
        """The sizes that fail in any way, since an overrun spoils the answer before it crashes."""
        sizes = list(self._runner.affordable(sizes))
        trials = self._runner.run_each([shape(size)] for size in sizes)
        return [size for size, trial in zip(sizes, trials, strict=True) if trial.failed]

    def _survey(self, failure: Trial[Case]) -> FormatBug[Case] | None:
        """Run more cases, and learn whether experiments can share an input.

        Returns the known bug in reading or printing that the runs show, if any.
        """
        runner, log, verdict = self._runner, self._log, failure.verdict
        if not is_small(failure.cases) or verdict is Verdict.MEMORY_LIMIT:
            return None
        fresh = inputs.small_cases(self._problem, self._seed, 2)
        files = [list(islice(fresh, self._problem.judge_cases)) for _file in range(3)]
        if verdict is not Verdict.RUNTIME_ERROR:
            runner.run_unknown(files[:1] if failure.run.failed else files)
            if bug := matching.format_bug(log):
                return bug
        if len(failure.cases) == 1 and not self._unrepeatable:
            later = [answer.case for answer in log.failures() if not answer.came_first]
            list(runner.run_each([case] for case in sorted(later, key=point_count)[:2]))
            has_shared = not all(answer.came_first for answer in log.answers)
            runner.may_share_inputs = verdict is Verdict.WRONG_ANSWER and has_shared
            if not runner.may_share_inputs and verdict is not Verdict.OUTPUT_LIMIT:
                runner.run_unknown([case] for case in files[0][:14])
        return None

    def _match_known_bug(self, failure: Trial[Case]) -> Trial[Case]:
        """Look for a known bug, and return the smallest failure that it explains."""
        runner, log = self._runner, self._log
        if found := matching.matches(log):
            cases = matching.distinguishing_cases(self._problem, found, self._seed, 3)
            runner.run_unknown([case] for case in cases[: self._problem.judge_cases])
            self._match = matching.sole_match(log, matching.matches(log))
        for case in matching.likely_smallest(log, self._match, self._fewest):
            if self._which_fail(Verdict.WRONG_ANSWER, [runner.trial([case]).cases]):
                return runner.trial([case])
        self._match = None
        return failure

    def _shrunk(self, failure: Trial[Case]) -> Trial[Case]:
        smaller = partial(shrinking.smaller_inputs, self._traps, fewest=self._fewest)
        smallest = self._minimized(failure, smaller)
        if not same_failure(smallest.verdict, failure.verdict):  # it failed only among others
            self._runner.may_share_inputs = False
            smallest = self._minimized(failure, smaller)
        return smallest

    def _minimized(
        self, failure: Trial[Case], smaller: Callable[[Sequence[Case]], Iterable[list[Case]]]
    ) -> Trial[Case]:
        def untried(cases: Sequence[Case]) -> Iterator[list[Case]]:
            if trial := self._log.trials.get(key_of(cases)):
                self._report(trial)
            return filterfalse(self._log.passed, self._runner.affordable(smaller(cases)))

        which_fail = partial(self._which_fail, failure.verdict)
        cases = shrinking.minimize(failure.cases, untried, which_fail, self._runner.batch_size)
        return failure if cases is failure.cases else self._runner.trial(cases)

    def _which_fail(self, like: Verdict, batch: list[Sequence[Case]]) -> list[Sequence[Case]]:
        """The inputs that fail in this way. Once a bug is matched, other failures do not count."""
        fails = partial(matching.fails, self._log, like=like, match=self._match)
        self._runner.run_unknown(batch)
        if not self._runner.may_share_inputs:  # a verdict from a shared input needs confirming
            batch = [self._runner.trial(cases).cases for cases in filter(fails, batch)]
        return list(filter(fails, batch))

    def _other_format(self, *failures: Trial[Case]) -> list[Clue[Case]]:
        """The clue of an input format in which the failures pass, if no real case has passed."""
        if any(not answer.failed and len(answer.case.points) for answer in self._log.answers):
            return []
        for other in self._traps.other_formats:
            if all(self._runner.passes_as(f.cases, other.format(f.cases)) for f in failures):
                return [other.clue]
        return []

    def _clues(self, failure: Trial[Case], others: Sequence[Answer[Case]]) -> list[Clue[Case]]:
        runner, log = self._runner, self._log
        controls = inference.control_cases(failure, others, 4 if runner.may_share_inputs else 2)
        runner.run_unknown(inference.twins(log, failure))
        runner.run_unknown(inference.control_twins(log, failure, controls))
        if self._match and matching.is_refuted(log, self._match):
            self._match = None
        while True:  # a twin is offered as an input of its own, so it is run as one
            found = inference.clues_for(log, failure, controls, self._match)
            if not any(runner.trial(clue.twin).failed for clue in found if clue.twin):
                return found


def _timed_out(trial: Trial[Case]) -> bool:
    return trial.verdict is Verdict.TIME_LIMIT


def _explained(
    failure: Trial[Case],
    found: Sequence[Clue[Case]],
    bugs: Sequence[KnownBug[Case] | FormatBug[Case]] = (),
) -> tuple[Trial[Case], Finding[Case]]:
    return failure, replace(failure.finding, known_bugs=bugs, clues=found)
