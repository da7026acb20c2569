"""Edits that put one field or function in the place of another."""

from collections.abc import Iterator
from itertools import islice

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import parameters
from debugger.repair.edits.analysis.scopes import Variable
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.confusions import OTHER_LIBRARY_NAMES, likeness
from debugger.repair.edits.edit import EditKind, Proposal

_NOT_IN_C = {"all", "set", "list", "pop", "next", "print"}  # there they mean something else


def other_member(unit: CompilationUnit) -> Iterator[Proposal]:
    """`min(p.x, a)` → `max(p.x, a)` or `min(p.y, a)`"""
    attributes = sorted(
        {node.text for node in unit.all("field") if node.parent.field != "function"}
    )
    for node in unit.all("name", "field", "type_identifier"):
        if unit.is_declaration(node) or (node.kind == "name" and unit.variable(node)):
            continue
        if unit.is_c and node.text in _NOT_IN_C:
            continue
        from_library = {} if node.text in unit.functions else OTHER_LIBRARY_NAMES.get(node.text, {})
        names, base = _own_rivals(unit, node, attributes)
        own = {name: base - likeness(node.text, name) for name in names}
        for name, cost in (from_library | own).items():
            if unit.language != "C" or name not in ("min", "max") or name in unit.functions:
                yield node.replaced(name, EditKind.NAME, cost)


def _own_rivals(
    unit: CompilationUnit, node: Node, attributes: list[str]
) -> tuple[list[str], float]:
    """The program's own names that could stand for this one, and their cost."""
    if node.kind == "field":
        if field := unit.symbols.fields.get(node.text):
            return _fields_like(unit, field), 6.5
        if node.text in attributes and (unit.is_python or node.text in unit.symbols.aliases):
            return attributes[:12], 7
    function = unit.functions.get(node.text)
    return _functions_like(unit, function) if function else [], 7.5


def _fields_like(unit: CompilationUnit, field: Variable) -> list[str]:
    """The fields of the same class and type."""
    fields = islice(unit.symbols.fields.values(), 30)
    return [each.name for each in fields if each.scope is field.scope and each.type == field.type]


def _functions_like(unit: CompilationUnit, function: Node) -> list[str]:
    """The functions with the same signature."""
    functions, signature = islice(unit.functions.items(), 30), _signature(function)
    return [name for name, each in functions if name != "main" and _signature(each) == signature]


def _signature(function: Node) -> list[str]:
    types = (node["type"] for node in [function, *parameters(function)])
    return [type_.text if type_ else "" for type_ in types]


OPERATORS = [other_member]
