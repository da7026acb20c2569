"""The server's end of browser/channel.js: an outbox in, a reply out.

The outbox repeats every message that has not been confirmed, and says which screen was last
drawn. So it does no harm if an outbox or a reply is lost, late or repeated.
"""

import json
import secrets
from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import msgspec

from solvers.i18n import Locale, _, locale_of, translated
from viz import player
from viz.pages.exchange.messages import FollowAddress, Hello, PageMessage
from viz.pages.exchange.protocol import Language, Reply, SavedFile
from viz.pages.exchange.refusal import Refusal


class Outbox(msgspec.Struct):
    session: str
    seen: int
    rows: tuple[int, int]  # those that the table wants, from the first up to the last
    messages: list[dict[str, Any]]  # checked singly, so that a bad one cannot block the rest
    hello: Hello | None = None
    secret: str | None = None  # no message holds it, since those are kept
    language: str = ""  # the visitor's choice, or else the browser's


class Request(NamedTuple):
    hello: Hello | None  # only in a page's first
    messages: Sequence[PageMessage | Refusal]  # an unreadable one is a refusal
    rows: tuple[int, int]
    secret: str | None
    locale: Locale = "en"


class Response(NamedTuple):
    screen: Mapping[str, object]
    downloads: Sequence[SavedFile] = ()
    poll: float = 0  # seconds until the browser should ask again, or 0 if nothing is under way


class Page(Protocol):
    def respond(self, request: Request) -> Response:
        """Take back what `hello` holds, then apply the messages."""

    def stop(self) -> None:
        """End any search."""


def saved_file(name: str, content: bytes) -> SavedFile:
    return {"id": secrets.token_hex(4), "name": name, "base64": b64encode(content).decode()}


class Channel:
    """Gives a page each message once, and sends the parts of its screen that are unseen."""

    def __init__(self, page: Page) -> None:
        self.page, self._session = page, secrets.token_hex(8)
        self._screens = self._confirmed = 0
        self._locale: Locale | None = None
        self._parts: dict[str, tuple[int, object]] = {}  # each with the screen that brought it
        self._downloads: list[tuple[int, SavedFile]] = []

    def reply(self, posted: Mapping[str, Any] | None) -> Reply:
        """Answer an outbox. One for another session only learns this session's name."""
        reply: Reply = {"session": self._session, "screen": 0, "confirmed": self._confirmed,
                        "poll": 0, "parts": "{}", "downloads": []}  # fmt: skip
        if not posted or posted["session"] != self._session:
            return reply
        outbox = msgspec.convert(posted, Outbox)
        locale = locale_of(outbox.language)
        response = self._respond(outbox, locale)
        self._screens += 1
        if locale != self._locale:
            language: Language = {"locale": locale, "catalogue": player.catalogue(locale)}
            self._locale, self._parts = locale, {"language": (self._screens, language)}
        self._downloads = [entry for entry in self._downloads if entry[0] > outbox.seen]
        self._downloads += [(self._screens, file) for file in response.downloads]
        for name, part in response.screen.items():
            if name not in self._parts or self._parts[name][1] != part:
                self._parts[name] = self._screens, part
        unseen = {name: part for name, (since, part) in self._parts.items() if since > outbox.seen}
        return reply | {
            "screen": self._screens,
            "confirmed": self._confirmed,
            "poll": response.poll,
            "parts": json.dumps(translated(unseen, locale), default=msgspec.to_builtins),
            "downloads": [entry[1] for entry in self._downloads],
        }

    def _respond(self, outbox: Outbox, locale: Locale) -> Response:
        fresh = [fields for fields in outbox.messages if fields["id"] > self._confirmed]
        self._confirmed = max([self._confirmed, *(fields["id"] for fields in fresh)])
        messages = list(filter(None, map(_decoded, fresh)))
        hello = None if self._screens else outbox.hello or Hello()
        if hello:  # the tab wrote its own address before the changes that have been waiting
            messages.sort(key=lambda each: not (isinstance(each, FollowAddress) and each.file))
        return self.page.respond(Request(hello, messages, outbox.rows, outbox.secret, locale))


def _decoded(fields: dict[str, Any]) -> PageMessage | Refusal | None:
    match fields:  # those that 0.2.0 may have left waiting, for Find my bug
        case {"type": "round"} | {"type": "download", "value": "round"}:
            return Refusal(_("Find my bug has made way for My code, and for the traps in Check."))
        case {"type": "rewind"} | {"type": "choose", "name": "check"}:
            return None
    try:
        # Not strict, since controls send numbers as text.
        message: PageMessage = msgspec.convert(fields, PageMessage, strict=False)
    except msgspec.ValidationError:
        return Refusal(_("The page sent a change that could not be read."))
    return message
