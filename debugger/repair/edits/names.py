"""Edits that put one variable, field or function in the place of another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.operators import alternatives
from debugger.repair.edits.program import INTEGERS, NUMBERS, Program, Variable
from debugger.repair.edits.statements import RESETS

_NAMES_A_PLACE = 8
_LIBRARY = alternatives("""
    min max:4.5;  max min:4.5;  first second:5;  second first:5;  fi se:5;  se fi:5
    front back:5.5;  back front:5.5;  push_front push_back:5;  pop_back pop_front:7
    pop_front pop_back:5.5;  lower_bound upper_bound:4.5;  upper_bound lower_bound:4.5
    min_element max_element:5;  max_element min_element:5;  floor ceil:5 round:6;  ceil floor:5
    abs fabs:7;  greater less:5;  less greater:5;  INT_MAX INT_MIN:5 LLONG_MAX:5;  INT_MIN INT_MAX:5
    next_permutation prev_permutation:6;  prev_permutation next_permutation:5;  sort reverse:7
    reverse sort:7;  resize assign:4.5;  MAX_VALUE MIN_VALUE:5;  MIN_VALUE MAX_VALUE:5
    println print:6.5;  print println:5;  nextInt nextLong:6;  nextLine next:5;  next nextLine:7
    getKey getValue:5;  getValue getKey:5;  pollFirst pollLast:5;  pollLast pollFirst:5
    addFirst addLast:5;  addLast addFirst:5;  peek poll:5 pop:6;  poll peek:7;  put putIfAbsent:7
    putIfAbsent put:5;  lower floor:6 higher:6;  higher ceiling:6 lower:6;  ceiling higher:6
    hasNextLine hasNext:4;  any all:4.5;  all any:4.5;  pop popleft:6;  popleft pop:5.5
    append appendleft:9 extend:8;  appendleft append:5;  extend append:6;  keys values:6
    values keys:6;  bisect_left bisect_right:4.5 bisect:6;  bisect_right bisect_left:4.5
    bisect bisect_left:4.5;  permutations combinations:5;  sorted reversed:7 list:7
    combinations permutations:5 combinations_with_replacement:5.5;  reversed sorted:7
    set list:7;  list set:8 sorted:7.5;  float int:6;  copy deepcopy:5;  remove discard:7
