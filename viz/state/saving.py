"""Work as text for the browser to keep, typed cells and all. Saving gives None if it is too large.

The file, the work and the output are saved apart, so that an edit does not resend the others.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from solvers.arrays import Ints, ranges
from solvers.i18n import Locale, Message, from_id, translated
from solvers.limits import MAX_FILE_BYTES
from solvers.problem import Case, Problem
from viz.export import links
from viz.state.work import InputFile, OutputFile, Work
from viz.state.worksheet import InvalidText, Worksheet, parse_cell, runs
from viz.views.timeline import packed, unpacked
from viz.views.view import View

Json = dict[str, Any]
_VERSION = 2
_MOST_CHARACTERS = 5_000_000  # what browsers give a tab
_MOST_NUMBERS = 2_000_000  # beyond this it is not worth trying


def _fitting(text: str) -> str | None:
    return text if len(text) <= _MOST_CHARACTERS else None


def with_stored_words(shared: links.Shared[Case], locale: Locale) -> links.Shared[Case]:
    """A name or a note with no facts is stored as its id, and so opens in any language.

    Any other is stored as its writer read it.
    """
    name, note = (
        translated(text, locale) if isinstance(text, Message) and text.facts else text
        for text in (shared.name, shared.note)
    )
    return shared._replace(name=name, note=note)


def file_of(shared: links.Shared[Case]) -> InputFile[Case]:
    return InputFile(from_id(shared.name), shared.cases, from_id(shared.note), shared.puzzle)


def save_file(problem: Problem[Case], file: InputFile[Case], locale: Locale) -> str | None:
    if file.size > _MOST_NUMBERS:
        return None
    shared = links.Shared(file.cases, file.name, file.note, file.puzzle)
    data = links.to_bytes(problem, with_stored_words(shared, locale))
    return _fitting(f"{file.key}.{links.squeeze(data)}")


def save_output(output: OutputFile[Case] | None) -> str | None:
    name, data = (output.name, output.data) if output else (None, b"")
    if len(data) > 4 * _MOST_CHARACTERS:
        return None
    return _fitting(json.dumps([name, links.squeeze(data)]))


def with_saved_output(work: Work[Case], text: str | None) -> Work[Case]:
    if not text:
        return work
    name, squeezed, *rounds = json.loads(text)  # 0.2.0 kept the rounds of Find my bug here
    if name is None or (rounds and work.edited):  # a round's output came before any edit
        return work
    return work.with_output(from_id(str(name)), links.unsqueeze(squeezed, MAX_FILE_BYTES))


def save_sheets(sheets: Mapping[int, Worksheet[Case]]) -> str | None:
    edited = {index: sheet for index, sheet in sheets.items() if sheet.touched}
    if sum(sheet.numbers.size for sheet in edited.values()) > _MOST_NUMBERS:
        return None
    return _fitting(json.dumps({index: _save_sheet(sheet) for index, sheet in edited.items()}))


def _save_sheet(sheet: Worksheet[Case]) -> Json:
    last_valid = None if sheet.valid else _save_rows(sheet.case_ids, sheet.case.table)
    return {
        "rows": _save_rows(sheet.ids, sheet.numbers),
        "lastValid": last_valid,
        "next": sheet.next_id,
        "width": sheet.width,
        "marked": sheet.marked,
        "typed": [[*cell, *bad] for cell, bad in sheet.invalid.items()],
        "typedWidth": sheet.invalid_width,
    }


def _save_rows(ids: Ints, numbers: Ints) -> Json:
    return {"ids": runs(ids), "width": numbers.shape[1], "numbers": packed(numbers)}


def save_work(work: Work[Case], sheets: str, settings: Json) -> str | None:
    """The games and the current case, with the text of `save_sheets` and the page's settings."""
    live = {key: game for key, game in work.games.items() if game.case is work.cases[key[0]]}
    games = [[index, mode, packed(game.moves)] for (index, mode), game in live.items()]
    helped = [index for (index, _), game in live.items() if game.helped]
    fields = {"version": _VERSION, "file": work.file.key, "current": work.current, "games": games}
    fields |= {"helped": helped, "looking": settings}
    return _fitting(f"{json.dumps(fields)}\n{sheets}")


def load_work(view: View[Case], file_text: str, work_text: str) -> tuple[Work[Case], Json]:
    """The work and the settings. Damaged texts raise ValueError, LookupError or TypeError."""
    key, _, squeezed = file_text.partition(".")
    fields, sheets = map(json.loads, work_text.split("\n"))
    if fields["version"] == 1:  # it had one flag for the whole file
        helped = [fields["current"]] if fields["helped"] else []
        fields |= {"version": 2, "helped": helped}
    if (fields["version"], fields["file"]) != (_VERSION, key):
        raise ValueError("the work is of another file or version")
    shared = links.from_bytes(view.problem, links.unsqueeze(squeezed, MAX_FILE_BYTES))
    work = Work.of(view, replace(file_of(shared), key=key))
    for index, saved in sheets.items():
        work = work.at(int(index))
        work = work.with_sheet(_load_sheet(work.sheet, saved))
    for index, mode, saved in fields["games"]:
        work, moves = work.at(index), unpacked(saved).reshape(-1, view.problem.no_moves.shape[1])
        view.problem.replay(work.case, moves)
        work = work.with_moves(mode, moves, mode == "play" and index in fields["helped"])
    return work.at(fields["current"]), fields["looking"]


def _load_sheet(opened: Worksheet[Case], saved: Json) -> Worksheet[Case]:
    sheet = replace(opened, next_id=int(saved["next"]), marked=tuple(map(int, saved["marked"])))
    if saved["lastValid"]:
        sheet = _with_rows(sheet, saved["lastValid"]).validated()
    # The causes are worked out again, as the stored ones are only English.
    typed = {(int(row), int(at)): parse_cell(text) for row, at, text, _cause in saved["typed"]}
    invalid = {cell: bad for cell, bad in typed.items() if isinstance(bad, InvalidText)}
    sheet = replace(_with_rows(sheet, saved["rows"]), width=int(saved["width"]), invalid=invalid)
    return (sheet.resized(saved["typedWidth"][0]) if saved["typedWidth"] else sheet).validated()


def _with_rows(sheet: Worksheet[Case], rows: Json) -> Worksheet[Case]:
    numbers = unpacked(rows["numbers"]).reshape(-1, rows["width"])
    firsts, lengths = np.array(rows["ids"], np.int64).reshape(-1, 2).T
    if np.abs(lengths).sum(dtype=float) != len(numbers):
        raise ValueError("the ids do not match the rows")
    return replace(sheet, ids=ranges(firsts, lengths), numbers=numbers, width=rows["width"])
