"""Edits that move statements."""

import re
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import (
    body,
    controllers,
    following,
    is_long,
    is_reset,
    owner,
    preceding,
    reads_input,
)
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import Place, after, before, copied, indent, insertion, removal

_MOVABLE = ("simple", "jump", "if", "loop", "declaration")
_LONG_STATEMENT = 1.5
_READS_INPUT = 2.5
_PER_STATEMENT_PASSED = 0.4
_PER_STATEMENT_BEFORE_ENTRY = 0.1
_PER_LEVEL = 0.5
_OUT_OF_THE_CASE_LOOP = 4  # in levels: little belongs outside the loop over cases
_INDENTED_AS_IF_INSIDE = 3
_TAIL_INDENTED_AS_IF_INSIDE = 4.8

_Destinations = Iterator[tuple[Place, float]]  # with their costs


def _movable(unit: CompilationUnit) -> list[Node]:
    return [
        node for node in unit.statements if node.parent.kind == "block" and node.kind in _MOVABLE
    ]


def _moved(
    unit: CompilationUnit, first: Node, last: Node, place: Place, cost: float
) -> Iterator[Proposal]:
    """The proposal to move a run of statements, if they can stand at the place."""
    added = insertion(unit, place, copied(unit, first, last))
    gap_start, gap_end, _text = removed = removal(unit, first, last)
    if added and all(end <= gap_start or start >= gap_end for start, end, _text in added):
        yield Proposal(first.start, [removed, *added], EditKind.MOVE, cost)


def _is_indented_inside(unit: CompilationUnit, node: Node, holder: Node, inner: Node) -> bool:
    """Whether a statement outside the holder is indented like one inside it."""
    return indent(unit, node) == indent(unit, inner) != indent(unit, holder)


def move_statement(unit: CompilationUnit) -> Iterator[Proposal]:
    """`s = 0; while (n--) { s++; }` → `while (n--) { s = 0; s++; }`"""
    for node in _movable(unit):
        extra = _LONG_STATEMENT if is_long(node) else 0
        if reads_input(node):
            extra += _READS_INPUT
        for place, cost in [*_places_nearby(unit, node), *_places_outside(node)]:
            if _may_move(node, place) and (unit.is_python or unit.fits(node, place.anchor)):
                yield from _moved(unit, node, node, place, cost + extra)


def _may_move(node: Node, place: Place) -> bool:
    """A declaration only goes up and out with its value, and a jump to the end of another block."""
    if node.kind == "declaration":
        return not place.is_after and place.anchor.contains(node) and "=" in node.text
    if node.kind == "jump":
        return place.is_after and place.anchor.parent is not node.parent
    return True


def _places_nearby(unit: CompilationUnit, node: Node) -> _Destinations:
    """Past each neighbour whose order with the statement may matter, and into its bodies."""
    for is_after, neighbours in ((False, preceding(node)), (True, following(node))):
        for passed, neighbour in enumerate(neighbours[:6]):
            past = Place(neighbour, is_after)
            interacts = _may_interact(unit, node, neighbour)
            if interacts or re.search(r"\b(return|continue|break)\b", neighbour.text):
                yield past, 6 + _PER_STATEMENT_PASSED * passed
            yield from _entries(unit, node, past, passed, interacts and is_reset(node))


def _may_interact(unit: CompilationUnit, node: Node, other: Node) -> bool:
    """Whether the other statement shares a variable with the node, or calls a function that may."""
    names = {use.text for use in unit.uses(node)}
    if any(use.text in names for use in unit.uses(other)):
        return True
    return any(call.callee in unit.functions for call in other.find("call"))


def _entries(
    unit: CompilationUnit, node: Node, past: Place, passed: int, resets_it: bool
) -> _Destinations:
    """The near ends of the next neighbour's bodies, and for a reset the starts of any one's."""
    if passed and not resets_it:
        return
    for place, depth in _ends_of_bodies(past.anchor, depth=0):
        adjoins = not passed and place.is_after != past.is_after
        if adjoins or (resets_it and not place.is_after):
            cost = 5.6 + _PER_LEVEL * depth + _PER_STATEMENT_BEFORE_ENTRY * passed
            if _is_indented_inside(unit, node, past.anchor, place.anchor):
                cost -= _INDENTED_AS_IF_INSIDE
            yield place, cost


def _ends_of_bodies(node: Node, depth: int) -> Iterator[tuple[Place, int]]:
    """The start and the end of each body in a statement, with its depth."""
    if node.kind not in ("loop", "if") or depth == 3:
        return
    alternatives = [child for child in node.children if child.field == "alternative"]
    for branch in (node, *alternatives):
        if inner := body(branch):
            yield before(inner[0]), depth
            yield after(inner[-1]), depth
        for statement in inner[:12]:
            yield from _ends_of_bodies(statement, depth + 1)


def _places_outside(node: Node) -> _Destinations:
    """Before and after the loops and branches around the statement. The near side is cheaper."""
    holders = controllers(node)
    before_cost = 5.5 if is_reset(node) or not preceding(node) else 7.5
    after_cost = 7.5 if following(node) else 5.5
    for levels, holder in enumerate(holders[:3]):
        if holder is holders[-1] and reads_input(holder):
            levels += _OUT_OF_THE_CASE_LOOP
        yield before(holder), before_cost + _PER_LEVEL * levels
        yield after(holder), after_cost + _PER_LEVEL * levels


def move_tail_out(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a) { b++; c++; d++; }` → `if (a) { b++; } c++; d++;`"""
    for node in _movable(unit):
        holder, tail = owner(node), [node, *following(node)]
        if not (holder.is_statement and holder.kind in ("if", "loop") and 2 <= len(tail) <= 5):
            continue
        if unit.is_python or all(unit.fits(statement, holder) for statement in tail):
            yield from _moved(unit, node, tail[-1], after(holder), 7)


def move_tail_in(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a) b++; c++; d++;` → `if (a) { b++; c++; d++; }`"""
    for node in _movable(unit):
        holder = next(iter(preceding(node)), None)
        if not (holder and holder.kind in ("if", "loop") and (inner := body(holder))):
            continue
        for last in following(node)[:3]:
            cost = 7.2
            if _is_indented_inside(unit, last, holder, inner[-1]):
                cost -= _TAIL_INDENTED_AS_IF_INSIDE
            elif not unit.is_python:
                continue
            yield from _moved(unit, node, last, after(inner[-1]), cost)


OPERATORS = [move_statement, move_tail_out, move_tail_in]
