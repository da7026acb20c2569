"""Runs each of a list of Python programs in this one process; mutants.py has the protocol.

It runs as a script, beside the file `mutants.json`, which holds their texts by number.
"""

import _thread
import atexit
import faulthandler
import json
import os
import signal
import sys
import threading
import time
import warnings
from contextlib import suppress

_MILLISECONDS = int(os.environ["TRICKSHOT_MILLISECONDS"])
_MOST_BYTES = int(os.environ["TRICKSHOT_BYTES"])
_deadline = float("inf")


def _watch_the_time() -> None:
    while True:
        time.sleep(0.005)
        if time.process_time() > _deadline:
            _thread.interrupt_main()


def _interrupt(*_details: object) -> None:
    if time.process_time() > _deadline:  # or it was meant for the mutant before
        raise KeyboardInterrupt


def _run_at_once(thread: threading.Thread) -> None:
    """Students start a thread only for its large stack. Its exception changes no exit code."""
    with suppress(Exception, SystemExit):
        thread.run()


def _ends_well(text: str) -> bool:
    global _deadline
    namespace, streams = {"__name__": "__main__"}, (sys.stdin, sys.stdout)
    try:
        try:
            code = compile(text, "mutant", "exec")
            _deadline = time.process_time() + _MILLISECONDS / 1000
            exec(code, namespace)
        except SystemExit as stop:
            if stop.code:
                raise
        finally:
            in_time, _deadline = time.process_time() < _deadline, float("inf")
            atexit._run_exitfuncs()
            for stream in (sys.stdout, *streams):
                with suppress(OSError, ValueError):
                    stream.flush()
            namespace.clear()  # its own files are flushed now, not in another mutant's turn
    except BaseException:
        _deadline = float("inf")
        return False
    return in_time


def _main() -> None:
    with open(__file__.removesuffix("driver.py") + "mutants.json", "rb") as file:  # noqa: PTH123
        texts = json.load(file)
    given, report, nowhere = os.dup(0), os.dup(1), os.open(os.devnull, os.O_WRONLY)
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGINT, _interrupt)
    _thread.start_new_thread(_watch_the_time, ())
    threading.Thread.start = _run_at_once  # type: ignore[method-assign, assignment]
    threading.Thread.join = lambda *_: None  # type: ignore[method-assign]
    for mutant in os.environ["TRICKSHOT_MUTANTS"].split():
        sys.stdin = sys.stdout = sys.stderr = sys.__stdin__ = sys.__stdout__ = None  # type: ignore
        for number, kept in enumerate((given, report, nowhere)):  # a mutant may have closed them
            os.dup2(kept, number)
        os.lseek(0, 0, os.SEEK_SET)
        sys.stdin, sys.stdout, sys.stderr = (
            open(number, "w" if number else "r", closefd=False)  # noqa: SIM115
            for number in range(3)
        )
        sys.__stdin__, sys.__stdout__ = sys.stdin, sys.stdout  # type: ignore[misc]
        # For a mutant that catches every interruption, or hangs inside one call.
        faulthandler.dump_traceback_later(0.3 + _MILLISECONDS / 200, exit=True, file=nowhere)
        start, started = os.lseek(report, 0, os.SEEK_CUR), time.process_time()
        ok = _ends_well(texts[mutant]) and os.fstat(report).st_size <= start + _MOST_BYTES
        sys.setrecursionlimit(1000)
        if not ok:
            os.ftruncate(report, start)
            os.lseek(report, start, os.SEEK_SET)
        used = 1000 * (time.process_time() - started)
        os.write(report, b"\x1e\x1f%d %d\n" % (ok, used))


if __name__ == "__main__":
    _main()
