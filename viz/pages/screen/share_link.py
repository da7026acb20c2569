"""The link in the address, which holds as much of the work as fits."""

from solvers.i18n import _
from solvers.problem import Case
from viz.export import links
from viz.state.work import Work
from viz.views.timeline import Mode

_MOST_LINKED_NUMBERS = 100_000  # beyond this it is not worth compressing them to find out
_EDITED = " (edited)"  # links have no other mark of an edit, so this is a stored format


def share_link(work: Work[Case], mode: Mode, game_over: bool) -> tuple[str | None, list[str]]:
    """The fullest link that fits, and sentences on what it holds and what it leaves out."""
    problem, file = work.sheet.view.problem, work.file
    whole = links.Shared(
        work.cases,
        _name(work, work.edited),
        "" if work.edited else file.note,
        work.puzzle,
        work.current,
        "play" if work.puzzle else mode,
        None if work.puzzle or game_over else work.game(mode).moves,  # exercises open unsolved
        work.output.data if work.output and not work.puzzle else None,
    )
    tries = [whole] if whole.output is None else [whole, whole._replace(output=None)]
    if len(work.cases) > 1:
        name = _(
            "Case {case:,} of {file}", case=work.current + 1, file=_name(work, work.case_edited)
        )
        note = "The file's other cases did not fit the link."
        tries.append(
            whole._replace(cases=[work.case], name=name, note=note, current=0, output=None)
        )
    for shared in tries:
        size = work.case.table.size + (file.size if len(shared.cases) > 1 else 0)
        fits = size <= _MOST_LINKED_NUMBERS and len(shared.output or b"") < links.MOST_DECODED_BYTES
        if fits and (text := links.encode(problem, shared)):
            return text, _contents(work, shared)
    return None, ["This case is too large for a link. Download the input and send that."]


def _name(work: Work[Case], edited: bool) -> str:
    return work.file.name.removesuffix(_EDITED) + _EDITED if edited else work.file.name


def _contents(work: Work[Case], shared: links.Shared[Case]) -> list[str]:
    if work.puzzle:
        sentences = ["This link opens the puzzle unsolved."]
    elif len(shared.cases) < len(work.cases):
        sentences = ["This link holds only this case. The whole file is too large for it."]
    else:
        sentences = ["This link holds the input itself, and opens on this view."]
    if work.output and shared.output is None:
        sentences.append("The output is left out.")
    if not all(sheet.valid for sheet in work.sheets.values()):
        sentences.append("Where a table has a bad cell, the link holds its last valid case.")
    return sentences
