"""Edits that give a variable or a calculation a wider type."""

import re
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal

_KIND = EditKind.WIDER_TYPE
_TYPE_NAMES = (
    "primitive_type",
    "sized_type_specifier",
    "integral_type",
    "floating_point_type",
    "type_identifier",
)
_WIDER = {"float": "double", "short": "int", "char": "int", "Integer": "Long"}
_WIDER_IN_JAVA = _WIDER | {"int": "long", "long": "long"}
_WIDER_IN_C = _WIDER | {"int": "long long", "long": "long long"}
_WIDER_IN_C |= {"double": "long double", "bool": "int"}
_HOLDS_A_PRODUCT = 1.6
_SELDOM_ENOUGH = 2  # `float` and `short`
_MOSTLY_ENOUGH = 2  # `double`, `bool` and `char`
_LOOP_COUNTER = 3
_THROUGHOUT = 0.5


def _wider(unit: CompilationUnit) -> dict[str, str]:
    return _WIDER_IN_JAVA if unit.is_java else _WIDER_IN_C


def _long_suffix(unit: CompilationUnit) -> str:
    return "L" if unit.is_java else "LL"


def _written_types(unit: CompilationUnit) -> Iterator[tuple[Node, Node]]:
    """Each type that has a wider one, with the declaration or expression that it is part of."""
    for node in unit.all(*_TYPE_NAMES):
        if node.text in _wider(unit):
            holder = next(
                above for above in node.ancestors() if not re.search("type|template", above.kind)
            )
            if not re.match(r"int\s+main", holder.text):
                yield node, holder


def wider_type(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int s` → `long long s`, and `int[] a = new int[n]` → `long[] a = new long[n]`"""
    for node, holder in _written_types(unit):
        new, cost = _wider(unit)[node.text], _widening_cost(node, holder)
        yield node.replaced(new, _KIND, cost)
        if holder.kind != "function":
            leaves = [part for part in holder.walk()[:60] if not part.children]
            changes = [leaf.changed(new) for leaf in leaves if leaf.text == node.text]
            if changes:
                yield Proposal(node.start, changes, _KIND, cost + _THROUGHOUT)


def _widening_cost(type_: Node, holder: Node) -> float:
    cost = 6.6
    if "*" in holder.text[:200]:
        cost -= _HOLDS_A_PRODUCT
    if type_.text in ("float", "short"):
        cost -= _SELDOM_ENOUGH
    elif type_.text in ("double", "bool", "char"):
        cost += _MOSTLY_ENOUGH
    if holder.parent.kind == "loop" and not holder.is_statement:
        cost += _LOOP_COUNTER
    return cost


def fractional_type(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int k = a / b` → `double k = a / b`"""
    for node, holder in _written_types(unit):
        if node.text == "int" and "/" in holder.text[:200]:
            yield node.replaced("double", _KIND, 7)


def _int_operations(unit: CompilationUnit, *operators: str) -> Iterator[Node]:
    """The operations that are done in `int`, and do not go on from a product."""
    if unit.is_python:
        return
    for node in unit.all("binary"):
        continues_product = node.children[0].operator == "*"
        if node.operator in operators and not continues_product and unit.type_of(node) == "int":
            yield node


def wider_operation(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a * b` → `1LL * a * b` or `(long long)a * b`, and `a / b` → `1.0 * a / b`"""
    times = unit.spaced("*")
    for node in _int_operations(unit, "*", "/"):
        if node.operator == "/":
            yield node.preceded("1.0" + times, _KIND, 6.5)
        elif not node.children[0].text.isdigit():
            yield node.preceded("1" + _long_suffix(unit) + times, _KIND, 6.5)
            yield node.preceded(f"({_wider(unit)['int']})", _KIND, 6.6)


def wider_literal(unit: CompilationUnit) -> Iterator[Proposal]:
    """`1 << n` → `1LL << n`"""
    for node in _int_operations(unit, "*", "<<"):
        first = node.children[0]
        if first.text.isdigit():
            yield first.replaced(first.text + _long_suffix(unit), _KIND, 6.5)


def wider_products(unit: CompilationUnit) -> Iterator[Proposal]:
    """`return a * b == c * d;` → `return 1LL * a * b == 1LL * c * d;`"""
    if unit.is_python:
        return
    factor = "1" + _long_suffix(unit) + unit.spaced("*")
    for node in unit.statements:
        if node.kind in ("jump", "declaration"):
            products = [part for part in node.find("binary") if part.operator == "*"]
            if len(products) > 1:
                yield Proposal(node.start, [part.prefixed(factor) for part in products], _KIND, 7)


OPERATORS = [wider_type, fractional_type, wider_operation, wider_literal, wider_products]
