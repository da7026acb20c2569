"""Edits of strings and characters."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal, replacement

_KIND = EditKind.STRING
_WORD = re.compile(r"""["'][A-Za-z]+["']""")
_WORD_IN_A_STRING = re.compile(r"(?<![%\\\w])[A-Za-z]{2,}")  # not the `lld` of `%lld`
_FORMAT_SLIPS = [
    ("%d", "%lld"),
    ("%lld", "%d"),
    ("%f", "%lf"),
    (", ", ","),
    (",", ", "),
    (")", ") "),
    ("\\n", ""),
]
_WRITTEN_TWICE = 1  # one of the two may be an unchanged copy
_OTHER_CASE = 3
_PER_STRING_BETWEEN = 0.7


def _strings(unit: CompilationUnit) -> list[Node]:
    """The first of the short strings and characters."""
    return [node for node in unit.all("string") if len(node.text) < 60][:80]


def _is_format(node: Node) -> bool:
    return "%" in node.text


def other_string(unit: CompilationUnit) -> Iterator[Proposal]:
    """`"YES"` → `"NO"`, if the program has that elsewhere"""
    nodes = _strings(unit)
    for node in nodes:
        alike = Counter(
            other.text
            for other in nodes
            if other.type == node.type and _is_format(other) == _is_format(node)
        )
        base = 6 - _WRITTEN_TWICE if alike[node.text] > 1 else 6
        for text in islice(alike, 10):
            extra = _OTHER_CASE if text.isupper() != node.text.isupper() else 0
            yield node.replaced(text, _KIND, base + extra)


def missing_word(unit: CompilationUnit) -> Iterator[Proposal]:
    """`"UP\\n"` → `"DOWN\\n"`, if right outputs have that word and no string does"""
    nodes = _strings(unit)
    missing = [word for word in unit.output_words if all(word not in node.text for node in nodes)]
    for node, word in product(nodes, missing[:8]):
        for old in _WORD_IN_A_STRING.finditer(node.text):
            yield replacement(node.start + old.start(), node.start + old.end(), word, _KIND, 4.5)


def other_case(unit: CompilationUnit) -> Iterator[Proposal]:
    """`"Yes"` → `"YES"`"""
    for node in _strings(unit):
        if _WORD.fullmatch(node.text):
            for text in (node.text.upper(), node.text.lower(), node.text.title()):
                yield node.replaced(text, _KIND, 6)


def transpose_letters(unit: CompilationUnit) -> Iterator[Proposal]:
    """`"RIHGT"` → `"RIGHT"`"""
    for node in _strings(unit):
        text = node.text
        if _WORD.fullmatch(text):
            for at in range(1, min(len(text) - 2, 6)):
                transposed = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
                yield node.replaced(transposed, _KIND, 8.5)


def other_format(unit: CompilationUnit) -> Iterator[Proposal]:
    """`"%d"` → `"%lld"`"""
    for node in _strings(unit):
        text = node.text
        if _WORD.fullmatch(text) or node.type == "char_literal" or not text.isascii():
            continue
        for old, new in _FORMAT_SLIPS:
            yield node.replaced(text.replace(old, new), _KIND, 7)
        if text.endswith('"'):
            yield node.replaced(text[:-1] + '\\n"', _KIND, 7.5)


def swap_strings(unit: CompilationUnit) -> Iterator[Proposal]:
    """`c ? "UP" : "DOWN"` → `c ? "DOWN" : "UP"`"""
    nodes = _strings(unit)
    for at, first in enumerate(nodes):
        for between, second in enumerate(nodes[at + 1 : at + 4]):
            if _is_format(first) or _is_format(second):
                continue
            if first.end <= second.start and first.type == second.type:
                changes = [first.changed(second.text), second.changed(first.text)]
                yield Proposal(first.start, changes, _KIND, 4.4 + _PER_STRING_BETWEEN * between)


OPERATORS = [other_string, missing_word, other_case, transpose_letters, other_format, swap_strings]
