"""Recognises things that get pasted in place of a program's output."""

import re
from collections.abc import Sequence

from solvers.errors import InputError
from solvers.i18n import _

_SOURCE = re.compile(
    rb"(?m)^\s*(?:#\s*include\b|using namespace\b|(?:signed|int|void) main\s*\(|import \w|"
    rb"from \w+ import\b|def \w+\(|(?:public )?class \w+|for .* in .*:|.*\binput\(\))"
)
_CRASH = re.compile(
    rb"(?:Traceback \(most recent|Exception in thread|[Ss]egmentation fault|"
    rb"terminate called|core dumped).{0,150}"
)
_LEAST_WORDS = 12  # a shorter input can turn up in an output by chance


def crash_in(data: bytes) -> str | None:
    """The line with which a terminal announced a crash."""
    found = _CRASH.search(data)
    return found[0].strip().decode(errors="replace") if found else None


def require_output(data: bytes) -> None:
    """Raises InputError if this is source code."""
    start = b"\n".join(line[:200] for line in data[: 2**16].splitlines() if line.strip())
    if _SOURCE.search(start) and not crash_in(start):
        raise InputError(
            _(
                "this is source code, and the page runs none. Run the program on the input with "
                "your own compiler, and paste what it prints"
            )
        )


def require_answer(data: bytes, inputs: Sequence[bytes], earlier: Sequence[bytes]) -> None:
    """Raises InputError unless this could be the output for the last of the inputs."""
    require_output(data)
    words = data.split()
    for given in map(bytes.split, inputs):
        rest = iter(words)
        if words == given and len(given) > 1:
            raise InputError(
                _("this is the input. Run your program on it, and paste what the program prints")
            )
        if len(given) >= _LEAST_WORDS and all(word in rest for word in given):
            raise InputError(
                _(
                    "this holds the input as well, as a terminal echoes it. Paste only what the "
                    "program prints: run it as  program < in.txt > out.txt  and copy out.txt"
                )
            )
    if len(set(words)) > 3 and words in map(bytes.split, earlier):
        raise InputError(_("this is an earlier round's output. Run your program on the new input"))
