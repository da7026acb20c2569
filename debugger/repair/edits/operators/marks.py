"""Edits that add a statement of bookkeeping which was left out, such as `seen[v] = true`."""

from collections.abc import Iterator
from itertools import combinations, permutations, product

from debugger.repair.edits.analysis.effects import ADDING_METHODS, writes
from debugger.repair.edits.analysis.nodes import EQUALITIES, Node
from debugger.repair.edits.analysis.queries import (
    body,
    distinct_texts,
    is_condition,
    owner,
    preceding,
    reads_input,
)
from debugger.repair.edits.analysis.scopes import Variable
from debugger.repair.edits.analysis.types import INTEGER_TABLES, INTEGERS
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import after, before, inserted

_KIND = EditKind.INSERTION
_MARKED_ALREADY = 2
_NOT_AT_A_CALL = 0.5
_PER_EARLIER_STATEMENT = 0.1


def _anchors(unit: CompilationUnit) -> Iterator[Node]:
    """The plain statements, and those that open a body."""
    for node in unit.statements:
        if node.kind in ("simple", "declaration") or _opens_body(node):
            yield node


def _opens_body(statement: Node) -> bool:
    return statement.kind != "block" and not preceding(statement)


def _calls(statement: Node) -> list[Node]:
    """The calls in a plain statement."""
    return statement.find("call") if statement.kind in ("simple", "declaration") else []


def add_pop(unit: CompilationUnit) -> Iterator[Proposal]:
    """`u = q.front();` → `u = q.front(); q.pop();`"""
    for node in unit.statements:
        for call in _calls(node):
            if call.callee in ("front", "top") and call.receiver:
                text = f"{call.receiver.text}.pop();"
                cost = 9 if text in owner(node).text else 5
                yield from inserted(unit, after(node), text, _KIND, cost)


def add_mirror(unit: CompilationUnit) -> Iterator[Proposal]:
    """`g[u].add(v);` → `g[u].add(v); g[v].add(u);`"""
    for node in unit.statements:
        if node.kind != "simple" or reads_input(node):
            continue
        uses = unit.numeric_uses(node)
        for first, second in combinations(distinct_texts(uses)[:3], 2):
            other = {first: second, second: first}
            changes = [use.changed(other[use.text]) for use in uses if use.text in other]
            cost = 7 if _calls(node) else 8.5
            yield from inserted(unit, after(node), node.with_changes(changes), _KIND, cost)


def add_mark(unit: CompilationUnit) -> Iterator[Proposal]:
    """`q.push(v);` → `seen[v] = true; q.push(v);`"""
    for (form, table), node in product(_mark_forms(unit), _anchors(unit)):
        for key in _keys(unit, node, INTEGERS):
            if key != table.text and unit.fits(table, node):
                yield from _mark_before(unit, node, form.format(key))


def add_field_mark(unit: CompilationUnit) -> Iterator[Proposal]:
    """`q.add(v);` → `v.seen = true; q.add(v);` or `a[v].seen = true; q.add(v);`"""
    for flag, node in product(_flags(unit), _anchors(unit)):
        holder = flag.children[0]
        ending = flag.text[len(holder.text) :] + _set_to_true(unit, flag)
        marked = _keys(unit, node, {unit.type_of(holder)})
        if holder.kind == "index" and unit.fits(table := holder.children[0], node):
            marked += [f"{table.text}[{key}]" for key in _keys(unit, node, INTEGERS)]
        for text in marked:
            yield from _mark_before(unit, node, text + ending)


def _flags(unit: CompilationUnit) -> list[Node]:
    """The first fields that conditions test, such as `v.seen`, whatever the key or the object."""
    tested = [node for node in unit.values if node.kind == "member" and _is_tested(node)]
    own = [
        node for node in tested if unit.is_python or node.children[1].text in unit.symbols.fields
    ]
    return list({(node.children[0].kind, node.children[1].text): node for node in own}.values())[:4]


def _set_to_true(unit: CompilationUnit, flag: Node) -> str:
    """The ` = true` or ` = 1` that suits the flag's type."""
    true = "True" if unit.is_python else "true"
    return unit.spaced("=") + (true if unit.type_of(flag) == "bool" else "1")


def _mark_before(unit: CompilationUnit, statement: Node, mark: str) -> Iterator[Proposal]:
    cost = 7.2
    if mark.replace(" ", "") in owner(statement).text.replace(" ", ""):
        cost += _MARKED_ALREADY
    if not _calls(statement):
        cost += _NOT_AT_A_CALL
    return inserted(unit, before(statement), mark + unit.semicolon, _KIND, cost)


