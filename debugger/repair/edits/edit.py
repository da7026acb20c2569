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
    cost: float  # about minus the log of the chance that this edit undoes a slip

    def applied(self, source: bytes) -> bytes:
        return source[: self.start] + self.text + source[self.end :]


Change = tuple[int, int, str]  # start, end and the new text
# Cost, kind, the offset whose line is marked, and changes that do not overlap. There are several
# times more proposals than edits, so they are plain tuples.
Proposal = tuple[float, EditKind, int, list[Change]]
