"""Edits that delete, move or redirect statements."""

import re
from collections.abc import Iterator
from itertools import takewhile

from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import (
    body,
    copied,
    indent,
    insertion,
    marked,
    removal,
    siblings,
    starts_line,
)
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.program import Program

PRINTS = re.compile(r"(std::)?(cout|printf|puts|print|putchar)\b|System\.out|\w+\.(print|write)")
READS = re.compile(r"\b(cin|scanf|input|read\w*|next\w*|stdin)\b")
RESETS = re.compile(
    r"(memset|fill|Arrays.fill|init\w*)\s*\(|.*(clear\(\)|[^=!<>]= ?(-?\w+|\[\]|\{\}|set\(\));?$)"
)


def inserted(
    program: Program, anchor: Node, text: str, kind: EditKind, cost: float, after: bool = False
) -> Iterator[Proposal]:
    reachable = not (after and anchor.kind == "jump")
    if reachable and (changes := insertion(program, anchor, text, after)):
        yield cost, kind, marked(program, anchor, after), changes


def _around(node: Node) -> list[Node]:
    """The loops and branches around a statement in its function, from the inside out."""
    inside = takewhile(lambda each: each.kind != "function", node.ancestors())
    return [each for each in inside if each.is_statement and each.kind in ("loop", "if")]


def deletions(program: Program) -> Iterator[Proposal]:
    for node in program.statements:
        if node.text == ";" and node.parent.kind != "block":
            yield node.replaced("", EditKind.DELETION, 2.5)
        if node.kind in ("simple", "jump", "if", "loop") and node.parent.kind == "block":
            small = node.text.count("\n") < 3
            cost = 6 if small else 8.5
            if PRINTS.match(
                body(node)[0].text if node.kind == "loop" and body(node) else node.text
            ):
                cost = 4
            yield (
                cost + 3 * bool(READS.search(node.text)),
                EditKind.DELETION,
                node.start,
                [removal(program, node, node)],
            )
        if node.kind == "if" and not node["alternative"] and (inner := body(node)):
            text = copied(program, inner[0], program.text[inner[0].start : inner[-1].end])
            text = text.replace("\n", "\n" + indent(program, node))
            if node.parent.kind == "block" or len(inner) == 1:
                yield node.replaced(text, EditKind.DELETION, 7)
        if node.kind == "declaration" and len(node.children) == 2 and "=" in node.text:
            name = node.children[1].walk()[:2][-1]
            if name.text in program.visible(node):  # it hides an outer variable
                yield 4, EditKind.DELETION, node.start, [(node.start, name.start, "")]
        if node.kind == "declaration" and node.text.startswith("static "):
            yield 5, EditKind.DELETION, node.start, [(node.start, node.start + 7, "")]


def control(program: Program) -> Iterator[Proposal]:
    kind, end = EditKind.CONTROL, program.end
    for node in program.statements:
        function = node.enclosing("function")
        written = function["type"] if function else None
        jumps = ["break", "continue"] if any(each.kind == "loop" for each in _around(node)) else []
        if function and (not written or written.text == "void"):
            jumps.append("return")
        before, later = siblings(node)
        if node.kind == "jump" and (not node.children or node.text.startswith("return 0")):
            for word in jumps:
                yield node.replaced(word + end, kind, 4.5 + 0.7 * (word == "return"))
        elif node.kind == "simple" and not later and node.parent.parent.kind != "loop":
            for word in jumps if node.enclosing("if") else ():
                yield from inserted(program, node, word + end, kind, 7, after=True)
        if (
            node.kind == "simple" and written and node.children[0].callee in program.functions
        ) and (program.type_of(node.children[0]) == program.type_named(written.text) != "void"):
            yield node.replaced("return " + node.text, kind, 5.5)
        if node.operator == "while":
            if not re.search(r"\b(break|continue)\b", node.text):
                yield 7.5, kind, node.start, [(node.start, node.start + 5, "if")]
        elif node.kind == "if" and not node["alternative"]:
            yield 7, kind, node.start, [(node.start, node.start + 2, "while")]
        if before and before[0].kind == "if" and not re.search(r"\belse\b(?! if)", before[0].text):
            if node.kind == "if":
                yield (
                    5,
                    kind,
                    node.start,
                    [(node.start, node.start, "el" if program.is_python else "else ")],
                )
            elif node.kind in ("simple", "loop") and not program.is_python:
                yield 6, kind, node.start, [(node.start, node.start, "else ")]
            elif node.kind == "simple" and (inner := body(before[0])):
                margin = f"\n{indent(program, inner[0])}" if starts_line(program, inner[0]) else " "
                yield 6, kind, node.start, [(node.start, node.start, "else:" + margin)]
    for node in program.all("if"):
        for start, stop, word in [
            *node.tokens,
            *(t for c in node.children if c.kind == "else_clause" for t in c.tokens),
        ]:
            if word == "elif":
                yield 5.5, kind, start, [(start, stop, "if")]
            elif word == "else" and not program.is_python:
                yield 6, kind, start, [(start, stop + (program.text[stop : stop + 1] == " "), "")]


