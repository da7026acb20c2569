"""Everything that a program was seen to do. Every conclusion is read from here."""

from collections.abc import Hashable, Sequence
from typing import Generic

from debugger.evidence import Run
from debugger.hunt.sizes import is_small, key_of
from debugger.hunt.trial import Trial, judged, same_failure
from debugger.traps import Answer, traps_of
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict


class RunLog(Generic[Case]):
    """The trials by input, and the answers to small cases by case.

    One input can hold many experiments, as long as the program's cases are independent.
    """

    def __init__(self, problem: Problem[Case]) -> None:
        self.problem, self.traps = problem, traps_of(problem)
        self.trials: dict[Hashable, Trial[Case]] = {}
        self.cases_are_independent = True  # until a run shows otherwise
        self.failed_only_after_others: list[Case] = []
        self._as_first: dict[Hashable, Answer[Case]] = {}
        self._after_others: dict[Hashable, Answer[Case]] = {}

    def record(self, cases: Sequence[Case], run: Run) -> Trial[Case]:
        trial = self.trials[key_of(cases)] = judged(self.problem, cases, run)
        for answer in self._answers_in(trial):
            key = key_of([answer.case])
            (self._as_first if answer.came_first else self._after_others)[key] = answer
            first, later = self._as_first.get(key), self._after_others.get(key)
            if first and later and _disagree(first, later):
                self.cases_are_independent = False
                if not first.failed:
                    self.failed_only_after_others.append(answer.case)
        return trial

    def forget(self, cases: Sequence[Case]) -> None:
        self.trials.pop(key_of(cases), None)
        for case in cases if is_small(cases) else []:
            self._as_first.pop(key_of([case]), None)
            self._after_others.pop(key_of([case]), None)

    @property
    def any_passed(self) -> bool:
        return not all(trial.failed for trial in self.trials.values())

    @property
    def answers(self) -> list[Answer[Case]]:
        """The answers that no other case can have influenced, roughly in the order seen."""
        later = self._after_others if self.cases_are_independent else {}
        return list((later | self._as_first).values())

    def answer(self, case: Case) -> Answer[Case] | None:
        key = key_of([case])
        later = self._after_others.get(key) if self.cases_are_independent else None
        return self._as_first.get(key) or later

    def verdict(self, cases: Sequence[Case]) -> Verdict | None:
        """The verdict on this input, from a run of its own or a share of one, if it is known."""
        answer = self.answer(cases[0]) if len(cases) == 1 else None
        known = self.trials.get(key_of(cases)) or answer
        return known.verdict if known else None

    def passed(self, cases: Sequence[Case]) -> bool:
        return self.verdict(cases) is Verdict.OK

    def failures(self, like: Verdict = Verdict.WRONG_ANSWER) -> list[Answer[Case]]:
        return [answer for answer in self.answers if same_failure(answer.verdict, like)]

    def _answers_in(self, trial: Trial[Case]) -> list[Answer[Case]]:
        """An answer for each case, if they are small and the output can be shared out."""
        cases, output, verdicts = trial.cases, trial.run.output, trial.case_verdicts
        if not is_small(cases):
            return []
        if len(cases) == 1:
            return [Answer(cases[0], output, trial.verdict)]
        if trial.run.failed or not set(verdicts) <= {Verdict.OK, Verdict.WRONG_ANSWER}:
            return []
        pieces = self.traps.split_output(output)
        if len(pieces) != len(cases):
            return []
        shares = enumerate(zip(cases, pieces, verdicts, strict=True))
        return [Answer(*share, came_first=index == 0) for index, share in shares]


def _disagree(first: Answer[Case], later: Answer[Case]) -> bool:
    return (first.failed or later.failed) and first.printed.split() != later.printed.split()
