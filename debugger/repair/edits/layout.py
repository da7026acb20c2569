"""Changes that add or remove statements, laid out as the program's author would."""

import re

from debugger.repair.edits.edit import Change
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.program import Program

_REST_OF_LINE = re.compile(r"[ \t;]*((//|#).*)?(\n|\Z)")


def line_start(program: Program, node: Node) -> int:
    return program.text.rfind("\n", 0, node.start) + 1


def indent(program: Program, node: Node) -> str:
    line = program.text[line_start(program, node) : node.start]
    return line[: len(line) - len(line.lstrip(" \t"))]


def starts_line(program: Program, node: Node) -> bool:
    return line_start(program, node) + len(indent(program, node)) == node.start


def body(node: Node) -> list[Node]:
    """The statements of a loop, a function, an `else`, or the first branch of an `if`."""
    inner = node["body"] or node["consequence"] or (node.children or [node])[-1]
    return [
        each for each in (inner.children if inner.kind == "block" else [inner]) if each.is_statement
    ]


def siblings(statement: Node) -> tuple[list[Node], list[Node]]:
    """The statements before and after this one in its block, the nearest first."""
    block = statement.parent.children if statement.parent.kind == "block" else [statement]
    at = block.index(statement)
    return (
        [each for each in block[:at][:-30:-1] if each.is_statement],
        [each for each in block[at + 1 : at + 30] if each.is_statement],
    )


def copied(program: Program, first: Node, text: str) -> str:
    """Text that starts at `first`, without that line's indentation on its later lines."""
    return text.replace("\n" + indent(program, first), "\n")


def removal(program: Program, first: Node, last: Node) -> Change:
    """Take away a run of statements, with their lines if they have those to themselves."""
    block = first.parent.children
    if first.parent.kind != "block":
        return first.start, last.end, "{}"
    if program.is_python and (first, last) == (block[0], block[-1]):
        return first.start, last.end, "pass"
    rest = _REST_OF_LINE.match(program.text, last.end)
    if rest and starts_line(program, first):
        return line_start(program, first), rest.end(), ""
    if rest and first is not block[0]:
        return block[block.index(first) - 1].end, last.end, ""
    after = program.text[last.end : last.end + 9]
    return (
        first.start,
        last.end + len(after) - len(after.lstrip("; " if program.is_python else " ")),
        "",
    )


def insertion(program: Program, anchor: Node, text: str, after: bool = False) -> list[Change]:
    """Put statements next to another. There is no change where they cannot stand."""
    margin, rest = indent(program, anchor), _REST_OF_LINE.match(program.text, anchor.end)
    lines = margin + text.replace("\n", "\n" + margin)
    own_line = starts_line(program, anchor)
    if anchor.parent.kind != "block":
        if not (own_line and rest):
            opening, closing = ("{ ", f" {text} }}") if after else (f"{{ {text} ", " }")
            return [(anchor.start, anchor.start, opening), (anchor.end, anchor.end, closing)]
        head_end = len(program.text[: anchor.start].rstrip(" \t\n"))
        head_end = (
            anchor.start - 1
            if "//" in program.text[line_start(program, anchor.parent) : head_end]
            else head_end
        )
        end, brace = rest.start(3), f"\n{indent(program, anchor.parent)}}}"
        if after:
            return [(head_end, head_end, " {"), (end, end, f"\n{lines}{brace}")]
        return [(head_end, head_end, f" {{\n{lines}"), (end, end, brace)]
    if after and rest and (own_line or not program.is_python):
        return [(rest.end(), rest.end(), lines + "\n" if rest[3] else "\n" + lines)]
    if own_line and not after:
        return [(line_start(program, anchor), line_start(program, anchor), lines + "\n")]
    if program.is_python and re.match(r"(if|for|while|def|try|with)\b", text):
        return []
    gap, at = "; " if program.is_python else " ", anchor.end if after else anchor.start
    return [(at, at, gap + text if after else text + gap)]


def marked(program: Program, anchor: Node, after: bool) -> int:
    """An offset in the line before which an insertion goes, or in the line that it joins."""
    rest = _REST_OF_LINE.match(program.text, anchor.end)
    return (
        anchor.start
        if not after
        else min(rest.end(), len(program.text) - 1)
        if rest
        else anchor.end - 1
    )
