from dataclasses import replace

import pytest

from debugger import clues
from debugger.evidence import LineFault, SourceLine
from debugger.finding import Finding
from debugger.hunt.trial import same_failure
from solvers.verdicts import Verdict

from toy.traps import TAKES_ALL, TAKES_ONE

WRONG = Verdict.WRONG_ANSWER


@pytest.mark.parametrize(
    ("finding", "failed", "cause"),
    [
        (Finding(), False, ""),
        (Finding(verdict=Verdict.NOT_JUDGED, reason="no disk"), False, "no disk"),
        (Finding(verdict=Verdict.COMPILE_ERROR, reason="no main"), True, "does not compile"),
        (Finding(verdict=WRONG), True, "cause not found"),
        (
            Finding(verdict=WRONG, clues=[clues.partial_match(9, 1), clues.NEVER_FINISHES]),
            True,
            "never finishes",
        ),
        (
            Finding(verdict=WRONG, known_bugs=[TAKES_ALL, TAKES_ONE], clues=[clues.NEVER_READS]),
            True,
            "takes every coin, and also takes only the best coin",
        ),
    ],
)
def test_the_cause_is_the_surest_thing_known(finding, failed, cause):
    assert (finding.failed, finding.cause) == (failed, cause)


def test_only_the_two_wrong_outputs_count_as_one_failure():
    alike = {(one, other) for one in Verdict for other in Verdict if same_failure(one, other)}
    each_with_itself = {(verdict, verdict) for verdict in Verdict if verdict is not Verdict.OK}
    assert alike == each_with_itself | {
        (WRONG, Verdict.WRONG_FORMAT),
        (Verdict.WRONG_FORMAT, WRONG),
    }


def test_a_line_is_the_cause_only_if_a_fault_is_known_there():
    line = SourceLine("a.c", 3, "for (;;);", "it was here when its time ran out")
    finding = Finding(verdict=Verdict.TIME_LIMIT, line=line, clues=[clues.NEVER_FINISHES])
    assert finding.cause == "never finishes"
    assert replace(finding, line=line._replace(kind=LineFault.OVERFLOW)).cause == "integer overflow"
