"""Edits that change how an expression is grouped."""

import re
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import COMPARISONS, LOGICAL, NOT, Node
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.precedence import ASSOCIATIVE, precedence

# These bind more loosely than people expect: `a & b == c`, `1 << n - 1` and `a || b && c`.
_MISJUDGED = {"&", "|", "^", "<<", ">>", "||", "or"}
_NEGATES_CONNECTIVE = 3  # `!a && b` is mostly meant as it stands
_MACRO = re.compile(
    r"# *define +\w+(?P<parameters>\([^)]*\))? +(?P<body>(?:[^/;{\n]|/(?![/*]))*[\w)\]])"
)
_BINARY_OPERATION = re.compile(r"[\w)] *[-+*/<>&|^?]")


def _operands(unit: CompilationUnit, *kinds: str) -> Iterator[tuple[Node, Node]]:
    """Each node of these kinds with each of its operands, but for input and output."""
    for node in unit.all(*kinds):
        if unit.type_of(node) != "stream":
            for child in node.children:
                yield node, child


def add_brackets(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a & b == c` → `(a & b) == c`"""
    for node, child in _operands(unit, "binary"):
        if child is node.children[0] and child.kind in ("binary", "unary", "cast"):
            start, end = child.children[-1].start, node.end
        elif child.kind == "binary":
            start, end = node.start, child.children[0].end
        else:
            continue
        if cost := _regrouping_cost(node.operator, child.operator):
            yield Proposal(start, [(start, start, "("), (end, end, ")")], EditKind.BRACKETS, cost)


def _regrouping_cost(outer: str, inner: str) -> float | None:
    """The cost of applying the outer operator first, unless that would be senseless."""
    if outer == inner and outer in ASSOCIATIVE:
        return None
    if outer in COMPARISONS:
        return 7 if inner == "!" else None
    cost = 4.5 if outer in _MISJUDGED or inner == "!" else 7
    if outer not in LOGICAL or inner in LOGICAL:
        return cost
    return cost + _NEGATES_CONNECTIVE if inner in NOT else None


def drop_brackets(unit: CompilationUnit) -> Iterator[Proposal]:
    """`(a + b) * c` → `a + b * c`"""
    for node, child in _operands(unit, "binary", "unary", "ternary", "cast"):
        if child.kind == "brackets" and precedence(unit, child.bare) <= precedence(unit, node):
            yield child.replaced(child.bare.text, EditKind.BRACKETS, 7.5)


def bracket_macro(unit: CompilationUnit) -> Iterator[Proposal]:
    """`#define F(x) x*x` → `#define F(x) (x*x)` or `#define F(x) ((x)*(x))`"""
    for node in unit.all("preproc_def", "preproc_function_def"):
        macro = _MACRO.match(node.text)
        if not macro or macro["body"].startswith(("for", "while", "if")):
            continue
        if _BINARY_OPERATION.search(macro["body"]):
            names = re.findall(r"\w+", macro["parameters"] or "")
            words = re.split(r"(\w+)", macro["body"])
            guarded = "".join(f"({word})" if word in names else word for word in words)
            start, end = node.start + macro.start("body"), node.start + macro.end("body")
            for text in (macro["body"], guarded):
                yield Proposal(node.start, [(start, end, f"({text})")], EditKind.BRACKETS, 4.5)


OPERATORS = [add_brackets, drop_brackets, bracket_macro]