def _places_inside(node: Node, depth: int) -> Iterator[tuple[Node, bool, float]]:
    """The starts and ends of the bodies in a statement, each with a cost for its depth."""
    if node.kind in ("loop", "if") and depth < 3:
        for part in [node, *(c for c in node.children if c.field == "alternative")]:
            if inner := body(part):
                yield inner[0], False, depth
                yield inner[-1], True, depth
            for each in inner[:12]:
                yield from _places_inside(each, depth + 1)


def _destinations(program: Program, node: Node) -> Iterator[tuple[Node, bool, float]]:
    """Where a statement might belong: an anchor, whether after it, and the cost."""
    before, later = siblings(node)
    own = {name.text for name in program.names(node)}
    is_reset = bool(RESETS.match(node.text))
    for after, others in ((False, before), (True, later)):
        for distance, other in enumerate(others[:6]):
            shares = any(name.text in own for name in program.names(other))
            calls = any(each.callee in program.functions for each in other.walk())
            if shares or calls or re.search(r"\b(return|continue|break)\b", other.text):
                yield other, after, 6 + 0.4 * distance
            if is_reset or not distance:
                for anchor, at_end, depth in _places_inside(other, 0):
                    adjoins = not distance and at_end != after
                    if adjoins or (is_reset and not at_end and (shares or calls)):
                        # Indentation shows a statement that was meant to be inside the braces.
                        meant = (
                            indent(program, anchor)
                            == indent(program, node)
                            != indent(program, other)
                        )
                        yield anchor, at_end, 5.6 + 0.5 * depth + 0.1 * distance - 3 * meant
    outer = _around(node)
    for depth, each in enumerate(outer[:3]):
        # Little belongs outside the loop over cases.
        depth += 4 * (each is outer[-1] and bool(READS.search(each.text)))
        yield each, False, (5.5 if is_reset or not before else 7.5) + 0.5 * depth
        yield each, True, (7.5 if later else 5.5) + 0.5 * depth


def moves(program: Program) -> Iterator[Proposal]:
    def moved(
        first: Node, last: Node, anchor: Node, after: bool, cost: float
    ) -> Iterator[Proposal]:
        text = copied(program, first, program.text[first.start : last.end])
        changes = insertion(program, anchor, text, after)
        gone = removal(program, first, last)
        apart = all(end <= gone[0] or start >= gone[1] for start, end, _text in changes)
        if changes and apart and not (after and anchor.kind == "jump"):
            yield cost, EditKind.MOVE, first.start, [gone, *changes]

    for node in program.statements:
        if node.parent.kind != "block" or node.kind not in (
            "simple",
            "jump",
            "if",
            "loop",
            "declaration",
        ):
            continue
        before, later = siblings(node)
        extra = 1.5 * (node.text.count("\n") > 2) + 2.5 * bool(READS.search(node.text))
        for anchor, after, cost in _destinations(program, node):
            if node.kind == "declaration" and (
                after or not anchor.contains(node) or "=" not in node.text
            ):
                continue
            if node.kind == "jump" and not (after and anchor.parent is not node.parent):
                continue
            if program.is_python or program.fits(node, anchor):
                yield from moved(node, node, anchor, after, cost + extra)
        # Several statements at once: the tail of a body, or those that follow it.
        owner = node.parent.parent
        if (later and len(later) < 5 and owner.is_statement and owner.kind in ("if", "loop")) and (
            program.is_python or all(program.fits(each, owner) for each in [node, *later])
        ):
            yield from moved(node, later[-1], owner, True, 7)
        if before and before[0].kind in ("if", "loop") and (inner := body(before[0])):
            for last in later[:3]:
                meant = (
                    indent(program, last)
                    == indent(program, inner[-1])
                    != indent(program, before[0])
                )
                if program.is_python or meant:
                    yield from moved(node, last, inner[-1], True, 7.2 - 4.8 * meant)


GENERATORS = [deletions, control, moves]
