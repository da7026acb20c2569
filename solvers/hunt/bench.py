"""A program under watch, as the page sees it. The page can run it, but never choose it."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol

from solvers.hunt.finding import Finding
from solvers.problem import Case


class Status(NamedTuple, Generic[Case]):
    version: int  # rises with each build
    source: str  # the text that was built
    progress: str  # what is going on, or "" once the finding is final
    finding: Finding[Case] | None  # None until this version has a verdict


class Bench(Protocol[Case]):
    @property
    def name(self) -> str:
        """The file's name, without its folder."""

    def status(self) -> Status[Case]:
        """Never blocks or raises. If the finding is not judged, any save tries again."""

    def attempt(self, cases: Sequence[Case]) -> Finding[Case] | None:
        """The current build's result on these cases, or None until it is known.

        Never blocks or raises. Cases that were not judged run again once others have been tried.
        """
