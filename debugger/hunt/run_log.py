"""Everything that a program was seen to do. Every conclusion is read from here."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple

from debugger.evidence import Run
from debugger.finding import Finding
from debugger.traps import Answer, traps_of
from solvers.budget import Budget
from solvers.problem import AnyCase, Case, Problem
from solvers.verdicts import Verdict

SMALL = 50  # points in a case that is cheap to keep and to reason about


class Trial(NamedTuple, Generic[Case]):
    """One run, judged."""

    cases: Sequence[Case]
    run: Run
    verdict: Verdict = Verdict.OK
    reason: str = ""
    culprit: int = 0  # the first case at fault, where that is known

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.OK

    @property
    def finding(self) -> Finding[Case]:
        return Finding(
            verdict=self.verdict,
            reason=self.reason,
            cases=self.cases,
            output=self.run.output,
            errors=self.run.errors,
            culprit=self.culprit,
        )


def key_of(cases: Sequence[AnyCase]) -> Hashable:
    tables = [case.table for case in cases]
    return tuple((table.shape, table.tobytes()) for table in tables)


def size_of(cases: Sequence[AnyCase]) -> tuple[int, ...]:
    """Orders inputs by how hard they are to read."""
    return (
        sum(len(case.points) + 1 for case in cases),
        sum(case.table.size for case in cases),
        max(map(magnitude, cases)),
        sum(int(abs(case.table).sum()) for case in cases),
    )


def magnitude(case: AnyCase) -> int:
    return int(abs(case.points).max(initial=0))


def is_small(cases: Sequence[AnyCase]) -> bool:
    return all(len(case.points) <= SMALL for case in cases)


def same_failure(verdict: Verdict, other: Verdict) -> bool:
    """A wrong answer and a wrong format count as one, since a slip turns either into the other."""
    return verdict is not Verdict.OK and (
        verdict == other or {verdict, other} == {Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT}
    )


class Notebook(Generic[Case]):
    """One input can hold many experiments, as long as the program keeps its cases apart."""

    def __init__(self, problem: Problem[Case]) -> None:
        self.problem, self.traps = problem, traps_of(problem)
        self.trials: dict[Hashable, Trial[Case]] = {}
        self.keeps_cases_apart = True  # until a run shows otherwise
        self.spoiled: list[Case] = []  # each passed alone, and failed after other cases
        self._alone: dict[Hashable, Answer[Case]] = {}
        self._packed: dict[Hashable, Answer[Case]] = {}

    def judge(
        self, cases: Sequence[Case], run: Run, budget: Budget | None = None
    ) -> tuple[Trial[Case], list[Answer[Case]]]:
        """The trial, and its answers if the output can be shared out among the cases."""
        if run.failed:
            trial = Trial(cases, run, run.verdict, run.detail)
            return trial, [Answer(cases[0], run.output, run.verdict)] if len(cases) == 1 else []
        solutions = self.problem.solve_each(cases, budget or Budget())
        rulings = list(self.problem.judge(cases, run.output, solutions))
        faults = [outcome for outcome, _ in rulings]
        trial = Trial(cases, run)
        if set(faults) - {Verdict.OK}:
            at = next(at for at, fault in enumerate(faults) if fault is not Verdict.OK)
            trial = Trial(cases, run, faults[at], f"case {at + 1}: {rulings[at][1]().reason}", at)
        if len(cases) == 1:
            return trial, [Answer(cases[0], run.output, faults[0])]
        if not is_small(cases) or not set(faults) <= {Verdict.OK, Verdict.WRONG_ANSWER}:
            return trial, []
        pieces = self.traps.split(run.output)
        if len(pieces) != len(cases):
            return trial, []
        shares = enumerate(zip(cases, pieces, faults, strict=True))
        return trial, [Answer(*share, alone=at == 0) for at, share in shares]

    def record(self, cases: Sequence[Case], run: Run) -> Trial[Case]:
        trial, answers = self.judge(cases, run)
        self.trials[key_of(cases)] = trial
        for answer in answers if is_small(cases) else []:
            key = key_of([answer.case])
            (self._alone if answer.alone else self._packed)[key] = answer
            alone, packed = self._alone.get(key), self._packed.get(key)
            if alone and packed and _disagree(alone, packed):
                self.keeps_cases_apart = False
                if not alone.failed:
                    self.spoiled.append(answer.case)
        return trial

    def forget(self, cases: Sequence[Case]) -> None:
        self.trials.pop(key_of(cases), None)
        for case in cases if is_small(cases) else []:
            self._alone.pop(key_of([case]), None)
            self._packed.pop(key_of([case]), None)

    @property
    def passed_any_but_empty(self) -> bool:
        return any(not answer.failed and len(answer.case.points) for answer in self.answers)

    @property
    def answers(self) -> list[Answer[Case]]:
        """The answers that can be believed, roughly in the order seen."""
        return list(((self._packed if self.keeps_cases_apart else {}) | self._alone).values())

    def answer(self, case: Case) -> Answer[Case] | None:
        key = key_of([case])
        return self._alone.get(key) or (self._packed.get(key) if self.keeps_cases_apart else None)

    def result(self, cases: Sequence[Case]) -> Trial[Case] | Answer[Case] | None:
        """What is known of this input, from a run of its own or a share of one."""
        return self.trials.get(key_of(cases)) or (
            self.answer(cases[0]) if len(cases) == 1 else None
        )

    def passed(self, cases: Sequence[Case]) -> bool:
        result = self.result(cases)
        return result is not None and not result.failed

    def failures(self, like: Verdict) -> list[Answer[Case]]:
        return [answer for answer in self.answers if same_failure(answer.verdict, like)]


def _disagree(alone: Answer[Case], packed: Answer[Case]) -> bool:
    return (alone.failed or packed.failed) and alone.printed.split() != packed.printed.split()
