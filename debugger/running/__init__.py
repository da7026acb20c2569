"""Builds and runs a user's program as a judge would, and finds the line at fault."""

from debugger.running.errors import Closed, CompileError, JudgeError
from debugger.running.languages import is_source, language_of
from debugger.running.program import Program, from_command, from_source
from debugger.running.running import Limits, unwind_on_signals
from debugger.running.sandbox import Confinement
from debugger.running.sources import HEADER_SUFFIXES, read_source
from solvers.limits import JUDGE_MEGABYTES

__all__ = [
    "HEADER_SUFFIXES",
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
    "language_of",
    "read_source",
    "unwind_on_signals",
]
