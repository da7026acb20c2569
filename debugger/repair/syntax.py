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


_COMMON_LOOPS = "for_statement while_statement"
_OTHER_STATEMENTS = """
    expression_statement if_statement return_statement break_statement continue_statement
    switch_statement switch_expression try_statement with_statement throw_statement raise_statement
    goto_statement labeled_statement assert_statement pass_statement global_statement
    nonlocal_statement delete_statement
"""


def _kinds(grammar: str, *, blocks: str, loops: str, declarations: str, functions: str) -> Kinds:
    """A grammar's kinds, from lists of words and the types that all grammars share."""
    loops = f"{loops} {_COMMON_LOOPS}"
    return Kinds(
        grammar=grammar,
        blocks=frozenset(blocks.split()),
        loops=frozenset(loops.split()),
        declarations=frozenset(declarations.split()),
        functions=frozenset(functions.split()),
        statements=frozenset(f"{blocks} {loops} {declarations} {_OTHER_STATEMENTS}".split()),
    )


KINDS = {
    "C": _kinds(
        "tree_sitter_c",
        blocks="compound_statement",
        loops="do_statement",
        declarations="declaration",
        functions="function_definition",
    ),
    "C++": _kinds(
        "tree_sitter_cpp",
        blocks="compound_statement",
        loops="do_statement for_range_loop",
        declarations="declaration",
        functions="function_definition lambda_expression",
    ),
    "Java": _kinds(
        "tree_sitter_java",
        blocks="block constructor_body",
        loops="do_statement enhanced_for_statement",
        declarations="local_variable_declaration",
        functions="method_declaration constructor_declaration lambda_expression",
    ),
    "Python": _kinds(
        "tree_sitter_python",
        blocks="block",
        loops="",
        declarations="",
        functions="function_definition lambda",
    ),
}

_DEFINE = rb"^[ \t]*#[ \t]*define[ \t]+(?P<name>\w+)(?P<parameters>\([^)\n]*\))?"
_DEFINE += rb"(?P<body>(?:\\\n|.)*)"
_COMMENT = rb"//.*|/\*[\s\S]*?(?:\*/|\Z)"
_TOKEN = rb"""%b|%b|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S""" % (_DEFINE, _COMMENT)
_HEAD_KEYWORDS = {b"for", b"while", b"if"}
_QUALIFIERS = {b"register", b"inline", b"static", b"const"}
_LOOKAHEAD = 9  # bytes


class _Mask(NamedTuple):
    """What the parser reads in place of the bytes from `start` to `end`."""

    start: int
    end: int
    text: bytes


def parse(source: bytes, language: str) -> Tree:
    """The tree of `source`, with the source's own offsets. Slice the source: nodes have no text.

    A loop macro with its body, `rep(i, 0, n) body`, is a `while_statement` whose condition is the
    comma expression `i, 0, n`.
    """
    masks = list(_masks(source)) if language in ("C", "C++") else []
    tree = Parser(_grammar(language)).parse(_masked(source, masks))
    _restore_offsets(tree, source, masks)
    return tree


@cache
def _grammar(language: str) -> Language:
    return Language(import_module(KINDS[language].grammar).language())


def _masked(source: bytes, masks: list[_Mask]) -> bytes:
    """The text for the parser."""
    pieces, done = [], 0
    for mask in masks:
        pieces += [source[done : mask.start], mask.text]
        done = mask.end
    return b"".join(pieces) + source[done:]


def _restore_offsets(tree: Tree, source: bytes, masks: list[_Mask]) -> None:
    """Edit each mask back into the source's text, which moves offsets and keeps the shape."""
    row = done = 0
    for start, end, text in masks:
        row += source.count(b"\n", done, start)
        done = start
        line_start = source.rfind(b"\n", 0, start) + 1
        offsets = (min(start + 1, end), start + len(text), end)
        first, old_end, new_end = ((row, offset - line_start) for offset in offsets)
        tree.edit(*offsets, first, old_end, new_end)


class _Macros:
    """The macros so far that are no expression or type, by what they stand for."""

    def __init__(self) -> None:
        self.heads: set[bytes] = set()  # `rep(i, n)` for `for (...)`
        self.qualifiers: set[bytes] = set()  # `re` for `register`
        self.statements: set[bytes] = set()  # with a `(` after the name if it has parameters

    def define(self, name: bytes, has_parameters: bool, body: bytes) -> None:
        """Take note of a `#define`."""
        body = re.sub(_COMMENT + rb"|\\\n", b" ", body).strip()
        if has_parameters and self._is_head(body):
            self.heads.add(name)
        elif not has_parameters and set(body.split()) <= _QUALIFIERS:
            self.qualifiers.add(name)
        elif body.endswith((b";", b"}")):
            self.statements.add(name + b"(" if has_parameters else name)

    def _is_head(self, body: bytes) -> bool:
        """Whether the body is only heads of loops and branches, such as `for (...) if (...)`."""
        words = _outside_brackets(body)
        return body.endswith(b")") and bool(words) and words <= _HEAD_KEYWORDS | self.heads


def _masks(source: bytes) -> Iterator[_Mask]:
    """`while` for a head macro, blanks for a qualifier, and the `;` that a statement lacks."""
    macros = _Macros()
    open_calls: list[bytes] = []
    previous = b""
    for token in re.finditer(_TOKEN, source, re.MULTILINE):
        word, (start, end) = token[0], token.span()
        if token["name"]:
            macros.define(token["name"], bool(token["parameters"]), token["body"])
        elif word in macros.heads and word not in _HEAD_KEYWORDS:
            if _comes_next(b"(", source, end):
                yield _Mask(start, end, b"while")
        elif word in macros.qualifiers:
            yield _Mask(start, end, b" " * len(word))
        elif word == b"(":
            open_calls.append(previous + word)
        else:
            ended = open_calls.pop() if word == b")" and open_calls else word
            if ended in macros.statements and not _comes_next(b";", source, end):
                yield _Mask(end, end, b";")
        previous = word


def _comes_next(sign: bytes, source: bytes, offset: int) -> bool:
    return source[offset : offset + _LOOKAHEAD].lstrip().startswith(sign)


def _outside_brackets(text: bytes) -> set[bytes]:
    """The words and signs that no round brackets enclose."""
    depth, words = 0, set()
    for word in re.findall(rb"\w+|\S", text):
        if word == b"(":
            depth += 1
        elif word == b")":
            depth -= 1
        elif depth == 0:
            words.add(word)
    return words
