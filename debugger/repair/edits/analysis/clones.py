"""Finds code that was copied, and then renamed in all places but one."""

import re
from collections import defaultdict
from itertools import permutations, product

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import distinct_texts
from debugger.repair.edits.analysis.unit import CompilationUnit


def pattern_repairs(unit: CompilationUnit) -> set[tuple[Node, str]]:
    """Uses and new names that would make code a consistent renaming of its near-copy."""
    found = set()
    for clones in _clone_groups(unit):
        names = [node.find("name", "field") for node in clones[:8]]
        for model, copy in permutations(names, 2):
            if len(model) == len(copy):
                uses = _inconsistent_uses(model, copy)
                found |= {(use, other.text) for use, other in product(uses, uses)}
    return found


def _clone_groups(unit: CompilationUnit) -> list[list[Node]]:
    """Pieces of code that differ only in their words, spaces and the direction of comparisons."""
    by_shape = defaultdict(list)
    for node in unit.all(
        "binary", "assign", "init_declarator", "variable_declarator", "if", "call"
    ):
        if 12 < len(node.text) < 200:
            by_shape[re.sub(r"\w+|\s|[<>]=?", "", node.text)].append(node)
    return list(by_shape.values())


def _inconsistent_uses(model: list[Node], copy: list[Node]) -> list[Node]:
    """Where the copy has different names for one of the model's, if that befalls only one."""
    renamed = defaultdict(list)
    for old, new in zip(model, copy, strict=True):
        renamed[old.text].append(new)
    inconsistent = [uses for uses in renamed.values() if len(distinct_texts(uses)) > 1]
    return inconsistent[0] if len(inconsistent) == 1 else []
