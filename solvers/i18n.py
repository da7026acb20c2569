"""Text for users, in gettext's conventions: whole sentences with named fields.

A message is made in English, and `translated` only where it is shown. So one result can be
cached, or come from another process, and still serve readers of different languages.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, reduce
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from gettext import NullTranslations

Locale = Literal["en", "zh"]
LOCALE_NAMES: Mapping[Locale, str] = {"en": "English", "zh": "中文"}
_Shown = TypeVar("_Shown")


class Message(str):
    """English text that keeps its message id and its facts, so that it can be told apart or
    translated without being read. Cutting or joining one gives a plain `str`."""

    msgid: str
    plural: str | None  # if there is one, the fact `count` chooses the form
    facts: Mapping[str, Any]


def _(msgid: str, /, **facts: object) -> Message:
    """A message from a literal template, whose `str.format` fields the facts fill."""
    return _formatted(msgid, None, facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> Message:
    """A message whose form depends on a number, which is the field `count`."""
    return _formatted(singular, plural, {"count": count, **facts})


def from_id(text: str) -> Message:
    """Stored text as a message again. If it is no id in the catalogue, it stays as it is."""
    return _formatted(text.replace("{", "{{").replace("}", "}}"), None, {})


def locale_of(tag: str) -> Locale:
    """The locale for a name such as "zh-CN" or "en_GB.UTF-8"."""
    return "zh" if tag.lower().startswith("zh") else "en"


def translated(shown: _Shown, locale: Locale) -> _Shown:
    """A message in the locale's language, or lists and dictionaries with each message so."""
    result: _Shown = shown if locale == "en" else _translated(shown, _catalogue(locale))
    return result


def rewritten(message: Message, rewrite: Callable[[Message], Message | None]) -> Message:
    """The message with each part, at any depth, replaced if `rewrite` gives a new one."""
    if replacement := rewrite(message):
        return replacement
    facts = {
        name: rewritten(fact, rewrite) if isinstance(fact, Message) else fact
        for name, fact in message.facts.items()
    }
    return _formatted(message.msgid, message.plural, facts)


def count_cases(count: int) -> Message:
    return ngettext("{count:,} case", "{count:,} cases", count)


def joined(separator: str, parts: Iterable[object]) -> Message:
    """`separator.join(parts)`, in which every message can still be translated."""
    facts = {f"part{index}": part for index, part in enumerate(parts)}
    template = "{separator}".join(f"{{{name}}}" for name in facts)
    return _formatted(template, None, {"separator": separator, **facts})


def paragraph(*sentences: str | None) -> str:
    """Those of the sentences that are not empty, one after another."""
    present = [sentence for sentence in sentences if sentence] or [""]
    return reduce(lambda text, more: _("{text} {more}", text=text, more=more), present)


def comma_list(items: Iterable[object]) -> Message:
    """The items as in "a, b, c"."""
    return joined(_(", "), items)


def and_list(items: Sequence[str]) -> str:
    """The items as in "a, b and c"."""
    if len(items) < 2:
        return comma_list(items)
    return _("{others} and {last}", others=comma_list(items[:-1]), last=items[-1])


def capitalized(text: str) -> Message:
    """The text with a capital first letter. Reasons start in lower case, as in a terminal."""
    return _message(text[:1].upper() + text[1:], "{text}", None, {"text": text})


def as_sentence(reason: str) -> Message:
    """A reason set apart on a page, with a capital and a full stop."""
    return capitalized(reason if reason.endswith((".", "?")) else _("{reason}.", reason=reason))


def _formatted(msgid: str, plural: str | None, facts: Mapping[str, object]) -> Message:
    template = plural if plural and facts["count"] != 1 else msgid
    return _message(template.format_map(facts), msgid, plural, facts)


def _message(text: str, msgid: str, plural: str | None, facts: Mapping[str, object]) -> Message:
    message = Message(text)
    message.msgid, message.plural, message.facts = msgid, plural, facts
    return message


NO_TEXT = _message("", "", None, {})  # where a message may be absent


@cache
def _catalogue(locale: Locale) -> NullTranslations:
    from gettext import GNUTranslations
    from importlib.resources import files

    with files("solvers").joinpath(f"locale/{locale}.mo").open("rb") as file:
        return GNUTranslations(file)


def _translated(shown: Any, catalogue: NullTranslations) -> Any:
    if isinstance(shown, Message) and shown:  # gettext keeps its header under the empty id
        if shown.plural:
            template = catalogue.ngettext(shown.msgid, shown.plural, shown.facts["count"])
        else:
            template = catalogue.gettext(shown.msgid)
        return template.format_map(_translated(shown.facts, catalogue))
    if isinstance(shown, dict):
        return {key: _translated(value, catalogue) for key, value in shown.items()}
    if type(shown) in (list, tuple):
        return type(shown)(_translated(item, catalogue) for item in shown)
    return shown
