"""Why a run failed before its output could be judged, and the words for that."""

import signal
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from solvers.i18n import Message, _
from solvers.verdicts import Verdict

_WINDOWS_CRASHES = {
    0xC0000005: _("the program ended with an access violation"),
    0xC0000094: _("the program ended with a division by zero"),
    0xC00000FD: _("the program ended with a stack overflow"),
}
_USUAL_SIGNALS = {  # Linux and macOS number these alike
    4: _("Illegal instruction"),
    6: _("Aborted"),
    8: _("Floating point exception"),
    9: _("Killed"),
    11: _("Segmentation fault"),
    15: _("Terminated"),
}


class Cause(Enum):
    CRASHED = auto()  # an exit code other than 0, or a signal
    KILLED = auto()  # by a signal that no bug raises, such as SIGKILL
    NOT_EXECUTABLE = auto()
    CPU_TIME = auto()
    IDLE_TIME = auto()
    MEMORY_CAP = auto()  # we stopped it while it grew
    PEAK_MEMORY = auto()  # it finished, but over the limit
    HEAP_FULL = auto()  # its own runtime enforced the limit
    STDOUT_SIZE = auto()
    STDERR_SIZE = auto()


class Termination(NamedTuple):
    cause: Cause
    limit: float | None = None  # in seconds or megabytes
    reached: float = 0  # megabytes
    code: int = 0  # the exit code, or a signal's number negated

    @property
    def verdict(self) -> Verdict:
        match self.cause:
            case Cause.CRASHED | Cause.KILLED | Cause.NOT_EXECUTABLE:
                return Verdict.RUNTIME_ERROR
            case Cause.CPU_TIME | Cause.IDLE_TIME:
                return Verdict.TIME_LIMIT
            case Cause.MEMORY_CAP | Cause.PEAK_MEMORY | Cause.HEAP_FULL:
                return Verdict.MEMORY_LIMIT
            case Cause.STDOUT_SIZE | Cause.STDERR_SIZE:
                return Verdict.OUTPUT_LIMIT

    def describe(self) -> Message:
        """The verdict's reason, where the run was a program's."""
        cause, limit, reached, code = self
        match cause:
            case Cause.CRASHED | Cause.KILLED:
                return _describe_exit(code)
            case Cause.NOT_EXECUTABLE:
                return _("the system refused the built program")
            case Cause.CPU_TIME:
                return _("the program was still running after {limit:g} s", limit=limit)
            case Cause.IDLE_TIME:
                return _("the program waited, doing nothing, for {limit:g} s", limit=limit)
            case Cause.MEMORY_CAP if not limit:
                return _("the program was stopped past {cap:,g} MB", cap=reached)
            case Cause.MEMORY_CAP:
                return _(
                    "the program was stopped past {cap:,g} MB; the limit is {limit:g} MB",
                    cap=reached,
                    limit=limit,
                )
            case Cause.PEAK_MEMORY:
                # Just past the limit, a whole number could equal it.
                is_near = reached <= (limit or 0) + 1
                used = f"{ceil(10 * reached) / 10:,.1f}" if is_near else f"{reached:,.0f}"
                return _(
                    "the program took {used} MB; the limit is {limit:g} MB", used=used, limit=limit
                )
            case Cause.HEAP_FULL:
                return _("the program asked for more than the limit of {limit:g} MB", limit=limit)
            case Cause.STDOUT_SIZE:
                return _("the program printed more than {limit} MB", limit=limit)
            case Cause.STDERR_SIZE:
                return _("the program printed more than {limit} MB of errors", limit=limit)

    def describe_for_compiler(self) -> Message:
        """A compile error's reason, where the compiler passed one of its own limits."""
        cause, limit, reached, _code = self
        match cause:
            case Cause.CPU_TIME:
                return _("the compiler was still running after {limit:g} s", limit=limit)
            case Cause.IDLE_TIME:
                return _("the compiler waited, doing nothing, for {limit:g} s", limit=limit)
            case Cause.MEMORY_CAP:
                return _("the compiler was stopped past {cap:,g} MB", cap=reached)
            case Cause.STDOUT_SIZE:
                return _("the compiler printed more than {limit} MB", limit=limit)
            case Cause.STDERR_SIZE:
                return _("the compiler printed more than {limit} MB of errors", limit=limit)
        raise ValueError(f"a compiler has no limit for {cause}")


def _describe_exit(code: int) -> Message:
    if code in _WINDOWS_CRASHES:
        return _WINDOWS_CRASHES[code]
    if code > 0:
        return _("the program ended with exit code {code}", code=code)
    if name := _USUAL_SIGNALS.get(-code) or signal.strsignal(-code):
        return _("the program ended with {signal}", signal=name)
    return _("the program ended with signal {number}", number=-code)
