"""Edits that exchange two parts of an expression."""

from collections.abc import Iterator
from itertools import combinations

from debugger.repair.edits.analysis.nodes import SHIFTS, Node
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal

_NOT_COMMUTATIVE = {"-", "/", "//", "%", "<<", ">>", "**"}
_NOT_NEIGHBOURS = 1
_IN_RANGE = 2  # a reversed `range` is empty, which its author would have seen


def _swapped(unit: CompilationUnit, first: Node, second: Node, cost: float) -> Iterator[Proposal]:
    """The proposal to exchange two expressions, if their types allow it."""
    if unit.are_alike(first, second):
        changes = [first.changed(second.text), second.changed(first.text)]
        yield Proposal(first.start, changes, EditKind.SWAP, cost)


def swap_items(unit: CompilationUnit) -> Iterator[Proposal]:
    """`f(a, b)` → `f(b, a)`"""
    for node in unit.all("arguments", "tuple"):
        callee, items = node.parent.callee, node.children[:8]
        if callee in ("min", "max", "swap"):
            continue
        for first, second in combinations(range(len(items)), 2):
            cost = 5.5
            if second > first + 1:
                cost += _NOT_NEIGHBOURS
            if callee == "range":
                cost += _IN_RANGE
            yield from _swapped(unit, items[first], items[second], cost)


def swap_guard(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[i] > 0 && i < n` → `i < n && a[i] > 0`"""
    for node in unit.all("binary"):
        if node.operator in ("&&", "and") and "[" in node.children[0].text:
            yield from _swapped(unit, node.children[0], node.children[-1], 8)


def swap_operands(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a - b` → `b - a`"""
    for node in unit.all("binary"):
        if node.operator in _NOT_COMMUTATIVE and unit.is_number(node):
            left, right = node.children[0], node.children[-1]
            yield from _swapped(unit, left, right, 8 if right.kind == "number" else 6)


def swap_streamed(unit: CompilationUnit) -> Iterator[Proposal]:
    """`cin >> a >> b` → `cin >> b >> a`"""
    for node in unit.all("binary"):
        left, right = node.children[0], node.children[-1]
        if node.operator in SHIFTS and left.operator == node.operator and not unit.is_number(node):
            yield from _swapped(unit, left.children[1], right, 5.5)


def swap_subscripts(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[i][j]` → `a[j][i]`"""
    for node in unit.all("index"):
        row = node.children[0]
        if row.kind == "index":
            yield from _swapped(unit, row.children[1], node.children[-1], 5.2)


def swap_choices(unit: CompilationUnit) -> Iterator[Proposal]:
    """`c ? a : b` → `c ? b : a`"""
    for node in unit.all("ternary"):
        yield from _swapped(unit, node["consequence"] or node.children[0], node.children[-1], 4.6)


def swap_assignment(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[i] = b` → `b = a[i]` or `a[b] = i`"""
    for node in unit.all("assign"):
        target, value = node.children[0], node.children[-1]
        if node.operator == "=" and value.kind in ("name", "index", "member"):
            yield from _swapped(unit, target, value, 7)
            if target.kind == "index":
                yield from _swapped(unit, target.children[1], value, 5.8)


OPERATORS = [
    swap_items,
    swap_guard,
    swap_operands,
    swap_streamed,
    swap_subscripts,
    swap_choices,
    swap_assignment,
]
