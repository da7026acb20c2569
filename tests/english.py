"""Finds the English that is left in Chinese text."""

import re

# What a Chinese contestant reads as it is: names, keys, formats' words, files, commands and code.
_KEPT = re.compile(
    r"Trickshot|Python|Java|Linux|Windows|English|Ctrl|Shift|Enter|Esc|Tab|Delete|Home|End|Alt"
    r"|trickshot \w+|program < .*|#key|--[a-z-]+|[\w-]+\.\w+|\w+\(.*?\)|'.*?'|“.*?”|`.*?`|.* == .*"
    r"|\b(?:int|long|for|if|sample)\b",
    re.ASCII,
)


def english_in(texts):
    """The texts that hold an English word."""
    return sorted({text for text in texts if re.search("[A-Za-z][a-z]{2}", _KEPT.sub("", text))})
