"""Puts many edits of a C, C++ or Java program into one text, of which a number chooses one.

These are mutant schemata: one build serves hundreds of mutants. An edit inside a condition or an
initializer becomes one choice of that value. Any other in a function guards an edited copy of the
statements that it touches. The rest, such as a global's type, need a build of their own.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tree_sitter import Node

from debugger.repair.edits import Edit
from debugger.repair.syntax import KINDS, parse

_PRELUDES = {
    "C": b"int trickshot_start(void); static int trickshot_mutant; __attribute__((constructor)) "
    b"static void trickshot_choose(void) { trickshot_mutant = trickshot_start(); } ",
    "C++": b'extern "C" int trickshot_start(); static int trickshot_mutant = trickshot_start(); ',
}
_LISTS = ("initializer_list", "array_initializer")
_CASES = ("case_statement", "switch_block_statement_group")
_HEADS = ("condition_clause", "parenthesized_expression")
_TESTING = ("if_statement", "while_statement", "do_statement")
_CONDITION = b"(bool)"
_MARK = re.compile(rb"/\*trickshot (\d*)\*/")

Insertion = tuple[int, int, bytes]  # its offset, its rank among those at that offset, its text


class _Site(NamedTuple):
    """A value, or a run of statements, which may be empty."""

    start: int
    end: int
    statements: tuple[Node, ...] | None  # None for a value
    cast: bytes = b""  # for a value's variants, or _CONDITION


class Schemata:
    def __init__(self, source: bytes, language: str) -> None:
        self._source, self._language, self._kinds = source, language, KINDS[language]
        self._root = parse(source, language).root_node
        self._is_java = language == "Java"
        self._chosen = b"trickshot.Driver.mutant" if self._is_java else b"trickshot_mutant"
        self._sites: dict[Edit, _Site | None] = {}

    def can_share_a_build(self, edit: Edit) -> bool:
        if edit not in self._sites:
            self._sites[edit] = self._site_of(edit)
        return self._sites[edit] is not None

    def text(self, edits: Mapping[int, Edit]) -> bytes:
        """The program with these edits, by their numbers. Number 0 chooses none of them.

        An edit that cannot share a build must come alone, and is made whatever the number.
        """
        if not all(map(self.can_share_a_build, edits.values())):
            [edit] = edits.values()
            return self._driven(edit.applied(self._source))
        variants: dict[_Site, dict[int, bytes]] = defaultdict(dict)
        for number, edit in edits.items():
            site = self._sites[edit]
            assert site
            before, after = self._source[site.start : edit.start], self._source[edit.end : site.end]
            variants[site][number] = before + edit.text + after
        insertions = list(self._guards(variants))
        for site, texts in variants.items():
            insertions += self._choice(site, texts)
        return self._driven(_inserted(self._source, insertions))

    def _choice(self, site: _Site, variants: Mapping[int, bytes]) -> list[Insertion]:
        """What runs a site's variants. Each has lines of its own, for the compiler to blame."""

        def each(form: bytes) -> bytes:
            marked = b"\n/*trickshot %%d*/%s/*trickshot */\n" % form
            return b"".join(marked % (n, self._chosen, n, text) for n, text in variants.items())

        if site.statements is not None:
            at = site.statements[0].start_byte if site.statements else site.start
            return [(at, 1, each(b"if(%s==%d){%s\n}"))]
        if site.cast == _CONDITION:  # GCC needs exponential memory for a chain of ?: on these
            opening = b"(%s(%s&&(" % (each(b"(%s==%d&&(%s\n))||"), self._none_of(variants))
            return [(site.start, 3, opening), (site.end, -len(self._source), b")))")]
        opening = b"(%s%s(" % (each(b"%%s==%%d?%s(%%s\n):" % site.cast), site.cast)
        return [(site.start, 3, opening), (site.end, -len(self._source), b"))")]

    def _guards(self, variants: Mapping[_Site, Iterable[int]]) -> Iterator[Insertion]:
        """What skips each statement when a variant has run in its place."""
        replacing: dict[Node, list[int]] = defaultdict(list)
        for site, numbers in variants.items():
            for statement in site.statements or ():
                replacing[statement] += numbers
        for statement, numbers in replacing.items():
            if self._needs_braces(statement):
                yield from _around(statement, b"{", b"}", 0)
            yield from _around(statement, b"if(%s){" % self._none_of(numbers), b"}", 2)

    def _none_of(self, numbers: Iterable[int]) -> bytes:
        return b"&&".join(b"%s!=%d" % (self._chosen, number) for number in numbers)

    def _site_of(self, edit: Edit) -> _Site | None:
        node: Node | None = self._root.descendant_for_byte_range(edit.start, edit.end)
        while node and (parent := node.parent):
            if (cast := self._cast_for(node, parent)) is not None:
                return _Site(node.start_byte, node.end_byte, None, cast)
            is_inside = node.start_byte < edit.start and edit.end < node.end_byte
            if node.type in _CASES or (node.type in self._kinds.blocks and is_inside):
                if site := self._among(node.named_children, edit):
                    return site
            elif self._is_statement(node) and self._needs_braces(node):
                return self._among([node], edit)
            if node.type in self._kinds.blocks and parent.type in self._kinds.functions:
                is_plain = node.type != "constructor_body"
                return _Site(node.start_byte, node.end_byte, (node,)) if is_plain else None
            node = parent
        return None

    def _among(self, children: Iterable[Node], edit: Edit) -> _Site | None:
        """The statements that the edit touches, unless one of them declares something."""
        is_whole = edit.text.rstrip().endswith((b";", b"}"))  # it stands between two of them
        touched, previous = [], None
        for child in (child for child in children if "comment" not in child.type):
            if child.end_byte <= edit.start:
                previous = child
            elif child.start_byte < edit.end or (child.start_byte == edit.end and not is_whole):
                touched.append(child)
        if previous and edit.text.lstrip().startswith(b"else"):
            touched.insert(0, previous)
        if not all(map(self._is_statement, touched)):
            return None
        start = min([edit.start, *(node.start_byte for node in touched)])
        end = max([edit.end, *(node.end_byte for node in touched)])
        return _Site(start, end, tuple(touched))

    def _is_statement(self, node: Node) -> bool:
        is_cases = node.parent is not None and node.parent.type == "switch_statement"
        kinds = self._kinds
        return (
            node.type in kinds.statements and node.type not in kinds.declarations and not is_cases
        )

    def _needs_braces(self, statement: Node) -> bool:
        return statement.parent is not None and statement.parent.type not in self._kinds.blocks

    def _cast_for(self, node: Node, parent: Node) -> bytes | None:
        """What makes a value's variants agree in type. None if it cannot have any."""
        if not node.is_named or node.type in (*_LISTS, "argument_list", "comma_expression"):
            return None
        holder = parent
        while holder.parent and holder.type in (*_LISTS, "comma_expression"):
            holder = holder.parent
        owner = holder.parent or holder
        if holder.type in _HEADS and owner.type in _TESTING:
            if owner.type == "while_statement" and not self._slice(owner).startswith(b"while"):
                # A loop macro. Its first argument names a variable, and the rest are bounds.
                return b"" if node.start_byte > holder.named_children[0].start_byte else None
            return _CONDITION if holder == parent else None
        if parent.type == "for_statement":
            return _CONDITION if node == parent.child_by_field_name("condition") else None
        value = holder.child_by_field_name("value") if holder.type.endswith("_declarator") else None
        if not value or node.start_byte < value.start_byte:
            return None
        head = self._source[owner.start_byte : value.start_byte]
        declared = self._slice(owner.child_by_field_name("type"))
        if self._must_be_constant(node, holder, head, declared):
            return None
        if declared in (b"bool", b"boolean") and b"[" not in head:
            return _CONDITION
        is_java_number = self._is_java and re.fullmatch(rb"int|long|double|char", declared)
        return b"(%s)" % declared if is_java_number and b"[" not in head else b""

    def _must_be_constant(self, node: Node, declarator: Node, head: bytes, declared: bytes) -> bool:
        """Whether an initializer must stay as it is. `head` is its declaration up to there."""
        is_whole = node.parent == declarator
        if self._is_java:  # it may be a case's label
            return is_whole and b"final" in head and b"case " in self._source
        is_global = declarator.parent is not None and declarator.parent.parent == self._root
        if self._language == "C" and (is_global or b"static" in head):
            return True
        if node.type == "string_literal" and declared == b"char":
            return not re.search(rb"\bconst\b.*\*", head)
        is_reference = b"&" in self._slice(declarator.child_by_field_name("declarator"))
        return is_reference or (is_whole and b"const" in head)  # it may be an array's size

    def _slice(self, node: Node | None) -> bytes:
        return self._source[node.start_byte : node.end_byte] if node else b""

    def _driven(self, text: bytes) -> bytes:
        """The text as its language's driver needs it."""
        if not self._is_java:
            return _PRELUDES[self._language] + b"\n" + text
        text = re.sub(rb"\bSystem\s*\.\s*exit\b", b"trickshot.Driver.exit", text)
        text = re.sub(rb"(?<!static )\bfinal\b(?! static)", b"", text)  # mutants assign twice
        return _inserted(text, _java_additions(text))


