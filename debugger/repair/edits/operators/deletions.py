"""Edits that delete a statement, or a part of one."""

import re
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import body, is_long, reads_input
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal, replacement
from debugger.repair.edits.layout import copied, indent, removal

_KIND = EditKind.DELETION
_PRINTS = re.compile(r"(std::)?(cout|printf|puts|print|putchar)\b|System\.out|\w+\.(print|write)")
_READS_INPUT = 3


def delete_empty_body(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a); b++;` → `if (a) b++;`"""
    for node in unit.statements:
        if node.text == ";" and node.parent.kind != "block":
            yield node.replaced("", _KIND, 2.5)


def delete_statement(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a++; printf("%d", a);` → `a++;`"""
    for node in unit.statements:
        if node.kind in ("simple", "jump", "if", "loop") and node.parent.kind == "block":
            # Dearer than a changed token: it may pass by switching off what holds the slip.
            cost = 8.5 if is_long(node) else 7.2
            if _prints(node):  # it may be left from debugging
                cost = 4
            if reads_input(node):
                cost += _READS_INPUT
            yield Proposal(node.start, [removal(unit, node, node)], _KIND, cost)


def _prints(statement: Node) -> bool:
    """Whether the statement prints, or is a loop or an `if` that starts by printing."""
    inner = body(statement) if statement.kind in ("loop", "if") else []
    return bool(_PRINTS.match((inner[0] if inner else statement).text))


def delete_condition(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a) b++;` → `b++;`"""
    for node in unit.statements:
        if node.kind != "if" or node["alternative"]:
            continue
        inner = body(node)
        if len(inner) == 1 or (inner and node.parent.kind == "block"):
            text = copied(unit, inner[0], inner[-1]).replace("\n", "\n" + indent(unit, node))
            yield node.replaced(text, _KIND, 7)


def delete_shadowing(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int s = 0;` → `s = 0;`, if that hides an outer `s`"""
    for node in unit.statements:
        if node.kind == "declaration" and len(node.children) == 2 and "=" in node.text:
            name = node.children[1].first_part
            if name.text in unit.visible(node):
                yield replacement(node.start, name.start, "", _KIND, 4)


def delete_static(unit: CompilationUnit) -> Iterator[Proposal]:
    """`static int s = 0;` → `int s = 0;`"""
    for node in unit.statements:
        if node.kind == "declaration" and node.text.startswith("static "):
            yield replacement(node.start, node.start + len("static "), "", _KIND, 5)


OPERATORS = [delete_empty_body, delete_statement, delete_condition, delete_shadowing, delete_static]
