"""Edits that negate a value, or shift it by one."""

from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import COMPARISONS, LOGICAL, SHIFTS, Node
from debugger.repair.edits.analysis.queries import is_condition
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.precedence import PRODUCT, UNARY, extended, negated, operand

_STORED_VALUE = 1.2  # `a[i]` and `p.x` are seldom a bound or a position
_FRACTIONAL = 2
_MINUS_ONE = 0.3  # rarer than plus one


def drop_unary(unit: CompilationUnit) -> Iterator[Proposal]:
    """`!a` → `a`"""
    for node in unit.values:
        if node.kind == "unary":
            yield node.replaced(node.children[0].text, EditKind.NEGATION, 4.8)


def negate_condition(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a)` → `if (!a)`"""
    for node in unit.values:
        if node.kind == "unary" or node.parent.kind in ("unary", "brackets"):
            continue
        if is_condition(node) and node.operator not in COMPARISONS:
            cost = 7 if node.operator in LOGICAL else 5
            yield node.replaced(negated(unit, node), EditKind.NEGATION, cost)


def complement_mask(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a & b` → `a & ~b`"""
    for node in unit.values:
        is_mask = node.parent.operator in ("&", "&=") and unit.type_of(node) != "bool"
        if is_mask and node.kind != "unary":
            yield node.replaced("~" + operand(unit, node, UNARY), EditKind.NEGATION, 6)


def negate_number(unit: CompilationUnit) -> Iterator[Proposal]:
    """`f(a)` → `f(-a)`"""
    for node in unit.values:
        if node.kind in ("unary", "number") or node.parent.operator == "&=":
            continue
        if node.parent.kind in ("assign", "arguments", "jump", "tuple") and unit.is_number(node):
            yield node.replaced("-" + operand(unit, node, PRODUCT), EditKind.NEGATION, 9)


def off_by_one(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[i]` → `a[i + 1]` or `a[i - 1]`"""
    for node in unit.values:
        if not _may_be_off_by_one(unit, node):
            continue
        cost = _cost_of_place(node)
        if node.kind in ("index", "member"):
            cost += _STORED_VALUE
        if unit.type_of(node) == "double":
            cost += _FRACTIONAL
        yield node.replaced(extended(unit, node, "+", "1"), EditKind.OFF_BY_ONE, cost)
        yield node.replaced(extended(unit, node, "-", "1"), EditKind.OFF_BY_ONE, cost + _MINUS_ONE)


def _may_be_off_by_one(unit: CompilationUnit, node: Node) -> bool:
    """Whether the node is a whole numeric term, with no constant in it to change instead."""
    parent = node.parent
    if node.kind == "number" or not unit.is_number(node) or is_condition(node):
        return False
    if parent.kind == "brackets" and node.kind != "binary":
        return False
    if parent.kind == "member" or (parent.kind == "index" and node is parent.children[0]):
        return False
    ends_in_constant = node.operator in ("+", "-") and node.children[-1].kind == "number"
    return not ends_in_constant and parent.operator not in ("+", "-")


def _cost_of_place(node: Node) -> float:
    """Bounds are the likeliest to be off by one."""
    parent = node.parent
    if parent.operator in COMPARISONS:
        return 6.5 if node is parent.children[-1] else 8
    if parent.parent.callee == "range" or parent.kind in ("comma", "slice"):
        return 4.5
    if parent.operator in SHIFTS:
        return 6.8
    return {"index": 6.8, "binary": 8.2, "brackets": 7}.get(parent.kind, 6.5)


OPERATORS = [drop_unary, negate_condition, complement_mask, negate_number, off_by_one]
