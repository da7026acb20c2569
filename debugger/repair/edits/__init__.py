"""The small edits that might undo a slip in a program, the likeliest first.

`analysis/` reads a source into a `CompilationUnit`. Each mutation operator in `operators/` proposes
one sort of edit to it, and writes the new code with `precedence.py` and `layout.py`.

A cost is about minus the natural log of the chance that the edit undoes a slip: one more makes an
edit some three times less likely. Near 3 is a sure sign, such as `if (a = b)`; near 5 a common
slip, such as `+` for `-`; near 7 a rare one; and from 9 a guess among many. An operator starts from
its own cost, and adds or takes off the amounts that its file names for each piece of evidence.

Edits of equal cost come in the order of the text, and then in that of the operators. Costs are
compared as they are, so a sum that is regrouped can reorder them.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence

from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import Change, Edit, EditKind, spliced
from debugger.repair.edits.operators import OPERATORS

__all__ = ["Edit", "EditKind", "candidate_edits"]

MAX_EDITS = 4000
MAX_SOURCE_BYTES = 1 << 16  # the usual limit of a judge


def candidate_edits(source: bytes, language: str, output_words: Sequence[str] = ()) -> list[Edit]:
    """Edits of `source` by rising cost. Each gives a different text, and none the source itself.

    `output_words` are words that right outputs have, which a string may have to become.
    """
    if len(source) > MAX_SOURCE_BYTES:
        return []
    unit = CompilationUnit(source, language, output_words)
    proposals = [proposal for operator in OPERATORS for proposal in operator(unit)]
    proposals.sort(key=lambda proposal: (proposal.cost, proposal.marked))
    line_ends = [match.start() for match in re.finditer(b"\n", source)]
    edits: list[Edit] = []
    seen = {hash(source)}
    for marked, changes, kind, cost in proposals:
        start, end, text = _merged(unit.text, changes)
        line = bisect_left(line_ends, marked) + 1
        edit = Edit(start, end, text.encode("latin-1"), line, kind, cost)
        if (result := hash(edit.applied(source))) not in seen:
            seen.add(result)
            edits.append(edit)
            if len(edits) == MAX_EDITS:
                break
    return edits


def _merged(text: str, changes: list[Change]) -> Change:
    """One change that makes all of these."""
    if len(changes) == 1:
        return changes[0]
    starts, ends, _texts = zip(*changes, strict=True)
    start, end = min(starts), max(ends)
    return start, end, spliced(text[start:end], start, changes)
