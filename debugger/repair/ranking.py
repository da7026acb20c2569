"""Orders edits by what the hunt found, and shares them out into builds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat

from debugger.clues import ClueKind
from debugger.evidence import LineFault
from debugger.finding import Finding
from debugger.repair.edits import Edit, EditKind
from solvers.problem import Case

_HINTS: dict[object, EditKind] = {
    ClueKind.CARRY_OVER: EditKind.RESET,
    ClueKind.MAGNITUDE: EditKind.WIDER_TYPE,
    ClueKind.MEMORY: EditKind.ARRAY_SIZE,
    ClueKind.SIZE: EditKind.ARRAY_SIZE,
    LineFault.ARRAY_TOO_LARGE: EditKind.ARRAY_SIZE,
    LineFault.OUT_OF_BOUNDS: EditKind.ARRAY_SIZE,
    LineFault.OVERFLOW: EditKind.WIDER_TYPE,
    LineFault.UNINITIALIZED: EditKind.RESET,
}
# In units of an edit's cost.
_HINTED, _ON_THE_BLAMED_LINE = 3.0, 1.5
_OWN_BUILD = {"C++": 2.5, "Java": 2.5}  # each takes about as long as a hundred mutants
_BATCH_SIZES = {"Python": (100, 100, 200)}  # the last is repeated
_COMPILED_BATCH_SIZES = (300, 400, 600)


def ranked(edits: Sequence[Edit], finding: Finding[Case]) -> list[Edit]:
    """The edits by rising cost, which is lowered where a clue or the blamed line points."""
    signs = [*(clue.kind for clue in finding.clues), finding.line and finding.line.kind]
    hinted = {_HINTS.get(sign) for sign in signs}
    blamed = finding.line.number if finding.line else 0

    def lowered(edit: Edit) -> Edit:
        less = _HINTED * (edit.kind in hinted) + _ON_THE_BLAMED_LINE * (edit.line == blamed)
        return edit._replace(cost=edit.cost - less)

    return sorted(map(lowered, edits), key=lambda edit: edit.cost)


def builds(
    edits: Sequence[Edit], language: str, can_share: Callable[[Edit], bool]
) -> Iterator[tuple[float, dict[int, Edit]]]:
    """Each build's place in the order of costs, and its edits, which are numbered from 1."""
    shared = []
    for number, edit in enumerate(edits, 1):
        if can_share(edit):
            shared.append((number, edit))
        else:
            yield edit.cost + _OWN_BUILD.get(language, 0), {number: edit}
    *first, last = _BATCH_SIZES.get(language, _COMPILED_BATCH_SIZES)
    rest = iter(shared)
    for size in chain(first, repeat(last)):
        if not (batch := list(islice(rest, size))):
            return
        yield batch[0][1].cost, dict(batch)
