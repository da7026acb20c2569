"""What an edit is."""

from enum import Enum, auto
from typing import NamedTuple


class EditKind(Enum):
    OPERATOR = auto()
    NEGATION = auto()
    NAME = auto()
    CONSTANT = auto()
    STRING = auto()
    OFF_BY_ONE = auto()
    BRACKETS = auto()
    DROPPED_TERM = auto()
    ADDED_TERM = auto()
    CONDITION = auto()
    SWAP = auto()
    CALL = auto()
    CONTROL = auto()
    DELETION = auto()
    MOVE = auto()
    INSERTION = auto()
    RESET = auto()
    UNDO = auto()
    ARRAY_SIZE = auto()
    WIDER_TYPE = auto()
    IDIOM = auto()


class Edit(NamedTuple):
    """Put `text` in place of the bytes from `start` to `end`."""

    start: int
    end: int
    text: bytes
    line: int  # the line of the original to mark, from 1
    kind: EditKind
    cost: float

    def applied(self, source: bytes) -> bytes:
        return source[: self.start] + self.text + source[self.end :]


Change = tuple[int, int, str]  # start, end and the new text


class Proposal(NamedTuple):
    """An edit as an operator gives it. Several may lead to the same text."""

    marked: int  # an offset in the line to mark
    changes: list[Change]  # they do not overlap
    kind: EditKind
    cost: float


def replacement(start: int, end: int, text: str, kind: EditKind, cost: float) -> Proposal:
    """A proposal of one change, marked where it starts."""
    return Proposal(start, [(start, end, text)], kind, cost)


def spliced(text: str, offset: int, changes: list[Change]) -> str:
    """`text`, which starts at `offset` of the source, after the changes."""
    for start, end, new in sorted(changes, reverse=True):
        text = text[: start - offset] + new + text[end - offset :]
    return text
