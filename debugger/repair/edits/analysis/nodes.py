"""One shape of syntax tree for all four languages.

Texts are decoded as Latin-1, so that an offset in a text is an offset in the source's bytes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from debugger.repair.edits.edit import Change, EditKind, Proposal, replacement, spliced

COMPARISONS = {"<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"}
EQUALITIES = {"==", "!="}
LOGICAL = {"&&", "||", "and", "or"}
NOT = {"!", "not"}
SHIFTS = {"<<", ">>"}
# The kinds of node that give a variable a value.
STORES = {"assign", "init_declarator", "variable_declarator"}


class Span(NamedTuple):
    """A piece of the source."""

    start: int
    end: int
    text: str

    def replaced(self, text: str, kind: EditKind, cost: float) -> Proposal:
        return replacement(self.start, self.end, text, kind, cost)


class Node:
    """A named node. The root is its own parent."""

    def __init__(self, kind: str, field: str, span: Span, parent: "Node | None") -> None:
        self.kind = kind  # the same in every language, or else the grammar's type
        self.type = kind  # the grammar's type
        self.field = field  # its role in its parent, such as "left" or "body"
        self.start, self.end, self.text = span
        self.parent: Node = parent or self
        self.children: list[Node] = []
        self.tokens: list[Span] = []  # its own keywords, operators and punctuation
        self.operator = ""  # the first of those
        self.is_statement = False
        self.meaning = self.text  # for a macro's name, what it stands for

    def __getitem__(self, field: str) -> "Node | None":
        """The first child in this role."""
        return next((child for child in self.children if child.field == field), None)

    def walk(self) -> list["Node"]:
        """This node and all below it, in the order of the text."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            found.append(node)
            waiting += node.children[::-1]
        return found

    def find(self, *kinds: str) -> list["Node"]:
        """The nodes of these kinds in `walk`."""
        return [node for node in self.walk() if node.kind in kinds]

    def leaves(self) -> list["Node"]:
        """The nodes in `walk` that have no children."""
        return [node for node in self.walk() if not node.children]

    def ancestors(self) -> Iterator["Node"]:
        """The nodes around this one, from the inside out."""
        node = self
        while node.parent is not node:
            node = node.parent
            yield node

    def enclosing(self, *kinds: str) -> "Node | None":
        """The nearest ancestor of one of these kinds."""
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    def outside(self, *kinds: str) -> "Node":
        """The nearest ancestor of none of these kinds."""
        return next(node for node in self.ancestors() if node.kind not in kinds)

    def contains(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    @property
    def first_part(self) -> "Node":
        """The `a` of `a = 1`, and of `a` alone."""
        return self.children[0] if self.children else self

    @property
    def bare(self) -> "Node":
        """The expression without its brackets."""
        return self.children[0].bare if self.kind in ("brackets", "head") else self

    @property
    def base(self) -> "Node":
        """The `a` of `a[i].x`."""
        return self.children[0].base if self.kind in ("index", "member") else self

    @property
    def callee(self) -> str:
        """The `f` of `f(x)` and of `a.f(x)`, or what the macro `f` stands for."""
        if self.kind != "call":
            return ""
        function = self.children[0]
        return (function.children[1] if function.kind == "member" else function).meaning

    @property
    def receiver(self) -> "Node | None":
        """The `a` of `a.f(x)`, if this is a method call."""
        if self.kind == "call" and self.children[0].kind == "member":
            return self.children[0].children[0]
        return None

    @property
    def arguments(self) -> list["Node"]:
        """The `x` and `y` of `f(x, y)`."""
        return self.children[1].children if self.kind == "call" else []

    def changed(self, text: str) -> Change:
        """The change that puts `text` in this node's place."""
        return self.start, self.end, text

    def prefixed(self, text: str) -> Change:
        """The change that puts `text` before this node."""
        return self.start, self.start, text

    def replaced(self, text: str, kind: EditKind, cost: float) -> Proposal:
        """The proposal to put `text` in this node's place."""
        return replacement(self.start, self.end, text, kind, cost)

    def preceded(self, text: str, kind: EditKind, cost: float) -> Proposal:
        """The proposal to put `text` before this node."""
        return replacement(self.start, self.start, text, kind, cost)

    def with_changes(self, changes: list[Change]) -> str:
        """This node's text after changes inside it."""
        return spliced(self.text, self.start, changes)

    def with_operator(self, operator: str) -> str:
        """This node's text with another operator."""
        token = self.tokens[0]
        return self.with_changes([(token.start, token.end, operator)])
