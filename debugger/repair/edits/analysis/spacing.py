"""The spaces that a program's author puts around operators."""

from collections import Counter
from collections.abc import Iterable

from debugger.repair.edits.analysis.nodes import Node

_SAME_OPERATOR_VOTES = 20  # any other operator has one


class Spacing:
    """Counts how often a space follows each operator of some nodes in `text`."""

    def __init__(self, text: str, nodes: Iterable[Node]) -> None:
        self._uses = Counter(
            (token.text, text.startswith(" ", token.end))
            for node in nodes
            for token in node.tokens
            if token.text not in ("(", ")", "")
        )

    def spaced(self, operator: str) -> str:
        """The operator or comma as the author would write it."""
        if not (operator.isalpha() or self._prefers_space(operator)):
            return operator
        return ", " if operator == "," else f" {operator} "

    def _prefers_space(self, operator: str) -> bool:
        """Commas vote on commas, and the other operators on each other."""
        votes: Counter[bool] = Counter()
        for (other, has_space), count in self._uses.items():
            if other == operator:
                votes[has_space] += _SAME_OPERATOR_VOTES * count
            elif "," not in (other, operator):
                votes[has_space] += count
        return votes[True] >= votes[False]
