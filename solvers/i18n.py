"""Text for users, in gettext's conventions: whole sentences with named fields."""

from collections.abc import Callable, Mapping, Sequence


class Message(str):
    """English text that keeps its message id and its facts, so that it can be told apart or
    translated without being read. Cutting or joining one gives a plain `str`."""

    msgid: str
    template: str  # the id, or its plural
    facts: Mapping[str, object]


def _(msgid: str, /, **facts: object) -> Message:
    """A message from a literal template, whose `str.format` fields the facts fill."""
    return _formatted(msgid, msgid, facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> Message:
    """A message whose form depends on a number, which is the field `count`."""
    return _formatted(singular, singular if count == 1 else plural, {"count": count, **facts})


def with_facts_changed(message: Message, change: Callable[[object], object]) -> Message:
    """The message made again with each fact changed, and those of the messages inside it."""
    facts = {
        name: with_facts_changed(fact, change) if isinstance(fact, Message) else change(fact)
        for name, fact in message.facts.items()
    }
    return _formatted(message.msgid, message.template, facts)


def count_cases(count: int) -> Message:
    return ngettext("{count:,} case", "{count:,} cases", count)


def and_list(items: Sequence[str]) -> str:
    """The items as in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def capitalized(text: str) -> str:
    """The text with a capital first letter. Reasons start in lower case, as in a terminal."""
    return text[:1].upper() + text[1:]


def as_sentence(reason: str) -> str:
    """A reason set apart on a page, with a capital and a full stop."""
    return capitalized(reason) + ("" if reason.endswith((".", "?")) else ".")


def _formatted(msgid: str, template: str, facts: Mapping[str, object]) -> Message:
    message = Message(template.format_map(facts))
    message.msgid, message.template, message.facts = msgid, template, facts
    return message
