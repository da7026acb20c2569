"""Builds and runs a user's program as a judge would, and finds the line at fault."""

from debugger.running.bare_command import from_command, shell_line
from debugger.running.built_program import BuiltProgram, from_source
from debugger.running.errors import Cancelled, CompileError, JudgeError, UnreadableSourceError
from debugger.running.languages import is_source, language_of
from debugger.running.limits import Limits
from debugger.running.program import Program
from debugger.running.sandbox import Confinement
from debugger.running.source_files import HEADER_SUFFIXES, printable_name, read_source
from debugger.running.supervisor import require_sandbox, unwind_on_signals
from solvers.limits import JUDGE_MEGABYTES

__all__ = [
    "HEADER_SUFFIXES",
    "JUDGE_MEGABYTES",
    "BuiltProgram",
    "Cancelled",
    "CompileError",
    "Confinement",
    "JudgeError",
    "Limits",
    "Program",
    "UnreadableSourceError",
    "from_command",
    "from_source",
    "is_source",
    "language_of",
    "printable_name",
    "read_source",
    "require_sandbox",
    "shell_line",
    "unwind_on_signals",
]
