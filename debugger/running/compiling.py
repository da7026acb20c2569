"""Runs compilers, so that all of them together stay within one memory limit."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, Lock, Semaphore

from debugger.evidence import Run
from debugger.running.launchers import Launch
from debugger.running.running import Limits, Runner
from solvers.verdicts import Verdict

_LIMITS = Limits(20, None)
_STACK_MEGABYTES = 64
_SHARE_MEGABYTES = 512  # a contest program with <bits/stdc++.h> takes about half of this
_free_shares = Semaphore(4)
_queue = Lock()  # or two compilers could each hold a part of what they need


def run_compiler(runner: Runner, words: list[str], stop: Event | None = None) -> Run:
    """Waits for a share of the memory. A compiler that outgrows it starts again with two."""
    for shares in (1, 2):
        launch = Launch(
            words, _STACK_MEGABYTES, {"LC_MESSAGES": "C"}, most_megabytes=shares * _SHARE_MEGABYTES
        )
        with _reserved(shares):
            run = runner.run(launch, b"", _LIMITS, stop)
        if run.verdict is not Verdict.MEMORY_LIMIT:
            break
    return run


@contextmanager
def _reserved(shares: int) -> Iterator[None]:
    with ExitStack() as held:
        with _queue:
            for _ in range(shares):
                held.enter_context(_free_shares)
        yield
