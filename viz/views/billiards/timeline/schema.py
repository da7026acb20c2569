"""The types of the billiards timeline, which both painters read.

Places are sorted by the hit that empties them, so the board after k hits is a slice and seeking
needs no replay. The movement of each ball is never sent: one row of 2,000 can make two million.
"""

from typing import Annotated, Any, NotRequired, TypedDict

from viz.views.billiards.timeline.style import Colours, Style
from viz.views.timeline import Packed, Timeline

# Facts that leave a message's fields as they are, in any language, for a painter to fill.
UNFILLED = {
    field: f"{{{field}}}" for field in ("hit", "x", "y", "direction", "left", "ball", "children")
}


class Framing(TypedDict):
    """The first camera for one spacing, in its units: coordinates, or ranks if it is even.

    The camera fits `span` around `centre`, scaling one axis up to `stretch` times the other. A
    ball's radius is `radius`, or `sparseRadius` where the balls are sparse enough for that.
    `gutters` and `tickSpacing` are the pixels that the axes' labels need.
    """

    centre: list[float]
    span: list[float]
    stretch: float
    gap: int
    radius: float
    sparseRadius: float
    gutters: list[float]
    tickSpacing: list[float]


class Sizes(TypedDict):
    """Lengths in pixels that depend on the case.

    A ball carries its number from the radius `numberedFrom`. A smaller one's number is beside it,
    in a box that reaches `labelHalf` from its middle.
    """

    mostSparseRadius: float
    numberedFrom: float
    numberToRadius: float
    labelHalf: list[float]
    leastDot: float
    callout: float


class Fault(TypedDict):
    """The hit to mark. An illegal one is drawn but never made."""

    hit: int
    place: list[int]
    direction: int
    illegal: bool


class StepKind(TypedDict):
    """A kind of step in an explanation. Balls are known by place.

    `row` is its text in the list. It and the caption are templates, for a hit's fields or the
    search's {ball} and {children}. `code` holds the lit lines, and `links` is the links' colour.
    `current` is ringed and `pair` joined. `labels` replaces the groups, with -1 for none, and
    `tags` is written beside each ball.
    """

    caption: str
    row: NotRequired[str]
    code: NotRequired[list[int]]
    links: NotRequired[str]
    plain: NotRequired[bool]
    current: NotRequired[int]
    pair: NotRequired[list[int]]
    labels: NotRequired[list[int]]
    tags: NotRequired[list[str]]


class Explanation(TypedDict):
    """`kindOfStep` indexes `kinds` for each step from 0. The hits follow `stepsBeforeHits`.

    The search takes one step for each place in `order`, just before them. For each of those,
    `parent` is its parent, `found` how much of `order` is known after its turn, and `side` the
    index of its callout's offset.
    """

    kinds: list[StepKind]
    kindOfStep: Packed
    stepsBeforeHits: int
    code: list[str]
    order: Packed
    parent: Packed
    found: Packed
    side: Packed


class Captions(TypedDict):
    """`hit` and `faulty` are templates. `advice` follows `start` on screen; `end` may be empty."""

    start: str
    advice: str
    hit: str
    faulty: str
    end: str


class BilliardsTimeline(Timeline):
    """Place p is at (columns[column[p]], rows[row[p]]), and ball[p] starts there.

    A group's colour is the palette's, which repeats. Numbers follow their balls if `tracksBalls`.
    `marksSurvivors` says that the places left are the answer's.
    """

    columns: Packed
    rows: Packed
    column: Packed
    row: Packed
    ball: Packed
    group: Packed
    direction: Packed
    directions: list[str]
    headings: list[list[int]]
    palette: list[str]
    even: bool
    evenFraming: Framing
    trueFraming: Framing
    sizes: Sizes
    style: Annotated[dict[str, Any], Style]
    colours: Annotated[dict[str, Any], Colours]
    tracksBalls: bool
    showsLinks: bool
    marksSurvivors: bool
    captions: Captions
    fault: Fault | None
    explanation: Explanation | None
