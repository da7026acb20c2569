"""Work that comes from the browser: what the tab has kept, and the link in its address."""

import json
from dataclasses import replace

import msgspec

from solvers import InputError
from solvers.i18n import _
from solvers.problem import Case
from viz.export import links
from viz.pages.exchange import messages as m
from viz.pages.exchange.refusal import Refusal
from viz.pages.model.code import CodeState, Source
from viz.pages.model.state import MODES, CheckState, InputPanelState, KeptSettings, PageState
from viz.state import saving
from viz.state.work import History, Work


def load_kept(state: PageState[Case], hello: m.Hello) -> PageState[Case]:
    """Take back what the browser kept. If that cannot be read, the address is all there is."""
    state = replace(state, play=replace(state.play, solved_puzzles=hello.solved))
    try:
        if hello.code and state.code == CodeState():  # or another page has taken it back already
            source, *past = msgspec.convert(json.loads(hello.code), list[Source])
            state = replace(state, code=CodeState(source, tuple(past)))
        if not (hello.file and hello.work):
            return state
        work, saved_settings = saving.load_work(state.view, hello.file, hello.work)
        work = saving.with_saved_output(work, hello.output)
        kept = msgspec.convert(saved_settings, KeptSettings)
    except (ValueError, LookupError, TypeError, AttributeError):
        return replace(state, refusal=Refusal(_("What this tab had kept could not be read.")))
    settings = dict(kept.choices)
    source_tab = settings.pop("source", "examples")
    return replace(
        state,
        history=History(work),
        mode=kept.mode,
        input_panel=InputPanelState(source_tab, settings),
        check=CheckState(opened_failure=kept.adopted),
    )


def follow(state: PageState[Case], message: m.FollowAddress) -> PageState[Case]:
    """Open the link or, if this tab wrote the address, the latest state of the file it names."""
    known = state.history.find(message.file) if message.file else None
    if known is state.work:
        return state
    shared = None if message.link is None else links.decode(state.problem, message.link)
    if shared:
        state = replace(state, mode=next((mode for mode in MODES if mode == shared.mode), "watch"))
    if known:
        return state.record(known)
    if shared:
        work = Work.of(state.view, saving.file_of(shared), shared.current)
        if shared.moves is not None:
            work = work.with_moves(state.scene_mode, shared.moves)
        return state.record_or_start(work.with_output(_("Output in the link"), shared.output))
    if message.file:
        raise InputError(
            _("This tab's work was too large for the browser to keep. Open the file again.")
        )
    return state
