"""Edits of numbers, truth values and arrays' sizes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from debugger.repair.edits.analysis.nodes import STORES, Node
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.precedence import extended

_OPPOSITE_TRUTH = {"true": "false", "false": "true", "True": "False", "False": "True"}
_RETURN_ZERO = 1.5  # it mostly just ends `main`
_AS_A_SIZE = 2
_PER_NEARER_VARIABLE = 0.1

_Choices = list[tuple[str, float]]  # texts and their costs


def _other_integers(value: int) -> list[tuple[int, float]]:
    by_one = 5 if abs(value) < 3 else 4.6
    others = [(value + 1, by_one), (value - 1, by_one), (-value, 6.8), (0, 6.5), (1, 7), (-1, 7)]
    others += [(value + 2, 7.5), (value - 2, 7.8), (value * 2, 7.6)]
    if abs(value) >= 9:
        others += [(value * 10, 5.5), (value // 10, 7), (value * 100, 6.8), (18, 7.5)]
    if abs(value) >= 99:  # it may stand for infinity
        others += [(10**9 if value > 0 else -(10**9), 5.6), (value + 10, 7.5)]
    return others


def _other_literals(text: str) -> _Choices:
    """What an integer, a power of ten, a tolerance or a hexadecimal number might be meant as."""
    if match := re.fullmatch(r"(-?\d{1,20})([lLuU]*)", text):
        value, suffix = int(match[1]), match[2]
        others = [(f"{other}{suffix}", cost) for other, cost in _other_integers(value)]
        return [*others, ("-1000000000", 7.4)] if value in (0, -1) else others
    if match := re.fullmatch(r"(-?[\d.]+)[eE](-?)\+?(\d{1,3})", text):
        mantissa, sign, exponent = match.groups()
        powers = [(int(exponent) + 1, 5.5), (9, 5), (12, 5.2), (15, 5.8), (18, 5.4)]
        opposite = text[1:] if text.startswith("-") else "-" + text
        return [*((f"{mantissa}e{sign}{power}", cost) for power, cost in powers), (opposite, 6)]
    if re.fullmatch(r"0?\.0+\d+", text):
        return [("1e-9", 5), ("1e-12", 5.2)]
    if text.lower().startswith("0x"):
        return [("0x3f3f3f3f", 5.5), ("0x3f", 6), ("0", 6), ("-1", 6), ("-" + text, 6)]
    return []


def _is_size(node: Node) -> bool:
    """Whether the node is the `n` of `int a[n]`, `vector<int> a(n)`, `new int[n]` or `[0] * n`."""
    parent = node.parent
    if parent.kind == "arguments":
        return parent.parent.kind == "init_declarator" and node is parent.children[0]
    repeats = parent.operator == "*" and parent.children[0].type == "list" and node.field == "right"
    return repeats or node.field in ("size", "length") or parent.kind == "dimensions_expr"


def _sizes(unit: CompilationUnit) -> set[Node]:
    """The expressions that give an array's size, and the values of the constants in them."""
    sizes = {node for node in unit.values if _is_size(node)}
    variables = [unit.variable(name) for size in sizes for name in unit.uses(size)]
    return sizes | {each.value for each in variables if each and each.value and each.is_constant}


def _literals(unit: CompilationUnit, *, in_sizes: bool) -> list[Node]:
    """The numbers that are part of an array's size, or those that are not."""
    sized = {number for size in _sizes(unit) for number in size.find("number")}
    return [node for node in unit.all("number") if (node in sized) == in_sizes]


def other_number(unit: CompilationUnit) -> Iterator[Proposal]:
    """`i = 1` → `i = 0`"""
    for node in _literals(unit, in_sizes=False):
        extra = _RETURN_ZERO if node.text == "0" and node.parent.kind == "jump" else 0
        for text, cost in _other_literals(node.text):
            if not text.startswith("-") or _may_be_negative(unit, node):
                yield node.replaced(text, EditKind.CONSTANT, cost + extra)


