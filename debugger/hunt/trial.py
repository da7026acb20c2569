"""One run of a program, with its output checked."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from debugger.evidence import Run
from debugger.finding import Finding
from debugger.hunt.sizes import point_count
from solvers.budget import Budget
from solvers.errors import located
from solvers.i18n import NO_TEXT, Message
from solvers.output_faults import naming_the_output
from solvers.problem import Case, Problem
from solvers.verdicts import WRONG_OUTPUT, Verdict


class Trial(NamedTuple, Generic[Case]):
    cases: Sequence[Case]
    run: Run
    case_verdicts: Sequence[Verdict]  # empty if the run itself failed
    verdict: Verdict = Verdict.OK
    reason: Message = NO_TEXT
    failing_case: int = 0  # the index of the first, where that is known

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.OK

    @property
    def most_points(self) -> int:
        return max(map(point_count, self.cases))

    @property
    def finding(self) -> Finding[Case]:
        return Finding(
            verdict=self.verdict,
            reason=self.reason,
            cases=self.cases,
            output=self.run.output,
            errors=self.run.errors,
            failing_case=self.failing_case,
        )


def judged(
    problem: Problem[Case], cases: Sequence[Case], run: Run, budget: Budget | None = None
) -> Trial[Case]:
    """Check the run's output. Its verdict is that of the first case that is not right."""
    if run.failed:
        return Trial(cases, run, (), run.verdict, run.detail)
    checked = list(problem.judge(cases, run.output, problem.solve_each(cases, budget or Budget())))
    verdicts = [verdict for verdict, _explain in checked]
    for index, (verdict, explain) in enumerate(checked):
        if verdict is not Verdict.OK:
            reason = naming_the_output(located(explain().reason, case=index + 1))
            return Trial(cases, run, verdicts, verdict, reason, index)
    return Trial(cases, run, verdicts)


def same_failure(verdict: Verdict, other: Verdict) -> bool:
    """Whether two verdicts are one failure. A slip turns a wrong answer into a wrong format."""
    both_wrong_output = verdict in WRONG_OUTPUT and other in WRONG_OUTPUT
    return both_wrong_output or (verdict is other and verdict is not Verdict.OK)
