"""Finds the English that is left in Chinese text."""

import re

_NAMES = "Trickshot|PKU Campus|Python|Java|English|Visual Studio"
_CODE = r"[\w-]+\.\w+|\w+_\w+|'.*?'|.* == .*|\w+\(.*\)|program < .*|trickshot \w+|#\w+"
_KEPT = re.compile(f"{_NAMES}|{_CODE}", re.ASCII)


def english_in(texts):
    """The texts that are English, or hold two English words in a row. One may be a name in code."""
    return sorted(filter(_is_english, set(texts)))


def _is_english(text):
    is_chinese = re.search("[一-鿿]", text)
    words = "[A-Za-z]{2} [a-z]{2}" if is_chinese else "[A-Za-z][a-z]{2}"
    return re.search(words, _KEPT.sub("", text))
