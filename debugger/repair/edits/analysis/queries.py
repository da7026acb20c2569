"""Questions that the syntax alone answers."""

import re
from collections.abc import Iterable

from debugger.repair.edits.analysis.nodes import LOGICAL, NOT, Node

_MOST_SIBLINGS = 29  # on each side
_READS = re.compile(r"\b(cin|scanf|input|read\w*|next\w*|stdin)\b")
_RESETS = re.compile(
    r"(memset|fill|Arrays.fill|init\w*)\s*\(|.*(clear\(\)|[^=!<>]= ?(-?\w+|\[\]|\{\}|set\(\));?$)"
)


def distinct_texts(nodes: Iterable[Node]) -> list[str]:
    """The nodes' texts in order, each once."""
    return list(dict.fromkeys(node.text for node in nodes))


def _statements(nodes: Iterable[Node]) -> list[Node]:
    return [node for node in nodes if node.is_statement]


def statements_under(nodes: Iterable[Node]) -> list[Node]:
    """The statements among these nodes and at any depth below them."""
    return _statements(part for node in nodes for part in node.walk())


def body(node: Node) -> list[Node]:
    """The statements of a loop, a function, an `else`, or the first branch of an `if`."""
    if not node.children:
        return []
    inner = node["body"] or node["consequence"] or node.children[-1]
    return _statements(inner.children if inner.kind == "block" else [inner])


def owner(statement: Node) -> Node:
    """The loop, branch or function whose body holds the statement."""
    parent = statement.parent
    return parent.parent if parent.kind == "block" else parent


def preceding(statement: Node) -> list[Node]:
    """The statements before this one in its block, the nearest first."""
    if statement.parent.kind != "block":
        return []
    block = statement.parent.children
    at = block.index(statement)
    return _statements(reversed(block[max(at - _MOST_SIBLINGS, 0) : at]))


def following(statement: Node) -> list[Node]:
    """The statements after this one in its block."""
    if statement.parent.kind != "block":
        return []
    block = statement.parent.children
    first = block.index(statement) + 1
    return _statements(block[first : first + _MOST_SIBLINGS])


def controllers(statement: Node) -> list[Node]:
    """The loops and branches around a statement in its function, from the inside out."""
    found = []
    for node in statement.ancestors():
        if node.kind == "function":
            break
        if node.is_statement and node.kind in ("loop", "if"):
            found.append(node)
    return found


def loops_around(node: Node) -> list[Node]:
    """The loops that hold the node, from the inside out."""
    return [above for above in node.ancestors() if above.kind == "loop"]


def is_long(statement: Node) -> bool:
    """Whether the statement takes more than three lines."""
    return statement.text.count("\n") >= 3


def reads_input(node: Node) -> bool:
    return bool(_READS.search(node.text))


def is_reset(statement: Node) -> bool:
    """Whether the statement looks like `s = 0;`, `a.clear();` or `memset(...)`."""
    return bool(_RESETS.match(statement.text))


def is_condition(node: Node) -> bool:
    """Whether the expression is used for its truth."""
    parent = node.parent
    if parent.kind in ("head", "brackets"):
        return node.kind != "comma" and is_condition(parent)
    if parent.kind == "ternary":
        return node is (parent["condition"] or parent.children[1])
    if parent.operator in LOGICAL or parent.operator in NOT:
        return True
    return node.field == "condition" or parent.kind == "if_clause"


def is_macro_loop(node: Node) -> bool:
    """Whether the node is like `rep(i, 0, n) body`."""
    return node.type == "while_statement" and node.operator != "while"


def loop_counters(loop: Node) -> list[Node]:
    """The names that a `for` or a loop macro sets."""
    start = loop.children[0]
    if is_macro_loop(loop):
        start = start.bare.children[0] if start.bare.kind == "comma" else start.bare
    elif loop.operator != "for":
        return []
    names = (loop["declarator"] or loop["name"] or start).find("name")
    is_for_each = loop["left"] or loop["type"]
    return names if is_for_each else names[:1]


def parameters(function: Node) -> list[Node]:
    listed = function["parameters"] or (function["declarator"] or function)["parameters"]
    return listed.children if listed else []


def returns_nothing(function: Node) -> bool:
    """Whether a bare `return` may end the function."""
    written = function["type"]
    return not written or written.text == "void"


def defined_name(node: Node) -> Node | None:
    """The name that the node defines, if it is a function or a macro."""
    if node.kind not in ("function", "preproc_def", "preproc_function_def"):
        return None
    if node.type.startswith("lambda"):
        return None
    name = node["name"] or node["declarator"]
    while name and name.kind != "operator_name" and name.children:
        name = name["declarator"] or name["name"] or name.children[0]
    return name
