"""Edits for the traps of one language."""

import re
from collections.abc import Iterator
from itertools import product

from debugger.repair.edits.analysis.nodes import EQUALITIES, LOGICAL, Node
from debugger.repair.edits.analysis.queries import body, is_condition
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import before, inserted

_KIND = EditKind.IDIOM
# The kind of a node, a pattern for its whole text, the replacement and the cost.
_C_IDIOMS = [
    ("head", r"\((scanf\(.*\))\)", r"(\1 != EOF)", 3),
    ("head", r"\((.*(?:scanf|cin).*?) *(?:&&|,) *\w+(?: *(?:!=|>) *0)?\)", r"(\1)", 3.5),
    ("call", r"(memset\((\w+),[^,]*, ?).*\)", r"\1sizeof(\2))", 4.5),
    ("sizeof_expression", r"sizeof\((\w+)\[\w+\]\)", r"sizeof(\1)", 6),
]
_CPP_IDIOMS = [
    (
        "parameter_declaration",
        r"((?:vector|set|map|string|queue|int|ll)\b[^&*\[]*) (\w+)",
        r"\1 &\2",
        7.5,
    ),
    ("parameter_declaration", r"([^&]*?) ?& ?(\w+)", r"\1 \2", 6),
    ("binary", r"(\w+\.size\(\) ?- ?\w+)", r"(int)\1", 6),
    ("call", r"(\w+)\.r(begin|end)\(\)", r"\1.\2()", 8),
    ("arguments", r"\((\w+)\.rbegin\(\)(, ?)\1\.rend\(\)\)", r"(\1.begin()\2\1.end())", 5),
    ("arguments", r"\((\w+)\.begin\(\)(, ?)\1\.end\(\)\)", r"(\1.rbegin()\2\1.rend())", 7),
]
_IDIOMS: dict[str, list[tuple[str, str, str, float]]] = {
    "C": _C_IDIOMS,
    "C++": _C_IDIOMS + _CPP_IDIOMS,
    "Java": [("call", r"(\w+\.remove\()(\w+)\)", r"\1Integer.valueOf(\2))", 5)],
    "Python": [
        ("binary", r"\[(\[.*\].*|set\(\)|\{\})\] ?\* ?(\w+|\(.*\))", r"[\1 for _ in range(\2)]", 3),
        ("call", r".*\.split\(\)", r"map(int, \g<0>)", 7),
        ("call", r".*\.split\(\)", r"list(map(int, \g<0>))", 6.9),
        ("call", r"(input|next|.*readline)\(\w*\)", r"int(\g<0>)", 6),
        ("call", r"(input|.*readline)\(\)", r"\g<0>.strip()", 8),
        ("call", r"(map|zip|filter|reversed)\(.*\)", r"list(\g<0>)", 6.5),
        ("call", r"(\w+\.pop)\(\)", r"\1(0)", 6),
        ("call", r"(\w+\.pop)\(0\)", r"\1()", 6),
        ("call", r"(\w+\.sort)\(\)", r"\1(reverse=True)", 6),
        ("call", r"(sorted\(.*)\)", r"\1, reverse=True)", 6.5),
        ("call", r"range\(([^,]*)\)", r"range(1, \1)", 6.2),
        ("call", r"range\(([^,]*)\)", r"range(1, \1 + 1)", 6.2),
        ("call", r"range\(1, ?([^,]*?) ?\+ ?1\)", r"range(\1)", 5.5),
        ("call", r"range\(.*\)", r"reversed(\g<0>)", 7.5),
        ("call", r"print\(([\w\[\]]+)\)", r"print(*\1)", 6.5),
    ],
}
_MAY_BE_OBJECTS = {"Integer", "Long", "Double", "string", ""}


def rewrite_idiom(unit: CompilationUnit) -> Iterator[Proposal]:
    """`[[0] * m] * n` → `[[0] * m for _ in range(n)]`, and the rest of the table"""
    for kind, pattern, template, cost in _IDIOMS[unit.language]:
        for node in unit.all(kind):
            if len(node.text) < 150 and (match := re.fullmatch(pattern, node.text)):
                yield node.replaced(match.expand(template), _KIND, cost)


def compare_by_equals(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a == b` → `a.equals(b)`, in Java"""
    if not unit.is_java:
        return
    for node in filter(_is_equality, unit.all("binary")):
        if all(unit.type_of(side) in _MAY_BE_OBJECTS for side in node.children):
            yield node.replaced(_as_equals(node), _KIND, 4)


def compare_both_by_equals(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a == b && c == d` → `a.equals(b) && c.equals(d)`, in Java"""
    if not unit.is_java:
        return
    for node in unit.all("binary"):
        if node.operator in LOGICAL and all(
            _compares_objects(unit, side) for side in node.children
        ):
            changes = [side.changed(_as_equals(side)) for side in node.children]
            yield Proposal(node.start, changes, _KIND, 4.5)


def _is_equality(node: Node) -> bool:
    return node.kind == "binary" and node.operator in EQUALITIES


def _compares_objects(unit: CompilationUnit, node: Node) -> bool:
    return _is_equality(node) and unit.type_of(node.children[0]).istitle()


def _as_equals(node: Node) -> str:
    call = f"{node.children[0].text}.equals({node.children[1].text})"
    return "!" + call if node.operator == "!=" else call


def call_named_function(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a.sort` → `a.sort()`, as a statement"""
    for statement in unit.all("simple"):
        node = statement.children[0]
        if statement.is_statement and (node.kind == "member" or node.text in unit.functions):
            yield node.replaced(node.text + "()", _KIND, 2.5)


def compare_with_none(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if not a` → `if a is None`, and `if a` → `if a is not None`, where None can arise"""
    if not unit.is_python or not (unit.all("none") or ".get(" in unit.text):
        return
    for node in filter(is_condition, unit.values):
        if node.kind not in ("name", "index", "member", "call") or unit.type_of(node) == "bool":
            continue
        if node.parent.operator == "not":
            yield node.parent.replaced(node.text + " is None", _KIND, 4)
        else:
            yield node.replaced(node.text + " is not None", _KIND, 4)


def declare_global(unit: CompilationUnit) -> Iterator[Proposal]:
    """`def f(): n = 1` → `def f(): global n; n = 1`"""
    if not unit.is_python:
        return
    for function, local in product(unit.functions.values(), unit.variables):
        if local.scope is not function or local.node.parent.kind != "assign":
            continue
        hidden, statements = unit.visible(function).get(local.name), body(function)
        if hidden and statements:
            word = "global" if hidden.scope is unit.root else "nonlocal"
            yield from inserted(unit, before(statements[0]), f"{word} {local.name}", _KIND, 4.5)


def raise_recursion_limit(unit: CompilationUnit) -> Iterator[Proposal]:
    """`def f(): f()` → the same after `sys.setrecursionlimit(1000000)`"""
    if not unit.is_python or "setrecursionlimit" in unit.text:
        return
    for name, function in unit.functions.items():
        if function.text.count(name + "(") > 1:
            outermost = next(node for node in unit.root.children if node.contains(function))
            text = "sys.setrecursionlimit(1000000)"
            if "import sys\n" not in unit.text[: outermost.start]:
                text = "import sys\n" + text
            yield from inserted(unit, before(outermost), text, _KIND, 5)


OPERATORS = [
    rewrite_idiom,
    compare_by_equals,
    compare_both_by_equals,
    call_named_function,
    compare_with_none,
    declare_global,
    raise_recursion_limit,
]
