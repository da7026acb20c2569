"""What travels to the browser. browser/types.js is generated from these types."""

from typing import Literal, NotRequired, TypedDict

from viz.pages.exchange.messages import Action
from viz.views.timeline import Lesson, Packed, Show, Timeline

Role = Literal["main", "sidebar", "home"]
ControlKind = Literal[
    "group", "menu", "details", "text", "prose", "listing", "progress", "button", "tabs",
    "select", "slider", "field", "textarea", "file", "copy",
]  # fmt: skip


class Option(TypedDict):
    """A choice, or a line of a listing, which `group` then marks."""

    value: str
    label: str
    group: NotRequired[str]
    parts: NotRequired[list[str]]  # the label in three, of which the second is stressed


class Control(TypedDict):
    """A part of the page around the scene. screen/controls.py makes each kind."""

    kind: ControlKind
    label: str
    key: NotRequired[str]
    classes: NotRequired[str]
    title: NotRequired[str]
    value: NotRequired[str]
    disabled: NotRequired[bool]
    limits: NotRequired[list[int]]
    message: NotRequired[Action]
    options: NotRequired[list[Option]]
    children: NotRequired[list["Control"]]


class CellText(TypedDict):
    """Words about one cell."""

    id: int
    column: int
    text: str


class Table(TypedDict):
    """The rows from `first` up to `end`, and the ids of all of them and of the scene's points."""

    subject: str
    noun: str
    columns: list[str]
    ids: list[list[int]]
    pointIds: list[list[int]]
    nextId: int
    selected: list[int]
    first: int
    end: int
    mostRows: int
    numbers: str
    typed: list[CellText]
    faults: list[CellText]
    colours: Packed
    chosen: Packed
    palette: list[str]


class LineMark(TypedDict):
    """A line that is at fault, or else one that the verdict only speaks of."""

    line: int
    faulty: bool


class Editor(TypedDict):
    """The source in My code. `judged` is the text that the verdict on show is about."""

    text: str
    colours: str
    marks: list[LineMark]
    judged: str | None


class Address(TypedDict):
    """The link, or None if it would be too long, and the key of the file that it is from."""

    link: str | None
    file: str


class SavedFile(TypedDict):
    """A file to save once."""

    id: str
    name: str
    base64: str


class Language(TypedDict):
    """The language of a screen, and the scripts' words in it."""

    locale: str
    catalogue: dict[str, str]


class Screen(TypedDict):
    """All that is on show. A kept part is None when it is too large to keep."""

    bar: list[Control]
    menus: list[Control]
    notices: list[Control]
    toasts: list[Control]
    verdict: list[Control]
    codeTools: list[Control]
    editor: Editor | None
    outputs: list[Control]
    goTo: str | None  # the problem in whose My code the visitor belongs
    sidebar: list[Control]
    width: list[Control]
    footer: list[Control]
    table: Table
    timeline: Timeline | None
    show: Show | None
    address: Address
    keptFile: str | None
    keptWork: str | None
    keptOutput: str | None
    keptCode: str
    solved: list[str]


class LessonsScreen(TypedDict):
    """All that is on show in Lessons."""

    lessons: list[Lesson]
    home: str  # the problem whose page takes a dropped file
    bar: list[Control]
    notices: list[Control]


class Reply(TypedDict):
    """`parts` is the JSON of those parts of the screen that the browser has not seen.

    With a change of language it has them all, and a `Language` under "language".
    """

    session: str
    screen: int
    confirmed: int
    poll: float
    parts: str
    downloads: list[SavedFile]


class Code(TypedDict):
    """The text of each script and style sheet, by name. The first module is the entry point."""

    modules: dict[str, str]
    styles: dict[str, str]


class Mount(TypedDict):
    """What one mount of the component is for."""

    plotly: str
    mostBytes: int  # in a file that is sent
    code: NotRequired[Code]
    role: Role
    page: str
    reply: NotRequired[Reply]
