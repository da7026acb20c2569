"""Writes expressions with the brackets that they need, and no more."""

from debugger.repair.edits.analysis.nodes import COMPARISONS, LOGICAL, Node
from debugger.repair.edits.analysis.unit import CompilationUnit

_LOOSEST_FIRST = [
    "|| or",
    "&& and",
    "not",
    "|",
    "^",
    "&",
    "== !=",
    "< <= > >=",
    "<< >> >>>",
    "+ -",
    "* / // % @",
]
_LEVELS = {sign: level for level, row in enumerate(_LOOSEST_FIRST, 1) for sign in row.split()}
LOOSEST, NEGATION, PRODUCT = 0, _LEVELS["not"], _LEVELS["*"]
UNARY, POWER, ATOM = PRODUCT + 1, PRODUCT + 2, PRODUCT + 3
_PYTHON_COMPARISON = NEGATION + 0.5  # looser than `|`, unlike C's

ASSOCIATIVE = LOGICAL | {"+", "*"}
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def _level(unit: CompilationUnit, operator: str) -> float:
    if unit.is_python and operator in COMPARISONS:
        return _PYTHON_COMPARISON
    return _LEVELS.get(operator, POWER)


def precedence(unit: CompilationUnit, node: Node) -> float:
    """How tightly an expression binds."""
    if node.kind == "binary" or node.operator == "not":
        return _level(unit, node.operator)
    if node.kind in ("ternary", "assign", "comma"):
        return LOOSEST
    return UNARY if node.kind in ("unary", "cast") else ATOM


def operand(unit: CompilationUnit, node: Node, least: float) -> str:
    """The node's text, in brackets if it binds less tightly than `least`."""
    return node.text if precedence(unit, node) >= least else f"({node.text})"


def extended(unit: CompilationUnit, node: Node, operator: str, term: str) -> str:
    """`node operator term`, to stand in the node's place."""
    level, parent = _level(unit, operator), node.parent
    text = operand(unit, node, level) + unit.spaced(operator) + term
    if parent.kind not in ("binary", "unary", "cast"):
        return text
    around = precedence(unit, parent)
    would_regroup = node is not parent.children[0] and parent.operator not in ASSOCIATIVE
    return f"({text})" if around > level or (around == level and would_regroup) else text


def negated(unit: CompilationUnit, node: Node) -> str:
    """The opposite of a condition that is no negation itself."""
    if node.kind == "binary" and node.operator in OPPOSITES and len(node.children) == 2:
        return node.with_operator(OPPOSITES[node.operator])
    if unit.is_python:
        return "not " + operand(unit, node, NEGATION)
    return "!" + operand(unit, node, UNARY)
