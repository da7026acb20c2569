"""One shape of syntax tree for all four languages.

Texts are decoded as Latin-1, so that an offset in a text is an offset in the source's bytes.
"""

from collections.abc import Iterator

import tree_sitter

from debugger.repair.edits.edit import Change, EditKind, Proposal
from debugger.repair.syntax import KINDS, parse

_MAX_DEPTH = 80
_TYPES = {
    "name": "identifier",
    "number": "number_literal integer float decimal_integer_literal hex_integer_literal"
    " decimal_floating_point_literal",
    "string": "string string_literal char_literal character_literal",
    "bool": "true false",
    "binary": "binary_expression binary_operator boolean_operator comparison_operator",
    "unary": "unary_expression unary_operator not_operator",
    "update": "update_expression",
    "assign": "assignment_expression assignment augmented_assignment",
    "call": "call_expression call method_invocation",
    "arguments": "argument_list",
    "tuple": "initializer_list array_initializer tuple list expression_list pattern_list"
    " tuple_pattern",
    "index": "subscript_expression subscript array_access",
    "member": "field_expression attribute field_access",
    "brackets": "parenthesized_expression",
    "ternary": "conditional_expression ternary_expression",
    "cast": "cast_expression",
    "comma": "comma_expression",
    "comprehension": "list_comprehension set_comprehension dictionary_comprehension"
    " generator_expression",
    "if": "if_statement elif_clause",
    "jump": "return_statement break_statement continue_statement",
    "simple": "expression_statement",
    "class": "class_body field_declaration_list",
    "block": "module",
    "skipped": "comment line_comment block_comment line_continuation import_statement"
    " import_from_statement import_declaration package_declaration using_declaration"
    " preproc_include preproc_call string_start string_end string_content escape_sequence",
}
_KIND = {type_: kind for kind, types in _TYPES.items() for type_ in types.split()}
VALUES = {"name", "number", "string", "bool", "binary", "unary", "call", "index", "member"}
VALUES |= {"brackets", "ternary", "cast"}


class Node:
    """A named node. `kind` is the same in every language, or else the grammar's own type."""

    def __init__(self, kind: str, field: str, span: Change, parent: "Node | None") -> None:
        self.kind = self.type = kind
        self.field = field
        self.start, self.end, self.text = span
        self.parent: Node = parent or self
        self.children: list[Node] = []
        self.tokens: list[Change] = []  # its own keywords, operators and punctuation
        self.operator = ""  # the first of those
        self.is_statement = False

    def __getitem__(self, field: str) -> "Node | None":
        return next((child for child in self.children if child.field == field), None)

    def walk(self) -> list["Node"]:
        """This node and all below it, in the order of the text."""
        found, waiting = [], [self]
        while waiting:
            found.append(node := waiting.pop())
            waiting += node.children[::-1]
        return found

    def ancestors(self) -> Iterator["Node"]:
        node = self
        while node.parent is not node:
            yield (node := node.parent)

    def enclosing(self, kind: str) -> "Node | None":
        return next((node for node in self.ancestors() if node.kind == kind), None)

    def contains(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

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
        """The `f` of `f(x)` and of `a.f(x)`."""
        if self.kind != "call":
            return ""
        function = self.children[0]
        return (function.children[1] if function.kind == "member" else function).text

    @property
    def arguments(self) -> list["Node"]:
        return self.children[1].children if self.kind == "call" else []

    def replaced(self, text: str, kind: EditKind, cost: float) -> Proposal:
        return cost, kind, self.start, [(self.start, self.end, text)]

    def with_changes(self, changes: list[Change]) -> str:
        return spliced(self.text, self.start, changes)


def spliced(text: str, offset: int, changes: list[Change]) -> str:
    """`text`, which starts at `offset` of the source, after the changes."""
    for start, end, new in sorted(changes, reverse=True):
        text = text[: start - offset] + new + text[end - offset :]
    return text


def tree_of(source: bytes, language: str) -> Node:
    text, kinds = source.decode("latin-1"), KINDS[language]
    kind_of = _KIND | dict.fromkeys(kinds.blocks, "block") | dict.fromkeys(kinds.loops, "loop")
    kind_of |= dict.fromkeys(kinds.functions, "function")
    kind_of |= dict.fromkeys(kinds.declarations, "declaration")

    def copy(original: tree_sitter.Node, parent: Node, shift: int, depth: int) -> None:
        for place, child in enumerate(original.children if depth < _MAX_DEPTH else ()):
            start, end, type_ = child.start_byte + shift, child.end_byte + shift, child.type
            span, kind = (start, end, text[start:end]), kind_of.get(type_, type_)
            if not child.is_named:
                parent.tokens.append(span)
                parent.operator = parent.operator or span[2]
            elif type_ == "subscript_argument_list":
                copy(child, parent, shift, depth)
            elif type_ == "preproc_arg":
                # The grammar leaves a macro's body as text, so it is parsed as a statement.
                if b"#" not in (body := source[start:end]):
                    inner = parse(b"int f(){%b\n;}" % body, language).root_node
                    if not inner.has_error:
                        copy(inner.children[0].children[-1], parent, start - 8, depth + 1)
                    parent.children = [node for node in parent.children if node.start < end]
            elif kind != "skipped":
                node = Node(kind, original.field_name_for_child(place) or "", span, parent)
                node.type = type_
                node.is_statement = type_ in kinds.statements and (
                    parent.kind in ("block", "else_clause", "case_statement")
                    or node.field in ("body", "consequence", "alternative")
                )
                parent.children.append(node)
                if child.child_count:
                    copy(child, node, shift, depth + 1)
                _normalise(node)

    root = Node("block" if language == "Python" else "file", "", (0, len(text), text), None)
    copy(parse(source, language).root_node, root, 0, 0)
    return root


_LEAST_CHILDREN = dict.fromkeys(["binary", "assign", "call", "index", "member", "comma", "cast"], 2)
_LEAST_CHILDREN |= dict.fromkeys(["unary", "update", "brackets", "head", "simple", "loop"], 1)
_LEAST_CHILDREN |= {"ternary": 3, "if": 2}


def _normalise(node: Node) -> None:
    """Remove the grammars' differences, and rename a node that lacks parts, as broken code does."""
    children = node.children
    if node.type == "method_invocation" and len(children) == 3:
        owner, name, arguments = children
        span = (node.start, name.end, node.text[: name.end - node.start])
        member = owner.parent = name.parent = Node("member", "function", span, node)
        member.children, node.children, name.kind = [owner, name], [member, arguments], "field"
    elif node.kind == "member" and children:
        children[-1].kind = "field"
    elif node.kind == "unary" and node.operator == "-" and children[-1:]:
        if children[0].kind == "number":
            node.kind, node.children = "number", []
    elif node.type == "function_declarator" and node.parent.is_statement and children:
        # The grammar reads `vector<int> a(n);` as the prototype of a function.
        node.kind, children[-1].kind, children[-1].field = "init_declarator", "arguments", "value"
        for child in children[-1].children:
            child.kind, child.children = "name", []
    elif node.type == "condition_clause" or (
        node.kind == "brackets" and node.field == "condition" and node.parent.kind != "ternary"
    ):
        node.kind = "head"
    if len(node.children) < _LEAST_CHILDREN.get(node.kind, 0) or not node.text:
        node.kind = "empty"