def mutants_by_line(text: str) -> dict[int, int]:
    """The number of the mutant that owns each line of a schemata's text."""
    owners, number = {}, 0
    for at, line in enumerate(text.encode().split(b"\n"), 1):
        marks = _MARK.findall(line)
        if number := int(marks[0]) if marks and marks[0] else number:
            owners[at] = number
        number = 0 if marks and not marks[-1] else number
    return owners


def _java_additions(text: bytes) -> Iterator[Insertion]:
    """Counts the turns of loops, and keeps javac from doubting a return or a first assignment."""
    waiting = [parse(text, "Java").root_node]
    for node in waiting:
        kind = node.type
        waiting += node.named_children
        if kind in KINDS["Java"].loops and (body := node.child_by_field_name("body")):
            yield from _around(body, b"{trickshot.Driver.turn();", b"}", 0)
        elif kind == "method_declaration" and (body := node.child_by_field_name("body")):
            returned = node.child_by_field_name("type")
            end = b"}" if returned and returned.type == "void_type" else b"throw new Error();}"
            yield from _around(body, b"{trickshot.Driver.turn();if(true)", end, 0)
        elif kind == "local_variable_declaration" and (type_ := node.child_by_field_name("type")):
            is_number = type_.type in ("integral_type", "floating_point_type")
            default = (
                b"=0" if is_number else b"=false" if type_.type == "boolean_type" else b"=null"
            )
            for name in node.children_by_field_name("declarator"):
                if name.named_child_count == 1 and node.start_byte == type_.start_byte:
                    yield name.end_byte, 0, default


def _around(node: Node, opening: bytes, closing: bytes, rank: int) -> list[Insertion]:
    """At one offset, what closes comes before what opens, and the innermost closes first."""
    return [(node.start_byte, rank, opening), (node.end_byte, -1 - node.start_byte, closing)]


def _inserted(text: bytes, insertions: Iterable[Insertion]) -> bytes:
    pieces, done = [], 0
    for offset, _rank, new in sorted(insertions, key=lambda insertion: insertion[:2]):
        pieces += [text[done:offset], new]
        done = offset
    return b"".join(pieces) + text[done:]
