"""Turns each grammar's syntax tree into the common shape."""

import tree_sitter

from debugger.repair.edits.analysis.nodes import Node, Span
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
_COMMON_KINDS = {type_: kind for kind, types in _TYPES.items() for type_ in types.split()}
_LEAST_CHILDREN = {
    **dict.fromkeys(["unary", "update", "brackets", "head", "simple", "loop"], 1),
    **dict.fromkeys(["binary", "assign", "call", "index", "member", "comma", "cast", "if"], 2),
    "ternary": 3,
}
_BEFORE_MACRO_BODY, _AFTER_MACRO_BODY = b"int f(){", b"\n;}"


def tree_of(source: bytes, language: str) -> Node:
    """The root of the source's tree."""
    text = source.decode("latin-1")
    root = Node("block" if language == "Python" else "file", "", Span(0, len(text), text), None)
    _Copier(text, language).copy_children(parse(source, language).root_node, root, shift=0, depth=0)
    return root


class _Copier:
    """Copies the parser's nodes of one source."""

    def __init__(self, text: str, language: str) -> None:
        self._text, self._language = text, language
        kinds = KINDS[language]
        self._statements = kinds.statements
        self._kinds = {
            **_COMMON_KINDS,
            **dict.fromkeys(kinds.blocks, "block"),
            **dict.fromkeys(kinds.loops, "loop"),
            **dict.fromkeys(kinds.functions, "function"),
            **dict.fromkeys(kinds.declarations, "declaration"),
        }

    def copy_children(self, parsed: tree_sitter.Node, parent: Node, shift: int, depth: int) -> None:
        """Give `parent` the children of `parsed`, whose offsets lack `shift`."""
        if depth >= _MAX_DEPTH:
            return
        for place, child in enumerate(parsed.children):
            start, end = child.start_byte + shift, child.end_byte + shift
            span, type_ = Span(start, end, self._text[start:end]), child.type
            if not child.is_named:
                parent.tokens.append(span)
                parent.operator = parent.operator or span.text
            elif type_ == "subscript_argument_list":
                self.copy_children(child, parent, shift, depth)
            elif type_ == "preproc_arg":
                self._copy_macro_body(span, parent, depth)
            elif self._kinds.get(type_) != "skipped":
                node = self._add(type_, parsed.field_name_for_child(place) or "", span, parent)
                self.copy_children(child, node, shift, depth + 1)
                _normalise(node)

    def _add(self, type_: str, field: str, span: Span, parent: Node) -> Node:
        """A new last child of `parent`."""
        node = Node(self._kinds.get(type_, type_), field, span, parent)
        node.type = type_
        node.is_statement = type_ in self._statements and (
            parent.kind in ("block", "else_clause", "case_statement")
            or field in ("body", "consequence", "alternative")
        )
        parent.children.append(node)
        return node

    def _copy_macro_body(self, body: Span, macro: Node, depth: int) -> None:
        """The grammar leaves a macro's body as text, so it is parsed as that of a function."""
        if "#" in body.text:
            return
        wrapped = _BEFORE_MACRO_BODY + body.text.encode("latin-1") + _AFTER_MACRO_BODY
        root = parse(wrapped, self._language).root_node
        if not root.has_error:
            block = root.children[0].children[-1]
            self.copy_children(block, macro, body.start - len(_BEFORE_MACRO_BODY), depth + 1)
        macro.children = [node for node in macro.children if node.start < body.end]


def _normalise(node: Node) -> None:
    """Remove the grammars' differences, and rename a node that lacks parts, as broken code does."""
    children = node.children
    if node.type == "method_invocation" and len(children) == 3:
        _group_receiver_and_method(node)
    elif node.kind == "member" and children:
        children[-1].kind = "field"
    elif node.kind == "unary" and node.operator == "-" and node.first_part.kind == "number":
        node.kind, node.children = "number", []
    elif node.type == "function_declarator" and node.parent.is_statement and children:
        _read_as_construction(node)
    elif _is_head(node):
        node.kind = "head"
    if len(node.children) < _LEAST_CHILDREN.get(node.kind, 0) or not node.text:
        node.kind = "empty"


def _group_receiver_and_method(call: Node) -> None:
    """Give Java's `a.f(x)` a node for `a.f`, as the other grammars do."""
    receiver, method, arguments = call.children
    span = Span(call.start, method.end, call.text[: method.end - call.start])
    member = Node("member", "function", span, call)
    member.children = [receiver, method]
    receiver.parent = method.parent = member
    method.kind = "field"
    call.children = [member, arguments]


def _read_as_construction(declarator: Node) -> None:
    """Correct the grammar, which reads `vector<int> a(n);` as the prototype of a function."""
    declarator.kind = "init_declarator"
    arguments = declarator.children[-1]
    arguments.kind, arguments.field = "arguments", "value"
    for argument in arguments.children:
        argument.kind, argument.children = "name", []


def _is_head(node: Node) -> bool:
    """Whether the node is the brackets that follow `if`, `while` or `switch`."""
    if node.kind == "brackets":
        return node.field == "condition" and node.parent.kind != "ternary"
    return node.type == "condition_clause"
