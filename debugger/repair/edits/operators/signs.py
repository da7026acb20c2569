"""Edits that put one operator sign in the place of another."""

from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import COMPARISONS, EQUALITIES, LOGICAL, Node
from debugger.repair.edits.analysis.queries import is_condition
from debugger.repair.edits.analysis.types import SCALARS
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.confusions import OTHER_OPERATORS
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.precedence import OPPOSITES

_ONLY_IN_PYTHON = {"//", "**", "//="}
_ONLY_IN_C = {"&&", "~", "!"}  # only there may a number be a truth value
_IN_LOOP_HEADER = 2.5  # its start and step are written by habit


def _operations(unit: CompilationUnit, *kinds: str) -> Iterator[Node]:
    """The nodes of these kinds, but for input, output, unpacking and Python's declarations."""
    for node in unit.all(*kinds):
        first = node.children[0]
        unpacks = node.kind == "assign" and first.kind == "tuple"
        declares = unit.is_python and unit.is_declaration(first)
        if not (unpacks or declares or "stream" in _operand_types(unit, node)):
            yield node


def _operand_types(unit: CompilationUnit, node: Node) -> set[str]:
    return {unit.type_of(child) for child in node.children}


def _suits(unit: CompilationUnit, old: str, new: str, types: set[str]) -> bool:
    """Whether the language has the new operator for operands of these types."""
    if (new in _ONLY_IN_PYTHON and not unit.is_python) or (new in _ONLY_IN_C and not unit.is_c):
        return False
    if new[0] in "|&^%" and "double" in types:
        return False
    if unit.is_java and "bool" in types and new[0] in "+-*<>":
        return False
    if unit.is_python or types - SCALARS <= {""}:
        return True
    is_ordered = unit.is_c and old in COMPARISONS - EQUALITIES
    appends = {old, new} == {"=", "+="} and "string" in types
    return is_ordered or appends or {old, new} == EQUALITIES


def other_connective_throughout(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a && b && c` → `a || b || c`"""
    for node in _operations(unit, "binary"):
        old = node.operator
        if old in LOGICAL and node.parent.operator != old:
            new = next(iter(OTHER_OPERATORS[old]))
            tokens = [part.tokens[0] for part in node.walk() if part.operator == old]
            changes = [(token.start, token.end, new) for token in tokens]
            yield Proposal(node.start, changes, EditKind.OPERATOR, 5.2)


def other_operator(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a < b` → `a <= b`"""
    for node in _operations(unit, "binary", "assign", "update", "unary"):
        types = _operand_types(unit, node)
        extra = _IN_LOOP_HEADER if node.field in ("update", "initializer", "init") else 0
        for token in node.tokens:
            for new, cost in OTHER_OPERATORS.get(token.text, {}).items():
                if _suits(unit, token.text, new, types):
                    yield token.replaced(new, EditKind.OPERATOR, cost + extra)


def assignment_or_comparison(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a = b)` → `if (a == b)`, and `a == b;` → `a = b;`"""
    for node in _operations(unit, "binary", "assign"):
        for token in node.tokens:
            if token.text == "=" and is_condition(node):
                yield token.replaced("==", EditKind.OPERATOR, 2.5)
            elif token.text == "==" and node.parent.kind == "simple":
                yield token.replaced("=", EditKind.OPERATOR, 2.5)


def opposite_membership(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a in b` → `a not in b`"""
    for node in _operations(unit, "binary"):
        for token in node.tokens:
            if token.text in ("in", "not in"):
                yield token.replaced(OPPOSITES[token.text], EditKind.NEGATION, 5)


def other_increment(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[i++]` → `a[++i]`, `a[i]` or `a[i + 1]`"""
    for node in _operations(unit, "update"):
        if node.parent.kind not in ("simple", "loop", "comma"):
            name, sign = node.children[0].text, node.operator
            other_side = name + sign if node.text.startswith(sign) else sign + name
            yield node.replaced(other_side, EditKind.OPERATOR, 4.5)
            yield node.replaced(name, EditKind.DROPPED_TERM, 6.5)
            yield node.replaced(name + unit.spaced(sign[0]) + "1", EditKind.OPERATOR, 6.5)


OPERATORS = [
    other_connective_throughout,
    other_operator,
    assignment_or_comparison,
    opposite_membership,
    other_increment,
]
