"""Edits that add a statement which was left out: a reset, an undo or a mark."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations, product

from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import body, copied, siblings
from debugger.repair.edits.names import parameters
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.operators import is_condition
from debugger.repair.edits.program import INTEGERS, NUMBERS, Program, Variable, element
from debugger.repair.edits.statements import READS, RESETS, inserted

_ADDS = {"push_back", "pb", "emplace_back", "push", "emplace", "insert", "add", "append", "put"}
_ADDS |= {"offer", "addLast", "extend", "setdefault", "computeIfAbsent", "appendleft"}
_INVERSES = {"+=": "-=", "-=": "+=", "^=": "^=", "|=": "^=", "*=": "/=", "++": "--", "--": "++"}
_INVERSES |= {"true": "false", "false": "true", "True": "False", "False": "True", "0": "1"}
_REMOVALS = {
    "push_back": "pop_back()",
    "pb": "pop_back()",
    "emplace_back": "pop_back()",
    "push": "pop()",
    "append": "pop()",
    "addLast": "removeLast()",
    "insert": "erase{}",
    "erase": "insert{}",
    "add": "remove{}",
    "remove": "add{}",
}


def _writes(program: Program) -> dict[Variable, list[Node]]:
    """For each variable, the expressions that change it: `a`, `a[i]`, or the `a` of `a.add(x)`."""
    targets = [node.children[0] for node in program.all("assign", "update")]
    targets += [
        n.children[0].children[0]
        for n in program.all("call")
        if n.callee in _ADDS and n.children[0].kind == "member"
    ]
    found = defaultdict(list)
    for target in targets:
        for part in target.children if target.kind == "tuple" else [target]:
            base = part.walk()[:3][-1].base if part.kind == "call" else part.base
            if (variable := program.variable(base)) and base not in program.declared:
                found[variable].append(part)
    return found


def _reaches(program: Program, node: Node) -> list[Node]:
    """The node and the functions that it calls, directly or not."""
    found = [node]
    for each in found:
        called = (
            program.functions.get(word) for word in dict.fromkeys(re.findall(r"\w+", each.text))
        )
        found += [function for function in called if function and function not in found]
    return found


def _fill_values(program: Program, variable: Variable, type_: str) -> list[str]:
    """What an unused cell might hold, the likeliest first."""
    if type_ == "bool":
        return ["False" if program.is_python else "false"]
    pattern = (
        rf"\b{re.escape(variable.name)}\b(?:\[[^=;\n]*\])? *(?:[=!]?=|,) *(-\w+|0x\w+|(?i:inf)\b)"
    )
    return list(dict.fromkeys([*re.findall(pattern, program.text)[:2], "0", "-1"]))


def _clearings(program: Program, variable: Variable, name: str, type_: str) -> list[str]:
    """Statements that reset `name`, which is the variable or an element of it."""
    equals, comma, cell = program.spaced("="), program.spaced(","), type_.replace("[]", "")
    values, rank = _fill_values(program, variable, cell), type_.count("[]")
    if type_ in NUMBERS or type_ == "bool" or (program.is_python and not type_):
        return [f"{name}{equals}{value}{program.end}" for value in values]
    if program.is_python:
        return [
            f"{name}.clear()",
            *(f"{name}[:]{equals}[{v}] * len({name})" for v in values if rank == 1),
        ]
    if rank and (cell in NUMBERS or cell == "bool"):
        if program.is_c:
            return [f"memset({comma.join([name, value, f'sizeof({name})'])});" for value in values]
        fill = (
            "Arrays.fill"
            if re.search(r"util\.(\*|Arrays)", program.text)
            else "java.util.Arrays.fill"
        )
        loop, row = (
            ("", name)
            if rank == 1
            else (f"for ({cell.replace('bool', 'boolean')}[] each : {name}) ", "each")
        )
        return [f"{loop}{fill}({row}{comma}{value});" for value in values if rank < 3]
    if rank == 1 and "<" in cell and not cell.startswith("pair"):
        loop = "for (auto &each : " if program.is_c else "for (var each : "
        return [f"{loop}{name}) each.clear();"]
    if re.match("(priority_)?queue|stack", type_):
        return [f"while (!{name}.empty()) {name}.pop();"]
    if type_ == "StringBuilder":
        return [f"{name}.setLength(0);"]
    if type_ == "string":
        return [f'{name}{equals}"";']
    if rank or "<" not in type_ or type_.startswith("pair"):
        return []
    fills = [f"fill({name}.begin(){comma}{name}.end(){comma}{value});" for value in values]
    return [f"{name}.clear();", *(fills if re.fullmatch(r"vector<(int|long|bool)>", type_) else [])]


def resets(program: Program) -> Iterator[Proposal]:
    writes, kind, equals = _writes(program), EditKind.RESET, program.spaced("=")
    counters = {name.text for loop in program.all("loop") for name in program.counters(loop)}
    # A function without parameters may hold a whole case, or its resets.
    parameterless = [
        f for name, f in program.functions.items() if name != "main" and not parameters(f)
    ]
    for loop in program.all("loop")[:60] + parameterless[:6]:
        if not (inner := body(loop)):
            continue
        first, reached = inner[0], _reaches(program, loop)
        depth = sum(each.kind == "loop" for each in loop.ancestors())
        reads = bool(READS.search(loop.text))
        # An outermost loop that reads input is the loop over cases.
        base = 7.4 if reads and not depth else 8 + 0.3 * depth + reads
        start = next(
            (each for each in inner if not READS.search(each.text) or each.kind == "loop"), first
        )
        beside = [each for each in inner if each.kind == "simple" and RESETS.match(each.text)]
        if beside:
            start, base = beside[0], base - 0.3
        if loop.kind == "function":
            base = min(base, 7.3 if beside else 8.5) - 0.4
        for name, function in program.functions.items():
            if (
                "cache" in program.text[function.parent.start : function.start][:40]
                and function in reached
            ):
                yield from inserted(program, first, f"{name}.cache_clear()", kind, base)
        for variable in program.visible(first).values():
            name, type_, all_writes = variable.name, variable.type, writes.get(variable, [])
            if (
                not all_writes
                or loop.contains(variable.node)
                or (name in counters and type_ == "int")
            ):
                continue
            for counter in (
                program.counters(loop)[:1] if element(type_) or type_.endswith("[]") else ()
            ):
                cell = f"{name}[{counter.text}]"
                texts = _clearings(program, variable, cell, element(type_))
                texts += [f"{cell}{equals}{counter.text}{program.end}"] * (element(type_) == "int")
                for rank, text in enumerate(texts):
                    yield from inserted(program, first, text, kind, 8.9 - 1.3 * reads + 0.2 * rank)
            changes = [
                write for write in all_writes if any(each.contains(write) for each in reached)
            ]
            if not changes and (loop.kind == "loop" or not beside):
                continue
            texts = _clearings(program, variable, name, type_)
            if (
                variable.value
                and variable.value.kind not in ("arguments", "tuple")
                and not READS.search(variable.value.text)
            ):
                texts.insert(0, f"{name}{equals}{variable.value.text}{program.end}")
            elif program.is_python and variable.value and variable.value.type == "list":
                texts.insert(0, f"{name}{equals}{variable.value.text}")
            for rank, text in enumerate(texts):
                yield from inserted(program, start, text, kind, base + 0.3 * rank)
            rows = {
                write.children[0].text: write.children[0]
                for write in changes
                if write.kind == "index"
            }
            for text, row in rows.items():
                if row.kind == "index" and program.fits(row, first):
                    for rank, clearing in enumerate(
                        _clearings(program, variable, text, element(type_))
                    ):
                        yield from inserted(
                            program, first, clearing, kind, 6.6 + 0.5 * depth + 0.3 * rank
                        )
    for variable in program.variables:
        declaration = variable.node.parent
        if (
            declaration.kind == "declaration"
            and declaration.is_statement
            and variable.type in (*NUMBERS, "bool")
        ):
            value = _fill_values(program, variable, variable.type)[0]
            yield variable.node.replaced(
                variable.name + equals + value, kind, 6.5 + 2 * (variable.name in counters)
            )
        elif (
            declaration.kind == "array_declarator"
            and variable.scope.kind == "block"
            and not variable.value
        ):
            whole = next(
                each for each in declaration.ancestors() if each.kind != "array_declarator"
            )
            end = next(each.end for each in whole.children if each.contains(declaration))
            yield 6, kind, end, [(end, end, equals + "{0}")]


def _inverse(program: Program, node: Node) -> str | None:
    """The text of a statement or expression that undoes this one."""
    children = node.children
    if node.kind in ("assign", "update") and node.operator in _INVERSES:
        return node.with_changes([(*node.tokens[0][:2], _INVERSES[node.operator])])
    if node.kind == "assign" and (children[0].kind == "index" or children[-1].kind == "bool"):
        return node.with_changes(
            [(children[-1].start, node.end, _INVERSES.get(children[-1].text, "0"))]
        )
    if node.callee == "swap":
        return node.text
    if node.callee in _REMOVALS and children[0].kind == "member":
        owner = children[0].children[0]
        if program.is_java and "List" in program.type_of(owner):
            return f"{owner.text}.remove({owner.text}.size() - 1)"
        return f"{owner.text}.{_REMOVALS[node.callee].format(children[1].text)}"
    if node.kind not in ("simple", "loop", "if", "block"):
        return None
    parts = [
        part
        for part in children
        if part.is_statement or part.kind == "block" or node.kind == "simple"
    ]
    changes = [(part.start, part.end, text) for part in parts if (text := _inverse(program, part))]
    return node.with_changes(changes) if changes else None


def undos(program: Program) -> Iterator[Proposal]:
    for call in program.all("call"):
        function = program.functions.get(call.callee)
        if not function or not function.contains(call):
            continue
        around = [
            each
            for each in call.ancestors()
            if each.is_statement and each.kind != "block" and function.contains(each)
        ]
        later = [
            part
            for each in around
            for other in siblings(each)[1][:3]
            for part in other.walk()
            if part.kind == "simple"
        ]
        for level, holder in enumerate(around[:5]):
            earlier = [
                part
                for each in siblings(holder)[0][:6]
                for part in each.walk()
                if part.is_statement
            ]
            for done in earlier[:30]:
                if done.kind == "block" or not (text := _inverse(program, done)):
                    continue
                for anchor in [holder, *siblings(holder)[1][:2], *later[:6]]:
                    if (
                        program.fits(done, anchor) and anchor.kind != "declaration"
                    ) or anchor is holder:
                        cost = (
                            6.6
                            + 0.3 * level
                            + (anchor is not holder)
                            + 0.5 * (done.parent is not holder.parent)
                        )
                        cost += 2 * (text in function.text) + 4 * (not program.fits(done, anchor))
                        yield from inserted(
                            program,
                            anchor,
                            copied(program, done, text),
                            EditKind.UNDO,
                            cost,
                            after=True,
                        )


def _mark_forms(program: Program) -> dict[str, Node]:
    """For each table that a condition looks into, a statement that marks its entry `{}`."""
    forms, equals = {}, program.spaced("=")
    for node in program.values:
        tested = is_condition(node) or (
            node.parent.operator in ("==", "!=")
            and node.parent.children[-1].kind in ("number", "bool")
        )
        if tested and node.kind == "index" and node.children[0].kind == "name":
            true = (
                "1" if program.type_of(node) != "bool" else "True" if program.is_python else "true"
            )
            forms[f"{node.base.text}[{{}}]{equals}{true}"] = node.base
        elif (
            node.kind == "binary"
            and node.operator in ("in", "not in")
            and node.children[1].kind == "name"
        ):
            forms[f"{node.children[1].text}.add({{}})"] = node.children[1]
        elif (
            tested
            and node.callee in ("count", "contains")
            and (owner := node.children[0].base).kind == "name"
        ):
            forms[f"{owner.text}.{'insert' if program.is_c else 'add'}({{}})"] = owner
    return dict(list(forms.items())[:6])


def marks(program: Program) -> Iterator[Proposal]:
    """A missing `seen[v] = true`, `count++`, `queue.pop()`, mirrored statement or call."""
    kind, end, forms, writes = (
        EditKind.INSERTION,
        program.end,
        _mark_forms(program),
        _writes(program),
    )
    idle = [
        variable
        for variable in program.variables[:200]
        if variable.type == "int"
        and not variable.is_constant
        and (
            values := [w.parent.children[-1] for w in writes.get(variable, [])]
            + [variable.value] * bool(variable.value)
        )
        and all(value and value.text == "0" for value in values)
    ]
    uncalled = [
        n
        for n, f in program.functions.items()
        if program.text.count(n + "(") == 1 and n + "()" in f.text and n != "main"
    ]
    for node in program.statements:
        before, _later = siblings(node)
        opens = not before and node.kind != "block"
        if not (opens or node.kind == "simple" or node.kind == "declaration"):
            continue
        visible, owner = (
            program.visible(node),
            node.parent.parent if node.parent.kind == "block" else node.parent,
        )
        calls = (
            [each for each in node.walk() if each.kind == "call"]
            if node.kind in ("simple", "declaration")
            else []
        )
        keys = [
            a
            for call in calls
            if call.callee in _ADDS or call.callee in program.functions
            for a in call.arguments
        ]
        if opens and owner.kind in ("function", "if"):
            keys += [name for name in program.names(owner) if name.start < node.start]
        for key in dict.fromkeys(
            k.text
            for k in keys[:8]
            if k.kind == "name" and (program.is_python or program.type_of(k) in INTEGERS)
        ):
            for form, table in forms.items():
                if program.fits(table, node) and key != table.text:
                    cost = (
                        7.2
                        + 2 * (form.format(key).replace(" ", "") in owner.text.replace(" ", ""))
                        + 0.5 * (not calls)
                    )
                    yield from inserted(program, node, form.format(key) + end, kind, cost)
        for variable in idle:
            if variable.name in visible and (opens or calls):
                step = " += 1" if program.is_python else "++;"
                yield from inserted(program, node, variable.name + step, kind, 7)
        for name in uncalled if owner.kind == "loop" else ():
            yield from inserted(
                program, node, f"{name}(){end}", EditKind.RESET, 5.5 + 0.1 * len(before)
            )
        for call in calls:
            if call.callee in ("front", "top") and call.children[0].kind == "member":
                text = f"{call.children[0].children[0].text}.pop();"
                yield from inserted(
                    program, node, text, kind, 5 + 4 * (text in owner.text), after=True
                )
        if node.kind == "simple" and not READS.search(node.text):
            uses = [name for name in program.names(node) if program.is_number(name)]
            for pair in combinations(list(dict.fromkeys(name.text for name in uses))[:3], 2):
                changes = [
                    (use.start, use.end, pair[use.text == pair[0]])
                    for use in uses
                    if use.text in pair
                ]
                yield from inserted(
                    program, node, node.with_changes(changes), kind, 7 if calls else 8.5, after=True
                )


def stores(program: Program) -> Iterator[Proposal]:
    """A missing `parent[v] = u`, for a table that is read but only ever given constants."""
    writes, equals = _writes(program), program.spaced("=")
    read = {program.variable(node.base) for node in program.values if node.kind == "index"}
    given = {
        program.variable(name)
        for node in program.all("simple")
        if READS.search(node.text)
        for name in program.names(node)
    }
    tables = [
        table.name
        for table in program.variables
        if table in read
        and table.type in ("int[]", "vector<int>")
        and table not in given
        and not (table.value and READS.search(table.value.text))
        and all(write.parent.children[-1].kind == "number" for write in writes.get(table, []))
    ]
    for node in program.all("if") if tables else ():
        for first in body(node)[:1]:
            visible = program.visible(first)
            names = dict.fromkeys(
                n.text for n in program.names(node) if program.is_number(n) and n.text in visible
            )
            for table, (key, value) in product(tables[:4], permutations(list(names)[:3], 2)):
                if table in visible:
                    yield from inserted(
                        program,
                        first,
                        f"{table}[{key}]{equals}{value}{program.end}",
                        EditKind.INSERTION,
                        8,
                    )


GENERATORS = [resets, undos, marks, stores]
