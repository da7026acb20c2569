"""One desk's side of the exchange with the browser: an outbox in, a reply out.

The outbox repeats every message that has not been confirmed, and says which screen was last
drawn. So it does no harm if an outbox or a reply is lost, late or repeated.
"""

import json
import secrets
from collections.abc import Mapping
from typing import Any, Generic

from solvers.problem import Case
from viz.pages import findings, keeping, messages
from viz.pages.desk import Desk
from viz.pages.protocol import Download, Reply
from viz.pages.screen import Drawer

_POLL_SECONDS = 0.25
_RUNNING_POLL_SECONDS = 0.04  # while the watched program runs on an edited case


class Conversation(Generic[Case]):
    def __init__(self, desk: Desk[Case]) -> None:
        self.desk, self._drawer = desk, Drawer(desk)
        self._session, self._greeted = secrets.token_hex(8), False
        self._screens = self._confirmed = 0
        self._parts: dict[str, tuple[int, Any]] = {}  # each with the screen that brought it
        self._downloads: list[tuple[int, Download]] = []

    def reply(self, outbox: Mapping[str, Any] | None) -> Reply:
        """Nothing is shown or applied until the browser has said what it has kept."""
        if outbox and outbox["session"] == self._session:
            self._take(outbox)
        else:
            outbox = None
        unseen = self._draw(outbox["seen"], outbox["rows"]) if outbox else {}
        return {
            "session": self._session,
            "screen": self._screens if outbox else 0,
            "confirmed": self._confirmed,
            "poll": self._poll(),
            "parts": json.dumps(unseen),
        }

    def _take(self, outbox: Mapping[str, Any]) -> None:
        unread = None
        fresh = [message for message in outbox["messages"] if message["id"] > self._confirmed]
        if not self._greeted:
            self._greeted = True
            # The tab wrote its own address before the changes that have been waiting.
            fresh.sort(key=lambda message: not message.get("file"))
            try:
                keeping.restore(self.desk, outbox["hello"])
            except Exception as fault:
                unread = messages.as_refusal(fault)
        self._confirmed = max([self._confirmed, *(message["id"] for message in fresh)])
        messages.receive(self.desk, fresh)
        self.desk.fault = unread or self.desk.fault

    def _draw(self, seen: int, rows: list[int]) -> dict[str, Any]:
        self._screens += 1
        screen = self._drawer.draw(rows)
        self._downloads = [entry for entry in self._downloads if entry[0] > seen]
        self._downloads += [(self._screens, download) for download in screen["downloads"]]
        screen["downloads"] = [download for _, download in self._downloads]
        for name, part in screen.items():
            if name not in self._parts or self._parts[name][1] != part:
                self._parts[name] = self._screens, part
        return {name: part for name, (since, part) in self._parts.items() if since > seen}

    def _poll(self) -> float:
        desk = self.desk
        if desk.bench and not desk.bench.status().progress and not findings.attempt(desk):
            return _RUNNING_POLL_SECONDS
        return _POLL_SECONDS * bool(desk.bench or desk.jobs.busy)
