"""Everything on a problem's page, as plain data. Building it changes nothing."""

from solvers import PROBLEMS
from solvers.errors import counted
from solvers.problem import Case
from viz.pages import messages as m
from viz.pages.memo import Memo
from viz.pages.protocol import Control, Screen
from viz.pages.results import Results
from viz.pages.screen import bar, checking, findings, games, keeping, sources, table
from viz.pages.screen import controls as c
from viz.pages.screen.scene import Scene, build_scene
from viz.pages.search.searches import SearchStatus
from viz.pages.state import PageState


def build_screen(
    state: PageState[Case], results: Results[Case] | None, rows: tuple[int, int], memo: Memo
) -> Screen:
    """`rows` are those that the table wants. Without results, there is no scene."""
    scene = build_scene(state, results, memo) if results else None
    standing = results.standing if results else None
    veiled = games.is_veiled(state, standing)
    link, link_notes = memo.call(
        keeping.link, state.work, state.mode, bool(standing and standing.over)
    )
    kept_file, kept_work, kept_output = keeping.kept_texts(state, memo)
    shown = scene.show if scene else None
    sidebar = [
        checking.panel(state, results) if results and state.mode == "check" else None,
        sources.ways_in(state),
        games.ladder(state) if state.mode == "play" else None,
        sources.what_is_open(state, veiled),
    ]
    return {
        "bar": bar.bar(state, results),
        "menus": bar.menus(state, link is not None, link_notes),
        "notices": _notices(state, results, scene),
        "toasts": _toasts(state),
        "findings": findings.strip(state, results) if results else [],
        "sidebar": c.present(sidebar),
        "width": c.present([table.width_field(state.work.sheet)]),
        "footer": _footer(state, veiled),
        "table": table.table(state, scene.marks if scene else None, rows),
        # The timeline travels apart, so that a new headline does not send it again.
        "timeline": shown["timeline"] if shown else None,
        "show": shown | {"timeline": {"steps": 0, "secondsPerStep": 0}} if shown else None,
        "address": {"link": link, "file": state.work.file.key},
        "keptFile": kept_file,
        "keptWork": kept_work,
        "keptOutput": kept_output,
        "solved": sorted(state.play.solved_puzzles),
    }


def _notices(
    state: PageState[Case], results: Results[Case] | None, scene: Scene | None
) -> list[Control]:
    notices = [_refusal(state), _paste_question(state), table.complaint(state.work.sheet)]
    if results and results.search:
        notices.append(_search(results.search))
    if scene and not scene.show:
        limit = f"The picture is limited to {state.view.most_drawn:,} points."
        notices.append(c.note(f"{scene.story.headline}. {scene.story.detail}\n{limit}"))
    if results and results.standing:
        notices.append(games.puzzle_notice(state, results.standing))
    return c.present(notices)


def _refusal(state: PageState[Case]) -> Control | None:
    if not (refusal := state.refusal) or refusal.of_gesture:
        return None
    other, offer = refusal.other_problem, None
    if other:
        offer = c.button(f"Open it in {PROBLEMS[other].title}", m.HandOver(other), "ts-primary")
    return c.row("fault", c.error(refusal.text), offer)


def _toasts(state: PageState[Case]) -> list[Control]:
    """A refused gesture floats and fades, since a notice would move the scene under the pointer."""
    if not (refusal := state.refusal) or not refusal.of_gesture:
        return []
    return [c.error(refusal.text) | {"key": refusal.key}]


def _paste_question(state: PageState[Case]) -> Control | None:
    if not (question := state.paste_question) or question.pasted is not state.work:
        return None
    shape = f"{counted(question.rows, 'row')} of {counted(question.columns, 'cell')}"
    return c.row(
        "paste",
        c.text(f"Did you mean to paste {shape}?", "ts-notice ts-warning"),
        c.button(f"Yes, {shape}", m.RereadPaste(True), "ts-primary"),
        c.button("No, keep it as it is", m.RereadPaste(False)),
    )


def _search(search: SearchStatus) -> Control:
    if search.running:
        words = f"Searching, {search.spent:.0f} of {search.seconds:.0f} s: {search.progress}"
        return c.progress(words, min(1.0, search.spent / search.seconds))
    again = c.button(f"Not proved yet: search for {search.seconds:.0f} s", m.SearchLonger())
    died = c.error("The search ended without a result. The server may be short of memory.")
    return c.row("stalled", died if search.died else None, again)


def _footer(state: PageState[Case], veiled: bool) -> list[Control]:
    history, puzzle = state.history, state.work.puzzle
    undo = c.button("Undo", m.Undo(), idle=not history.past)
    redo = c.button("Redo", m.Redo(), idle=not history.future)
    is_secret = veiled or (puzzle and puzzle not in state.play.solved_puzzles)
    answer = None if is_secret else c.button("Download answer", m.Download("answer"))
    downloads = c.row("downloads", c.button("Download input", m.Download("input")), answer)
    return [c.row("history", undo, redo), downloads]
