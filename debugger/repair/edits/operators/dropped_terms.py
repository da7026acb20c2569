"""Edits that keep only a part of an expression."""

from collections.abc import Iterator
from itertools import pairwise

from debugger.repair.edits.analysis.nodes import COMPARISONS, LOGICAL, Node
from debugger.repair.edits.analysis.queries import is_condition
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal, replacement
from debugger.repair.edits.precedence import ATOM, LOOSEST, UNARY, operand, precedence

_KIND = EditKind.DROPPED_TERM
_LOSES_THE_POINT = 2  # only a constant is left, or a comparison is gone


def drop_operand(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a + 1` → `a`"""
    for node in unit.all("binary", "comma"):
        if len(node.children) > 2 or (node.kind == "comma" and node.enclosing("head")):
            continue
        left, right = node.children
        if node.operator in COMPARISONS and right.kind != "number":
            continue
        for kept, lost in ((left, right), (right, left)):
            if _can_stand_for(unit, kept, node):
                is_atom = precedence(unit, kept) == ATOM
                whole = _with_its_brackets(node) if is_atom else node
                cost = _dropping_cost(node, kept, lost)
                yield Proposal(lost.start, [whole.changed(kept.text)], _KIND, cost)


def _can_stand_for(unit: CompilationUnit, part: Node, whole: Node) -> bool:
    """Whether the part's type is allowed where the whole is."""
    if unit.is_python or whole.kind == "comma" or (unit.is_c and is_condition(whole)):
        return True
    return unit.are_alike(part, whole)


def _with_its_brackets(node: Node) -> Node:
    """The brackets around the node, unless it has none or `sizeof` needs them."""
    parent = node.parent
    is_optional = parent.kind == "brackets" and parent.parent.kind != "sizeof_expression"
    return parent if is_optional else node


def _dropping_cost(node: Node, kept: Node, lost: Node) -> float:
    if lost.text == "1" and node.operator in ("+", "-"):
        cost = 4.5
    elif node.operator in LOGICAL or node.operator == ",":
        cost = 6
    else:
        cost = 7 if lost.start > kept.start else 7.8
    if kept.kind == "number" or node.operator in COMPARISONS:
        cost += _LOSES_THE_POINT
    return cost


def drop_call(unit: CompilationUnit) -> Iterator[Proposal]:
    """`abs(a)` → `a`"""
    for call in unit.values:
        if len(call.arguments) not in (1, 2):
            continue
        type_ = unit.type_of(call)
        around = precedence(unit, call.parent)
        least = LOOSEST if around == ATOM else around  # as in `f(...)` or `a[...]`
        for argument in call.arguments:
            if unit.type_of(argument) == type_ and (type_ or unit.is_python):
                yield call.replaced(operand(unit, argument, least), _KIND, 7)


def drop_cast(unit: CompilationUnit) -> Iterator[Proposal]:
    """`(int) a` → `a`"""
    for node in unit.values:
        if node.kind == "cast":
            yield node.replaced(node.children[-1].text, _KIND, 7)


def drop_choice(unit: CompilationUnit) -> Iterator[Proposal]:
    """`c ? a : b` → `a` or `b`"""
    for node in unit.values:
        if node.kind == "ternary":
            for part in node.children:
                if not is_condition(part):
                    yield node.replaced(part.text, _KIND, 8)


def drop_subscript(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[1:]` → `a`, and `a[i]` → `i`"""
    for node in unit.values:
        if node.kind != "index":
            continue
        table, subscript = node.children[:2]
        if subscript.kind == "slice":
            yield node.replaced(table.text, _KIND, 6.5)
        elif unit.is_number(node) and not is_condition(node):
            yield node.replaced(operand(unit, subscript, UNARY), _KIND, 8)


def drop_item(unit: CompilationUnit) -> Iterator[Proposal]:
    """`range(1, n)` → `range(n)`, in Python"""
    if not unit.is_python:
        return
    for node in unit.all("arguments", "tuple"):
        for first, second in pairwise(node.children[:4]):
            is_optional = node.parent.callee == "range" or second.kind == "keyword_argument"
            first_cost, second_cost = (6, 6.3) if is_optional else (9, 9.3)
            yield replacement(first.start, second.start, "", _KIND, first_cost)
            yield Proposal(second.start, [(first.end, second.end, "")], _KIND, second_cost)


def drop_filter(unit: CompilationUnit) -> Iterator[Proposal]:
    """`[x for x in a if x]` → `[x for x in a]`"""
    for node in unit.all("if_clause"):
        yield Proposal(node.start, [(node.start - 1, node.end, "")], _KIND, 6.5)


OPERATORS = [
    drop_operand,
    drop_call,
    drop_cast,
    drop_choice,
    drop_subscript,
    drop_item,
    drop_filter,
]
