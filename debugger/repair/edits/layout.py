"""Changes that add or remove statements, laid out as the program's author would."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import Change, EditKind, Proposal

_REST_OF_LINE = re.compile(r"[ \t;]*((//|#).*)?(?P<newline>\n|\Z)")
_COMPOUND_STATEMENT = re.compile(r"(if|for|while|def|try|with)\b")
_LONGEST_GAP = 9  # between two statements on a line


class Place(NamedTuple):
    """Just before a statement, or just after it."""

    anchor: Node
    is_after: bool


def before(statement: Node) -> Place:
    return Place(statement, is_after=False)


def after(statement: Node) -> Place:
    return Place(statement, is_after=True)


def _line_start(unit: CompilationUnit, node: Node) -> int:
    return unit.text.rfind("\n", 0, node.start) + 1


def _rest_of_line(unit: CompilationUnit, node: Node) -> re.Match[str] | None:
    """What follows the node on its line, unless that is more code."""
    return _REST_OF_LINE.match(unit.text, node.end)


def indent(unit: CompilationUnit, node: Node) -> str:
    """The indentation of the line on which the node starts."""
    line = unit.text[_line_start(unit, node) : node.start]
    return line[: len(line) - len(line.lstrip(" \t"))]


def starts_line(unit: CompilationUnit, node: Node) -> bool:
    return _line_start(unit, node) + len(indent(unit, node)) == node.start


def dedented(unit: CompilationUnit, first: Node, text: str) -> str:
    """Text that starts at `first`, without that line's indentation on its later lines."""
    return text.replace("\n" + indent(unit, first), "\n")


def copied(unit: CompilationUnit, first: Node, last: Node) -> str:
    """The dedented text of a run of statements."""
    return dedented(unit, first, unit.text[first.start : last.end])


def removal(unit: CompilationUnit, first: Node, last: Node) -> Change:
    """Take a run of statements from a block, with their lines if they have those to themselves."""
    block = first.parent.children
    if unit.is_python and first is block[0] and last is block[-1]:
        return first.start, last.end, "pass"
    rest = _rest_of_line(unit, last)
    if rest and starts_line(unit, first):
        return _line_start(unit, first), rest.end(), ""
    if rest and first is not block[0]:
        previous = block[block.index(first) - 1]
        return previous.end, last.end, ""
    following = unit.text[last.end : last.end + _LONGEST_GAP]
    gap = len(following) - len(following.lstrip("; " if unit.is_python else " "))
    return first.start, last.end + gap, ""


def inserted(
    unit: CompilationUnit, place: Place, text: str, kind: EditKind, cost: float
) -> Iterator[Proposal]:
    """The proposal to put statements at a place, if they can stand there."""
    if changes := insertion(unit, place, text):
        yield Proposal(marked_offset(unit, place), changes, kind, cost)


def insertion(unit: CompilationUnit, place: Place, text: str) -> list[Change]:
    """Put statements at a place. There is no change where they cannot stand, or would never run."""
    anchor = place.anchor
    if place.is_after and anchor.kind == "jump":
        return []
    if anchor.parent.kind != "block":
        return _with_new_braces(unit, place, text)
    if changes := _on_new_lines(unit, place, text):
        return changes
    if unit.is_python and _COMPOUND_STATEMENT.match(text):
        return []
    gap = "; " if unit.is_python else " "
    if place.is_after:
        return [(anchor.end, anchor.end, gap + text)]
    return [anchor.prefixed(text + gap)]


def _indented(unit: CompilationUnit, anchor: Node, text: str) -> str:
    margin = indent(unit, anchor)
    return margin + text.replace("\n", "\n" + margin)


def _on_new_lines(unit: CompilationUnit, place: Place, text: str) -> list[Change]:
    """Put statements on lines of their own, unless the place is in the middle of a line."""
    anchor = place.anchor
    lines = _indented(unit, anchor, text)
    if not place.is_after:
        start = _line_start(unit, anchor)
        return [(start, start, lines + "\n")] if starts_line(unit, anchor) else []
    rest = _rest_of_line(unit, anchor)
    if not rest or (unit.is_python and not starts_line(unit, anchor)):
        return []
    return [(rest.end(), rest.end(), lines + "\n" if rest["newline"] else "\n" + lines)]


def _with_new_braces(unit: CompilationUnit, place: Place, text: str) -> list[Change]:
    """Put statements beside the only statement of a body that has no braces."""
    anchor = place.anchor
    rest = _rest_of_line(unit, anchor)
    if not (rest and starts_line(unit, anchor)):
        opening, closing = ("{ ", f" {text} }}") if place.is_after else (f"{{ {text} ", " }")
        return [anchor.prefixed(opening), (anchor.end, anchor.end, closing)]
    head_end = len(unit.text[: anchor.start].rstrip(" \t\n"))
    if "//" in unit.text[_line_start(unit, anchor.parent) : head_end]:
        head_end = anchor.start - 1  # the comment would swallow a brace
    lines = "\n" + _indented(unit, anchor, text)
    brace = "\n" + indent(unit, anchor.parent) + "}"
    opening, closing = (" {", lines + brace) if place.is_after else (" {" + lines, brace)
    body_end = rest.start("newline")
    return [(head_end, head_end, opening), (body_end, body_end, closing)]


def marked_offset(unit: CompilationUnit, place: Place) -> int:
    """An offset in the line before which an insertion goes, or in the line that it joins."""
    if not place.is_after:
        return place.anchor.start
    if rest := _rest_of_line(unit, place.anchor):
        return min(rest.end(), len(unit.text) - 1)
    return place.anchor.end - 1
