"""The parts of the page that differ by problem. Every other part is shared."""

from collections.abc import Callable
from typing import Any, NamedTuple

from solvers import BALLOON, BILLIARDS
from viz.pages.modes.balloon import BalloonEdit, BalloonExplain
from viz.pages.modes.billiards import BilliardsExplain
from viz.pages.modes.watch import Edit, Watch
from viz.pages.shots import show_shots
from viz.pages.workspace import Workspace


class Parts(NamedTuple):
    edit: type[Watch[Any]]
    explain: type[Watch[Any]]
    settings: Callable[[Workspace[Any]], None] = lambda _: None  # widgets under the table


PARTS = {
    BILLIARDS.name: Parts(Edit, BilliardsExplain),
    BALLOON.name: Parts(BalloonEdit, BalloonExplain, show_shots),
}
