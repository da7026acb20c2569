"""A program's variables, their scopes and rough types, and its author's spacing."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from debugger.repair.edits.nodes import VALUES, Node, tree_of

INTEGERS = {"int", "long", "char", "Integer", "Long"}
NUMBERS = INTEGERS | {"double", "Double"}
COMPARISONS = {"<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"}
LOGICAL = {"&&", "||", "and", "or"}
_MOST_VISIBLE = 60
_MOST_NODES = 6000  # some 400 lines; later code gets no edits
_SCALARS = {
    r"(unsigned|signed)?(long|longlong|__int64|__int128)(int)?|u?int64_t": "long",
    r"(unsigned|signed)?(int|short)|unsigned|signed|size_t": "int",
    r"float|(long)?double": "double",
    r"boolean|_Bool": "bool",
    r"String": "string",
    r"auto|var": "",
}
_RESULTS = {
    "int": "size length len count int ord nextInt parseInt strlen __builtin_popcount bitCount sum",
    "long": "nextLong parseLong",
    "double": "sqrt float fabs hypot atan2 nextDouble",
    "bool": "empty isEmpty contains containsKey equals hasNext hasNextInt any all",
    "string": "input str readline readLine nextLine join strip rstrip substr substring toString",
    "[]": "list sorted map tuple deque zip enumerate",
    "int[]": "range",
    "string[]": "split",
    "set<>": "set frozenset",
    "map<>": "dict defaultdict Counter",
}
_RESULT = {name: type_ for type_, names in _RESULTS.items() for name in names.split()}
_GIVE_ELEMENT = {"get", "front", "back", "top", "peek", "poll", "pop", "popleft", "at"}
_DECLARING = {"declaration", "field_declaration", "parameter_declaration", "formal_parameter"}
_DECLARING |= {"optional_parameter_declaration"}
_SCOPES = {"block", "loop", "function", "class", "file", "preproc_function_def"}


@dataclass(eq=False)
class Variable:
    name: str
    type: str  # such as "int", "long[][]" or "vector<int>"; empty when unknown
    node: Node  # its name where it is declared, or first bound
    scope: Node
    value: Node | None
    is_constant: bool


def element(type_: str) -> str:
    """The type of `a[i]`."""
    if type_.endswith("[]") or type_ == "string":
        return type_[:-2] if type_ != "string" else "char"
    inner = type_arguments(type_)
    return inner[-1] if "map<" in type_.partition(",")[0].lower() else inner[0]


def type_arguments(type_: str) -> list[str]:
    inner, depth = type_.partition("<")[2][:-1], 0
    for place, letter in enumerate(inner):
        depth += (letter == "<") - (letter == ">")
        if letter == "," and not depth:
            return [inner[:place], inner[place + 1 :]]
    return [inner]


def operands(node: Node) -> list[Node]:
    """The parts of a comma expression."""
    return [node.children[0], *operands(node.children[1])] if node.kind == "comma" else [node]


class Program:
    def __init__(self, source: bytes, language: str) -> None:
        self.language, self.root = language, tree_of(source, language)
        self.text = self.root.text
        self.is_python, self.is_java = language == "Python", language == "Java"
        self.is_c = not (self.is_python or self.is_java)
        self.end = "" if self.is_python else ";"
        self.aliases: dict[str, str] = {}  # typedefs, and macros that stand for words
        self.functions: dict[str, Node] = {}
        self.fields: dict[str, Variable] = {}
        self.variables: list[Variable] = []
        self.declared: set[Node] = set()
        self._scopes: dict[Node, dict[str, Variable]] = defaultdict(dict)
        self.variable, self.visible = cache(self._variable), cache(self._visible)
        self.type_of, self.names = cache(self._type_of), cache(self._names)
        self.counters, self.spaced = cache(self._counters), cache(self._spaced)
        for node in self.root.walk():
            self._declare_in(node)
        self.variable.cache_clear()
        self.type_of.cache_clear()
        self.nodes = self._live_nodes()
        self._by_kind: dict[str, list[Node]] = defaultdict(list)
        for node in self.nodes:
            self._by_kind[node.kind].append(node)
        self.statements = [node for node in self.nodes if node.is_statement]
        self.values = [node for node in self.nodes if self.is_value(node)]

    def all(self, *kinds: str) -> list[Node]:
        return [node for kind in kinds for node in self._by_kind[kind]]

    def _live_nodes(self) -> list[Node]:
        """All but `#if` sections, and the functions and macros of a template that go unused."""
        definitions = defaultdict(list)
        found, waiting, used = [], [self.root], {"main", "run", "compare", "compareTo", "equals"}
        while waiting:
            node = waiting.pop()
            name = _defined_name(node)
            if name and name.text not in used and not re.match("__|operator|hashCode", name.text):
                definitions[name.text].append(node)
            elif not node.kind.startswith("preproc_if"):
                found.append(node)
                waiting += node.children
                if not node.children and node.text not in used:
                    used.add(node.text)
                    waiting += definitions.pop(node.text, [])
        return sorted(found, key=lambda node: node.start)[:_MOST_NODES]

    def _declare_in(self, node: Node) -> None:
        kind, name = node.kind, _defined_name(node)
        if name:
            self.declared.add(name)
        if kind == "preproc_def" and name:
            words = re.split("//|/[*]", node.text[name.end - node.start :])[0].strip()
            value = node.children[-1].children[0] if node.children[-1].kind == "simple" else None
            if value and self.type_of(value) in NUMBERS:
                self._bind(name, self.type_of(value), value, is_constant=True)
            else:
                self.aliases[name.text] = words
        elif name:
            self.functions[name.text] = node
        elif kind in ("type_definition", "alias_declaration") and (meaning := node["type"]):
            self.aliases[(node["declarator"] or node.children[0]).text] = meaning.text
        elif kind in ("parameters", "lambda_parameters", "preproc_params", "inferred_parameters"):
            for child in node.children:
                self._bind(child if child.kind == "name" else child.walk()[:2][-1], "")
        elif self.is_python:
            target, value = node["left"], node["right"]
            if target and value and node.type in ("assignment", "for_statement", "for_in_clause"):
                type_ = self.type_of(value)
                self._bind_pattern(target, type_ if kind == "assign" else element(type_), value)
        elif (kind in _DECLARING or kind == "loop") and (written := node["type"]):
            for child in node.children:
                if child.field in ("declarator", "name"):
                    self._declare(child, self.type_named(written.text), node)
        elif kind == "loop" and self.is_macro(node):
            for counter in self.counters(node):
                self._bind(counter, "int")

    def _declare(self, node: Node, type_: str, declaration: Node) -> None:
        value = node["value"]
        if declaration.parent.kind == "parameter_list" and not declaration.enclosing("function"):
            return  # a prototype's parameter
        while node.children and node.kind != "structured_binding_declarator":
            if node.kind == "function_declarator":
                return
            rank = node.kind in ("array_declarator", "pointer_declarator")
            type_ += "[]" * (
                rank + sum(c.text.count("[") for c in node.children[1:2] if c.kind == "dimensions")
            )
            node = node["declarator"] or node.children[0]
        if not type_ and (source := declaration["right"] or declaration["value"]):
            type_ = element(self.type_of(source))
        elif not type_ and value:
            type_ = self.type_of(value)
        words = declaration.text[: node.start - declaration.start]
        for name in node.children or [node]:
            constant = bool(re.search(r"\b(const|constexpr|final)\b(?!\s+char\s*\*)", words))
            self._bind(name, "" if node.children else type_, value, constant)
        if value and value.kind == "function":
            self.functions[node.text] = value

    def _bind_pattern(self, target: Node, type_: str, value: Node) -> None:
        if target.kind == "name":
            self._bind(target, type_, value if value.parent.kind == "assign" else None)
        elif target.kind == "tuple":
            paired = value.kind == "tuple" and value.parent.kind == "assign"
            for part, its in zip(target.children, value.children if paired else (), strict=False):
                self._bind(part, self.type_of(its), its)
            for part in target.children:
                self._bind_pattern(part, element(type_), target)

    def _bind(
        self, name: Node, type_: str, value: Node | None = None, is_constant: bool = False
    ) -> None:
        if name.type not in ("identifier", "field_identifier"):
            return
        kinds = ("function", "comprehension") if self.is_python else _SCOPES
        scope = next((node for node in name.ancestors() if node.kind in kinds), self.root)
        if (
            self.is_python
            and scope is not self.root
            and re.search(rf"\b(global|nonlocal) .*\b{name.text}\b", scope.text)
        ):
            scope = self.root if "global " in scope.text else scope.enclosing("function") or scope
        if known := self._scopes[scope].get(name.text):
            known.type = known.type or type_
            return
        variable = Variable(name.text, type_, name, scope, value, is_constant)
        self._scopes[scope][name.text] = variable
        self.variables.append(variable)
        self.declared.add(name)
        if scope.kind == "class":
            self.fields[name.text] = variable

    def type_named(self, text: str) -> str:
        """One spelling for a type, with no typedef."""
        for _depth in range(3):
            text = re.sub(r"\w+", lambda word: self.aliases.get(word[0], word[0]), text[:200])
        text = re.sub(r"\b(const|struct|register)\b|std::|\s", "", text)
        for spellings, type_ in _SCALARS.items():
            text = re.sub(rf"\b({spellings})\b", type_, text)
        return text

    def _is_declared_at(self, variable: Variable, node: Node) -> bool:
        if variable.scope.kind in ("class", "comprehension"):
            return True
        if self.is_python and (node.enclosing("function") or self.root) is not variable.scope:
            return True
        return variable.node.start <= node.start

    def _variable(self, node: Node) -> Variable | None:
        """The variable that a name means."""
        for scope in node.ancestors():
            variable = self._scopes[scope].get(node.text)
            if variable and (self.is_python or self._is_declared_at(variable, node)):
                return variable
        return None

    def _visible(self, node: Node) -> dict[str, Variable]:
        """The variables that code at this node may use, the nearest first."""
        found: dict[str, Variable] = {}
        for scope in node.ancestors():
            for variable in reversed(self._scopes[scope].values()):
                if len(found) == _MOST_VISIBLE:
                    return found
                if self._is_declared_at(variable, node) and variable.node.start != node.start:
                    found.setdefault(variable.name, variable)
        return found

    def _names(self, node: Node) -> list[Node]:
        """The uses of variables in a node."""
        return [name for name in node.walk() if name.kind == "name" and self.variable(name)]

    def fits(self, node: Node, place: Node) -> bool:
        """Whether a copy of the node could stand at `place`."""
        visible = self.visible(place)
        return all(
            node.contains(variable.node)
            or (name.text in visible and visible[name.text].type == variable.type)
            for name in self.names(node)
            if (variable := self.variable(name))
        )

    def is_macro(self, loop: Node) -> bool:
        return loop.type == "while_statement" and loop.operator != "while"

    def _counters(self, loop: Node) -> list[Node]:
        """The names that a `for` sets."""
        first = loop.children[0]
        if self.is_macro(loop):
            first = operands(first.bare)[0]
        elif loop.operator != "for":
            return []
        first = loop["declarator"] or loop["name"] or first
        names = [node for node in first.walk() if node.kind == "name"]
        return names if self.is_python or loop["type"] else names[:1]

    def is_target(self, node: Node) -> bool:
        """Whether the node is stored to."""
        parent = node.parent
        if parent.kind in ("tuple", "brackets"):
            return self.is_target(parent)
        if parent.kind == "binary":
            return parent.operator == ">>" and self.type_of(parent) == "stream"
        if parent.kind == "pointer_expression":
            return parent.operator == "&"
        return node.field == "left" or parent.kind == "update" or node in self.declared

    def is_value(self, node: Node) -> bool:
        """Whether the node is an expression whose value is used."""
        parent = node.parent
        if node.kind not in VALUES or node.field in ("function", "name", "declarator"):
            return False
        if parent.kind == "simple":
            return parent.parent.kind == "preproc_def"
        if parent.kind == "comma":
            head = next(above for above in node.ancestors() if above.kind != "comma")
            return self.is_macro(head.parent) and node is not head.bare.children[0]
        return not self.is_target(node) and parent.kind != "global_statement"

    def is_number(self, node: Node) -> bool:
        return self.type_of(node) in NUMBERS or (self.is_python and not self.type_of(node))

    def _type_of(self, node: Node) -> str:
        kind, children = node.kind, node.children
        if kind == "name":
            variable = self.variable(node)
            return variable.type if variable else "stream" * (node.text in ("cin", "cout", "cerr"))
        if kind == "number":
            whole = re.fullmatch(r"-?(0[xX][\da-fA-F]+|[\d_']+)[uU]?([lL]*)", node.text)
            return "double" if not whole else "long" if whole[2] else "int"
        if kind == "string":
            return "char" if node.type.startswith("char") else "string"
        if kind == "bool" or node.operator in ("!", "not"):
            return "bool"
        if kind == "binary":
            if node.operator in COMPARISONS or node.operator in LOGICAL:
                return "bool"
            types = [self.type_of(child) for child in children]
            others = [type_ for type_ in types if type_ and type_ not in (*NUMBERS, "bool")]
            wide = [type_ for type_ in ("double", "long", "int") if type_ in types]
            return (others or wide or types)[0]
        if kind in ("brackets", "head", "unary", "update", "assign", "ternary"):
            return self.type_of(node["consequence"] or children[0])
        if kind == "index":
            whole_type = self.type_of(children[0])
            return whole_type if children[1].kind == "slice" else element(whole_type)
        if kind == "member":
            name, owner = self.aliases.get(children[1].text, children[1].text), children[0]
            if name in ("first", "second"):
                return type_arguments(self.type_of(owner))[-(name == "second")]
            return self.fields[name].type if name in self.fields else "int" * (name == "length")
        if kind == "call":
            return self._result_type(node)
        if kind == "cast":
            return self.type_named(children[0].text)
        if self.is_python and node.type in ("list", "list_comprehension", "tuple"):
            return (self.type_of(children[0]) if children else "") + "[]"
        return {"dictionary": "map<>", "set": "set<>", "qualified_identifier": "stream"}.get(
            kind, ""
        )

    def _result_type(self, call: Node) -> str:
        name, first = call.callee, (call.arguments or [call.children[0]])[0]
        if function := self.functions.get(name):
            return self.type_named(written.text) if (written := function["type"]) else ""
        if name in _GIVE_ELEMENT and call.children[0].kind == "member":
            return element(self.type_of(call.children[0].children[0]))
        if name == "map" and first.text == "int":
            return "int[]"
        if name in ("list", "sorted", "tuple") and self.type_of(first).endswith("[]"):
            return self.type_of(first)
        if name in ("min", "max", "abs", "gcd", "__gcd", "pow"):
            number = self.type_of(first) if self.type_of(first) in NUMBERS else ""
            return "double" if name == "pow" and not self.is_python else number
        return _RESULT.get(name, "")

    def _spaced(self, operator: str) -> str:
        """The operator with the spaces that this author puts around it."""
        votes: Counter[bool] = Counter()
        for node in self.all("binary", "assign", "arguments", "init_declarator"):
            for _start, end, text in node.tokens:
                if text not in "()" and (text == ",") == (operator == ","):
                    votes[self.text[end : end + 1] == " "] += 20 if text == operator else 1
        space = " " if operator.isalpha() or votes[True] >= votes[False] else ""
        return operator + space if operator == "," else space + operator + space


def _defined_name(node: Node) -> Node | None:
    """The name of a function or macro."""
    if node.kind not in ("function", "preproc_def", "preproc_function_def"):
        return None
    name = node["name"] or node["declarator"]
    while name and name.kind != "operator_name" and name.children:
        name = name["declarator"] or name["name"] or name.children[0]
    return None if node.type.startswith("lambda") else name
