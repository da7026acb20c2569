"""Edits that put one variable in the place of another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from debugger.repair.edits.analysis.clones import pattern_repairs
from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.queries import is_reset, loops_around
from debugger.repair.edits.analysis.scopes import Variable
from debugger.repair.edits.analysis.types import INTEGERS, NUMBERS
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.confusions import likeness
from debugger.repair.edits.edit import EditKind, Proposal

_MOST_AT_A_USE, _MOST_THROUGHOUT = 8, 3
# Evidence about the use that is changed.
_STORED_TO = 1.2
_UNIQUE_CONTEXT = 0.4  # for each that no other use of the name has
_REPEATED_OPERAND = 2
_STALE_COUNTER = 1  # it counts some loop, but none around the use
_IN_A_RESET = 1.2
# Evidence about the variable that takes its place.
_RESTORES_PATTERN = 1.5
_SHARED_CONTEXT = 0.6  # for each that the variable has elsewhere
_NEVER_READ = 1.5
_RUNNING_COUNTER = 0.4
_OTHER_LOOPS_COUNTER = 2
_CONSTANT_FOR_VARIABLE = 1.2
_SAME_SCOPE = 0.4
# Several slips at once.
_RENAMED_THROUGHOUT, _EXCHANGED_THROUGHOUT = 1, 1.5

_Context = tuple[str, ...]
_Choices = dict[Node, list[tuple[str, float]]]  # other names and their costs, the cheapest first


def other_variable(unit: CompilationUnit) -> Iterator[Proposal]:
    """`a[i] - b[i]` → `a[i] - b[j]`, `a[j] - b[j]` or `b[i] - a[i]`"""
    choices = _Usage(unit).choices()
    for use, others in choices.items():
        for name, cost in others[:_MOST_AT_A_USE]:
            yield use.replaced(name, EditKind.NAME, cost)
    for group in _groups_of_uses(unit):
        if len(group) < 25:
            yield from _throughout([use for use in group if use in choices], choices)


def _groups_of_uses(unit: CompilationUnit) -> Iterator[list[Node]]:
    """The uses of variables in each expression, and in each loop's header."""
    for node in unit.all("binary", "assign", "call", "ternary"):
        yield unit.uses(node)
    for loop in unit.all("loop"):
        yield [use for part in loop.children[:-1] for use in unit.uses(part)]


def _throughout(group: list[Node], choices: _Choices) -> Iterator[Proposal]:
    """Another name at all of a variable's uses in the group, or two names exchanged."""
    uses_of = defaultdict(list)
    for use in group:
        uses_of[use.text].append(use)
    for old, uses in uses_of.items():
        if len(uses) == 1:
            continue
        marked = uses[0].start
        for new, cost in choices[uses[0]][:_MOST_THROUGHOUT]:
            forth = [use.changed(new) for use in uses]
            yield Proposal(marked, forth, EditKind.NAME, cost + _RENAMED_THROUGHOUT)
            if back := [use.changed(old) for use in uses_of.get(new, [])]:
                yield Proposal(marked, forth + back, EditKind.SWAP, cost + _EXCHANGED_THROUGHOUT)


class _Use(NamedTuple):
    """One use of a variable, and what stands around it."""

    node: Node
    variable: Variable
    statement: Node
    contexts: set[_Context]
    running_counters: set[str]
    is_target: bool


