"""Edits that change which statement runs next."""

import re
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import (
    body,
    controllers,
    following,
    preceding,
    returns_nothing,
)
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal, replacement
from debugger.repair.edits.layout import after, indent, inserted, marked_offset, starts_line

_KIND = EditKind.CONTROL
_RISING_LOOP = re.compile(
    r"for ?\((?:int )?(?P<name>\w+) ?= ?(?P<low>\w+)(?P<gap>; ?)"
    r"(?P=name) ?<(?P<inclusive>=?) ?(?P<high>[^;]+); ?((?P=name)\+\+|\+\+(?P=name))"
)


def reverse_loop(unit: CompilationUnit) -> Iterator[Proposal]:
    """`for (i = 0; i < n; i++)` → `for (i = n - 1; i >= 0; i--)`"""
    for loop in unit.all("loop"):
        if header := _RISING_LOOP.match(loop.text):
            name, low, high = header["name"], header["low"], header["high"]
            if not header["inclusive"]:
                high += unit.spaced("-") + "1"
            text = header["gap"].join([high, name + unit.spaced(">=") + low, name + "--"])
            change = (loop.start + header.start("low"), loop.start + header.end(), text)
            yield Proposal(loop.start, [change], _KIND, 7.5)


def _jumps_at(statement: Node) -> list[str]:
    """The jumps without a value that may stand at a statement."""
    is_in_loop = any(node.kind == "loop" for node in controllers(statement))
    jumps = ["break", "continue"] if is_in_loop else []
    function = statement.enclosing("function")
    return [*jumps, "return"] if function and returns_nothing(function) else jumps


def other_jump(unit: CompilationUnit) -> Iterator[Proposal]:
    """`break;` → `continue;`"""
    for node in unit.statements:
        if node.kind == "jump" and (not node.children or node.text.startswith("return 0")):
            for word in _jumps_at(node):
                yield node.replaced(word + unit.semicolon, _KIND, 5.2 if word == "return" else 4.5)


def add_jump(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a) { b++; }` → `if (a) { b++; break; }`"""
    for node in unit.statements:
        if node.kind != "simple" or node.parent.parent.kind == "loop":
            continue
        if node.enclosing("if") and not following(node):
            for word in _jumps_at(node):
                yield from inserted(unit, after(node), word + unit.semicolon, _KIND, 7)


def end_case(unit: CompilationUnit) -> Iterator[Proposal]:
    """`case 1: a++; case 2:` → `case 1: a++; break; case 2:`"""
    for case in unit.all("case_statement", "switch_block_statement_group"):
        last = case.children[-1] if case.children else case
        if last.kind == "simple" and case is not case.parent.children[-1]:
            gap, marked = " ", last.end - 1
            if starts_line(unit, last):
                gap, marked = "\n" + indent(unit, last), marked_offset(unit, after(last))
            yield Proposal(marked, [(last.end, last.end, gap + "break;")], _KIND, 3)


def return_result(unit: CompilationUnit) -> Iterator[Proposal]:
    """`find(u);` → `return find(u);`"""
    for node in unit.statements:
        if node.kind != "simple" or node.children[0].callee not in unit.functions:
            continue
        function = node.enclosing("function")
        if function and (written := function["type"]):
            result = unit.type_named(written.text)
            if result != "void" and result == unit.type_of(node.children[0]):
                yield node.replaced("return " + node.text, _KIND, 5.5)


def if_for_while(unit: CompilationUnit) -> Iterator[Proposal]:
    """`while (a)` → `if (a)`"""
    for node in unit.statements:
        if node.operator == "while" and not re.search(r"\b(break|continue)\b", node.text):
            yield replacement(node.start, node.start + len("while"), "if", _KIND, 7.5)


def while_for_if(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a)` → `while (a)`"""
    for node in unit.statements:
        if node.kind == "if" and not node["alternative"]:
            yield replacement(node.start, node.start + len("if"), "while", _KIND, 7)


def do_for_while(unit: CompilationUnit) -> Iterator[Proposal]:
    """`while (a) { b++; }` → `do { b++; } while (a);`"""
    if unit.is_python:
        return
    for node in unit.statements:
        head, inner = node["condition"], node["body"]
        if node.operator == "while" and head and inner:
            text = f"do {inner.text} {unit.text[node.start : head.end]};"
            skips_the_first = "permutation" in head.text.lower()
            yield node.replaced(text, _KIND, 3.5 if skips_the_first else 7.5)


def add_else(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a) b++; if (c) d++;` → `if (a) b++; else if (c) d++;`"""
    for node in unit.statements:
        branch = next(iter(preceding(node)), None)
        if not branch or branch.kind != "if" or re.search(r"\belse\b(?! if)", branch.text):
            continue
        if node.kind == "if":
            yield node.preceded("el" if unit.is_python else "else ", _KIND, 5)
        elif node.kind in ("simple", "loop") and not unit.is_python:
            yield node.preceded("else ", _KIND, 6)
        elif node.kind == "simple" and (inner := body(branch)):
            gap = "\n" + indent(unit, inner[0]) if starts_line(unit, inner[0]) else " "
            yield node.preceded("else:" + gap, _KIND, 6)


def drop_else(unit: CompilationUnit) -> Iterator[Proposal]:
    """`else if (a)` → `if (a)`, and `elif a:` → `if a:`"""
    for node in unit.all("if"):
        clauses = [child for child in node.children if child.kind == "else_clause"]
        for token in [token for part in (node, *clauses) for token in part.tokens]:
            if token.text == "elif":
                yield token.replaced("if", _KIND, 5.5)
            elif token.text == "else" and not unit.is_python:
                end = token.end + 1 if unit.text.startswith(" ", token.end) else token.end
                yield replacement(token.start, end, "", _KIND, 6)


OPERATORS = [
    reverse_loop,
    other_jump,
    add_jump,
    end_case,
    return_result,
    if_for_while,
    while_for_if,
    do_for_while,
    add_else,
    drop_else,
]