""")
_ROLES = ["ijk", "xyz", "nmt", "uvw", "abc", "lr", "pq", "hw", "st", "rc"]


@lru_cache(maxsize=4096)
def _likeness(first: str, second: str) -> float:
    """How easily one name is typed for the other."""
    if first.lower() == second.lower():
        return 1.2
    if len(first) != len(second):
        return 0.6 * (first in second or second in first)
    differences = [{a, b} for a, b in zip(first.lower(), second.lower(), strict=True) if a != b]
    if len(differences) > 1:
        return 0
    return (
        1.2 if any(differences[0] <= set(role) for role in _ROLES) else 0.3 + 0.8 * (len(first) > 1)
    )


def _surroundings(node: Node) -> set[tuple[str, ...]]:
    """What stands around a name, such as "indexes `a`" or "is compared with `i`"."""
    parent = node.parent
    role = (parent.kind, parent.operator[:1], node.field)
    if parent.kind == "arguments":
        return {role, (parent.parent.callee, str(parent.children.index(node)))}
    others = [other.base.text[:20] for other in parent.children[:3] if other is not node]
    return {role, (*role, *others, str(parent.children[0].kind))}


def _pattern_breaks(program: Program) -> set[tuple[Node, str]]:
    """Names that would make a piece of code a consistent renaming of its near-copy."""
    copies = defaultdict(list)
    for node in program.all(
        "binary", "assign", "init_declarator", "variable_declarator", "if", "call"
    ):
        if 12 < len(node.text) < 200:
            copies[re.sub(r"\w+|\s|[<>]=?", "", node.text)].append(node)
    found = set()
    for group in copies.values():
        words = [[n for n in node.walk() if n.kind in ("name", "field")] for node in group[:8]]
        for first, second in combinations(words, 2):
            for model, copy in (
                ((first, second), (second, first)) if len(first) == len(second) else ()
            ):
                renamed = defaultdict(list)
                for old, new in zip(model, copy, strict=True):
                    renamed[old.text].append(new)
                odd = [uses for uses in renamed.values() if len({use.text for use in uses}) > 1]
                if len(odd) == 1:
                    found |= {(use, other.text) for use in odd[0] for other in odd[0]}
    return found


def _type_cost(program: Program, old: Variable, new: Variable) -> float | None:
    if old.type == new.type:
        return 0 if old.type or program.is_python else 1.5
    if program.is_python:
        return 1 if not (old.type and new.type) or old.type[-1] == new.type[-1] == "]" else None
    if old.type in NUMBERS and new.type in NUMBERS:
        narrows = new.type not in (old.type.lower(), "int") and program.is_java
        return None if narrows or (old.type in INTEGERS and new.type not in INTEGERS) else 1
    ranks = {re.sub(r"^(int|long|bool|char)\b", "", each.type) for each in (old, new)}
    return 1.5 if program.is_c and len(ranks) == 1 else None


def other_variables(program: Program) -> Iterator[Proposal]:
    uses = [
        (node, variable) for node in program.all("name") if (variable := program.variable(node))
    ]
    seen: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    reads = Counter(variable for node, variable in uses if not program.is_target(node))
    for node, _variable in uses:
        seen[node.text].update(_surroundings(node))
    counters = {name.text for loop in program.all("loop") for name in program.counters(loop)}
    breaks, choices = _pattern_breaks(program), {}
    for node, old in uses:
        if node in program.declared and (not program.is_python or node.parent.kind == "parameters"):
            continue
        statement = next((a for a in node.ancestors() if a.is_statement), node)
        loops = [above for above in node.ancestors() if above.kind == "loop"]
        running = {name.text for loop in loops for name in program.counters(loop)}
        around, stored = _surroundings(node), program.is_target(node)
        base = 8.2 + 1.2 * stored - 0.4 * sum(seen[node.text][each] == 1 for each in around)
        base -= 2 * _repeats_operand(node) + (node.text in counters - running)
        base -= 1.2 * bool(statement.kind == "simple" and RESETS.match(statement.text))
        costs = {}
        for name, new in (
            program.visible(statement) | _header_variables(program, node, loops)
        ).items():
            cost = _type_cost(program, old, new)
            if cost is None or new is old or (stored and new.is_constant):
                continue
            if node.parent.kind == "array_declarator" and not new.is_constant:
                continue
            cost += base - _likeness(node.text, name) - 1.5 * ((node, name) in breaks)
            cost -= 0.6 * len(around & seen[name].keys()) + 1.5 * (not reads[new] and name != "_")
            cost += -0.4 if name in running else 2 * (name in counters)
            cost += 1.2 * (new.is_constant and not old.is_constant)
            costs[name] = cost - 0.4 * (new.scope is old.scope)
        choices[node] = costs
        for name in sorted(costs, key=costs.__getitem__)[:_NAMES_A_PLACE]:
            yield node.replaced(name, EditKind.NAME, costs[name])
    yield from _throughout(program, choices)


def _header_variables(program: Program, node: Node, loops: list[Node]) -> dict[str, Variable]:
    """The variables that a statement declares itself, before the node."""
    inner = node.enclosing("comprehension") or (loops and loops[0].children[-1].start > node.start)
    return program.visible(node) if inner or node.enclosing("declaration") else {}


def _repeats_operand(node: Node) -> bool:
    """Whether the name is in something like `a[i] - a[i]`."""
    parent = next(above for above in node.ancestors() if above.kind not in ("index", "member"))
    texts = [child.text for child in parent.children[:4]]
    return parent.operator != "*" and len(texts) == 2 and texts[0] == texts[1]


def _throughout(program: Program, choices: dict[Node, dict[str, float]]) -> Iterator[Proposal]:
    """One name for another, or two exchanged, in a whole expression or loop header."""
    groups = [program.names(node) for node in program.all("binary", "assign", "call", "ternary")]
    for loop in program.all("loop"):
        groups.append([name for part in loop.children[:-1] for name in program.names(part)])
    for group in groups:
        places = defaultdict(list)
        for node in group if len(group) < 25 else ():
            if node in choices:
                places[node.text].append(node)
        for old, nodes in places.items():
            costs = choices[nodes[0]]
            for new in sorted(costs, key=costs.__getitem__)[:3] if len(nodes) > 1 else ():
                changes = [(node.start, node.end, new) for node in nodes]
                yield costs[new] + 1, EditKind.NAME, nodes[0].start, changes
                if new in places:
                    back = [(node.start, node.end, old) for node in places[new]]
                    yield costs[new] + 1.5, EditKind.SWAP, nodes[0].start, changes + back


def other_members(program: Program) -> Iterator[Proposal]:
    """Another field, another of the program's functions, or a library name's counterpart."""
    attributes = {n.text for n in program.all("field") if n.parent.field != "function"}
    for node in program.all("name", "field", "type_identifier"):
        if node in program.declared or (node.kind == "name" and program.variable(node)):
            continue
        others = {} if node.text in program.functions else dict(_LIBRARY.get(node.text, {}))
        if program.is_c and node.text in ("all", "set", "list", "pop", "next", "print"):
            continue
        if node.kind == "field" and (field := program.fields.get(node.text)):
            for other in list(program.fields.values())[:30]:
                if other.scope is field.scope and other.type == field.type:
                    others[other.name] = 6.5 - _likeness(node.text, other.name)
        elif (
            node.kind == "field"
            and node.text in attributes
            and (program.is_python or node.text in program.aliases)
        ):
            others |= {name: 7 - _likeness(node.text, name) for name in sorted(attributes)[:12]}
        elif function := program.functions.get(node.text):
            for name, rival in list(program.functions.items())[:30]:
                if name != "main" and signature(rival) == signature(function):
                    others[name] = 7.5 - _likeness(node.text, name)
        for name, cost in others.items():
            yield node.replaced(name, EditKind.NAME, cost)


def parameters(function: Node) -> list[Node]:
    listed = function["parameters"] or (function["declarator"] or function)["parameters"]
    return listed.children if listed else []


def signature(function: Node) -> list[str]:
    types = (node["type"] for node in [function, *parameters(function)])
    return [type_.text if type_ else "" for type_ in types]


GENERATORS = [other_variables, other_members]