def _mark_forms(unit: CompilationUnit) -> list[tuple[str, Node]]:
    """For the first tables that conditions look into, what marks the entry `{}`, and the table."""
    forms = dict(form for node in unit.values if (form := _mark_form(unit, node)))
    return list(forms.items())[:6]


def _mark_form(unit: CompilationUnit, node: Node) -> tuple[str, Node] | None:
    """What would make `v in seen`, `seen[v]` or `seen.count(v)` true, and the `seen`."""
    if node.kind == "binary" and node.operator in ("in", "not in"):
        table, mark = node.children[1], ".add({})"
    elif node.kind == "index" and _is_tested(node):
        table, mark = node.children[0], "[{}]" + _set_to_true(unit, node)
    elif node.callee in ("count", "contains") and _is_tested(node):
        table, mark = node.children[0].base, ".insert({})" if unit.is_c else ".add({})"
    else:
        return None
    return (table.text + mark, table) if table.kind == "name" else None


def _is_tested(node: Node) -> bool:
    """Whether the node is a condition, or is compared with a constant."""
    parent = node.parent
    if parent.operator in EQUALITIES and parent.children[-1].kind in ("number", "bool"):
        return True
    return is_condition(node)


def _keys(unit: CompilationUnit, statement: Node, types: set[str]) -> list[str]:
    """The variables of these types that a statement queues or passes on, or its header names."""
    keys = []
    for call in _calls(statement):
        if call.callee in ADDING_METHODS or call.callee in unit.functions:
            keys += call.arguments
    holder = owner(statement)
    if holder.kind in ("function", "if") and _opens_body(statement):
        keys += [use for use in unit.uses(holder) if use.start < statement.start]
    names = [key for key in keys[:8] if key.kind == "name"]
    return distinct_texts(key for key in names if unit.is_python or unit.type_of(key) in types)


def add_count(unit: CompilationUnit) -> Iterator[Proposal]:
    """`f(v);` → `count++; f(v);`, if `count` is only ever given 0"""
    writes_of = writes(unit)
    idle = [each for each in unit.variables[:200] if _stays_zero(each, writes_of.get(each, []))]
    step = " += 1" if unit.is_python else "++;"
    for node, variable in product(_anchors(unit), idle):
        if variable.name in unit.visible(node) and (_opens_body(node) or _calls(node)):
            yield from inserted(unit, before(node), variable.name + step, _KIND, 7)


def _stays_zero(variable: Variable, its_writes: list[Node]) -> bool:
    values = {_stored(write).text for write in its_writes}
    if variable.value:
        values.add(variable.value.text)
    return variable.type == "int" and not variable.is_constant and values == {"0"}


def _stored(write: Node) -> Node:
    """The `x` of `a = x`."""
    return write.parent.children[-1]


def add_call(unit: CompilationUnit) -> Iterator[Proposal]:
    """`while (t--) { solve(); }` → `while (t--) { init(); solve(); }`, if nothing calls `init`"""
    uncalled = [
        name
        for name, function in unit.functions.items()
        if name != "main" and name + "()" in function.text and unit.text.count(name + "(") == 1
    ]
    for node, name in product(_anchors(unit), uncalled):
        if owner(node).kind == "loop":
            cost = 5.5 + _PER_EARLIER_STATEMENT * len(preceding(node))
            yield from inserted(
                unit, before(node), f"{name}(){unit.semicolon}", EditKind.RESET, cost
            )


def add_store(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (d[v] > d[u]) { ... }` → `if (d[v] > d[u]) { parent[v] = u; ... }`"""
    tables = _unfilled_tables(unit)[:4]
    for node in unit.all("if"):
        if not tables or not (statements := body(node)):
            continue
        visible = unit.visible(statements[0])
        names = [name for name in distinct_texts(unit.numeric_uses(node)) if name in visible]
        for table, (key, value) in product(tables, permutations(names[:3], 2)):
            if table in visible:
                text = unit.assignment(f"{table}[{key}]", value)
                yield from inserted(unit, before(statements[0]), text, _KIND, 8)


def _unfilled_tables(unit: CompilationUnit) -> list[str]:
    """The tables of integers that are looked into, but only ever given constants."""
    looked_into = {unit.variable(node.base) for node in unit.values if node.kind == "index"}
    readings = filter(reads_input, unit.all("simple"))
    filled = {unit.variable(use) for statement in readings for use in unit.uses(statement)}
    filled |= {each for each in unit.variables if each.value and reads_input(each.value)}
    for variable, its_writes in writes(unit).items():
        if any(_stored(write).kind != "number" for write in its_writes):
            filled.add(variable)
    unfilled = looked_into - filled
    return [
        each.name for each in unit.variables if each in unfilled and each.type in INTEGER_TABLES
    ]


OPERATORS = [add_pop, add_mirror, add_mark, add_field_mark, add_count, add_call, add_store]
