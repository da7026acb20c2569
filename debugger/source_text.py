"""What holds for a program's text, whether it comes from a file or from the page."""

import re

from solvers.errors import InputError
from solvers.i18n import _

MOST_MEGABYTES = 1
SUFFIXES = {  # by language, the usual one first
    "C": (".c",),
    "C++": (".cpp", ".cc", ".cxx", ".c++"),
    "Python": (".py",),
    "Java": (".java",),
}
LANGUAGE_BY_SUFFIX = {suffix: name for name in SUFFIXES for suffix in SUFFIXES[name]}


def plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def require_text(text: str) -> None:
    if "\0" in text:
        raise InputError(_("this is not a text file; give the source, not the built program"))
