"""Where a program changes its variables, and which functions a piece of it may run."""

import re
from collections import defaultdict
from collections.abc import Iterator

from debugger.repair.edits.analysis.nodes import Node
from debugger.repair.edits.analysis.scopes import Variable
from debugger.repair.edits.analysis.unit import CompilationUnit

ADDING_METHODS = {"push_back", "emplace_back", "push", "emplace", "insert", "add", "append"}
ADDING_METHODS |= {"put", "offer", "addLast", "extend", "setdefault", "computeIfAbsent"}
ADDING_METHODS |= {"appendleft"}


def writes(unit: CompilationUnit) -> dict[Variable, list[Node]]:
    """For each variable, the expressions that change it: `a`, `a[i]`, or the `a` of `a.add(x)`."""
    found = defaultdict(list)
    for target in _targets(unit):
        # In `a.at(i) = x` or `a.get(i).add(x)`, it is `a` that changes.
        name = (target.receiver or target).base
        if (variable := unit.variable(name)) and not unit.is_declaration(name):
            found[variable].append(target)
    return found


def _targets(unit: CompilationUnit) -> Iterator[Node]:
    targets = [node.children[0] for node in unit.all("assign", "update")]
    for call in unit.all("call"):
        if call.callee in ADDING_METHODS and call.receiver:
            targets.append(call.receiver)
    for target in targets:
        yield from target.children if target.kind == "tuple" else [target]


def reached_from(unit: CompilationUnit, node: Node) -> list[Node]:
    """The node and the functions that it names, directly or through others."""
    found = [node]
    for caller in found:  # the list grows meanwhile
        for word in re.findall(r"\w+", caller.text):
            function = unit.functions.get(word)
            if function and function not in found:
                found.append(function)
    return found
