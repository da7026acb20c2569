"""The billiards timeline's types. types.js is generated from them.

Places are sorted by the hit that empties them, so the board after k hits is a slice and seeking
needs no replay. The movement of each ball is never sent: one row of 2,000 can make two million.
"""

from typing import NotRequired, TypedDict

from viz.views.timeline import Packed, Timeline


class Layout(TypedDict):
    """The first camera for one spacing, in its units: coordinates, or ranks if it is even.

    The camera fits `span` around `centre`, scaling one axis up to `stretch` times the other. A
    ball's radius is `radius`, or `elbowRoom` where the balls are sparse enough for that.
    `gutters` and `tickRoom` are the pixels that the axes' labels need.
    """

    centre: list[float]
    span: list[float]
    stretch: float
    gap: int
    radius: float
    elbowRoom: float
    gutters: list[float]
    tickRoom: list[float]


class Sizes(TypedDict):
    """In pixels, but offsets are in radii. A pair is x and y, or the least and the most.

    Balls shrink until none overlap, but not below `shadedFrom`. A number beside a ball is `label`
    high, keeps `labelReach` clear round its middle, and tries `labelSides` in turn.
    """

    padding: float
    radius: list[float]
    mostElbowRoom: float
    shadedFrom: float
    numberedFrom: float
    numberToRadius: float
    label: float
    labelReach: list[float]
    labelSides: list[list[int]]
    leastDot: float
    ringGap: float
    arrow: list[float]
    callout: float
    calloutOffsets: list[list[float]]
    tagOffset: list[float]


class Inks(TypedDict):
    """Colours as #rrggbb or #rrggbbaa. The felt's are for its middle and its edge."""

    felt: list[str]
    gutter: str
    grid: str
    tick: str
    link: str
    emptied: str
    tree: str
    plain: str
    number: str
    mark: str
    outline: str
    notice: str
    warning: str


class Fault(TypedDict):
    """The hit to mark. An illegal one is drawn but never made."""

    hit: int
    place: list[int]
    direction: int
    illegal: bool


class Beat(TypedDict):
    """A kind of step in an explanation. Balls are known by place.

    `row` is its text in the list. It and the caption are patterns, for a hit's fields or the
    search's {ball} and {children}. `code` holds the lit lines, and `links` is the links' ink.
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
    """`script` picks a beat for each step from 0. The hits begin after step `prelude`.

    The search takes one step for each place in `order`, just before them. For each of those,
    `parent` is its parent, `found` how much of `order` is known after its turn, and `side` the
    index of its callout's offset.
    """

    beats: list[Beat]
    script: Packed
    prelude: int
    code: list[str]
    order: Packed
    parent: Packed
    found: Packed
    side: Packed


class Captions(TypedDict):
    """`hit` and `faulty` are patterns. `advice` follows `start` on screen; `end` may be empty."""

    start: str
    advice: str
    hit: str
    faulty: str
    end: str


class BoardTimeline(Timeline):
    """Place p is at (columns[column[p]], rows[row[p]]), and ball[p] starts there.

    A group's colour is the palette's, which repeats. Numbers follow their balls if `followed`.
    `windUp` is the part of a hit in which only its arrow shows, and `slack` the most of a hit's
    path that touching balls may fill. `staying` says that the places left are the answer's.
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
    evenLayout: Layout
    trueLayout: Layout
    tickStrides: list[int]
    sizes: Sizes
    inks: Inks
    windUp: float
    slack: float
    mostShaded: int
    mostLabelled: int
    mostDashed: int
    mostRinged: int
    followed: bool
    linked: bool
    staying: bool
    captions: Captions
    fault: Fault | None
    explanation: Explanation | None
