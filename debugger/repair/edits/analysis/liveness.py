"""Finds the code that is worth editing: contest templates hold much that is never used."""

import re
from collections import defaultdict

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import defined_name

_MOST_NODES = 6000  # some 400 lines; later code gets no edits
_CALLED_BY_THE_LANGUAGE = re.compile(
    r"(main|_tmain|run|compare|compareTo|equals)\Z|__|operator|hashCode"
)


def live_nodes(root: Node) -> list[Node]:
    """All nodes but `#if` sections and unused functions and macros, in the order of the text."""
    unused: dict[str, list[Node]] = defaultdict(list)
    used: set[str] = set()
    found, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        name = defined_name(node)
        if name and name.text not in used and not _CALLED_BY_THE_LANGUAGE.match(name.text):
            unused[name.text].append(node)
        elif not node.kind.startswith("preproc_if"):
            found.append(node)
            waiting += node.children
            if not node.children:
                used.add(node.text)
                waiting += unused.pop(node.text, [])
    return sorted(found, key=lambda node: node.start)[:_MOST_NODES]
