"""Runs one search for viz.pages.jobs: a pickled task in, pickled progress and a result out."""

import os
import pickle
import signal
import sys

from solvers import Budget


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(10)
    task, seconds = pickle.load(sys.stdin.buffer)

    def send(news: object) -> None:
        try:
            pickle.dump((budget.spent, news), sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except OSError:  # the server has gone
            os._exit(0)

    budget = Budget(seconds, send)
    send(task(budget))


if __name__ == "__main__":
    main()
