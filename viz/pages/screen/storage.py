"""The work as the tab's storage keeps it."""

import json

import msgspec

from solvers.problem import Case
from viz.pages.model.cache import LastValueCache
from viz.pages.model.code import CodeState
from viz.pages.model.state import KeptSettings, PageState
from viz.state import saving


def kept_code(code: CodeState) -> str:
    """The source, and the one that it replaced."""
    return json.dumps([code.source, *code.past[-1:]])


def kept_texts(state: PageState[Case], cache: LastValueCache) -> tuple[str | None, ...]:
    """The file, the work and the output. None is too large to keep."""
    work, check = state.work, state.check
    file = cache.call(saving.save_file, state.problem, work.file, state.locale)
    sheets = cache.call(saving.save_sheets, work.sheets)
    output = cache.call(saving.save_output, work.output)
    choices = {**state.input_panel.settings, "source": state.input_panel.tab}
    settings = msgspec.to_builtins(KeptSettings(state.mode, choices, check.opened_failure))
    return file, file and sheets and saving.save_work(work, sheets, settings), output
