"""Breaks English and Chinese text into lines, for a terminal or a picture."""

import re
from collections.abc import Callable

_OPENERS, _CLOSERS = "（【《“‘", "，。、；：？！）】》”’…"
_CHINESE = "[\u4e00-\u9fff]"
# Chinese has no spaces. It may break beside any character, or outside a pair of brackets.
_BREAK = re.compile(
    rf"(?<= )(?! )|(?:(?<={_CHINESE}|[，。、；：？！）】》])|(?={_CHINESE}|[（【《]))"
    rf"(?<![{_OPENERS}(\['])(?![{_CLOSERS} )\]'.,])"
)


def wrapped(text: str, width: float, width_of: Callable[[str], float]) -> list[str]:
    """The text in lines that are no wider than `width`. A longer word has a line to itself."""
    text, lines = re.sub(r"[\t\n]", " ", text), [""]
    # Measuring each piece would take a tenth of a Chinese GIF's time.
    for piece in _BREAK.split(text) if width_of(text) > width else [text]:
        if lines[-1] and width_of(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
