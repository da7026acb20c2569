"""The link in the address, which holds as much of the work as fits."""

from solvers.i18n import Locale, Message, _, translated
from solvers.problem import Case
from viz.export import links
from viz.state.saving import with_stored_words
from viz.state.work import Work
from viz.views.timeline import Mode

_MOST_LINKED_NUMBERS = 100_000  # beyond this it is not worth compressing them to find out
_EDITED = _(" (edited)")  # links have no other mark of an edit, so this is a stored format


def share_link(
    work: Work[Case], mode: Mode, game_over: bool, locale: Locale
) -> tuple[str | None, list[Message]]:
    """The fullest link that fits, and sentences on what it holds and what it leaves out."""
    problem, file = work.sheet.view.problem, work.file
    whole = links.Shared(
        work.cases,
        _name(work, work.edited, locale),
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
            "Case {case:,} of {file}",
            case=work.current + 1,
            file=_name(work, work.case_edited, locale),
        )
        note = _("The file's other cases did not fit the link.")
        tries.append(
            whole._replace(cases=[work.case], name=name, note=note, current=0, output=None)
        )
    for shared in tries:
        size = work.case.table.size + (file.size if len(shared.cases) > 1 else 0)
        fits = size <= _MOST_LINKED_NUMBERS and len(shared.output or b"") < links.MOST_DECODED_BYTES
        if fits and (text := links.encode(problem, with_stored_words(shared, locale))):
            return text, _contents(work, shared)
    return None, [_("This case is too large for a link. Download the input and send that.")]


def _name(work: Work[Case], edited: bool, locale: Locale) -> str:
    name, mark = translated((work.file.name, _EDITED), locale)
    return name.removesuffix(mark) + mark if edited else work.file.name


def _contents(work: Work[Case], shared: links.Shared[Case]) -> list[Message]:
    if work.puzzle:
        sentences = [_("This link opens the puzzle unsolved.")]
    elif len(shared.cases) < len(work.cases):
        sentences = [_("This link holds only this case. The whole file is too large for it.")]
    else:
        sentences = [_("This link holds the input itself, and opens on this view.")]
    if work.output and shared.output is None:
        sentences.append(_("The output is left out."))
    if not all(sheet.valid for sheet in work.sheets.values()):
        sentences.append(_("Where a table has a bad cell, the link holds its last valid case."))
    return sentences
