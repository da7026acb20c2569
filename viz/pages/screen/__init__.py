"""Everything on a problem's page, as plain data. Building it changes nothing."""

from solvers import PROBLEMS
from solvers.i18n import _, ngettext
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control, Screen
from viz.pages.model.cache import LastValueCache
from viz.pages.model.results import Results
from viz.pages.model.state import PageState
from viz.pages.screen import (
    check_mode,
    code_mode,
    input_panel,
    play_mode,
    storage,
    table,
    toolbar,
    verdict,
)
from viz.pages.screen import controls as c
from viz.pages.screen.scene import Scene, build_scene
from viz.pages.screen.share_link import share_link
from viz.pages.search.searches import SearchStatus


def build_screen(
    state: PageState[Case],
    results: Results[Case] | None,
    rows: tuple[int, int],
    cache: LastValueCache,
) -> Screen:
    """The screen, with these rows of the table. Without results, it has no scene."""
    scene = build_scene(state, results, cache) if results else None
    game_status = results.game_status if results else None
    hide_answer = play_mode.hides_answer(state, game_status)
    is_over = bool(game_status and game_status.over)
    program = results.program if results else None
    linked_mode = "watch" if state.mode == "code" else state.mode  # a link holds no program
    link, link_notes = cache.call(share_link, state.work, linked_mode, is_over, state.locale)
    kept_file, kept_work, kept_output = storage.kept_texts(state, cache)
    shown = scene.show if scene else None
    sidebar = [
        check_mode.panel(state, results) if results and state.mode == "check" else None,
        input_panel.panel(state),
        play_mode.puzzle_buttons(state) if state.mode == "play" else None,
        input_panel.open_file(state, hide_answer),
    ]
    return {
        "bar": toolbar.modes_and_picker(state, results),
        "menus": toolbar.menus(state, link is not None, link_notes),
        "notices": _notices(state, results, scene),
        "toasts": _toasts(state),
        "verdict": [verdict.panel(state, program)] if program else [],
        "codeTools": code_mode.tools(state, program) if program else [],
        "editor": code_mode.editor(state, program.status, cache) if program else None,
        "outputs": code_mode.outputs(state, results, cache) if results and program else [],
        "goTo": program.status.problem if program and state.code.leads_to_problem else None,
        "sidebar": c.present(sidebar),
        "width": c.present([table.width_field(state.work.sheet)]),
        "footer": _footer(state, hide_answer),
        "table": table.table(state, scene.marks if scene else None, rows),
        # The timeline travels apart, so that a new headline does not send it again.
        "timeline": shown["timeline"] if shown else None,
        "show": shown | {"timeline": {"steps": 0, "secondsPerStep": 0}} if shown else None,
        "address": {"link": link, "file": state.work.file.key},
        "keptFile": kept_file,
        "keptWork": kept_work,
        "keptOutput": kept_output,
        "keptCode": cache.call(storage.kept_code, state.code),
        "solved": sorted(state.play.solved_puzzles),
    }


def _notices(
    state: PageState[Case], results: Results[Case] | None, scene: Scene | None
) -> list[Control]:
    notices = [_refusal(state), _paste_question(state), table.error_notice(state.work.sheet)]
    if results and results.search:
        notices.append(_search(results.search))
    if scene and not scene.show:
        words = _(
            "{headline}. {detail}\nThe picture is limited to {most:,} points.",
            headline=scene.story.headline,
            detail=scene.story.detail,
            most=state.view.most_drawn,
        )
        notices.append(c.note(words))
    if results and results.game_status:
        notices.append(play_mode.puzzle_notice(state, results.game_status))
    return c.present(notices)


def _refusal(state: PageState[Case]) -> Control | None:
    if not (refusal := state.refusal) or refusal.of_gesture:
        return None
    if not (other := refusal.other_problem):
        return c.row("fault", c.error(refusal.text))
    label = _("Open it in {problem}", problem=PROBLEMS[other].title)
    return c.row("fault", c.error(refusal.text), c.button(label, m.HandOver(other), "ts-primary"))


def _toasts(state: PageState[Case]) -> list[Control]:
    """Why a gesture was refused. It floats, as a notice would move the scene under the pointer."""
    if not (refusal := state.refusal) or not refusal.of_gesture:
        return []
    return [c.error(refusal.text) | {"key": refusal.key}]


def _paste_question(state: PageState[Case]) -> Control | None:
    if not (question := state.paste_question) or question.pasted is not state.work:
        return None
    rows = ngettext("{count:,} row", "{count:,} rows", question.rows)
    cells = ngettext("{count:,} cell", "{count:,} cells", question.columns)
    asked = _("Did you mean to paste {rows} of {cells}?", rows=rows, cells=cells)
    yes = _("Yes, {rows} of {cells}", rows=rows, cells=cells)
    return c.row(
        "paste",
        c.text(asked, "ts-notice ts-warning"),
        c.button(yes, m.RereadPaste(True), "ts-primary"),
        c.button(_("No, keep it as it is"), m.RereadPaste(False)),
    )


def _search(search: SearchStatus) -> Control:
    if search.running:
        words = _("Searching, {spent:.0f} of {seconds:.0f} s: {progress}", **search._asdict())
        return c.progress(words, min(1.0, search.spent / search.seconds))
    again = _("Not proved yet: search for {seconds:.0f} s", seconds=search.seconds)
    died = c.error(_("The search ended without a result. The server may be short of memory."))
    return c.row("stalled", died if search.died else None, c.button(again, m.SearchLonger()))


def _footer(state: PageState[Case], hide_answer: bool) -> list[Control]:
    history, puzzle = state.history, state.work.puzzle
    undo = c.button(_("Undo"), m.Undo(), disabled=not history.past)
    redo = c.button(_("Redo"), m.Redo(), disabled=not history.future)
    is_unsolved = puzzle and puzzle not in state.play.solved_puzzles
    answer = (
        None if hide_answer or is_unsolved else c.button(_("Download answer"), m.Download("answer"))
    )
    downloads = c.row("downloads", c.button(_("Download input"), m.Download("input")), answer)
    return [c.row("history", undo, redo), downloads]
