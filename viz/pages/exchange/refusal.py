"""Why a message was not carried out."""

import logging
import secrets
from dataclasses import dataclass, field

from solvers import InputError
from solvers.i18n import _, as_sentence


class GestureError(InputError):
    """A gesture in the scene that the rules forbid."""


@dataclass(frozen=True)
class Refusal:
    """What the page says about a failed message. An exception's frames would hold the input."""

    text: str
    of_gesture: bool = False
    other_problem: str = ""  # whose page would open the file
    key: str = field(default_factory=lambda: secrets.token_hex(4))  # the words may be repeated


def refusal_for(fault: Exception) -> Refusal:
    """The words of an InputError. Any other fault is ours, and is logged."""
    if isinstance(fault, InputError):
        return Refusal(as_sentence(fault.message), isinstance(fault, GestureError))
    logging.getLogger(__name__).error("The page failed", exc_info=fault)
    return Refusal(_("That failed through a fault of Trickshot's. Your work is kept."))
