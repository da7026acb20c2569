"""The `trickshot` command's start and end. Whatever is slow to import waits until it is needed."""

import os

# No array here is large enough to repay the start-up of a pool of threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gc
import signal
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TYPE_CHECKING, NoReturn

from trickshot import language, terminal

if TYPE_CHECKING:
    from solvers.i18n import Locale

_FAST_EXIT_COMMANDS = ("solve", "check", "generate", "validate")  # they leave nothing to clean up


def main() -> NoReturn:
    words = sys.argv[1:]
    asked = language.take_option(words)
    if exits_fast := bool(words) and words[0] in _FAST_EXIT_COMMANDS:
        gc.set_threshold(200_000)  # modules and cases stay to the end, so looking is wasted
    # The default actions end the process quietly, and at once even inside compiled code.
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    try:
        if isinstance(sys.stdout, TextIOWrapper):  # a code page may lack a character of any text
            sys.stdout.reconfigure(errors="backslashreplace")
        code = _run(words, asked)
    except Exception as fault:  # Python's own exit code, 1, tells a judge that the answer is wrong
        code = terminal.UNUSABLE
        with suppress(Exception):
            from debugger.errors import describe_error

            if words[:1] == ["check"]:  # a checker's line is English
                terminal.say(f"FAIL {describe_error(fault)}", err=True)
            else:
                terminal.notify(describe_error(fault))
    if exits_fast:
        os._exit(code)  # all is written, and unloading NumPy takes longer than a judge's case
    gc.freeze()  # spares the exit a look through every module
    sys.exit(code)


def _run(words: list[str], asked: "Locale | None") -> int:
    """Run a command. A plain `solve` or `check` skips click, whose import outlasts the work."""
    from solvers import PROBLEMS

    language.choose(asked)  # only now: the catalogue is in `solvers`, which may fail to load
    if not any(word.startswith("-") and word != "-" for word in words):
        match words:
            case ["solve", name, *file] if name in PROBLEMS and len(file) < 2:
                from trickshot.answers import print_answers

                return print_answers(PROBLEMS[name], file[0] if file else "-")
            case ["check", name, given, output, *answer] if name in PROBLEMS and len(answer) < 2:
                from trickshot.testlib import print_verdict

                return print_verdict(PROBLEMS[name], given, output, *answer)
    from trickshot.group import run

    return run(words)
