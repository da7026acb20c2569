"""The types of Balloon's timeline, which both painters read.

A region is a box around some balloons. A place is a point in a region's own units: measured from
its centre, with its corners 1 away, so that no offset or scale is too large for WebGL's floats.
A position counts shots, with a fraction for the one in flight. Only in Explain are steps not shots.
"""

from typing import Annotated, Any, TypedDict

from viz.views.balloon.timeline.style import Motion, Style
from viz.views.timeline import FactTable, Packed, Timeline


class Tick(TypedDict):
    """A grid line's place on its axis, and its real coordinate."""

    at: float
    text: str


class Strokes(TypedDict):
    """Straight lines that never move. Each pair of places is one."""

    colour: str
    width: float
    places: list[list[float]]


class ShotPaths(TypedDict):
    """In one region: each shot's two ends, or nothing if it misses the region, and the position at
    which each balloon that is drawn bursts."""

    ends: list[list[list[float]]]
    bursts: list[float]


class ZoomRegion(TypedDict):
    """The first region is the whole scene, and each other is a close-up of a cluster in its parent.

    `half` is half its sides. The first camera looks at `pivot`, and sees the region reach `span`
    across and up. `reach` is how far its balloons are from its centre. For each balloon that is
    drawn there is a radius, 0 in a cluster, and the colour of the dot that it leaves.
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
    leastRadius: float
    balloons: list[int]
    radii: list[float]
    dots: list[str]
    shadows: bool
    strokes: list[Strokes]


class Annotation(TypedDict):
    """Text beside a balloon."""

    balloon: int
    text: str


class Shot(TypedDict):
    """`text` and `note` are its row in the list. `gains` are the points that rise from its balloons
    to the tally, and `region` is the smallest that holds them all."""

    name: str
    colour: str
    text: str
    note: str
    bad: bool
    gains: list[Annotation]
    region: int


class Option(TypedDict):
    """A shot that could come next in Explain. `note` is its points, `outcome` those plus the best
    after it (empty for a dead end), and `best` whether no other gives more."""

    aim: list[int]
    popped: list[int]
    text: str
    note: str
    outcome: str
    best: bool


class Choices(TypedDict):
    """The shots that lead to a state, and those that could come next."""

    shots: list[list[int]]
    options: list[Option]
    deadEnds: list[Option]


class Branch(TypedDict):
    """The parts of a timeline that depend on the shots fired.

    `poppedBy` covers every balloon, drawn or not. `tallies` has an entry for each number of shots
    made, and `paths` one for each region.
    """

    poppedBy: Packed
    shots: list[Shot]
    tallies: list[str]
    paths: list[ShotPaths]


class StateTable(FactTable):
    """States of the search. `repeated` is the row of one that has just been met again."""

    repeated: int | None


class Count(TypedDict):
    """How many states have been worked out, in words and as a part of the longest bar."""

    text: str
    part: float


class ExplainStep(TypedDict):
    """One step of the search, in which a branch plays from position `start` to `end`, either way.

    A folded run rings `samples` in turn: the balloons of some of its shots. `left` is the bit
    mask, whose last bit is the first balloon. `counts` has one for the search without memory
    and, once the table is in use, one for the search with it. `lines` and `choices` are indexes.
    """

    branch: int
    start: int
    end: int
    samples: list[list[int]]
    lines: list[int]
    left: str
    table: StateTable
    counts: list[Count]
    choices: int


class Explanation(TypedDict):
    """The search, step by step. The steps up to `firstStep` are the user's own shots.

    The `tableLines` of the code are shown only with memory.
    """

    code: list[str]
    tableLines: list[int]
    steps: list[ExplainStep]
    branches: list[Branch]
    choices: list[Choices]
    maskLabel: str


class Eye(TypedDict):
    """The first camera: radians about z and above the floor, and its distance in region units."""

    turn: float
    tilt: float
    distance: float


class BalloonTimeline(Timeline, Branch):
    """All that is drawn for a Balloon case.

    `showsPlan` colours balloons before their shot is fired, and `marksUnpopped` rings those that no
    shot pops, which `left` names. `captions` has an entry for each step. `prompt` replaces the
    first where gestures are heard, and `summary` is the caption of a still picture. `names` replace
    the balloons' numbers if there are any, and `scores` are given where a player picks from them.
    """

    points: Packed
    regions: list[ZoomRegion]
    showsPlan: bool
    marksUnpopped: bool
    captions: list[str]
    prompt: str
    summary: str
    left: str
    footnote: str
    names: list[str]
    annotations: list[Annotation]
    scores: list[list[int]]
    explanation: Explanation | None
    eye: Eye
    motion: Annotated[dict[str, Any], Motion]
    style: Annotated[dict[str, Any], Style]


class AimedShot(TypedDict):
    """What firing at the selection would do. `popped` may be only the first of very many."""

    popped: list[int]
    text: str


class Aiming(FactTable):
    """The selected balloons, and their shot after each number of moves, if it can be fired."""

    selected: list[int]
    shots: list[AimedShot | None]
