"""Syntax trees of contest programs, and what each language calls its kinds of node."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Parser, Tree


class Kinds(NamedTuple):
    """One grammar's node types. Statements include its blocks, loops and declarations."""

    grammar: str
    blocks: frozenset[str]
    loops: frozenset[str]
    declarations: frozenset[str]
    functions: frozenset[str]
    statements: frozenset[str]


def _kinds(grammar: str, block: str, loops: str, declarations: str, functions: str) -> Kinds:
    loops += " for_statement while_statement"
    others = "expression if return break continue switch try with throw raise goto labeled assert"
    others += " pass global nonlocal delete"
    statements = [f"{word}_statement" for word in others.split()]
    statements += f"{block} {loops} {declarations} switch_expression".split()
    groups = (frozenset(group.split()) for group in (block, loops, declarations, functions))
    return Kinds(f"tree_sitter_{grammar}", *groups, frozenset(statements))  # type: ignore[call-arg]


KINDS = {
    "C": _kinds("c", "compound_statement", "do_statement", "declaration", "function_definition"),
    "C++": _kinds(
        "cpp",
        "compound_statement",
        "do_statement for_range_loop",
        "declaration",
        "function_definition lambda_expression",
    ),
    "Java": _kinds(
        "java",
        "block constructor_body",
        "do_statement enhanced_for_statement",
        "local_variable_declaration",
        "method_declaration constructor_declaration lambda_expression",
    ),
    "Python": _kinds("python", "block", "", "", "function_definition lambda"),
}

_DEFINE = rb"^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)\n]*\))?((?:\\\n|.)*)"
_COMMENT = rb"//.*|/\*[\s\S]*?(?:\*/|\Z)"
_TOKEN = rb"""%b|%b|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S""" % (_DEFINE, _COMMENT)
_QUALIFIERS = {b"register", b"inline", b"static", b"const"}


def parse(source: bytes, language: str) -> Tree:
    """The tree of `source`, with the source's own offsets. Slice the source: nodes have no text.

    A loop macro with its body, `rep(i, 0, n) body`, is a `while_statement` whose condition is the
    comma expression `i, 0, n`.
    """
    masks = list(_masks(source)) if language in ("C", "C++") else []
    pieces, done = [], 0
    for start, end, mask in masks:
        pieces += [source[done:start], mask]
        done = end
    tree = Parser(_grammar(language)).parse(b"".join(pieces) + source[done:])
    row = done = 0
    for start, end, mask in masks:  # editing a tree moves its offsets, and keeps its shape
        row += source.count(b"\n", done, start)
        done, line_start = start, source.rfind(b"\n", 0, start) + 1
        offsets = (min(start + 1, end), start + len(mask), end)
        first, old, new = ((row, offset - line_start) for offset in offsets)
        tree.edit(*offsets, first, old, new)
    return tree


@cache
def _grammar(language: str) -> Language:
    return Language(import_module(KINDS[language].grammar).language())


def _masks(source: bytes) -> Iterator[tuple[int, int, bytes]]:
    """What the parser must read in place of the macros that are no expression or type."""
    heads, qualifiers, statements = {b"for", b"while", b"if"}, set(), set()
    open_calls: list[bytes] = []
    previous = b""
    for token in re.finditer(_TOKEN, source, re.MULTILINE):
        word = token[0]
        if name := token[1]:
            body = re.sub(_COMMENT + rb"|\\\n", b" ", token[3]).strip()
            outside = _outside_brackets(body)
            if token[2] and body.endswith(b")") and outside <= heads and outside:
                heads.add(name)
            elif set(body.split()) <= _QUALIFIERS and not token[2]:
                qualifiers.add(name)
            elif body.endswith((b";", b"}")):
                statements.add(name + (b"(" if token[2] else b""))
        elif word in heads and word not in (b"for", b"while", b"if"):
            if re.match(rb"\s*\(", source[token.end() : token.end() + 9]):
                yield *token.span(), b"while"
        elif word in qualifiers:
            yield *token.span(), b" " * len(word)
        elif word == b"(":
            open_calls.append(previous + word)
        elif (open_calls.pop() if word == b")" and open_calls else word) in statements and not (
            source[token.end() : token.end() + 9].lstrip().startswith(b";")
        ):
            yield token.end(), token.end(), b";"
        previous = word


def _outside_brackets(text: bytes) -> set[bytes]:
    depth, words = 0, set()
    for word in re.findall(rb"\w+|\S", text):
        depth += (word == b"(") - (word == b")")
        if not depth and word != b")":
            words.add(word)
    return words
