"""Builds and runs a user's program as a judge would, and finds the line at fault."""

from solvers.limits import JUDGE_MEGABYTES
from trickshot.judge.errors import Closed, CompileError, JudgeError
from trickshot.judge.languages import is_source
from trickshot.judge.program import Program, from_command, from_source
from trickshot.judge.running import Limits, unwind_on_signals
from trickshot.judge.sandbox import Confinement

__all__ = [
    "JUDGE_MEGABYTES",
    "Closed",
    "CompileError",
    "Confinement",
    "JudgeError",
    "Limits",
    "Program",
    "from_command",
    "from_source",
    "is_source",
    "unwind_on_signals",
]
