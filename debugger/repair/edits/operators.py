"""Edits of an expression's operators and shape."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.program import COMPARISONS, LOGICAL, NUMBERS, Program


def alternatives(table: str) -> dict[str, dict[str, float]]:
    """Read rows such as `< <=:4 >:6`: a token, then each replacement with its cost."""
    rows = (row.split() for row in table.replace(";", "\n").strip().splitlines())
    return {
        old: {new: float(cost) for new, cost in (e.rsplit(":", 1) for e in rest)}
        for old, *rest in rows
    }


_OPERATORS = alternatives("""
    < <=:3.5 >:5.5 >=:7 !=:7.5 ==:7.5;  <= <:3.5 >=:5.5 ==:6.5 >:7 !=:8
    > >=:3.5 <:5 <=:7 !=:6.5 ==:7;      >= >:3.5 <=:5.5 ==:6.5 <:7 !=:8
    == !=:5 <=:5.8 >=:5.8 <:7.5 >:7.5;  != ==:4.8 <:6.5 >:6.5 <=:7.5 >=:7.5
    + -:5.2 *:7 |:8.5;  - +:5.2 *:8.5 ^:8.5;  * +:6.5 /:8 -:8 **:8;  / //:3.5 *:7 %:7
    // /:6.5 %:7 *:8;   % /:6.5 //:6.5 &:8;   ** *:7;  << >>:6;  >> <<:6
    & |:5.5 &&:7 ^:6.5 %:7;  | &:5.5 ^:5.5 +:7.5;  ^ |:5 &:5.5 **:6.5
    && ||:4.8 &:7.5;  || &&:4.5 |:7.5;  and or:4.8;  or and:4.5;  is ==:4
    = +=:6.5 |=:7 -=:8.5 ^=:9 &=:9 *=:9.5;  += =:5 -=:5.5 *=:8 |=:7.5;  -= +=:5 =:6.5
    |= =:5.5 ^=:5.5 &=:5.5 +=:7;  ^= |=:5 &=:6 =:6;  &= |=:5 ^=:5.5 =:6;  *= +=:6 =:6.5 /=:7
    /= //=:4 *=:7 %=:7;  //= %=:7 /=:7;  %= /=:7 //=:7;  <<= >>=:6;  >>= <<=:6
    ++ --:6.5;  -- ++:5.5;  ~ !:6 -:7;  ! ~:7.5
""")
_LEVELS = [
    "|| or",
    "&& and",
    "not",
    "|",
    "^",
    "&",
    "== !=",
    "< <= > >=",
    "<< >> >>>",
    "+ -",
    "* / // % @",
]
_LEVEL = {operator: at for at, row in enumerate(_LEVELS, 1) for operator in row.split()}
_UNARY, _ATOM = 12, 14
_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def level(program: Program, operator: str) -> float:
    """How tightly a binary operator binds."""
    return 3.5 if program.is_python and operator in COMPARISONS else _LEVEL.get(operator, 13)


def binding(program: Program, node: Node) -> float:
    if node.kind == "binary" or node.operator == "not":
        return level(program, node.operator)
    loose = {"ternary": 0, "assign": 0, "comma": 0, "unary": _UNARY, "cast": _UNARY}
    return loose.get(node.kind, _ATOM)


def operand(program: Program, node: Node, least: float) -> str:
    """The node's text, in brackets if it binds less tightly than `least`."""
    return node.text if binding(program, node) >= least else f"({node.text})"


def extended(program: Program, node: Node, operator: str, term: str, first: bool = False) -> str:
    """`node operator term` (or with the term first), with the brackets that its place needs."""
    own, parent = level(program, operator), node.parent
    parts = [operand(program, node, own), term]
    text = program.spaced(operator).join(parts[::-1] if first else parts)
    if parent.kind in ("binary", "unary", "cast"):
        around = binding(program, parent)
        on_right = node is not parent.children[0] and parent.operator not in (*LOGICAL, "+", "*")
        return f"({text})" if around > own or (around == own and on_right) else text
    return text


