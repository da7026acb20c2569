import pytest

from debugger.termination import Cause, Termination
from solvers.verdicts import Verdict


@pytest.mark.parametrize(
    ("termination", "words"),
    [
        (Termination(Cause.CRASHED, code=1), "ended with exit code 1"),
        (Termination(Cause.CRASHED, code=-11), "ended with Segmentation fault"),
        (Termination(Cause.CRASHED, code=0xC00000FD), "ended with a stack overflow"),
        (Termination(Cause.PEAK_MEMORY, 64, 64.3), "took 64.3 MB; the limit is 64 MB"),
        (Termination(Cause.PEAK_MEMORY, 64, 1200.3), "took 1,200 MB; the limit is 64 MB"),
        (Termination(Cause.MEMORY_CAP, None, 2048), "was stopped past 2,048 MB"),
    ],
)
def test_the_reason_gives_the_facts(termination, words):
    assert termination.describe().startswith(f"the program {words}")


@pytest.mark.parametrize("cause", Cause)
def test_each_cause_has_a_verdict_and_words_of_its_own(cause):
    termination = Termination(cause, limit=7, reached=9, code=3)
    assert termination.verdict not in (None, Verdict.OK)
    assert ("7" in termination.describe()) == (termination.verdict is not Verdict.RUNTIME_ERROR)


@pytest.mark.parametrize(
    "cause", [Cause.CPU_TIME, Cause.IDLE_TIME, Cause.STDOUT_SIZE, Cause.STDERR_SIZE]
)
def test_a_compilers_limits_are_worded_as_a_programs(cause):
    termination = Termination(cause, limit=20)
    expected = termination.describe().replace("program", "compiler")
    assert termination.describe_for_compiler() == expected
