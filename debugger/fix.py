"""A change to a source that makes it pass."""

from collections.abc import Sequence
from typing import NamedTuple

from debugger.evidence import SourceLine, numbered_lines
from solvers.i18n import Message, _, and_list, count_cases


class Fix(NamedTuple):
    lines: Sequence[int]  # of the original: one for each change, in the file's order
    original: str
    source: str  # the whole mended text
    cases: int  # how many it passed
    file: str = ""

    @property
    def line(self) -> SourceLine:
        """The first line to mark."""
        text = dict(numbered_lines(self.original))[self.lines[0]].strip()
        return SourceLine(self.file, self.lines[0], text, self.headline)

    @property
    def headline(self) -> Message:
        """It names the place, and keeps the change itself a secret."""
        cases = count_cases(self.cases)
        if len(self.lines) == 1:
            return _(
                "Line {line}: one change here makes all {cases} pass.",
                line=self.lines[0],
                cases=cases,
            )
        return _(
            "Lines {lines}: a change in each makes all {cases} pass.",
            lines=and_list([str(line) for line in self.lines]),
            cases=cases,
        )

    @property
    def diff(self) -> list["DiffLine"]:
        """The lines that go and those that come, in the file's order."""
        from difflib import SequenceMatcher

        old, new, lines = self.original.split("\n"), self.source.split("\n"), []
        for tag, i, i_end, j, j_end in SequenceMatcher(None, old, new, False).get_opcodes():
            if tag != "equal":
                lines += [DiffLine("-", at + 1, old[at]) for at in range(i, i_end)]
                lines += [DiffLine("+", at + 1, new[at]) for at in range(j, j_end)]
        return lines

    @property
    def before_and_after(self) -> tuple[str, str]:
        """Each text's lines from the first that differs to the last."""
        old, new = self.original.split("\n"), self.source.split("\n")
        for end in (0, -1):
            while old and new and old[end] == new[end]:
                del old[end], new[end]
        return "\n".join(old), "\n".join(new)


class DiffLine(NamedTuple):
    sign: str  # "-" for a line of the original, "+" for one of the mended text
    number: int  # in that text
    text: str
