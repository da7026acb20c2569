"""One source with all that is known of it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from debugger.repair.edits.analysis.declarations import symbols_of
from debugger.repair.edits.analysis.liveness import live_nodes
from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import is_macro_loop, loop_counters
from debugger.repair.edits.analysis.spacing import Spacing
from debugger.repair.edits.analysis.tree import tree_of
from debugger.repair.edits.analysis.types import INTEGERS, NUMBERS, Types

_EXPRESSIONS = {"name", "number", "string", "bool", "binary", "unary", "call", "index", "member"}
_EXPRESSIONS |= {"brackets", "ternary", "cast"}


class CompilationUnit:
    """A parsed source. `all`, `statements` and `values` list only the code that is in use."""

    def __init__(self, source: bytes, language: str, output_words: Sequence[str]) -> None:
        self.language, self.output_words = language, output_words
        self.is_python, self.is_java = language == "Python", language == "Java"
        self.is_c = language in ("C", "C++")
        self.semicolon = "" if self.is_python else ";"
        self.root = tree_of(source, language)
        self.text = self.root.text

        self.symbols = symbols_of(self.root, self.is_python)
        self.functions, self.variables = self.symbols.functions, self.symbols.variables
        self.variable, self.visible = cache(self.symbols.variable), cache(self.symbols.visible)
        self.uses, self.counters = cache(self._uses), cache(loop_counters)
        types = Types(self.symbols)
        self.type_of, self.type_named = types.of, types.named

        nodes = live_nodes(self.root)
        self._by_kind: dict[str, list[Node]] = defaultdict(list)
        for node in nodes:
            self._by_kind[node.kind].append(node)
        self.statements = [node for node in nodes if node.is_statement]
        self.values = [node for node in nodes if self._is_value(node)]

        spacing = Spacing(self.text, self.all("binary", "assign", "arguments", "init_declarator"))
        self.spaced = cache(spacing.spaced)

    def all(self, *kinds: str) -> list[Node]:
        """The nodes of each kind in turn, in the order of the text."""
        return [node for kind in kinds for node in self._by_kind[kind]]

    def assignment(self, target: str, value: str) -> str:
        """The statement `target = value;` as the author would write it."""
        return target + self.spaced("=") + value + self.semicolon

    def _uses(self, node: Node) -> list[Node]:
        """The names of variables in a node."""
        return [name for name in node.find("name") if self.variable(name)]

    def numeric_uses(self, node: Node) -> list[Node]:
        """The names of variables in a node that may be numbers."""
        return [name for name in self.uses(node) if self.is_number(name)]

    def counter_names(self, loops: list[Node]) -> set[str]:
        """The names that any of these loops sets."""
        return {name.text for loop in loops for name in self.counters(loop)}

    def integers_at(self, node: Node) -> list[str]:
        """The visible variables that may be whole numbers, the nearest first."""
        return [
            variable.name
            for variable in self.visible(node).values()
            if variable.type in INTEGERS or (self.is_python and not variable.type)
        ]

    def fits(self, node: Node, place: Node) -> bool:
        """Whether a copy of the node could stand at `place`."""
        visible = self.visible(place)
        for name in self.uses(node):
            variable = self.variable(name)
            if variable and not node.contains(variable.node):
                namesake = visible.get(name.text)
                if not namesake or namesake.type != variable.type:
                    return False
        return True

    def is_declaration(self, name: Node) -> bool:
        """Whether the name is declared here, or in Python first bound."""
        return name in self.symbols.declared

    def is_number(self, node: Node) -> bool:
        """Whether the expression is a number. In Python, one of unknown type may be."""
        type_ = self.type_of(node)
        return type_ in NUMBERS or (self.is_python and not type_)

    def are_alike(self, first: Node, second: Node) -> bool:
        """Whether two expressions have one type, or are both numbers."""
        if self.type_of(first) == self.type_of(second):
            return True
        return self.is_number(first) and self.is_number(second)

    def is_target(self, node: Node) -> bool:
        """Whether the node is stored to."""
        parent = node.parent
        if parent.kind in ("tuple", "brackets"):
            return self.is_target(parent)
        if parent.kind == "binary":
            return parent.operator == ">>" and self.type_of(parent) == "stream"
        if parent.kind == "pointer_expression":
            return parent.operator == "&"
        return node.field == "left" or parent.kind == "update" or self.is_declaration(node)

    def _is_value(self, node: Node) -> bool:
        """Whether the node is an expression whose value is used."""
        parent = node.parent
        if node.kind not in _EXPRESSIONS or node.field in ("function", "name", "declarator"):
            return False
        if parent.kind == "simple":
            return parent.parent.kind == "preproc_def"
        if parent.kind == "comma":  # only the bounds in `rep(i, 0, n)`
            head = node.outside("comma")
            return is_macro_loop(head.parent) and node is not head.bare.children[0]
        return not self.is_target(node) and parent.kind != "global_statement"