def negated(program: Program, node: Node) -> str:
    if node.operator in ("!", "not"):
        return node.children[0].bare.text
    if node.kind == "binary" and node.operator in _OPPOSITES and len(node.children) == 2:
        start, end, operator = node.tokens[0]
        return node.with_changes([(start, end, _OPPOSITES[operator])])
    return (
        "not " + operand(program, node, 3)
        if program.is_python
        else "!" + operand(program, node, _UNARY)
    )


def is_condition(node: Node) -> bool:
    parent = node.parent
    if parent.kind in ("head", "brackets"):
        return is_condition(parent) and node.kind != "comma"
    if parent.kind == "ternary":
        return node is (parent["condition"] or parent.children[1])
    tests = parent.operator in LOGICAL or parent.operator in ("!", "not")
    return node.field == "condition" or parent.kind == "if_clause" or tests


def other_operators(program: Program) -> Iterator[Proposal]:
    for node in program.all("binary", "assign", "update", "unary"):
        types = {program.type_of(child) for child in node.children}
        plain = types <= {*NUMBERS, "", "bool"}
        if (
            "stream" in types
            or (node.kind == "assign" and node.children[0].kind == "tuple")
            or (program.is_python and node.children[0] in program.declared)
        ):
            continue
        for start, end, old in node.tokens:
            for new, cost in _OPERATORS.get(old, {}).items():
                if not (plain or program.is_python or _fits_objects(program, old, new, types)):
                    continue
                if new in ("//", "**", "//=") and not program.is_python:
                    continue
                if new in ("&&", "~", "!") and not program.is_c:
                    continue
                if new[0] in "|&^%" and "double" in types:
                    continue
                if program.is_java and "bool" in types and new[0] in "+-*<>":
                    continue
                cost += 2.5 * (node.field in ("update", "initializer", "init"))
                yield cost, EditKind.OPERATOR, start, [(start, end, new)]
            if old == "=" and is_condition(node):
                yield 2.5, EditKind.OPERATOR, start, [(start, end, "==")]
            if old == "==" and node.parent.kind == "simple":
                yield 2.5, EditKind.OPERATOR, start, [(start, end, "=")]
            if old in ("in", "not in"):
                yield 5, EditKind.NEGATION, start, [(start, end, _OPPOSITES[old])]
        if node.kind == "update" and node.parent.kind not in ("simple", "loop", "comma"):
            name, sign = node.children[0].text, node.operator
            yield node.replaced(
                name + sign if node.text.startswith(sign) else sign + name, EditKind.OPERATOR, 4.5
            )
            yield node.replaced(name, EditKind.DROPPED_TERM, 6.5)
            yield node.replaced(name + program.spaced(sign[0]) + "1", EditKind.OPERATOR, 6.5)
        if node.operator in LOGICAL and node.parent.operator != node.operator:
            chain = [n.tokens[0] for n in node.walk() if n.operator == node.operator]
            new = next(iter(_OPERATORS[node.operator]))
            yield 5.2, EditKind.OPERATOR, node.start, [(start, end, new) for start, end, _ in chain]


def _fits_objects(program: Program, old: str, new: str, types: set[str]) -> bool:
    ordered = program.is_c and old in COMPARISONS and old not in ("==", "!=")
    return (
        ordered or {old, new} == {"==", "!="} or ({old, new} == {"=", "+="} and "string" in types)
    )


def negations(program: Program) -> Iterator[Proposal]:
    for node in program.values:
        parent = node.parent
        if node.kind == "unary":
            yield node.replaced(node.children[0].text, EditKind.NEGATION, 4.8)
        elif is_condition(node) and parent.kind not in ("unary", "brackets"):
            if node.operator not in COMPARISONS:
                yield node.replaced(
                    negated(program, node), EditKind.NEGATION, 5 + 2 * (node.operator in LOGICAL)
                )
        elif parent.operator in ("&", "&=") and program.type_of(node) != "bool":
            yield node.replaced("~" + operand(program, node, _UNARY), EditKind.NEGATION, 6)
        elif (
            program.is_number(node)
            and node.kind != "number"
            and parent.kind in ("assign", "arguments", "jump", "tuple")
        ):
            yield node.replaced("-" + operand(program, node, 11), EditKind.NEGATION, 9)


