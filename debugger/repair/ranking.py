"""Orders edits by what the hunt found, and shares them out into builds."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat

from debugger.clues import ClueKind
from debugger.evidence import LineFault
from debugger.finding import Finding
from debugger.repair.edits import Edit, EditKind
from solvers.problem import Case
from solvers.verdicts import Verdict

# All amounts are in units of an edit's cost.
_HINTS: dict[object, dict[EditKind, float]] = {
    ClueKind.ANSWERS: {EditKind.DELETION: 2},
    ClueKind.CARRY_OVER: {EditKind.RESET: 4, EditKind.MOVE: 2},
    ClueKind.MAGNITUDE: {EditKind.WIDER_TYPE: 3},
    ClueKind.MEMORY: {EditKind.ARRAY_SIZE: 4},
    ClueKind.SIZE: {EditKind.ARRAY_SIZE: 4},
    LineFault.ARRAY_TOO_LARGE: {EditKind.ARRAY_SIZE: 4},
    LineFault.OUT_OF_BOUNDS: {EditKind.ARRAY_SIZE: 2},
    LineFault.OVERFLOW: {EditKind.WIDER_TYPE: 3},
    LineFault.UNINITIALIZED: {EditKind.RESET: 3},
    Verdict.WRONG_FORMAT: {EditKind.DELETION: 2.5, EditKind.STRING: 1},
}
_NEAR_THE_BLAME = 1.5
# A build of its own takes as long as a hundred mutants, so all but the likeliest few are put off.
_LIKELY_OWN_BUILDS, _SLIGHT_DELAY = 6, 0.5
_OWN_BUILD_DELAYS = {"C": 1.0, "C++": 3.0, "Java": 4.0}
_PYTHON_BATCHES, _COMPILED_BATCHES = (
    (50, 50, 100, 200),
    (120, 280, 300, 300, 600),
)  # the last repeats


def ranked(edits: Sequence[Edit], source: bytes, finding: Finding[Case]) -> list[Edit]:
    """The edits by rising cost, which is lowered where a clue or the blamed line points."""
    line = finding.line
    signs = [finding.verdict, *(clue.kind for clue in finding.clues), line and line.kind]
    hints = [_HINTS[sign] for sign in signs if sign in _HINTS]
    blamed_arrays = re.findall(rb"(\w+)\s*\[", line.text.encode()) if line else []

    def is_near_the_blame(edit: Edit) -> bool:
        if edit.kind is not EditKind.ARRAY_SIZE:
            return bool(line and edit.line == line.number)
        declared = re.search(rb"(\w+)\s*(?:\[[^],;]*\])*\[[^],;]*\Z", source[: edit.start][-80:])
        return bool(declared and declared[1] in blamed_arrays)

    def lowered(edit: Edit) -> Edit:
        hinted = max((hint.get(edit.kind, 0) for hint in hints), default=0)
        return edit._replace(cost=edit.cost - hinted - _NEAR_THE_BLAME * is_near_the_blame(edit))

    return sorted(map(lowered, edits), key=lambda edit: edit.cost)


def builds(
    edits: Sequence[Edit], language: str, can_share: Callable[[Edit], bool]
) -> Iterator[tuple[float, dict[int, Edit]]]:
    """Each build's place in the order of costs, and its edits, which are numbered from 1."""
    numbered = list(enumerate(edits, 1))
    alone = [(number, edit) for number, edit in numbered if not can_share(edit)]
    for place, (number, edit) in enumerate(alone):
        delay = _SLIGHT_DELAY if place < _LIKELY_OWN_BUILDS else _OWN_BUILD_DELAYS[language]
        yield edit.cost + delay, {number: edit}
    *first, last = _PYTHON_BATCHES if language == "Python" else _COMPILED_BATCHES
    shared = ((number, edit) for number, edit in numbered if can_share(edit))
    for size in chain(first, repeat(last)):
        if not (batch := list(islice(shared, size))):
            return
        yield batch[0][1].cost, dict(batch)