class _Usage:
    """How a program uses its variables, from which it prices one for another."""

    def __init__(self, unit: CompilationUnit) -> None:
        self._unit = unit
        self._uses = [
            _use(unit, node, variable)
            for node in unit.all("name")
            if (variable := unit.variable(node))
        ]
        self._read = {use.variable for use in self._uses if not use.is_target}
        self._contexts: dict[str, Counter[_Context]] = defaultdict(Counter)
        for use in self._uses:
            self._contexts[use.node.text].update(use.contexts)
        self._counters = unit.counter_names(unit.all("loop"))
        self._pattern_repairs = pattern_repairs(unit)

    def choices(self) -> _Choices:
        """What might stand at each use that may change."""
        unit, found = self._unit, {}
        for use in self._uses:
            may_bind_another = unit.is_python and use.node.parent.kind != "parameters"
            if may_bind_another or not unit.is_declaration(use.node):
                found[use.node] = sorted(self._choices_at(use), key=lambda choice: choice[1])
        return found

    def _choices_at(self, use: _Use) -> Iterator[tuple[str, float]]:
        base = self._cost_of_use(use)
        for new in _rivals(self._unit, use):
            type_cost = _type_cost(self._unit, use.variable.type, new.type)
            if type_cost is None:
                continue
            cost = base - likeness(use.node.text, new.name)
            if (use.node, new.name) in self._pattern_repairs:
                cost -= _RESTORES_PATTERN
            yield new.name, self._adjusted_for(new, use, cost + type_cost)

    def _cost_of_use(self, use: _Use) -> float:
        """The cost of there being a wrong name here."""
        name, cost = use.node.text, 8.2
        if use.is_target:
            cost += _STORED_TO
        unique = [context for context in use.contexts if self._contexts[name][context] == 1]
        cost -= _UNIQUE_CONTEXT * len(unique)
        if _is_repeated_operand(use.node):
            cost -= _REPEATED_OPERAND
        if name in self._counters and name not in use.running_counters:
            cost -= _STALE_COUNTER
        if use.statement.kind == "simple" and is_reset(use.statement):
            cost -= _IN_A_RESET
        return cost

    def _adjusted_for(self, new: Variable, use: _Use, cost: float) -> float:
        """The cost after the evidence that this variable belongs at the use."""
        support = _SHARED_CONTEXT * len(use.contexts & self._contexts[new.name].keys())
        if new not in self._read and new.name != "_":
            support += _NEVER_READ
        cost -= support
        if new.name in use.running_counters:
            cost -= _RUNNING_COUNTER
        elif new.name in self._counters:
            cost += _OTHER_LOOPS_COUNTER
        if new.is_constant and not use.variable.is_constant:
            cost += _CONSTANT_FOR_VARIABLE
        if new.scope is use.variable.scope:
            cost -= _SAME_SCOPE
        return cost


def _use(unit: CompilationUnit, node: Node, variable: Variable) -> _Use:
    statement = next((above for above in node.ancestors() if above.is_statement), node)
    running = unit.counter_names(loops_around(node))
    return _Use(node, variable, statement, _contexts(node), running, unit.is_target(node))


def _contexts(name: Node) -> set[_Context]:
    """What stands around a name, such as "indexes `a`" or "is compared with `i`"."""
    parent = name.parent
    role = (parent.kind, parent.operator[:1], name.field)
    if parent.kind == "arguments":
        return {role, (parent.parent.callee, str(parent.children.index(name)))}
    others = [other.base.text[:20] for other in parent.children[:3] if other is not name]
    return {role, (*role, *others, parent.children[0].kind)}


def _is_repeated_operand(name: Node) -> bool:
    """Whether the name is in something like `a[i] - a[i]`."""
    parent = name.outside("index", "member")
    parts = parent.children
    return parent.operator != "*" and len(parts) == 2 and parts[0].text == parts[1].text


def _rivals(unit: CompilationUnit, use: _Use) -> Iterator[Variable]:
    """The other variables that may stand at the use, whatever their types."""
    node, visible = use.node, unit.visible(use.statement)
    loop = node.enclosing("loop")
    is_in_header = loop is not None and node.start < loop.children[-1].start
    if is_in_header or node.enclosing("comprehension", "declaration"):
        visible = visible | unit.visible(node)  # the statement declares some itself
    is_array_size = node.parent.kind == "array_declarator"
    for variable in visible.values():
        is_allowed = not use.is_target if variable.is_constant else not is_array_size
        if is_allowed and variable is not use.variable:
            yield variable


def _type_cost(unit: CompilationUnit, old: str, new: str) -> float | None:
    """The cost of a variable of the new type for one of the old, unless that cannot work."""
    if old == new:
        return 0 if old or unit.is_python else 1.5
    if unit.is_python:
        are_lists = old.endswith("]") and new.endswith("]")
        return 1 if are_lists or not old or not new else None
    if old in NUMBERS and new in NUMBERS:
        needs_cast = unit.is_java and new not in (old.lower(), "int")
        loses_fraction = old in INTEGERS and new not in INTEGERS
        return None if needs_cast or loses_fraction else 1
    shapes = {re.sub(r"^(int|long|bool|char)\b", "", type_) for type_ in (old, new)}
    return 1.5 if unit.is_c and len(shapes) == 1 else None


OPERATORS = [other_variable]
