"""What Balloon's two painters are told. types.js is generated from these types.

A room is a box around some balloons. A place is a point in a room's own units: measured from its
centre, with its corners 1 away, so that no offset or scale is too large for WebGL's floats.
A position counts shots, with a fraction for the one in flight. Only in Explain are steps not shots.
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


class Flights(TypedDict):
    """In one room: each shot's two ends, or nothing if it misses the room, and the position at
    which each balloon that is drawn bursts."""

    ends: list[list[list[float]]]
    bursts: list[float]


class Room(Flights):
    """The first room is the whole scene, and each other is a close-up of a crowd in its parent.

    `half` is half its sides. The first camera looks at `pivot`, and sees the room reach `span`
    across and up. `reach` is how far its balloons are from its centre. For each balloon that is
    drawn there is a radius, 0 in a crowd, and the colour of the mark that it leaves.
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
    marks: list[str]
    shadows: bool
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


class RankedOption(Option):
    """`outcome` is its points plus the best after it, and `best` whether no other gives more."""

    outcome: str
    best: bool


class Choices(TypedDict):
    """The shots that lead to a state, and those that could come next."""

    shots: list[list[int]]
    options: list[RankedOption]
    deadEnds: list[Option]


class Branch(TypedDict):
    """The parts of a timeline, and of each of its rooms, that depend on the shots fired."""

    poppedBy: Packed
    shots: list[Shot]
    tallies: list[str]
    rooms: list[Flights]


class StateTable(Aside):
    """States of the search. `repeated` is the row of one that has just been met again."""

    repeated: int | None


class Count(TypedDict):
    """How many states have been worked out, in words and as a part of the longest bar."""

    text: str
    part: float


class Beat(TypedDict):
    """One step of the search, in which a branch plays from position `start` to `end`, either way.

    A folded run shows `glimpses` in turn: the balloons of some of its shots. `left` is the bit
    mask, whose last bit is the first balloon. `counts` has one for the search without memory
    and, once the table is in use, one for the search with it. `lines` and `choices` are indexes.
    """

    branch: int
    start: int
    end: int
    glimpses: list[list[int]]
    lines: list[int]
    left: str
    table: StateTable
    counts: list[Count]
    choices: int


class Explanation(TypedDict):
    """The search, with a beat for each step. Those up to `firstStep` are the user's own shots.

    The `tableLines` of the code are shown only with memory.
    """

    code: list[str]
    tableLines: list[int]
    beats: list[Beat]
    branches: list[Branch]
    choices: list[Choices]
    maskLabel: str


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
    those that no shot pops are marked. `tallies` have an entry for each number of shots made, and
    `captions` for each step. An `invitation` replaces the first caption where gestures are heard,
    and `summary` is the caption of a still picture. `names` replace the balloons' numbers if there
    are any, and `scores` are given where a player picks from them.
    """

    points: Packed
    poppedBy: Packed
    rooms: list[Room]
    shots: list[Shot]
    foretold: bool
    doomed: bool
    tallies: list[str]
    captions: list[str]
    invitation: str
    summary: str
    left: str
    footnote: str
    names: list[str]
    remarks: list[Remark]
    scores: list[list[int]]
    explanation: Explanation | None
    eye: Eye
    motion: Motion
    look: Look


class Aiming(Aside):
    """The selected balloons, and their shot after each number of moves, if it can be fired."""

    selected: list[int]
    shots: list[Option | None]
