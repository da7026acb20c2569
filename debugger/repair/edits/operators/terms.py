"""Edits that add a term or a factor to a number."""

import re
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import STORES, Node
from debugger.repair.edits.analysis.queries import parameters
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.precedence import extended

_KIND = EditKind.ADDED_TERM
_PER_NEARER_VARIABLE = 0.1


def _results(unit: CompilationUnit) -> Iterator[Node]:
    """The calculated numbers that are stored, returned or passed."""
    for node in unit.values:
        is_whole = node.parent.kind in STORES or node.parent.kind in ("jump", "arguments")
        if is_whole and node.kind != "number" and unit.is_number(node):
            yield node


def double_or_halve(unit: CompilationUnit) -> Iterator[Proposal]:
    """`s = a` → `s = a * 2` or `s = a / 2`"""
    for node in _results(unit):
        yield node.replaced(extended(unit, node, "*", "2"), _KIND, 9)
        yield node.replaced(extended(unit, node, "//" if unit.is_python else "/", "2"), _KIND, 9.5)


def take_modulus(unit: CompilationUnit) -> Iterator[Proposal]:
    """`s = a * b` → `s = a * b % MOD`"""
    names = (variable.name for variable in unit.variables)
    if modulus := next((name for name in names if name.lower() == "mod"), None):
        for node in _results(unit):
            yield node.replaced(extended(unit, node, "%", modulus), _KIND, 6.5)


def add_variable(unit: CompilationUnit) -> Iterator[Proposal]:
    """`s = a` → `s = a + b` or `s = a - b`"""
    for node in _results(unit):
        names, passed = unit.integers_at(node), _parameter_words(node)
        for rank, name in enumerate(names[:4] + [name for name in names[4:] if name in passed]):
            extra = _PER_NEARER_VARIABLE * rank
            yield node.replaced(extended(unit, node, "+", name), _KIND, 8.8 + extra)
            yield node.replaced(extended(unit, node, "-", name), _KIND, 9.8 + extra)


def _parameter_words(node: Node) -> list[str]:
    """The words in the parameters of the function around a node."""
    function = node.enclosing("function")
    if not function:
        return []
    return [word for each in parameters(function) for word in re.findall(r"\w+", each.text)]


def bit_for_position(unit: CompilationUnit) -> Iterator[Proposal]:
    """`mask | i` → `mask | (1 << i)`"""
    for node in unit.values:
        if node.kind == "name" and node.parent.operator in ("|", "&", "^", "|=", "^="):
            yield node.replaced(f"(1{unit.spaced('<<')}{node.text})", _KIND, 7.5)


def apply_mask(unit: CompilationUnit) -> Iterator[Proposal]:
    """`free = all` → `free = all & ~used`"""
    has_shifts = "<<" in unit.text
    for node in unit.values:
        if node.kind not in ("name", "index") or unit.type_of(node) not in ("int", ""):
            continue
        if node.parent.operator in ("|", "^") or (has_shifts and node.parent.kind in STORES):
            for name in unit.integers_at(node)[:6]:
                if _is_used_as_bits(unit, name):
                    yield node.replaced(extended(unit, node, "&", "~" + name), _KIND, 8.5)
                    yield node.replaced(extended(unit, node, "&", name), _KIND, 8.5)


def _is_used_as_bits(unit: CompilationUnit, name: str) -> bool:
    return bool(re.search(rf"[&|^] ?~?{name}\b|\b{name} ?(>>|[&|^][^&|])", unit.text))


OPERATORS = [double_or_halve, take_modulus, add_variable, bit_for_position, apply_mask]
