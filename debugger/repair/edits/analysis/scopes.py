"""A program's symbol table, and which variable a name means where."""

import re
from collections import defaultdict
from dataclasses import dataclass

from debugger.repair.edits.analysis.nodes import Node

_MOST_VISIBLE = 60
_SCOPES = ("block", "loop", "function", "class", "file", "preproc_function_def")
_PYTHON_SCOPES = ("function", "comprehension")


@dataclass(eq=False)
class Variable:
    name: str
    type: str  # such as "int", "long[][]" or "vector<int>"; empty when unknown
    node: Node  # its name where it is declared, or first bound
    scope: Node
    value: Node | None  # its first
    is_constant: bool


class Symbols:
    """What a program declares."""

    def __init__(self, root: Node, is_python: bool) -> None:
        self.root, self.is_python = root, is_python
        self.aliases: dict[str, str] = {}  # typedefs, and macros that stand for words
        self.functions: dict[str, Node] = {}  # and macros with parameters
        self.fields: dict[str, Variable] = {}
        self.variables: list[Variable] = []
        self.declared: set[Node] = set()  # the names in declarations
        self._scopes: dict[Node, dict[str, Variable]] = defaultdict(dict)

    def bind(
        self, name: Node, type_: str, value: Node | None = None, is_constant: bool = False
    ) -> None:
        """Add a variable. Binding it again can only supply a type that was unknown."""
        if name.type not in ("identifier", "field_identifier"):
            return
        scope = self._scope_of(name)
        if known := self._scopes[scope].get(name.text):
            known.type = known.type or type_
            return
        variable = Variable(name.text, type_, name, scope, value, is_constant)
        self._scopes[scope][name.text] = variable
        self.variables.append(variable)
        self.declared.add(name)
        if scope.kind == "class":
            self.fields[name.text] = variable

    def variable(self, name: Node) -> Variable | None:
        """The variable that a name means."""
        for scope in name.ancestors():
            variable = self._scopes[scope].get(name.text)
            if variable and (self.is_python or self._is_declared_at(variable, name)):
                return variable
        return None

    def visible(self, node: Node) -> dict[str, Variable]:
        """The variables that code at this node may use, the nearest first."""
        found: dict[str, Variable] = {}
        for scope in node.ancestors():
            for variable in reversed(self._scopes[scope].values()):
                if len(found) == _MOST_VISIBLE:
                    return found
                if self._is_declared_at(variable, node) and variable.node.start != node.start:
                    found.setdefault(variable.name, variable)
        return found

    def _scope_of(self, name: Node) -> Node:
        """The scope in which binding this name makes a variable."""
        if not self.is_python:
            return name.enclosing(*_SCOPES) or self.root
        scope = name.enclosing(*_PYTHON_SCOPES)
        if not scope:
            return self.root
        if not re.search(rf"\b(global|nonlocal) .*\b{name.text}\b", scope.text):
            return scope
        return self.root if "global " in scope.text else scope.enclosing("function") or scope

    def _is_declared_at(self, variable: Variable, node: Node) -> bool:
        """Whether a variable of a scope around the node exists when the node runs."""
        if variable.scope.kind in ("class", "comprehension"):
            return True
        if self.is_python and (node.enclosing("function") or self.root) is not variable.scope:
            return True
        return variable.node.start <= node.start
