"""Fills a symbol table from a program's declarations."""

import re

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import defined_name, is_macro_loop, loop_counters
from debugger.repair.edits.analysis.scopes import Symbols
from debugger.repair.edits.analysis.types import NUMBERS, Types, element

_UNTYPED_PARAMETERS = {"parameters", "lambda_parameters", "preproc_params", "inferred_parameters"}
_TYPED_DECLARATIONS = {
    "declaration",
    "field_declaration",
    "formal_parameter",
    "loop",
    "optional_parameter_declaration",
    "parameter_declaration",
}
# What follows the name in `#define pb(x) push_back(x)`.
_FORWARDING = re.compile(r"(\([^)]*\))\s*(?P<callee>\w+)\1\s*(//|/\*|\Z)")
_CONSTANT = re.compile(r"\b(const|constexpr|final)\b(?!\s+char\s*\*)")


def symbols_of(root: Node, is_python: bool) -> Symbols:
    """All that is declared under the root."""
    symbols = Symbols(root, is_python)
    reader = _Reader(symbols)
    for node in root.walk():
        reader.read(node)
    for word in root.find("name", "field"):
        word.meaning = symbols.aliases.get(word.text, word.text)
    return symbols


class _Reader:
    """Reads nodes in the order of the text. Its types know only the declarations so far."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols, self._types = symbols, Types(symbols)

    def read(self, node: Node) -> None:
        """Record what the node itself declares, if anything."""
        if name := defined_name(node):
            self._read_definition(node, name)
        elif node.kind in ("type_definition", "alias_declaration") and (meaning := node["type"]):
            alias = node["declarator"] or node.children[0]
            self._symbols.aliases[alias.text] = meaning.text
        elif node.kind in _UNTYPED_PARAMETERS:
            for parameter in node.children:
                self._symbols.bind(parameter.first_part, "")
        elif self._symbols.is_python:
            self._read_python_binding(node)
        elif node.kind in _TYPED_DECLARATIONS and (written := node["type"]):
            for child in node.children:
                if child.field in ("declarator", "name"):
                    self._read_declarator(child, self._types.named(written.text))
        elif node.kind == "loop" and is_macro_loop(node):
            for counter in loop_counters(node):
                self._symbols.bind(counter, "int")

    def _read_definition(self, node: Node, name: Node) -> None:
        """A function, or a macro: `#define N 100` is a constant, and `#define ll long` an alias."""
        self._symbols.declared.add(name)
        words = node.text[name.end - node.start :]
        if node.kind != "preproc_def":
            self._symbols.functions[name.text] = node
            if forwarding := _FORWARDING.match(words):
                self._symbols.aliases[name.text] = forwarding["callee"]
            return
        last = node.children[-1]
        value = last.children[0] if last.kind == "simple" else None
        if value and self._types.of(value) in NUMBERS:
            self._symbols.bind(name, self._types.of(value), value, is_constant=True)
        else:
            self._symbols.aliases[name.text] = re.split(r"//|/\*", words)[0].strip()

    def _read_declarator(self, declarator: Node, written_type: str) -> None:
        """One of the variables in `int a = 1, b[9];`, or all of those in `auto [a, b] = p;`."""
        declaration, value = declarator.parent, declarator["value"]
        if declaration.parent.kind == "parameter_list" and not declaration.enclosing("function"):
            return  # a prototype's parameter
        name, dimensions = _unwrapped(declarator)
        if name.kind == "function_declarator":
            return
        type_ = written_type + "[]" * dimensions or self._deduced_type(declaration, value)
        is_constant = bool(_CONSTANT.search(declaration.text[: name.start - declaration.start]))
        if name.children:
            for part in name.children:
                self._symbols.bind(part, "", value, is_constant)
        else:
            self._symbols.bind(name, type_, value, is_constant)
        if value and value.kind == "function":
            self._symbols.functions[name.text] = value

    def _deduced_type(self, declaration: Node, value: Node | None) -> str:
        """The type of `x` in `for (auto x : a)` or in `auto x = value`."""
        if sequence := declaration["right"] or declaration["value"]:
            return element(self._types.of(sequence))
        return self._types.of(value) if value else ""

    def _read_python_binding(self, node: Node) -> None:
        """`target = value` or `for target in value`."""
        if node.type not in ("assignment", "for_statement", "for_in_clause"):
            return
        target, value = node["left"], node["right"]
        if target and value and node.kind == "assign":
            self._bind_target(target, self._types.of(value), value)
        elif target and value:
            self._bind_target(target, element(self._types.of(value)), value)

    def _bind_target(self, target: Node, type_: str, value: Node) -> None:
        """A name, or each of those in `a, (b, c)`."""
        is_assigned = value.parent.kind == "assign"
        if target.kind == "name":
            self._symbols.bind(target, type_, value if is_assigned else None)
        elif target.kind == "tuple":
            if is_assigned and value.kind == "tuple":
                for part, its_value in zip(target.children, value.children, strict=False):
                    self._symbols.bind(part, self._types.of(its_value), its_value)
            for part in target.children:
                self._bind_target(part, element(type_), target)


def _unwrapped(declarator: Node) -> tuple[Node, int]:
    """The `a` of `*a[9] = {}`, and its dimensions. It stops at a function and at `[a, b]`."""
    node, dimensions = declarator, 0
    while node.children:
        if node.kind in ("function_declarator", "structured_binding_declarator"):
            break
        if node.kind in ("array_declarator", "pointer_declarator"):
            dimensions += 1
        if java_brackets := node["dimensions"]:
            dimensions += java_brackets.text.count("[")
        node = node["declarator"] or node.children[0]
    return node, dimensions