def off_by_one(program: Program) -> Iterator[Proposal]:
    for node in program.values:
        parent = node.parent
        if node.kind == "number" or not program.is_number(node) or is_condition(node):
            continue
        if parent.kind == "brackets" and node.kind != "binary":
            continue
        if parent.kind == "member" or (parent.kind == "index" and node is parent.children[0]):
            continue
        if parent.operator in ("+", "-") or (
            node.operator in ("+", "-") and node.children[-1].kind == "number"
        ):
            continue
        cost = {"index": 6.8, "binary": 8.2, "brackets": 7}.get(parent.kind, 6.5)
        if parent.operator in COMPARISONS:
            cost = 6.5 if node is parent.children[-1] else 8
        elif parent.parent.callee == "range" or parent.kind in ("comma", "slice"):
            cost = 4.5
        elif parent.operator in ("<<", ">>"):
            cost = 6.8
        cost += 1.2 * (node.kind in ("index", "member")) + 2 * (program.type_of(node) == "double")
        for sign, extra in (("+", 0), ("-", 0.3)):
            yield node.replaced(
                extended(program, node, sign, "1"), EditKind.OFF_BY_ONE, cost + extra
            )


def brackets(program: Program) -> Iterator[Proposal]:
    for node in program.all("binary", "unary", "ternary", "cast"):
        if program.type_of(node) == "stream":
            continue
        for child in node.children:
            inner = child.bare
            if child.kind == "brackets" and binding(program, inner) <= binding(program, node):
                yield child.replaced(inner.text, EditKind.BRACKETS, 7.5)
            if node.kind != "binary" or child.kind not in ("binary", "unary", "cast"):
                continue
            if child.operator == node.operator and node.operator in (*LOGICAL, "+", "*"):
                continue
            if node.operator in LOGICAL and child.operator not in (*LOGICAL, "!", "not"):
                continue
            # The classic slips are `a & b == c`, `1 << n - 1` and `a || b && c`.
            classic = (
                node.operator in ("&", "|", "^", "<<", ">>", "||", "or") or child.operator == "!"
            )
            cost = 4.5 if classic and node.operator not in COMPARISONS else 7
            if node.operator in COMPARISONS and not classic:
                continue
            if child is node.children[0]:
                start, end = child.children[-1].start, node.end
            elif child.kind == "binary":
                start, end = node.start, child.children[0].end
            else:
                continue
            cost += 3 * (child.operator in ("!", "not") and node.operator in LOGICAL)
            yield cost, EditKind.BRACKETS, start, [(start, start, "("), (end, end, ")")]


def macro_brackets(program: Program) -> Iterator[Proposal]:
    """Brackets around a macro's body, and around each of its parameters."""
    for node in program.all("preproc_def", "preproc_function_def"):
        match = re.match(r"# *define +\w+(\([^)]*\))? +((?:[^/;{\n]|/(?![/*]))*[\w)\]])", node.text)
        if (
            match
            and re.search(r"[\w)] *[-+*/<>&|^?]", match[2])
            and not re.match(r"for|while|if", match[2])
        ):
            given = re.findall(r"\w+", match[1] or "")
            words = re.split(r"(\w+)", match[2])
            inner = "".join(f"({word})" if word in given else word for word in words)
            for text in (f"({match[2]})", f"({inner})"):
                change = (node.start + match.start(2), node.start + match.end(2), text)
                yield 4.5, EditKind.BRACKETS, node.start, [change]


