"""Breaks text into lines by its width on a terminal."""

import re

from trickshot.terminal import display_width

_OPENERS, _CLOSERS = "（【《“‘", "，。、；：？！）】》”’…"
_CHINESE = "[\u4e00-\u9fff]"
# Chinese has no spaces. It may break beside any character, or outside a pair of brackets.
_BREAK = re.compile(
    rf"(?<= )(?! )|(?:(?<={_CHINESE}|[，。、；：？！）】》])|(?={_CHINESE}|[（【《]))"
    rf"(?<![{_OPENERS}(\['])(?![{_CLOSERS} )\]'.,])"
)


def wrapped(text: str, width: int) -> str:
    """The text in lines of at most `width` columns. A longer word has a line to itself."""
    lines = [""]
    for piece in _BREAK.split(re.sub(r"[\t\n]", " ", text)):
        if lines[-1] and display_width(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return "\n".join(line.rstrip() for line in lines)
