"""All that the browser can ask for. browser/messages.js is generated from these types.

A tab keeps its waiting messages across an upgrade, so the tags and fields are a stored format.
A control fills in `value`, `name` or `data`, which is why those have defaults.
"""

from typing import Annotated, Literal

import msgspec

from solvers import InputError
from solvers.i18n import _
from solvers.limits import MAX_FILE_BYTES
from viz.views.timeline import Mode

Whole = Annotated[int, msgspec.Meta(ge=-(2**53), le=2**53)]  # as JavaScript's are
Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
PageMode = Literal[Mode, "code"]
Picture = Literal["html", "gif", "png"]


class _Message(msgspec.Struct, kw_only=True, omit_defaults=True, tag=True):
    subject: str = ""  # the case or the lesson that was on show


class _Content(_Message, kw_only=True):
    """A file, or a box of text, which has no name. One past the limit sends only its size."""

    name: str = ""
    data: bytes | None = None
    size: int | None = None

    def read(self) -> bytes:
        if self.size is not None:
            raise InputError(_("it is past the limit of {most} MB", most=MAX_FILE_BYTES >> 20))
        if self.data is None:
            raise InputError(_("the browser could not read it"))
        return self.data


# The table. `row` and `rows` are ids, and new rows take theirs from `fresh`.


class TypeCell(_Message, tag="type"):
    row: Count
    column: Count
    text: str


class Paste(_Message, tag="paste"):
    row: Count
    column: Count
    text: str
    fresh: Count


class ClearCells(_Message, tag="clear"):
    rows: tuple[Count, Count]
    columns: tuple[Count, Count]


class DeleteRows(_Message, tag="delete"):
    rows: tuple[Count, Count]


class SetWidth(_Message, tag="width"):
    value: str = ""


class RereadPaste(_Message, tag="reread"):
    """Answers whether the latest paste is to be read in its other way."""

    accepted: bool


class Select(_Message, tag="select"):
    """Selects a row, beside those already selected or `only` it. Row -1 clears the selection."""

    row: Whole
    only: bool = False


# Edits made in the scene.


class Place(_Message, tag="place"):
    row: Count
    to: list[Whole]


class Nudge(_Message, tag="nudge"):
    row: Count
    by: list[Whole]


class Add(_Message, tag="add"):
    fresh: Count
    at: list[Whole] | None = None


class Keep(_Message, tag="keep"):
    row: Count


class Remove(_Message, tag="remove"):
    row: Count


# Games. `after` is how many moves were on show, or None for all of them.


class _GameStep(_Message, kw_only=True):
    mode: Mode = "play"
    after: Count | None = None


class Move(_GameStep, tag="move"):
    move: list[Whole]


class TakeBack(_GameStep, tag="take back"):
    pass


class Restart(_GameStep, tag="restart"):
    pass


class AskHint(_GameStep, tag="hint"):
    pass


class Finish(_GameStep, tag="finish"):
    pass


# The history, and what is on show.


class Undo(_Message, tag="undo"):
    pass


class Redo(_Message, tag="redo"):
    pass


class Restore(_Message, tag="restore"):
    pass


class SetMode(_Message, tag="mode"):
    value: PageMode = "watch"


class PickCase(_Message, tag="pick"):
    """Shows the case with this number, as it was typed."""

    value: str = ""


class TurnCase(_Message, tag="turn"):
    value: Whole


class ChooseTab(_Message, tag="choose"):
    name: Literal["source"]
    value: str = ""


class SearchLonger(_Message, tag="search"):
    pass


class Download(_Message, tag="download"):
    """Asks for a file. `steps` says where each player on the page stands."""

    value: Picture | Literal["input", "answer", "pack", "traps", "code"]
    steps: list[Count] = []


# Opening a file.


class OpenFile(_Content, tag="open"):
    pass


class Drop(_Content, tag="drop"):
    """A file that was dropped, or text that was pasted, on no control in particular."""


class OpenExample(_Message, tag="example"):
    value: str = ""


class Generate(_Message, tag="generate"):
    """Generates a case. `name` is the setting that has just been given this value, if any."""

    name: str = ""
    value: str = ""


class FollowAddress(_Message, tag="address"):
    """Opens what the address holds. If this tab wrote it, `file` is the key of its file."""

    link: str | None
    file: str | None


# Check.


class TakeOutput(_Content, tag="output"):
    pass


class RemoveOutput(_Message, tag="remove output"):
    pass


# My code.


class OpenCode(_Content, tag="open code"):
    pass


class EditCode(_Message, tag="edit code"):
    text: str


class RunCode(_Message, tag="run"):
    pass


class SetProblem(_Message, tag="problem"):
    value: str = ""


class SetLanguage(_Message, tag="language"):
    value: Literal["C", "C++", "Python", "Java"] = "C++"


class UndoCode(_Message, tag="undo code"):
    pass


class RedoCode(_Message, tag="redo code"):
    pass


class ShowFix(_Message, tag="show fix"):
    version: Count  # of the run, so that a late click gives no other fix away


class TakeFix(_Message, tag="take fix"):
    pass


class OpenFailure(_Message, tag="open found"):
    pass


class OpenTwin(_Message, tag="open twin"):
    """Opens the input, like the failing one, that the program passed for this clue."""

    clue: Count


# The browser answers these itself.


class HandOver(_Message, tag="hand over"):
    """Takes the refused file to this problem's page."""

    problem: str


class ShowLesson(_Message, tag="lesson"):
    value: str = ""


class ChooseLocale(_Message, tag="locale"):
    value: str


class ToggleProjector(_Message, tag="projector"):
    pass


class ToggleTable(_Message, tag="table"):
    """Shows or hides the sidebar, which My code has no room for."""


TableEdit = TypeCell | ClearCells | DeleteRows | SetWidth
SceneEdit = Place | Nudge | Add | Keep | Remove
GameStep = Move | TakeBack | Restart | AskHint | Finish
CodeStep = EditCode | RunCode | SetProblem | SetLanguage | UndoCode | RedoCode | ShowFix | TakeFix
PageMessage = (
    TableEdit | Paste | RereadPaste | Select | SceneEdit | GameStep
    | Undo | Redo | Restore | SetMode | PickCase | TurnCase | ChooseTab | SearchLonger | Download
    | OpenFile | Drop | OpenExample | Generate | FollowAddress
    | TakeOutput | RemoveOutput | OpenCode | CodeStep | OpenFailure | OpenTwin
)  # fmt: skip
Action = PageMessage | HandOver | ShowLesson | ChooseLocale | ToggleProjector | ToggleTable


class Hello(msgspec.Struct):
    """What the browser has kept, for a server that knows nothing of the tab."""

    file: str | None = None
    work: str | None = None
    output: str | None = None
    code: str | None = None
    solved: frozenset[str] = frozenset()
