"""Builds and runs a user's program as a judge would, and finds the line at fault."""

from debugger.running.errors import Closed, CompileError, JudgeError
from debugger.running.languages import is_source
from debugger.running.program import Program, from_command, from_source
from debugger.running.running import Limits, unwind_on_signals
from debugger.running.sandbox import Confinement
from solvers.limits import JUDGE_MEGABYTES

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
