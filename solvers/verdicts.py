"""The verdict on an output or on a program."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from solvers.arrays import Ints
from solvers.i18n import Message, _


class Verdict(Enum):
    """The values are what JSON and CSV reports hold. A checker gives only the first four."""

    OK = "no failure"
    WRONG_ANSWER = "wrong answer"
    WRONG_FORMAT = "wrong output format"
    NOT_JUDGED = "not judged"  # no proof in time, or a fault of ours or of the machine
    RUNTIME_ERROR = "runtime error"
    TIME_LIMIT = "time limit exceeded"
    MEMORY_LIMIT = "memory limit exceeded"
    OUTPUT_LIMIT = "output limit exceeded"
    COMPILE_ERROR = "compile error"

    @property
    def label(self) -> str:
        """testlib's word for it, which starts a checker's line."""
        return {Verdict.OK: "ok", Verdict.NOT_JUDGED: "FAIL"}.get(self, self.value)

    @property
    def words(self) -> Message:
        """Its name for a reader."""
        return _WORDS[self]


_WORDS = {
    Verdict.OK: _("no failure"),
    Verdict.WRONG_ANSWER: _("wrong answer"),
    Verdict.WRONG_FORMAT: _("wrong output format"),
    Verdict.NOT_JUDGED: _("not judged"),
    Verdict.RUNTIME_ERROR: _("runtime error"),
    Verdict.TIME_LIMIT: _("time limit exceeded"),
    Verdict.MEMORY_LIMIT: _("memory limit exceeded"),
    Verdict.OUTPUT_LIMIT: _("output limit exceeded"),
    Verdict.COMPILE_ERROR: _("compile error"),
}
WRONG_OUTPUT = (Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT)


class Judgement(NamedTuple):
    """The verdict on one case and its reason, with the program's own moves if it printed any."""

    outcome: Verdict
    reason: Message
    moves: Ints | None = None
    fault: int | None = None  # the index of the move to blame
    illegal: bool = False  # that move breaks a rule, so a replay stops before it

    def as_lazy(self) -> "LazyJudgement":
        return self.outcome, lambda: self


LazyJudgement = tuple[Verdict, Callable[[], Judgement]]  # a reason costs more than a verdict
