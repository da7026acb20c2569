"""Find my bug: a hunt in which the student runs each input and pastes the output.

A run is dear, so each input holds many experiments. The case that matters most comes first, where
no state left by another can touch it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Generic, NamedTuple

import numpy as np

from debugger.evidence import Run
from debugger.finding import Finding
from debugger.hunt import clues, inputs, matching, shrinking
from debugger.hunt.pasted import crash_in, require_answer
from debugger.hunt.run_log import Notebook, Trial, key_of, size_of
from debugger.traps import traps_of
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict

_ROUNDS_OF_TRAPS = 3
_MOST_POINTS = 8  # in a trap
_POOL = 200  # cases from which a round's traps are chosen
_MOST_HEAVY_POINTS = 2_000


class Round(NamedTuple, Generic[Case]):
    input: bytes | None  # what to run next, or None when there is no more to learn
    finding: Finding[Case] | None  # what is known so far; None until something fails or all pass
    note: str


def next_round(problem: Problem[Case], outputs: Sequence[bytes], seed: int = 1) -> Round[Case]:
    """What follows the outputs pasted so far. Raises InputError if one is no output."""
    hunt = _Hunt(problem, seed)
    given: list[bytes] = []
    for number, output in enumerate(outputs):
        if hunt.asked:
            given.append(problem.format(hunt.asked))
            require_answer(output, given, outputs[:number])
            hunt.hear(output)
    return Round(problem.format(hunt.asked) if hunt.asked else None, hunt.finding, hunt.note)


class _Hunt(Generic[Case]):
    """Traps until one fails, then a round to shrink it, then a round for clues."""

    def __init__(self, problem: Problem[Case], seed: int) -> None:
        self._problem, self._seed = problem, seed
        self._notebook, self._traps = Notebook(problem), traps_of(problem)
        self._fewest = problem.judge_fewest_points
        self._heard = self._since_failure = 0
        self._witnesses: list[Case] = []
        self.finding: Finding[Case] | None = None
        self.asked: list[Case] = self._fresh_traps()
        self.note = f"{len(self.asked)} small cases, each a trap for a common mistake."

    def hear(self, output: bytes) -> None:
        crash = crash_in(output)
        run = (
            Run(output, verdict=Verdict.RUNTIME_ERROR, detail=f"the output says: {crash}")
            if crash
            else Run(output)
        )
        trial = self._notebook.record(self.asked, run)
        self._heard += 1
        if trial.failed or self.finding:
            self._follow_up(trial)
        elif self._heard < _ROUNDS_OF_TRAPS:
            self.asked = self._fresh_traps()
            self.note = "Every case passed. Here are other traps."
        else:
            tried = sum(len(trial.cases) for trial in self._notebook.trials.values())
            self.finding, self.asked = Finding(inputs_tried=self._heard, cases_tried=tried), []
            self.note = (
                f"All {tried} cases passed. Pasting cannot show time, memory or a rare failure; "
                "trickshot stress measures those."
            )

    def _fresh_traps(self) -> list[Case]:
        """First a case for each known mistake, then cases from every probe, then full-size ones."""
        most, rng = self._traps.most_pasted, np.random.default_rng([self._seed, self._heard])
        stream = inputs.small_cases(self._problem, self._seed, self._heard, 4)
        pool = list(islice((case for case in stream if len(case.points) <= _MOST_POINTS), _POOL))
        chosen: list[Case] = []
        if self._heard == 0:
            smallest_first = sorted(pool, key=lambda case: len(case.points))
            chosen.append(smallest_first[0])
            for misreading in self._traps.misreadings:
                matching.cover(chosen, smallest_first, misreading.model.exposed_by, 1)
        heavy: list[Case] = []
        if self._heard == _ROUNDS_OF_TRAPS - 1:
            probes = list(self._traps.heavy_probes.values()) * 2
            heavy = [probe(rng) for probe in probes]
            heavy = heavy[: max(1, _MOST_HEAVY_POINTS // len(heavy[0].points))]
        chosen = self._packed(chosen, pool)[: most - len(heavy)]
        shuffled = [chosen[at] for at in rng.permutation(len(chosen))]
        start = next(at for at, case in enumerate(shuffled) if len(case.points) > 1)
        return [*shuffled[start:], *shuffled[:start], *heavy]

    def _follow_up(self, latest: Trial[Case]) -> None:
        notebook = self._notebook
        self._since_failure += 1
        is_last = self._since_failure == 3
        habit = matching.named_habit(notebook)
        found = [] if habit else matching.suspects(notebook)
        # Until a case has failed in first place, state left by others may only mimic a mistake.
        is_sure = any(answer.alone for answer in notebook.failures(Verdict.WRONG_ANSWER))
        suspect = matching.named(notebook, found) if is_sure else None
        likely = matching.likely_smallest(notebook, suspect, self._fewest)
        if is_last and matching.fails(notebook, latest.cases[:1], Verdict.WRONG_ANSWER, suspect):
            likely = [latest.cases[0]]  # the twins were made from this one
        answer = notebook.answer(likely[-1]) if likely else None
        if answer:
            failure = notebook.judge([answer.case], Run(answer.printed))[0]
        else:
            trials = (trial for trial in notebook.trials.values() if trial.failed)
            failure = min(map(self._cut_short, trials), key=lambda trial: size_of(trial.cases))
        told = [] if habit else clues.clues(notebook, failure, self._witnesses, suspect)
        if not is_last:  # a twin means something only beside the case that it was made from
            told = [clue for clue in told if not clue.twin or len(failure.cases) > 1]
        mistake = habit or (suspect.solver_that if suspect else None)
        self.finding = replace(failure.finding, mistake=mistake, clues=told)
        if is_last or (habit and self._since_failure == 2):
            self.asked = []
        elif not answer:
            self.asked = self._fewer_cases(failure)
        elif self._since_failure == 1:
            self.asked = self._to_shrink(likely[-1], found)
        else:
            self.asked = self._for_clues(failure)
        if key_of(self.asked) in notebook.trials:
            self.asked = []
        self.note = (
            "That is all that pasting can show. Mend the program and start again."
            if not self.asked
            else "One more input looks for a like case that passes."
            if self._since_failure == 2 and answer
            else "The next input looks for a smaller failure and its cause."
        )

    def _to_shrink(self, case: Case, found: Sequence[matching.Suspect[Case]]) -> list[Case]:
        half = self._traps.most_pasted // 2
        guesses = [
            shrinking.smallest_exposing(self._traps, s.model, case, self._fewest) for s in found[:2]
        ]
        telling = matching.telling_cases(self._problem, found, 4, self._seed, 3)[:half]
        neighbours = shrinking.smaller_inputs(self._traps, [case], self._fewest)
        fresh = inputs.small_cases(self._problem, self._seed, 5)
        return self._packed([case], guesses, telling, chain.from_iterable(neighbours), fresh)

    def _for_clues(self, failure: Trial[Case]) -> list[Case]:
        """The failure's twins, and those of as many other failures as there is room for."""
        cases = [*failure.cases, *chain.from_iterable(clues.twins(self._notebook, failure))]
        doubtful = [change for change in self._traps.changes if change.cures]
        for witness in clues.witnesses(failure, self._notebook.failures(Verdict.WRONG_ANSWER), 4):
            more = [twin for change in doubtful for twin in change.twins(witness)]
            if len(cases) + len(more) <= self._traps.most_pasted:
                cases += more
                self._witnesses.append(witness)
        return self._packed(cases)

    def _fewer_cases(self, failure: Trial[Case]) -> list[Case]:
        """Where no single case shows the failure: the blamed one, after another or alone."""
        cases, at = list(failure.cases), failure.culprit
        if failure.run.failed:
            return cases[: (len(cases) + 1) // 2]
        for spoiled in self._notebook.spoiled[:1]:
            for trial in self._notebook.trials.values():
                if spoiled in trial.cases[1:]:
                    cases, at = list(trial.cases), trial.cases.index(spoiled, 1)
        return [cases[at]] if len(cases) <= 2 else cases[max(0, at - 1) : at + 1]

    def _cut_short(self, trial: Trial[Case]) -> Trial[Case]:
        """The trial up to its first fault, if the output can be cut there."""
        pieces, end = self._traps.split(trial.run.output), trial.culprit + 1
        if trial.verdict is not Verdict.WRONG_ANSWER or len(pieces) != len(trial.cases):
            return trial
        output = b"".join(piece.rstrip() + b"\n" for piece in pieces[:end])
        cut = self._notebook.judge(trial.cases[:end], Run(output))[0]
        return cut if cut.failed else trial

    def _packed(self, *groups: Iterable[Case]) -> list[Case]:
        cases: dict[object, Case] = {}
        for case in chain(*groups):
            cases.setdefault(key_of([case]), case)
            if len(cases) == self._traps.most_pasted:
                break
        return list(cases.values())
