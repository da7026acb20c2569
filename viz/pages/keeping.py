"""The work as the browser keeps it: whole in the tab's storage, and in short in the address."""

from dataclasses import replace
from typing import Any, Generic

from solvers import InputError
from solvers.problem import Case
from viz.export import links
from viz.pages.desk import MODES, Desk
from viz.state import saving
from viz.state.edits import Message
from viz.state.work import File, History, Output, Work

_MOST_LINKED_NUMBERS = 100_000  # beyond this it is not worth compressing them to find out
_LOST = "This tab's work was too large for the browser to keep. Open the file again."


class Keeper(Generic[Case]):
    """Works each text out again only when what it holds has changed."""

    def __init__(self, desk: Desk[Case]) -> None:
        self._desk = desk
        self._made: dict[str, tuple[tuple[object, ...], Any]] = {}

    def _once(self, name: str, make: Any, *given: object) -> Any:
        if name not in self._made or self._made[name][0] != given:
            self._made[name] = given, make(*given)
        return self._made[name][1]

    def kept(self) -> tuple[str | None, str | None, str | None]:
        """The file, the work and the output. None is too large to keep."""
        desk, work = self._desk, self._desk.work
        file = self._once("file", saving.save_file, desk.problem, work.file)
        sheets = self._once("sheets", saving.save_sheets, work.sheets)
        output = self._once("output", saving.save_outputs, work.output, desk.outputs)
        looking = {"mode": desk.mode, "choices": desk.choices, "adopted": desk.adopted}
        return file, file and sheets and saving.save_work(work, sheets, looking), output

    def link(self, game_over: bool) -> tuple[str | None, str]:
        """The link, and a sentence on what it holds."""
        made: tuple[str | None, str] = self._once(
            "link", _link, self._desk.work, self._desk.mode, game_over
        )
        return made


def _link(work: Work[Case], mode: Any, game_over: bool) -> tuple[str | None, str]:
    problem, file, count = work.sheet.view.problem, work.file, len(work.file.cases)
    puzzle = "" if work.edited else file.puzzle
    whole = links.Shared(
        work.cases,
        file.name,
        "" if work.edited else file.note,
        puzzle,
        work.current,
        "play" if puzzle else mode,
        None if puzzle or game_over else work.moves(mode),  # an exercise must open unsolved
        work.output.data if work.output and not puzzle else None,
    )
    tries = [(whole, "This link holds the case itself, as it is on show.")]
    if whole.output is not None:
        whole = whole._replace(output=None)
        tries.append((whole, "This link holds the input. The output is too large for it."))
    if count > 1:
        name = f"Case {work.current + 1:,} of {file.name}"
        note = "The file's other cases did not fit the link."
        alone = whole._replace(cases=[work.case], name=name, note=note, current=0)
        tries.append((alone, "This link holds only this case. The whole file is too large for it."))
    for shared, words in tries:
        size = work.case.table.size + (file.size if len(shared.cases) > 1 else 0)
        fits = size <= _MOST_LINKED_NUMBERS and len(shared.output or b"") < links.MOST_DECODED_BYTES
        if fits and (link := links.encode(problem, shared)):
            return link, words
    return None, "This case is too large for a link. Download the input and send that."


def restore(desk: Desk[Case], hello: Message) -> None:
    """Take back what the browser kept. If that cannot be read, the address is all there is."""
    desk.solved = set(map(str, hello["solved"]))
    if not (hello["file"] and hello["work"]):
        return
    try:
        work, looking = saving.load_work(desk.view, hello["file"], hello["work"])
        output, outputs = saving.load_outputs(hello["output"])
        (mode,) = (known for known in MODES if known == looking["mode"])
        choices = {str(name): str(value) for name, value in looking["choices"].items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise InputError("What this tab had kept could not be read.") from None
    desk.history, desk.outputs = History(replace(work, output=output)), outputs
    desk.mode, desk.choices, desk.adopted = mode, choices, str(looking["adopted"])


def follow_address(desk: Desk[Case], message: Message) -> None:
    """An address that this tab wrote names its file, whose latest state beats the link."""
    known = desk.history.recall(str(message["file"]))
    if known is desk.work:
        return
    shared = None if message["link"] is None else links.decode(desk.problem, message["link"])
    if shared:
        desk.mode = next((mode for mode in MODES if mode == shared.mode), "watch")
    if known:
        desk.record(known)
    elif shared:
        file = File(shared.name, shared.cases, shared.note, shared.puzzle)
        work = Work.of(desk.view, file, shared.current)
        if shared.moves is not None:
            work = work.with_moves(desk.mode, shared.moves)
        output = None if shared.output is None else Output("Output in the link", shared.output)
        desk.arrive(replace(work, output=output))
    elif message["file"]:
        raise InputError(_LOST)
