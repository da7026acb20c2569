"""The small edits that might undo a slip in a program, the likeliest first."""

import re
from bisect import bisect_left

from debugger.repair.edits import literals, names, omissions, operators, statements, terms
from debugger.repair.edits.edit import Edit, EditKind
from debugger.repair.edits.nodes import spliced
from debugger.repair.edits.program import Program

__all__ = ["Edit", "EditKind", "candidate_edits"]

MAX_EDITS = 4000
MAX_SOURCE_BYTES = 1 << 16  # the usual limit of a judge
_MODULES = (operators, names, literals, terms, statements, omissions)


def candidate_edits(source: bytes, language: str) -> list[Edit]:
    """Edits of `source` by rising cost. Each gives a different text, and none the source itself."""
    if len(source) > MAX_SOURCE_BYTES:
        return []
    program = Program(source, language)
    proposals = [
        proposal
        for module in _MODULES
        for generator in module.GENERATORS
        for proposal in generator(program)
    ]
    proposals.sort(key=lambda proposal: (proposal[0], proposal[2]))
    line_ends = [match.start() for match in re.finditer(b"\n", source)]
    edits: list[Edit] = []
    texts = {hash(source)}
    for cost, kind, marked, changes in proposals:
        start, end, text = changes[0]
        if len(changes) > 1:
            start, end = min(changes)[0], max(change[1] for change in changes)
            text = spliced(program.text[start:end], start, changes)
        line = bisect_left(line_ends, marked) + 1
        edit = Edit(start, end, text.encode("latin-1"), line, kind, cost)
        if (result := hash(edit.applied(source))) not in texts:
            texts.add(result)
            edits.append(edit)
            if len(edits) == MAX_EDITS:
                break
    return edits
