"""Rough types of expressions. A type is a text such as "long[]", and is empty when unknown."""

import re
from functools import cache

from debugger.repair.edits.analysis.nodes import COMPARISONS, LOGICAL, NOT, Node
from debugger.repair.edits.analysis.scopes import Symbols

INTEGERS = {"int", "long", "char", "Integer", "Long"}
NUMBERS = INTEGERS | {"double", "Double"}
SCALARS = NUMBERS | {"bool"}
INTEGER_TABLES = {"int[]", "vector<int>"}

_MOST_ALIAS_STEPS, _LONGEST_TYPE = 3, 200  # macros may be circular
_SPELLINGS = {
    r"(unsigned|signed)?(long|longlong|__int64|__int128)(int)?|u?int64_t": "long",
    r"(unsigned|signed)?(int|short)|unsigned|signed|size_t": "int",
    r"float|(long)?double": "double",
    r"boolean|_Bool": "bool",
    r"String": "string",
    r"auto|var": "",
}
_FUNCTIONS_BY_RESULT = {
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
_RESULTS = {name: type_ for type_, names in _FUNCTIONS_BY_RESULT.items() for name in names.split()}
_GIVE_AN_ELEMENT = {"get", "front", "back", "top", "peek", "poll", "pop", "popleft", "at"}
_TYPES_BY_KIND = {
    "bool": "bool",
    "dictionary": "map<>",
    "set": "set<>",
    "qualified_identifier": "stream",  # mostly `std::cin` or `std::cout`
}


def element(type_: str) -> str:
    """The type of `a[i]`."""
    if type_ == "string":
        return "char"
    if type_.endswith("[]"):
        return type_.removesuffix("[]")
    is_map = "map<" in type_.partition(",")[0].lower()
    return _type_arguments(type_)[-1 if is_map else 0]


def _type_arguments(type_: str) -> list[str]:
    """The first type in the angle brackets, and the rest if there are more."""
    inner, depth = type_.partition("<")[2][:-1], 0
    for place, letter in enumerate(inner):
        if letter == "<":
            depth += 1
        elif letter == ">":
            depth -= 1
        elif letter == "," and depth == 0:
            return [inner[:place], inner[place + 1 :]]
    return [inner]


def _number_type(text: str) -> str:
    whole = re.fullmatch(r"-?(0[xX][\da-fA-F]+|[\d_']+)[uU]?(?P<long>[lL]*)", text)
    if not whole:
        return "double"
    return "long" if whole["long"] else "int"


class Types:
    """Infers types from a symbol table. `of` gives an expression's type, and remembers it."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self.of = cache(self._infer)

    def named(self, text: str) -> str:
        """One spelling for a written type, with no typedef."""
        aliases = self._symbols.aliases
        for _ in range(_MOST_ALIAS_STEPS):
            text = re.sub(r"\w+", lambda word: aliases.get(word[0], word[0]), text[:_LONGEST_TYPE])
        text = re.sub(r"\b(const|struct|register)\b|std::|\s", "", text)
        for spellings, type_ in _SPELLINGS.items():
            text = re.sub(rf"\b({spellings})\b", type_, text)
        return text

    def _infer(self, node: Node) -> str:
        if node.operator in NOT:
            return "bool"
        match node.kind:
            case "name":
                return self._of_name(node)
            case "number":
                return _number_type(node.text)
            case "string":
                return "char" if node.type.startswith("char") else "string"
            case "binary":
                return self._of_binary(node)
            case "brackets" | "head" | "unary" | "update" | "assign" | "ternary":
                return self.of(node["consequence"] or node.children[0])
            case "index":
                whole = self.of(node.children[0])
                return whole if node.children[1].kind == "slice" else element(whole)
            case "member":
                return self._of_member(node)
            case "call":
                return self._of_call(node)
            case "cast":
                return self.named(node.children[0].text)
        return self._of_other(node)

    def _of_name(self, name: Node) -> str:
        if variable := self._symbols.variable(name):
            return variable.type
        return "stream" if name.text in ("cin", "cout", "cerr") else ""

    def _of_binary(self, node: Node) -> str:
        """An object's type wins over a number's, and a wider number's over a narrower one's."""
        if node.operator in COMPARISONS or node.operator in LOGICAL:
            return "bool"
        types = [self.of(child) for child in node.children]
        objects = [type_ for type_ in types if type_ and type_ not in SCALARS]
        numbers = [type_ for type_ in ("double", "long", "int") if type_ in types]
        return (objects or numbers or types)[0]

    def _of_member(self, node: Node) -> str:
        written = node.children[1].text
        name = self._symbols.aliases.get(written, written)
        if name in ("first", "second"):
            return _type_arguments(self.of(node.children[0]))[0 if name == "first" else -1]
        if field := self._symbols.fields.get(name):
            return field.type
        return "int" if name == "length" else ""

    def _of_call(self, call: Node) -> str:
        name = call.callee
        first = call.arguments[0] if call.arguments else call.children[0]
        if function := self._symbols.functions.get(name):
            written = function["type"]
            return self.named(written.text) if written else ""
        if name in _GIVE_AN_ELEMENT and call.receiver:
            return element(self.of(call.receiver))
        if name == "map" and first.text == "int":
            return "int[]"
        if name in ("list", "sorted", "tuple") and self.of(first).endswith("[]"):
            return self.of(first)
        if name == "pow" and not self._symbols.is_python:
            return "double"
        if name in ("min", "max", "abs", "gcd", "__gcd", "pow") and self.of(first) in NUMBERS:
            return self.of(first)
        return _RESULTS.get(name, "")

    def _of_other(self, node: Node) -> str:
        if self._symbols.is_python and node.type in ("list", "list_comprehension", "tuple"):
            return self.of(node.children[0]) + "[]" if node.children else "[]"
        return _TYPES_BY_KIND.get(node.kind, "")