def dropped_terms(program: Program) -> Iterator[Proposal]:
    kind = EditKind.DROPPED_TERM
    for node in program.all("binary", "comma"):
        if len(node.children) > 2 or (
            node.operator in COMPARISONS and node.children[1].kind != "number"
        ):
            continue
        if node.kind == "comma" and node.enclosing("head"):
            continue
        for kept, lost in (node.children, node.children[::-1]):
            if program.type_of(kept) != program.type_of(node) and not (
                program.is_python
                or node.kind == "comma"
                or (program.is_c and is_condition(node))
                or (program.is_number(kept) and program.is_number(node))
            ):
                continue
            cost = 6 if node.operator in (*LOGICAL, ",") else 7 if lost.start > kept.start else 7.8
            cost = 4.5 if lost.text == "1" and node.operator in "+-" else cost
            cost += 2 * (kept.kind == "number" or node.operator in COMPARISONS)
            whole = (
                node.parent
                if node.parent.kind == "brackets" and binding(program, kept) == _ATOM
                else node
            )
            whole = node if whole.parent.kind == "sizeof_expression" else whole
            yield cost, kind, lost.start, [(whole.start, whole.end, kept.text)]
    for node in program.values:
        for part in node.arguments if len(node.arguments) < 3 else ():
            if program.type_of(part) == program.type_of(node) and (
                program.type_of(node) or program.is_python
            ):
                yield node.replaced(
                    operand(program, part, binding(program, node.parent) % _ATOM), kind, 7
                )
        if node.kind == "cast":
            yield node.replaced(node.children[-1].text, kind, 7)
        elif node.kind == "ternary":
            for part in node.children:
                if not is_condition(part):
                    yield node.replaced(part.text, kind, 8)
        elif node.kind == "index" and node.children[1].kind == "slice":
            yield node.replaced(node.children[0].text, kind, 6.5)
        elif node.kind == "index" and program.is_number(node) and not is_condition(node):
            yield node.replaced(operand(program, node.children[1], _UNARY), kind, 8)
    for node in program.all("arguments", "tuple") if program.is_python else ():
        for first, second in pairwise(node.children[:4]):
            cost = 6 if node.parent.callee == "range" or second.kind == "keyword_argument" else 9
            yield cost, kind, first.start, [(first.start, second.start, "")]
            yield cost + 0.3, kind, second.start, [(first.end, second.end, "")]
    for node in program.all("if_clause"):
        yield 6.5, kind, node.start, [(node.start - 1, node.end, "")]


def swaps(program: Program) -> Iterator[Proposal]:
    def swapped(first: Node, second: Node, cost: float) -> Iterator[Proposal]:
        alike = program.type_of(first) == program.type_of(second)
        if alike or (program.is_number(first) and program.is_number(second)):
            changes = [
                (first.start, first.end, second.text),
                (second.start, second.end, first.text),
            ]
            yield cost, EditKind.SWAP, first.start, changes

    for node in program.all("arguments", "tuple"):
        if node.parent.callee not in ("min", "max", "swap"):
            for (at, first), (to, second) in combinations(enumerate(node.children[:8]), 2):
                yield from swapped(
                    first, second, 5.5 + (to - at > 1) + 2 * (node.parent.callee == "range")
                )
    for node in program.all("binary", "index", "ternary", "assign"):
        first, second = node.children[0], node.children[-1]
        if node.kind == "ternary":
            yield from swapped(node["consequence"] or first, second, 4.6)
        elif node.kind == "index" and first.kind == "index":
            yield from swapped(first.children[1], second, 5.2)
        elif (
            node.kind == "assign"
            and node.operator == "="
            and second.kind in ("name", "index", "member")
        ):
            yield from swapped(first, second, 7)
            if first.kind == "index":
                yield from swapped(first.children[1], second, 5.8)
        elif node.operator in ("-", "/", "//", "%", "<<", ">>", "**") and program.is_number(node):
            yield from swapped(first, second, 6 + 2 * (second.kind == "number"))
        elif node.operator in ("&&", "and") and "[" in first.text:
            yield from swapped(first, second, 8)
        elif node.operator in ("<<", ">>") and first.operator == node.operator:
            yield from swapped(first.children[1], second, 5.5)


GENERATORS = [
    other_operators,
    negations,
    off_by_one,
    brackets,
    macro_brackets,
    dropped_terms,
    swaps,
]
