"""Why a message was not carried out."""

import logging
import secrets
from typing import NamedTuple

from solvers import InputError


class GestureError(InputError):
    """A gesture in the scene that the rules forbid."""


class MisplacedFileError(InputError):
    """A file that another problem's page would open."""

    def __init__(self, cause: str, problem: str) -> None:
        super().__init__(cause)
        self.problem = problem


class Refusal(NamedTuple):
    """Holds words, since an exception's frames would hold copies of the input."""

    text: str
    key: str  # tells a refusal from an earlier one in the same words
    of_gesture: bool = False
    other_problem: str = ""  # whose page would open the file


def refusal_for(fault: Exception) -> Refusal:
    """The words of an InputError. Any other fault is ours, and is logged."""
    key = secrets.token_hex(4)
    if not isinstance(fault, InputError):
        logging.getLogger(__name__).error("The page failed", exc_info=fault)
        return Refusal("That failed through a fault of Trickshot's. Your work is kept.", key)
    other = fault.problem if isinstance(fault, MisplacedFileError) else ""
    return Refusal(sentence(str(fault)), key, isinstance(fault, GestureError), other)


def sentence(cause: str) -> str:
    """A cause, as the solvers word one, with a capital and a full stop."""
    return cause[:1].upper() + cause[1:] + ("" if cause.endswith((".", "?")) else ".")
