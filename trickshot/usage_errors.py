"""click's commonest refusals as messages. It has no translations, and keeps only their text."""

import re
from collections.abc import Callable

from solvers.i18n import Message, _, paragraph

_USUAL: dict[str, Callable[..., str]] = {
    r"Invalid value for (.+?): (.+)": lambda name, reason: _(
        "Invalid value for {name}: {reason}", name=name, reason=translatable(reason)
    ),
    r"Missing argument ('.+')\. ?(.*)": lambda name, hint: paragraph(
        _("Missing argument {name}.", name=name), translatable(hint)
    ),
    r"No such option ('.+?')\. ?(.*)": lambda name, hint: paragraph(
        _("No such option {name}.", name=name), translatable(hint)
    ),
    r"Missing option ('.+')\.": lambda name: _("Missing option {name}.", name=name),
    r"No such command ('.+')\.": lambda name: _("No such command {name}.", name=name),
    r"Choose from: (.+)": lambda names: _("Choose from: {names}", names=names),
    r"\(?Did you mean (?:one of: )?(.+)\?\)?": lambda names: _(
        "Did you mean {names}?", names=names
    ),
    r"Option (.+) requires an argument\.": lambda name: _(
        "Option {name} requires an argument.", name=name
    ),
    r"Got unexpected extra arguments? \((.+)\)": lambda words: _(
        "Too many arguments ({words})", words=words
    ),
    r"(.+) is not one of (.+)\.": lambda text, names: _(
        "{text} is not one of {names}.", text=text, names=names
    ),
    r"(.+) is not in the range (.+)\.": lambda text, limits: _(
        "{text} is not in the range {limits}.", text=text, limits=limits
    ),
    r"(.+) is not a valid integer.*": lambda text: _("{text} is not a whole number", text=text),
    r"(.+) is not a (?:valid float.*|number)": lambda text: _("{text} is not a number", text=text),
    r"(?:File|Directory|Path) (.+) does not exist\.": lambda path: _(
        "{path} does not exist.", path=path
    ),
    r"File (.+) is a directory\.": lambda path: _("{path} is a folder.", path=path),
}


def translatable(reason: str) -> str:
    """The reason on one line, and as a message if it is ours or one of the usual."""
    if isinstance(reason, Message):
        return reason
    line = " ".join(reason.split())
    for pattern, message in _USUAL.items():
        if found := re.fullmatch(pattern, line):
            return message(*found.groups())
    return line
