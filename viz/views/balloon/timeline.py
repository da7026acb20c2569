"""What Balloon's two painters are told. types.js is generated from these types.

A room is a box around some balloons. A place is a point in a room's own units: measured from its
centre, with its corners 1 away, so that no offset or scale is too large for WebGL's floats.
A position counts shots, with a fraction for the one in flight.
"""

from typing import TypedDict

from viz.views.timeline import Aside, Packed, Timeline


class Tick(TypedDict):
    """A grid line's place on its axis, and its real coordinate."""

    at: float
    text: str


class Strokes(TypedDict):
    """Straight lines that never move. Each pair of places is one."""

    colour: str
    width: float
    places: list[list[float]]


class Room(TypedDict):
    """The first room is the whole scene, and each other is a close-up of a crowd in its parent.

    `half` is half its sides. The first camera looks at `pivot`, and sees the room reach `span`
    across and up. `reach` is how far its balloons are from its centre. For each balloon that is
    drawn there is a radius, 0 in a crowd, the position at which it bursts, and the colour of the
    mark that it leaves. For each shot there are its two ends, or nothing if it misses the room.
    """

    name: str
    parent: int
    centre: list[float]
    unit: float
    half: list[float]
    ticks: list[list[Tick]]
    pivot: list[float]
    span: list[float]
    reach: float
    radius: float
    leastPixels: float
    balloons: list[int]
    radii: list[float]
    bursts: list[float]
    marks: list[str]
    shadows: bool
    ends: list[list[list[float]]]
    strokes: list[Strokes]


class Gain(TypedDict):
    """Points that rise from a balloon to the tally."""

    balloon: int
    text: str


class Shot(TypedDict):
    """`text` and `note` are its row of the list. `room` is the smallest that holds all it pops."""

    colour: str
    text: str
    note: str
    bad: bool
    gains: list[Gain]
    room: int


class Option(TypedDict):
    """A shot that could come next. `popped` may be only the first of very many."""

    aim: list[int]
    popped: list[int]
    text: str
    note: str
    outcome: str
    best: bool
    line: int


class Branching(TypedDict):
    """One call of the search: its options, and the line of the pseudocode that it rests on."""

    options: list[Option]
    deadEnds: list[Option]
    line: int


class Explorer(TypedDict):
    """The search's pseudocode, and its call after each number of shots."""

    code: list[str]
    calls: list[Branching]


class Remark(TypedDict):
    """Words that stay beside a balloon."""

    balloon: int
    text: str


class Eye(TypedDict):
    """The first camera: radians about z and above the floor, and its distance in room units."""

    turn: float
    tilt: float
    distance: float


class Motion(TypedDict):
    """Parts of one shot's time. Points `leave` for the tally, and are `scored` on arrival."""

    launch: float
    flight: float
    swell: float
    burst: float
    leave: float
    scored: float


class Look(TypedDict):
    """Colours, the outlines of a balloon and a dart of size 1, the shards of a small
    and a large balloon, and places and sizes in pixels."""

    skyTop: str
    skyBottom: str
    walls: list[str]
    shadow: str
    grid: str
    ink: str
    card: str
    waiting: str
    missed: str
    lit: str
    outline: list[list[float]]
    dart: list[list[float]]
    shards: list[int]
    tally: list[float]
    markPixels: float
    crowdPixels: float
    numberPixels: float
    margin: list[float]
    mostLenses: int


class SkyTimeline(Timeline):
    """`points` and `poppedBy` cover every balloon, drawn or not.

    `foretold` is whether balloons have their shot's colour before it is fired, and `doomed` whether
    those that no shot pops are marked. `tallies` and `captions` have an entry for each number of
    shots made, and `summary` is the caption of a still picture. `names` replace the balloons'
    numbers if there are any, and `scores` are given where a player picks from them.
    """

    points: Packed
    poppedBy: Packed
    rooms: list[Room]
    shots: list[Shot]
    foretold: bool
    doomed: bool
    tallies: list[str]
    captions: list[str]
    summary: str
    left: str
    footnote: str
    names: list[str]
    remarks: list[Remark]
    scores: list[list[int]]
    explorer: Explorer | None
    eye: Eye
    motion: Motion
    look: Look


class Aiming(Aside):
    """The selected balloons, and their shot after each number of moves, if it can be fired."""

    selected: list[int]
    shots: list[Option | None]
