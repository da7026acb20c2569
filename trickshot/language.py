"""Chooses a command's language: the one that `--lang` names, or else the user's.

Like `terminal`, this loads without `solvers`.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from io import TextIOWrapper
from typing import TYPE_CHECKING

from trickshot import terminal

if TYPE_CHECKING:
    from solvers.i18n import Locale

_SAMPLES: dict[Locale, str] = {"en": "English", "zh": "对拍"}  # what an encoding must hold
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def take_option(words: list[str]) -> Locale | None:
    """Remove `--lang` from anywhere before `--`. One that is of no use is left for click."""
    asked, index = None, 0
    while index < len(words) and words[index] != "--":
        name, equals, tag = words[index].partition("=")
        end = index + (1 if equals else 2)
        if name == "--lang" and (named := _named(tag or "".join(words[index + 1 : end]))):
            asked, words[index:end] = named, []
        else:
            index += 1
    return asked


def choose(asked: Locale | None) -> None:
    """Set the terminal's language. If a stream's encoding lacks that language, the stream
    changes to UTF-8 where the language was asked for, and English is spoken where it was not."""
    locale = asked or next((named for tag in _preferred_tags() if (named := _named(tag))), "en")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper) and not _can_show(stream, _SAMPLES[locale]):
            if not asked:
                return
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    terminal.locale = locale


def _preferred_tags() -> Iterator[str]:
    if tags := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        yield from tags.split(":")
    elif sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        yield windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")


def _named(tag: str) -> Locale | None:
    """The locale that a tag such as "zh-CN" or "en_GB.UTF-8" names, if we have it."""
    is_whole = not tag[2:3].isalpha()
    return next((name for name in _SAMPLES if is_whole and tag[:2].lower() == name), None)


def _can_show(stream: TextIOWrapper, text: str) -> bool:
    return text.encode(stream.encoding, "replace").decode(stream.encoding) == text