def _may_be_negative(unit: CompilationUnit, node: Node) -> bool:
    if node.parent.kind == "index":
        return unit.is_python
    return not (node.field == "right" and node.parent.operator in ("+", "-", "<<", ">>"))


def common_number(unit: CompilationUnit) -> Iterator[Proposal]:
    """`i < 24` → `i < 60`, if the program often has 60"""
    counts = Counter(node.text for node in unit.all("number"))
    common = [text for text, _count in counts.most_common(6) if text.isdigit()]
    for node, text in product(_literals(unit, in_sizes=False), common):
        yield node.replaced(text, EditKind.CONSTANT, 8.4)


def variable_for_number(unit: CompilationUnit) -> Iterator[Proposal]:
    """`i < 10` → `i < n`"""
    for node in _literals(unit, in_sizes=False):
        names = unit.integers_at(node)
        nearest, oldest = names[:4], names[4:][-3:]
        for rank, name in enumerate(nearest + oldest):
            yield node.replaced(name, EditKind.NAME, 8.2 + _PER_NEARER_VARIABLE * rank)


def number_for_variable(unit: CompilationUnit) -> Iterator[Proposal]:
    """`s = n` → `s = 0` or `s = 1`"""
    sizes = _sizes(unit)
    for node in unit.values:
        if node.kind in ("name", "index") and unit.is_number(node) and node not in sizes:
            cost = 7.6 if node.parent.kind in STORES else 9.6
            if _starts_a_count(node):
                cost = 6.5
            yield node.replaced("0", EditKind.CONSTANT, cost)
            yield node.replaced("1", EditKind.CONSTANT, cost)


def _starts_a_count(node: Node) -> bool:
    """Whether the node is the `a` of `for (i = a; ...)`, `rep(i, a, n)` or `range(a, n)`."""
    parent = node.parent
    if parent.kind in STORES:
        return any(part.field in ("init", "initializer") for part in (parent, parent.parent))
    is_bound = parent.kind == "comma" or parent.parent.callee == "range"
    return is_bound and node is parent.children[0] and len(parent.children) > 1


def opposite_truth(unit: CompilationUnit) -> Iterator[Proposal]:
    """`true` → `false`"""
    for node in unit.all("bool"):
        yield node.replaced(_OPPOSITE_TRUTH.get(node.text, "1"), EditKind.CONSTANT, 4.8)


def larger_size_literal(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int a[100]` → `int a[1000]`"""
    for node in _literals(unit, in_sizes=True):
        for text, cost in _other_literals(node.text):
            if "e" in text or _grows_at_most_tenfold(node.text, text):
                yield node.replaced(text, EditKind.ARRAY_SIZE, cost + _AS_A_SIZE)
        if node.text.isdigit() and 99 < int(node.text[:9]) < 5000:
            size = int(node.text)
            yield node.replaced(str(2 * size + 10), EditKind.ARRAY_SIZE, 6.4)
            yield node.replaced(str(size**2), EditKind.ARRAY_SIZE, 9)


def _grows_at_most_tenfold(old: str, new: str) -> bool:
    return old.isdigit() and new.isdigit() and int(old) < int(new) <= 10 * int(old)


def larger_size_expression(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int a[n]` → `int a[n + 1]`"""
    for node in sorted(_sizes(unit), key=lambda size: (size.start, size.end)):
        if node.kind != "number":
            growths = [("+", "1", 6), ("*", "2", 7), ("*", "4", 8), ("*", node.text, 9)]
            for operator, term, cost in growths:
                yield node.replaced(extended(unit, node, operator, term), EditKind.ARRAY_SIZE, cost)


OPERATORS = [
    other_number,
    common_number,
    variable_for_number,
    number_for_variable,
    opposite_truth,
    larger_size_literal,
    larger_size_expression,
]
