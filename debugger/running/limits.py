"""The time, memory, stack and output that a run is allowed."""

import os
import sys
from typing import NamedTuple

from debugger.running.languages import Language
from solvers.i18n import NO_TEXT, Message, _
from solvers.limits import JUDGE_MEGABYTES

MOST_STDOUT_BYTES = 8 << 20  # several times the longest right answer to a stress input
MOST_STDERR_BYTES = 128 << 20  # judges ignore standard error, so debugging output gets more room
LEAST_MEGABYTES = 16  # of stack or heap, below which runtimes do not start


class Limits(NamedTuple):
    seconds: float  # of CPU time
    megabytes: float | None
    allowance: Message = NO_TEXT  # where the limits are wider than the judge's for C and C++


def limits_for(
    language: Language, judge_seconds: float, seconds: float | None, megabytes: float | None
) -> Limits:
    """The judge's limits times the language's factors, except where the user gives one."""
    time = 1 if seconds else language.time_factor
    memory = 1 if megabytes else language.memory_factor
    return Limits(
        seconds or time * judge_seconds,
        megabytes or memory * JUDGE_MEGABYTES,
        _allowance(language.name, time, memory),
    )


def hunts_at_once() -> int:
    """One for each core, from 2 to 8. Beyond that, they would all wait for our own checking."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(max(cores or 1, 2), 8)


def stack_for(megabytes: float) -> int:
    """The stack's size in megabytes: the memory limit, as far as systems allow."""
    return max(int(min(megabytes, 512 if sys.platform == "darwin" else 1024)), LEAST_MEGABYTES)


def _allowance(name: str, time: int, memory: int) -> Message:
    if time > 1 and memory > 1:
        return _(
            "{name} is allowed {time} times the judge's time "
            "and {memory} times the judge's memory.",
            name=name,
            time=time,
            memory=memory,
        )
    if time > 1:
        return _("{name} is allowed {time} times the judge's time.", name=name, time=time)
    if memory > 1:
        return _("{name} is allowed {memory} times the judge's memory.", name=name, memory=memory)
    return NO_TEXT
