"""Edits that add the step which a backtracking search must undo after its recursive call."""

from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import following, preceding, statements_under
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import after, dedented, inserted

_INVERSE_OPERATORS = {"+=": "-=", "-=": "+=", "^=": "^=", "|=": "^=", "*=": "/="}
_INVERSE_OPERATORS |= {"++": "--", "--": "++"}
_INVERSE_VALUES = {"true": "false", "false": "true", "True": "False", "False": "True", "0": "1"}
_INVERSE_CALLS = {
    "push_back": "pop_back()",
    "emplace_back": "pop_back()",
    "push": "pop()",
    "append": "pop()",
    "addLast": "removeLast()",
    "insert": "erase{arguments}",
    "erase": "insert{arguments}",
    "add": "remove{arguments}",
    "remove": "add{arguments}",
}
_PER_LEVEL = 0.3
_NOT_STRAIGHT_AFTER = 1
_DONE_IN_ANOTHER_BLOCK = 0.5
_UNDONE_ELSEWHERE = 2
_OUT_OF_SCOPE = 4


def add_undo(unit: CompilationUnit) -> Iterator[Proposal]:
    """`seen[u] = 1; go(v);` → `seen[u] = 1; go(v); seen[u] = 0;`"""
    for call in unit.all("call"):
        function = unit.functions.get(call.callee)
        if not function or not function.contains(call):
            continue
        holders = [
            node
            for node in call.ancestors()
            if node.is_statement and node.kind != "block" and function.contains(node)
        ]
        later = statements_under(node for holder in holders for node in following(holder)[:3])
        later = [node for node in later if node.kind == "simple"]
        for level, holder in enumerate(holders[:5]):
            anchors = [holder, *following(holder)[:2], *later[:6]]
            yield from _undos_after(unit, function, anchors, 6.6 + _PER_LEVEL * level)


def _undos_after(
    unit: CompilationUnit, function: Node, anchors: list[Node], base: float
) -> Iterator[Proposal]:
    """After each anchor, the inverse of each step that comes shortly before the first anchor."""
    holder = anchors[0]
    for step in statements_under(preceding(holder)[:6])[:30]:
        if step.kind == "block" or not (text := _inverse(unit, step)):
            continue
        for anchor in anchors:
            fits = unit.fits(step, anchor)
            if anchor is not holder and (not fits or anchor.kind == "declaration"):
                continue
            cost = base if anchor is holder else base + _NOT_STRAIGHT_AFTER
            if step.parent is not holder.parent:
                cost += _DONE_IN_ANOTHER_BLOCK
            if text in function.text:
                cost += _UNDONE_ELSEWHERE
            if not fits:
                cost += _OUT_OF_SCOPE
            yield from inserted(
                unit, after(anchor), dedented(unit, step, text), EditKind.UNDO, cost
            )


def _inverse(unit: CompilationUnit, node: Node) -> str | None:
    """The text of a statement or expression that undoes this one."""
    if node.kind in ("assign", "update"):
        return _inverse_store(node)
    if node.kind == "call":
        return _inverse_call(unit, node)
    if node.kind == "simple":
        parts = node.children
    elif node.kind in ("loop", "if", "block"):
        parts = [part for part in node.children if part.is_statement or part.kind == "block"]
    else:
        return None
    changes = [part.changed(text) for part in parts if (text := _inverse(unit, part))]
    return node.with_changes(changes) if changes else None


def _inverse_store(node: Node) -> str | None:
    """`s -= x` for `s += x`, and `seen[u] = 0` for `seen[u] = 1`."""
    if node.operator in _INVERSE_OPERATORS:
        return node.with_operator(_INVERSE_OPERATORS[node.operator])
    target, value = node.children[0], node.children[-1]
    if target.kind == "index" or value.kind == "bool":
        return node.with_changes([(value.start, node.end, _INVERSE_VALUES.get(value.text, "0"))])
    return None


def _inverse_call(unit: CompilationUnit, call: Node) -> str | None:
    """`a.pop_back()` for `a.push_back(x)`. A swap undoes itself."""
    if call.callee == "swap":
        return call.text
    receiver = call.receiver
    if not receiver or call.callee not in _INVERSE_CALLS:
        return None
    if unit.is_java and "List" in unit.type_of(receiver):
        return f"{receiver.text}.remove({receiver.text}.size() - 1)"
    return f"{receiver.text}.{_INVERSE_CALLS[call.callee].format(arguments=call.children[1].text)}"


OPERATORS = [add_undo]
