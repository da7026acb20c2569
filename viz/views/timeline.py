"""The types of what travels to the painters as JSON. The JavaScript's are generated from them.

A timeline is everything that is drawn for one case. Each view extends `Timeline` in its own
timeline/schema.py. A show is a timeline with the words and the settings of one moment.
"""

from base64 import b64decode, b64encode
from typing import Literal, NotRequired, TypedDict

import numpy as np

from solvers.arrays import Ints
from solvers.i18n import Message, joined

Mode = Literal["watch", "edit", "explain", "play", "check"]
Tone = Literal["plain", "good", "bad", "unsure"]

# After Okabe and Ito's colour-blind-safe set, in tones that show on dark and on light.
PALETTE = ("#F0C93A", "#56B4E9", "#F2803D", "#E58FC0", "#3FD6A8", "#A79BFF", "#A3D94F", "#C9A27A")


class Packed(TypedDict):
    """Whole numbers of `size` bytes each, little-endian."""

    size: Literal[1, 2, 4]
    base64: str


class Timeline(TypedDict):
    """The part of every view's timeline that the player itself reads.

    A show opens at `firstStep`, if there is one.
    """

    steps: int
    secondsPerStep: float
    firstStep: NotRequired[int]


class Words(TypedDict):
    """What is said above the scene."""

    headline: str
    detail: str
    tone: Tone


class StepWords(Words):
    """Words that replace a show's own, from step `first` until the next such words."""

    first: int


class FactTable(TypedDict):
    """A small table of facts. The title, the head and the note may be empty."""

    title: str
    head: list[str]
    rows: list[list[str]]
    note: str


class Hint(TypedDict):
    """A move to point out, on the scene as it stands after this many moves."""

    move: list[int]
    after: int


class Show(Words):
    """All that the player takes. `viz.views.show.show` makes one, and says what each key means."""

    scene: str
    plotly: str | None
    timeline: Timeline
    revision: str
    subject: str
    mode: Mode
    stepWords: list[StepWords]
    playhead: list[int]
    hint: Hint | None
    selected: list[int]
    mostSelected: int
    facts: FactTable | None
    byHand: bool
    movable: bool
    compact: bool


class LessonStep(TypedDict):
    """A word or two in bold, and the sentences that follow it."""

    lead: str
    text: str


class LessonSide(TypedDict):
    """A few lines of source, the indexes of those that matter, and what the source does."""

    source: list[str]
    marked: list[int]
    show: Show


class Lesson(TypedDict):
    """One mistake beside its fix, in one screen. `slug` is its address."""

    slug: str
    title: str
    steps: list[LessonStep]
    facts: FactTable
    faulty: LessonSide
    mended: LessonSide


def indented(depth: int, line: str) -> Message:
    """A line of pseudocode. Its indent is no part of what is translated."""
    return joined("", ["  " * depth, line])


def packed(values: Ints) -> Packed:
    """Whole numbers as the narrowest typed array that holds them, in base64."""
    largest = int(np.abs(values).max(initial=0))
    size: Literal[1, 2, 4] = 1 if largest < 2**7 else 2 if largest < 2**15 else 4
    return {"size": size, "base64": b64encode(values.astype(f"<i{size}").tobytes()).decode()}


def unpacked(values: Packed) -> Ints:
    return np.frombuffer(b64decode(values["base64"]), f"<i{values['size']}").astype(np.int64)


def blend(ground: str, colour: str, opacity: float) -> str:
    """One #rrggbb colour over another, as a solid one that every painter draws alike."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(top * opacity + under * (1 - opacity)) for top, under in pairs).hex()
