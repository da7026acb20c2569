"""Find my bug: a hunt in which the student runs each input and pastes the output.

A run costs much, so each input holds many experiments. The case that matters most comes first,
where no state left by another can touch it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Generic, NamedTuple

import numpy as np

from debugger.clues import EACH_PASSES_ALONE
from debugger.evidence import Run
from debugger.finding import Finding
from debugger.hunt import inference, inputs, matching, shrinking
from debugger.hunt.pasted import crash_in, require_answer
from debugger.hunt.run_log import RunLog
from debugger.hunt.sizes import key_of, point_count, size_of
from debugger.hunt.trial import Trial, judged
from solvers.i18n import _
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

_ROUNDS_OF_TRAPS = 3
_MOST_POINTS = 8  # in a trap
_POOL = 200  # cases from which a round's traps are chosen
_MOST_FULL_SIZE_POINTS = 2_000
_A_CASE_PASSES_FIRST = EACH_PASSES_ALONE._replace(
    observed=_("A case failed after other cases, and passed when it came first.")
)


class Round(NamedTuple, Generic[Case]):
    input: bytes | None  # what to run next, or None when there is no more to learn
    finding: Finding[Case] | None  # what is known so far; None until something fails or all pass
    note: str


def next_round(problem: Problem[Case], outputs: Sequence[bytes], seed: int = 1) -> Round[Case]:
    """What follows the outputs pasted so far. Raises InputError if one is no output."""
    rounds = _Rounds(problem, seed)
    given: list[bytes] = []
    for number, output in enumerate(outputs):
        if rounds.asked:
            given.append(problem.format(rounds.asked))
            require_answer(output, given, outputs[:number])
            rounds.take_output(output)
    return Round(
        problem.format(rounds.asked) if rounds.asked else None, rounds.finding, rounds.note
    )


class _Rounds(Generic[Case]):
    """Traps until one fails, then a round to shrink it, then a round for clues."""

    def __init__(self, problem: Problem[Case], seed: int) -> None:
        self._problem, self._seed = problem, seed
        self._log = RunLog(problem)
        self._traps = self._log.traps
        self._fewest = problem.judge_fewest_points
        self._outputs_taken = self._since_failure = 0
        self._controls: list[Case] = []
        self.finding: Finding[Case] | None = None
        self.asked: list[Case] = self._fresh_traps()
        self.note = _(
            "{count} small cases, each a trap for a common mistake.", count=len(self.asked)
        )

    def take_output(self, output: bytes) -> None:
        crash = crash_in(output)
        run = (
            Run(
                output,
                verdict=Verdict.RUNTIME_ERROR,
                detail=_("the output says: {crash}", crash=crash),
            )
            if crash
            else Run(output)
        )
        trial = self._log.record(self.asked, run)
        self._outputs_taken += 1
        if trial.failed or self.finding:
            self._follow_up(trial)
        elif self._outputs_taken < _ROUNDS_OF_TRAPS:
            self.asked = self._fresh_traps()
            self.note = _("Every case passed. Here are other traps.")
        else:
            tried = sum(len(trial.cases) for trial in self._log.trials.values())
            self.finding, self.asked = (
                Finding(inputs_tried=self._outputs_taken, cases_tried=tried),
                [],
            )
            self.note = _(
                "All {count} cases passed. Pasting cannot show time, memory or a rare failure; "
                "trickshot stress measures those.",
                count=tried,
            )

    def _fresh_traps(self) -> list[Case]:
        """First a case for each known mistake, then cases from every probe, then full-size ones."""
        most, rng = (
            self._traps.most_pasted,
            np.random.default_rng([self._seed, self._outputs_taken]),
        )
        stream = inputs.small_cases(self._problem, self._seed, self._outputs_taken, 4)
        pool = list(islice((case for case in stream if len(case.points) <= _MOST_POINTS), _POOL))
        chosen: list[Case] = []
        if self._outputs_taken == 0:
            smallest_first = sorted(pool, key=point_count)
            chosen.append(smallest_first[0])
            for model in chain.from_iterable(bug.models for bug in self._traps.known_bugs):
                matching.top_up(chosen, smallest_first, model.exposed_by, 1)
        full_size: list[Case] = []
        if self._outputs_taken == _ROUNDS_OF_TRAPS - 1:
            probes = list(self._traps.full_size_probes.values()) * 2
            full_size = [probe(rng) for probe in probes]
            full_size = full_size[: max(1, _MOST_FULL_SIZE_POINTS // len(full_size[0].points))]
        chosen = self._packed(chosen, pool)[: most - len(full_size)]
        shuffled = [chosen[at] for at in rng.permutation(len(chosen))]
        start = next(at for at, case in enumerate(shuffled) if len(case.points) > 1)
        return [*shuffled[start:], *shuffled[:start], *full_size]

    def _follow_up(self, latest: Trial[Case]) -> None:
        log = self._log
        self._since_failure += 1
        is_last = self._since_failure == 3
        format_bug = matching.format_bug(log)
        found = [] if format_bug else matching.matches(log)
        # Until a case has failed in first place, state left by others may only mimic a mistake.
        is_sure = any(answer.came_first for answer in log.failures())
        match = matching.sole_match(log, found) if is_sure else None
        likely = matching.likely_smallest(log, match, self._fewest)
        if is_last and matching.fails(log, latest.cases[:1], Verdict.WRONG_ANSWER, match):
            likely = [latest.cases[0]]  # the twins were made from this one
        answer = log.answer(likely[-1]) if likely else None
        if answer:
            failure = judged(self._problem, [answer.case], Run(answer.printed))
        else:
            trials = (trial for trial in log.trials.values() if trial.failed)
            failure = min(map(self._cut_short, trials), key=lambda trial: size_of(trial.cases))
        clues = [] if format_bug else inference.clues_for(log, failure, self._controls, match)
        if len(failure.cases) > 1 and not clues and log.failed_only_after_others:
            clues = [_A_CASE_PASSES_FIRST._replace(twin=log.failed_only_after_others[:1])]
        if not is_last:  # a twin means something only beside the case that it was made from
            clues = [clue for clue in clues if not clue.twin or len(failure.cases) > 1]
        bugs = (format_bug,) if format_bug else match.bugs if match else ()
        self.finding = replace(failure.finding, known_bugs=bugs, clues=clues)
        if is_last or (format_bug and self._since_failure == 2):
            self.asked = []
        elif not answer:
            self.asked = self._fewer_cases(failure)
        elif self._since_failure == 1:
            self.asked = self._to_shrink(likely[-1], found)
        else:
            self.asked = self._for_clues(failure)
        if key_of(self.asked) in log.trials:
            self.asked = []
        self.note = (
            _("That is all that pasting can show. Mend the program and start again.")
            if not self.asked
            else _("One more input looks for a like case that passes.")
            if self._since_failure == 2 and answer
            else _("The next input looks for a smaller failure and its cause.")
        )

    def _to_shrink(self, case: Case, found: Sequence[matching.Match[Case]]) -> list[Case]:
        half = self._traps.most_pasted // 2
        guesses = [
            shrinking.smallest_exposing(self._traps, s.model, case, self._fewest) for s in found[:2]
        ]
        distinguishing = matching.distinguishing_cases(self._problem, found, self._seed, 3)[:half]
        neighbours = shrinking.smaller_inputs(self._traps, [case], self._fewest)
        fresh = inputs.small_cases(self._problem, self._seed, 5)
        return self._packed([case], guesses, distinguishing, chain.from_iterable(neighbours), fresh)

    def _for_clues(self, failure: Trial[Case]) -> list[Case]:
        """The failure's twins, and those of as many other failures as there is room for."""
        cases = [*failure.cases, *chain.from_iterable(inference.twins(self._log, failure))]
        unconfirmed = [each for each in self._traps.experiments if each.least_share_fixed]
        for control in inference.control_cases(failure, self._log.failures(), 4):
            more = [twin for each in unconfirmed for twin in each.twins(control)]
            if len(cases) + len(more) <= self._traps.most_pasted:
                cases += more
                self._controls.append(control)
        return self._packed(cases)

    def _fewer_cases(self, failure: Trial[Case]) -> list[Case]:
        """Where no single case shows the failure: the blamed one, after another or alone."""
        cases, at = list(failure.cases), failure.failing_case
        if failure.run.failed:
            return cases[: (len(cases) + 1) // 2]
        for case in self._log.failed_only_after_others[:1]:
            for trial in self._log.trials.values():
                if case in trial.cases[1:]:
                    cases, at = list(trial.cases), trial.cases.index(case, 1)
        return [cases[at]] if len(cases) <= 2 else cases[max(0, at - 1) : at + 1]

    def _cut_short(self, trial: Trial[Case]) -> Trial[Case]:
        """The trial up to its first fault, if the output can be cut there."""
        pieces, end = self._traps.split_output(trial.run.output), trial.failing_case + 1
        if trial.verdict is not Verdict.WRONG_ANSWER or len(pieces) != len(trial.cases):
            return trial
        output = b"".join(piece.rstrip() + b"\n" for piece in pieces[:end])
        cut = judged(self._problem, trial.cases[:end], Run(output))
        return cut if cut.failed else trial

    def _packed(self, *groups: Iterable[Case]) -> list[Case]:
        cases: dict[object, Case] = {}
        for case in chain(*groups):
            cases.setdefault(key_of([case]), case)
            if len(cases) == self._traps.most_pasted:
                break
        return list(cases.values())
