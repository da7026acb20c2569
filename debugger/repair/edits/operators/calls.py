"""Edits that pass a value through a function, a table or a conversion."""

import re
from collections.abc import Iterator
from itertools import product

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import parameters
from debugger.repair.edits.analysis.types import INTEGER_TABLES
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.precedence import UNARY, operand

_KIND = EditKind.CALL
_PYTHON_COPIES = [("{}[:]", 6.5), ("{}.copy()", 6.7), ("{}[::-1]", 7), ("sorted({})", 8)]
_CALCULATED = ("name", "index", "member", "call", "binary", "unary", "ternary", "cast")
_UNKNOWN_TYPE = 2


def _wrappable(unit: CompilationUnit, *kinds: str) -> Iterator[Node]:
    """The values of these kinds, but for the `p` of `p.x` and an array's size."""
    for node in unit.values:
        if node.kind in kinds and node.parent.kind not in ("member", "array_declarator"):
            yield node


def _numbers(unit: CompilationUnit, *kinds: str) -> Iterator[Node]:
    return filter(unit.is_number, _wrappable(unit, *kinds))


def _unary_functions(unit: CompilationUnit) -> list[str]:
    """The first of the program's functions that take one value and return one, with no object."""
    names = [
        name
        for name, function in unit.functions.items()
        if name != "main"
        and len(parameters(function)) == 1
        and not (unit.is_c and function.enclosing("class"))
        and not name.startswith("operator")
        and re.search(r"return +\w", function.text)
    ]
    return names[:3]


def _tables(unit: CompilationUnit) -> list[str]:
    return [variable.name for variable in unit.variables if variable.type in INTEGER_TABLES]


def _math(unit: CompilationUnit, function: str) -> str:
    return "Math." + function if unit.is_java else function


def apply_function(unit: CompilationUnit) -> Iterator[Proposal]:
    """`u` → `find(u)`"""
    for node, name in product(_numbers(unit, "name", "index"), _unary_functions(unit)):
        yield node.replaced(f"{name}({node.text})", _KIND, 7.8)


def function_for_table(unit: CompilationUnit) -> Iterator[Proposal]:
    """`parent[u]` → `find(u)`"""
    for node, name in product(_numbers(unit, "name", "index"), _unary_functions(unit)):
        if node.parent.kind == "index" and node.parent.children[1] is node:
            yield node.parent.replaced(f"{name}({node.text})", _KIND, 7)


def look_up(unit: CompilationUnit) -> Iterator[Proposal]:
    """`u` → `parent[u]`"""
    tables = _tables(unit)
    for node in _numbers(unit, "name"):
        if node.parent.kind != "index" and node.parent.parent.kind != "loop":
            for table in [name for name in tables if name in unit.visible(node)][:3]:
                yield node.replaced(f"{table}[{node.text}]", _KIND, 9.2)


def look_up_as_elsewhere(unit: CompilationUnit) -> Iterator[Proposal]:
    """`u` → `parent[u]`, if the function has that elsewhere"""
    tables = _tables(unit)[:12]
    for node in _numbers(unit, "name"):
        if function := node.enclosing("function"):
            for table in tables:
                if (entry := f"{table}[{node.text}]") in function.text:
                    yield node.replaced(entry, _KIND, 9.1 if node.parent.kind == "index" else 7.6)


def truncate_argument(unit: CompilationUnit) -> Iterator[Proposal]:
    """`println(x)` → `println((int) x)`, in Java"""
    if not unit.is_java:
        return
    for node in _wrappable(unit, *_CALCULATED):
        if node.parent.kind == "arguments" and unit.type_of(node) == "double":
            for type_ in ("int", "long"):
                yield node.replaced(f"({type_}) {operand(unit, node, UNARY)}", _KIND, 7)


def absolute_difference(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a - b` → `abs(a - b)`"""
    for node in _wrappable(unit, "binary"):
        if node.operator == "-" and node.children[1].kind != "number":
            yield node.replaced(f"{_math(unit, 'abs')}({node.text})", _KIND, 8)


def keep_extreme(unit: CompilationUnit) -> Iterator[Proposal]:
    """`best = s` → `best = max(best, s)`"""
    if unit.language == "C":
        return
    for node in _numbers(unit, *_CALCULATED):
        target = node.parent.children[0]
        if (
            node.parent.kind != "assign"
            or node.parent.operator != "="
            or unit.is_declaration(target)
        ):
            continue
        if unit.is_python or unit.type_of(target) == unit.type_of(node):
            both = target.text + unit.spaced(",") + node.text
            for name in ("max", "min"):
                yield node.replaced(f"{_math(unit, name)}({both})", _KIND, 6.8)


def copy_sequence(unit: CompilationUnit) -> Iterator[Proposal]:
    """`b = a` → `b = a[:]`, `b = sorted(a)` or `b = a.clone()`"""
    holders = ("assign", "arguments", "loop", "variable_declarator", "list_splat")
    for node in _wrappable(unit, "name", "index"):
        if node.parent.kind not in holders:
            continue
        type_ = unit.type_of(node)
        if unit.is_java and type_.endswith("[]"):
            yield node.replaced(node.text + ".clone()", _KIND, 6.5)
        elif unit.is_python and not type_.endswith(("int", "double", "bool")):
            extra = 0 if type_ else _UNKNOWN_TYPE
            for form, cost in _PYTHON_COPIES:
                yield node.replaced(form.format(node.text), _KIND, cost + extra)


def parse_integer(unit: CompilationUnit) -> Iterator[Proposal]:
    """`word` → `int(word)`, in Python"""
    if not unit.is_python:
        return
    for node in _wrappable(unit, "name", "index"):
        type_ = unit.type_of(node)
        if type_ in ("string", "char", ""):
            yield node.replaced(f"int({node.text})", _KIND, 6.5 if type_ else 9.5)


OPERATORS = [
    apply_function,
    look_up,
    look_up_as_elsewhere,
    truncate_argument,
    absolute_difference,
    keep_extreme,
    copy_sequence,
    parse_integer,
    function_for_table,
]
