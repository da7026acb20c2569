"""Runs one Job: a pickled task in, pickled progress and a result out.

The end of standard input ends the budget early.
"""

import os
import pickle
import signal
import sys
import threading

from solvers import Budget
from solvers.budget import OutOfTimeError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(10)
    task, seconds = pickle.load(sys.stdin.buffer)
    # On Windows, a read that waits on standard input itself can block the loading of a library.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    stop = threading.Thread(target=os.read, args=[pipe, 1], daemon=True)

    def send(value: object) -> None:
        try:
            pickle.dump((budget.spent, value), sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except OSError:  # the server has gone
            os._exit(0)

    def report(progress: str) -> None:
        if not stop.is_alive():
            budget.seconds = 0
            raise OutOfTimeError
        send(progress)

    stop.start()
    budget = Budget(seconds, report)
    send(task(budget))


if __name__ == "__main__":
    main()
