"""Edits that add a reset or a first value which was left out."""

from collections.abc import Iterator

from debugger.repair.edits.analysis.effects import reached_from, writes
from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import (
    body,
    is_reset,
    loops_around,
    parameters,
    reads_input,
)
from debugger.repair.edits.analysis.scopes import Variable
from debugger.repair.edits.analysis.types import SCALARS, element
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.clearing import blank_values, clearings
from debugger.repair.edits.edit import EditKind, Proposal, replacement
from debugger.repair.edits.layout import before, inserted

_KIND = EditKind.RESET
_PER_OUTER_LOOP = 0.3
_READS_PART_OF_A_CASE = 1
_BESIDE_OTHER_RESETS = 0.3
_IN_A_FUNCTION = 0.4
_PER_LIKELIER_CLEARING = 0.3
_ELEMENT_WHILE_READING = 1.3
_PER_LIKELIER_ELEMENT_CLEARING = 0.2
_ROW_PER_OUTER_LOOP = 0.5


class _RepeatedBody:
    """The body of a loop or function, which may have to start afresh each time that it runs."""

    def __init__(self, unit: CompilationUnit, node: Node) -> None:
        statements = body(node)
        self.node, self.first = node, statements[0]
        self.reached = reached_from(unit, node)
        self.depth = len(loops_around(node))
        self.resets = [each for each in statements if each.kind == "simple" and is_reset(each)]
        # A new reset joins the others, or else follows the reading of the case's sizes.
        work = [each for each in statements if each.kind == "loop" or not reads_input(each)]
        self.reset_place = before((self.resets or work or statements)[0])
        self.reads_input = reads_input(node)
        self.cost = self._cost()

    def _cost(self) -> float:
        if self.reads_input and self.depth == 0:  # the loop over cases
            cost = 7.4
        else:
            cost = 8 + _PER_OUTER_LOOP * self.depth
            if self.reads_input:
                cost += _READS_PART_OF_A_CASE
        if self.resets:
            cost -= _BESIDE_OTHER_RESETS
        if self.node.kind == "function":
            cost = min(cost, 7.3 if self.resets else 8.5) - _IN_A_FUNCTION
        return cost

    def runs(self, node: Node) -> bool:
        """Whether the node is in the body, or in a function that it calls."""
        return any(part.contains(node) for part in self.reached)


def _repeated_bodies(unit: CompilationUnit) -> list[_RepeatedBody]:
    """The loops, and the functions without parameters, which may hold a case or its resets."""
    functions = [
        function
        for name, function in unit.functions.items()
        if name != "main" and not parameters(function)
    ]
    return [
        _RepeatedBody(unit, node) for node in unit.all("loop")[:60] + functions[:6] if body(node)
    ]


def add_reset(unit: CompilationUnit) -> Iterator[Proposal]:
    """`while (n--) { s += n; }` → `while (n--) { s = 0; s += n; }`"""
    writes_of, counters = writes(unit), unit.counter_names(unit.all("loop"))
    for repeated in _repeated_bodies(unit):
        yield from _cache_resets(unit, repeated)
        for variable in unit.visible(repeated.first).values():
            is_counter = variable.name in counters and variable.type == "int"
            if is_counter or variable not in writes_of or repeated.node.contains(variable.node):
                continue
            own_writes = [write for write in writes_of[variable] if repeated.runs(write)]
            yield from _element_resets(unit, repeated, variable)
            if own_writes or (repeated.node.kind == "function" and repeated.resets):
                yield from _whole_resets(unit, repeated, variable)
            yield from _row_resets(unit, repeated, variable, own_writes)


def _cache_resets(unit: CompilationUnit, repeated: _RepeatedBody) -> Iterator[Proposal]:
    """`f.cache_clear()`, for each function with `@cache` that the body calls."""
    for name, function in unit.functions.items():
        decorators = unit.text[function.parent.start : function.start]
        if "cache" in decorators[:40] and function in repeated.reached:
            text = f"{name}.cache_clear()"
            yield from inserted(unit, before(repeated.first), text, _KIND, repeated.cost)


def _element_resets(
    unit: CompilationUnit, repeated: _RepeatedBody, variable: Variable
) -> Iterator[Proposal]:
    """`a[i] = 0;` or `a[i] = i;`, in a loop over `i`."""
    counters, type_ = unit.counters(repeated.node), element(variable.type)
    if not counters or not (type_ or variable.type.endswith("[]")):
        return
    counter = counters[0].text
    cell = f"{variable.name}[{counter}]"
    texts = clearings(unit, variable, cell, type_)
    if type_ == "int":
        texts.append(unit.assignment(cell, counter))
    base = 8.9 - _ELEMENT_WHILE_READING if repeated.reads_input else 8.9
    for rank, text in enumerate(texts):
        cost = base + _PER_LIKELIER_ELEMENT_CLEARING * rank
        yield from inserted(unit, before(repeated.first), text, _KIND, cost)


def _whole_resets(
    unit: CompilationUnit, repeated: _RepeatedBody, variable: Variable
) -> Iterator[Proposal]:
    """`a = its first value;` or `a.clear();`"""
    texts = clearings(unit, variable, variable.name, variable.type)
    if variable.value and _can_assign_again(variable.value):
        texts.insert(0, unit.assignment(variable.name, variable.value.text))
    for rank, text in enumerate(texts):
        cost = repeated.cost + _PER_LIKELIER_CLEARING * rank
        yield from inserted(unit, repeated.reset_place, text, _KIND, cost)


def _can_assign_again(value: Node) -> bool:
    """Whether a variable's first value is an expression that can simply be repeated."""
    if value.type == "list":
        return True
    return value.kind not in ("arguments", "tuple") and not reads_input(value)


def _row_resets(
    unit: CompilationUnit, repeated: _RepeatedBody, variable: Variable, own_writes: list[Node]
) -> Iterator[Proposal]:
    """`memset(a[k], ...);`, in a body that writes to `a[k][i]`."""
    tables = [write.children[0] for write in own_writes if write.kind == "index"]
    rows = {table.text: table for table in tables if table.kind == "index"}
    base = 6.6 + _ROW_PER_OUTER_LOOP * repeated.depth
    for row in rows.values():
        if not unit.fits(row, repeated.first):
            continue
        for rank, text in enumerate(clearings(unit, variable, row.text, element(variable.type))):
            cost = base + _PER_LIKELIER_CLEARING * rank
            yield from inserted(unit, before(repeated.first), text, _KIND, cost)


def initialise_scalar(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int s;` → `int s = 0;`"""
    counters = unit.counter_names(unit.all("loop"))
    for variable in unit.variables:
        parent = variable.node.parent
        if parent.kind == "declaration" and parent.is_statement and variable.type in SCALARS:
            text = variable.name + unit.spaced("=") + blank_values(unit, variable, variable.type)[0]
            yield variable.node.replaced(text, _KIND, 8.5 if variable.name in counters else 6.5)


def initialise_array(unit: CompilationUnit) -> Iterator[Proposal]:
    """`int a[9];` → `int a[9] = {0};`"""
    for variable in unit.variables:
        name = variable.node
        is_local_array = name.parent.kind == "array_declarator" and variable.scope.kind == "block"
        if is_local_array and not variable.value:
            declaration = name.outside("array_declarator")
            end = next(part.end for part in declaration.children if part.contains(name.parent))
            yield replacement(end, end, unit.spaced("=") + "{0}", _KIND, 6)


OPERATORS = [add_reset, initialise_scalar, initialise_array]
