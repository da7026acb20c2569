"""All that the page holds for one visitor and one problem, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

import msgspec

from solvers import InputError
from solvers.i18n import Locale, _
from solvers.problem import Case, Problem
from viz.pages.exchange.messages import PageMode
from viz.pages.exchange.protocol import SavedFile
from viz.pages.exchange.refusal import Refusal
from viz.pages.model.code import CodeState
from viz.state.work import History, Work
from viz.views.timeline import Mode
from viz.views.view import View

MODES: Mapping[PageMode, str] = {
    "watch": _("Watch"),
    "edit": _("Edit"),
    "explain": _("Explain"),
    "play": _("Play by hand"),
    "check": _("Check"),
    "code": _("My code"),
}
SEEDS = range(10**9)
TRAPS_KEY = "traps"  # of the file of small traps


class KeptSettings(msgspec.Struct):
    """What the browser keeps of a state beside the work. The names are a stored format."""

    mode: PageMode
    choices: dict[str, str]  # the sidebar's tab and the generator's settings
    adopted: str  # CheckState.opened_failure


class Selection(NamedTuple):
    subject: str = ""
    row_ids: tuple[int, ...] = ()  # the newest last


class PasteQuestion(NamedTuple, Generic[Case]):
    """A paste that can be read in two ways. It is asked for as long as `pasted` is on show."""

    pasted: Work[Case]
    other: Work[Case]
    rows: int
    columns: int


@dataclass(frozen=True)
class InputPanelState:
    tab: str = "examples"
    settings: Mapping[str, str] = field(default_factory=dict)  # the generator's, as typed

    def recipe(self, problem: Problem[Case]) -> tuple[str, str, dict[str, int]]:
        """The family, the seed's text and the sizes."""
        first, family = next(iter(problem.families.items()))
        sizes = {size: int(self.settings.get(size, usual)) for size, usual in family.sizes.items()}
        return self.settings.get("family", first), self.settings.get("seed", "1"), sizes


@dataclass(frozen=True)
class PlayState(Generic[Case]):
    hint: tuple[Work[Case], int] | None = None  # asked for after this many moves
    revealed: Case | None = None  # the case whose optimum has been told
    solved_puzzles: frozenset[str] = frozenset()
    first_new_move: int | None = None  # where the latest messages changed the game


@dataclass(frozen=True)
class CheckState:
    jump_to_failure: bool = False  # a new output opens on its first failure
    opened_failure: str = ""  # the key of the failing input that was opened last


@dataclass(frozen=True)
class PageState(Generic[Case]):
    """The work, in `history`, and how it is being looked at, which Undo ignores."""

    history: History[Case]
    initial_history: History[Case]  # a first link or failure replaces it, with no Undo to it
    mode: PageMode = "watch"
    locale: Locale = "en"  # only for words that leave as text: files, links and the rules
    is_homework: bool = False
    selection: Selection = field(default_factory=Selection)
    paste_question: PasteQuestion[Case] | None = None
    input_panel: InputPanelState = InputPanelState()
    play: PlayState[Case] = PlayState()
    check: CheckState = CheckState()
    code: CodeState = field(default_factory=CodeState)
    refusal: Refusal | None = None
    pending_answers: tuple[tuple[Case, ...], ...] = ()  # files whose answers are to be downloaded
    downloads: tuple[SavedFile, ...] = ()  # made by the latest messages

    @property
    def work(self) -> Work[Case]:
        return self.history.now

    @property
    def view(self) -> View[Case]:
        return self.work.sheet.view

    @property
    def problem(self) -> Problem[Case]:
        return self.view.problem

    @property
    def scene_mode(self) -> Mode:
        return "check" if self.mode == "code" else self.mode

    @property
    def selected(self) -> list[int]:
        """The ids of the selected rows, the newest last."""
        if self.selection.subject != self.work.subject:
            return []
        return list(self.selection.row_ids[-self.view.most_selected(self.scene_mode) :])

    def work_on(self, subject: str) -> Work[Case]:
        """The case that a message names, even if the page has moved on since."""
        key, index = subject.partition("-")[::2]
        named = self.history.find(key)
        if named is None:
            raise InputError(_("that change came after its case had been closed"))
        return named.at(int(index))

    def record(self, work: Work[Case], before: Work[Case] | None = None) -> "PageState[Case]":
        """With this work as the next step of the history, unless it is still `before`."""
        return self if work is before else replace(self, history=self.history.pushed(work))

    def record_or_start(self, work: Work[Case]) -> "PageState[Case]":
        """As `record`, but a history that is still the initial one starts again from this work."""
        if self.history is self.initial_history:
            return replace(self, history=History(work))
        return self.record(work)

    def at_case(self, index: int) -> "PageState[Case]":
        return replace(self, history=self.history._replace(now=self.work.at(index)))
