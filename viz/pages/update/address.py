"""Work that comes from the browser: what the tab has kept, and the link in its address."""

from dataclasses import replace

import msgspec

from solvers import InputError
from solvers.problem import Case
from viz.export import links
from viz.pages import messages as m
from viz.pages.refusal import refusal_for
from viz.pages.state import MODES, CheckState, KeptSettings, PageState, SourcesState
from viz.state import saving
from viz.state.work import File, History, Output, Work


def restore(state: PageState[Case], hello: m.Hello) -> PageState[Case]:
    """Take back what the browser kept. If that cannot be read, the address is all there is."""
    state = replace(state, play=replace(state.play, solved_puzzles=hello.solved))
    if not (hello.file and hello.work):
        return state
    try:
        work, looking = saving.load_work(state.view, hello.file, hello.work)
        output, round_outputs = saving.load_outputs(hello.output)
        kept = msgspec.convert(looking, KeptSettings)
    except (ValueError, LookupError, TypeError, AttributeError):
        unread = InputError("What this tab had kept could not be read.")
        return replace(state, refusal=refusal_for(unread))
    settings = dict(kept.choices)
    source_tab, check_tab = settings.pop("source", "examples"), settings.pop("check", "output")
    return replace(
        state,
        history=History(replace(work, output=output)),
        mode=kept.mode,
        sources=SourcesState(source_tab, settings),
        check=CheckState(check_tab, round_outputs=round_outputs, opened_failure=kept.adopted),
    )


def follow(state: PageState[Case], message: m.FollowAddress) -> PageState[Case]:
    """An address that this tab wrote names its file, whose latest state beats the link."""
    known = state.history.recall(message.file) if message.file else None
    if known is state.work:
        return state
    shared = None if message.link is None else links.decode(state.problem, message.link)
    if shared:
        state = replace(state, mode=next((mode for mode in MODES if mode == shared.mode), "watch"))
    if known:
        return state.record(known)
    if shared:
        file = File(shared.name, shared.cases, shared.note, shared.puzzle)
        work = Work.of(state.view, file, shared.current)
        if shared.moves is not None:
            work = work.with_moves(state.mode, shared.moves)
        output = None if shared.output is None else Output("Output in the link", shared.output)
        return state.arrive(replace(work, output=output))
    if message.file:
        raise InputError(
            "This tab's work was too large for the browser to keep. Open the file again."
        )
    return state
