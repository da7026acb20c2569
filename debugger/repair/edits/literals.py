"""Edits of numbers, strings, sizes and types."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.operators import extended
from debugger.repair.edits.program import INTEGERS, Program

_BOOLS = {"true": "false", "false": "true", "True": "False", "False": "True"}


def _is_size(node: Node) -> bool:
    parent = node.parent
    if parent.kind == "arguments":
        return parent.parent.kind == "init_declarator" and node is parent.children[0]
    repeats = parent.operator == "*" and parent.children[0].type == "list" and node.field == "right"
    return repeats or node.field in ("size", "length") or parent.kind == "dimensions_expr"


def _size_nodes(program: Program) -> set[Node]:
    """The expressions that give an array's size, and the values of the constants in them."""
    sizes = {node for node in program.values if _is_size(node)}
    variables = [program.variable(name) for size in sizes for name in program.names(size)]
    return sizes | {each.value for each in variables if each and each.value and each.is_constant}


def _other_numbers(text: str) -> Iterator[tuple[str, float]]:
    if match := re.fullmatch(r"(-?\d{1,20})([lLuU]*)", text):
        value, suffix = int(match[1]), match[2]
        near = 5 if abs(value) < 3 else 4.6
        others = [(value + 1, near), (value - 1, near), (-value, 6.8), (0, 6.5), (1, 7), (-1, 7)]
        others += [(value + 2, 7.5), (value - 2, 7.8), (value * 2, 7.6)]
        if abs(value) >= 9:
            others += [(value * 10, 5.5), (value // 10, 7), (value * 100, 6.8), (18, 7.5)]
        if abs(value) >= 99:
            others += [(10**9 if value > 0 else -(10**9), 5.6), (value + 10, 7.5)]
        yield from ((f"{other}{suffix}", cost) for other, cost in others)
        if value in (0, -1):
            yield "-1000000000", 7.4
    elif match := re.fullmatch(r"(-?[\d.]+)[eE](-?)\+?(\d{1,3})", text):
        for power, cost in ((int(match[3]) + 1, 5.5), (9, 5), (12, 5.2), (15, 5.8), (18, 5.4)):
            yield f"{match[1]}e{match[2]}{power}", cost
        yield text.removeprefix("-") if text[0] == "-" else "-" + text, 6
    elif re.fullmatch(r"0?\.0+\d+", text):
        yield from (("1e-9", 5), ("1e-12", 5.2))
    elif text.lower().startswith("0x"):
        yield from (("0x3f3f3f3f", 5.5), ("0x3f", 6), ("0", 6), ("-1", 6), ("-" + text, 6))


def numbers(program: Program) -> Iterator[Proposal]:
    sizes = _size_nodes(program)
    common = [
        text for text, _count in Counter(n.text for n in program.all("number")).most_common(6)
    ]
    for node in program.all("number"):
        sized = node in sizes or any(above in sizes for above in node.ancestors())
        for text, cost in _other_numbers(node.text):
            after_sign = (
                text[0] == "-"
                and node.parent.operator in ("+", "-", "<<", ">>")
                and node.field == "right"
            )
            if sized:
                grows = (
                    text.isdigit()
                    and node.text.isdigit()
                    and int(node.text) < int(text) <= 10 * int(node.text)
                )
                if grows or "e" in text:
                    yield node.replaced(text, EditKind.ARRAY_SIZE, cost + 2)
            elif not after_sign and not (
                text[0] == "-" and node.parent.kind == "index" and not program.is_python
            ):
                yield node.replaced(
                    text,
                    EditKind.CONSTANT,
                    cost + 1.5 * (node.text == "0" and node.parent.kind == "jump"),
                )
        if not sized:
            for text in common:
                if text.isdigit():
                    yield node.replaced(text, EditKind.CONSTANT, 8.4)
            names = [
                v
                for v in program.visible(node).values()
                if v.type in INTEGERS or (program.is_python and not v.type)
            ]
            for rank, variable in enumerate(names[:4] + names[4:][-3:]):
                yield node.replaced(variable.name, EditKind.NAME, 8.2 + 0.1 * rank)
        elif node.text.isdigit() and 99 < int(node.text[:9]) < 5000:
            yield node.replaced(str(int(node.text) * 2 + 10), EditKind.ARRAY_SIZE, 6.4)
            yield node.replaced(str(int(node.text) ** 2), EditKind.ARRAY_SIZE, 9)
    for node in sorted(sizes, key=lambda size: (size.start, size.end)):
        if node.kind != "number":
            for operator, term, cost in (
                ("+", "1", 6),
                ("*", "2", 7),
                ("*", "4", 8),
                ("*", node.text, 9),
            ):
                yield node.replaced(
                    extended(program, node, operator, term), EditKind.ARRAY_SIZE, cost
                )
    for node in program.all("bool"):
        yield node.replaced(_BOOLS.get(node.text, "1"), EditKind.CONSTANT, 4.8)
    for node in program.values:
        if node.kind in ("name", "index") and program.is_number(node) and node not in sizes:
            for text in ("0", "1"):
                yield node.replaced(
                    text,
                    EditKind.CONSTANT,
                    7.6
                    if node.parent.kind in ("assign", "init_declarator", "variable_declarator")
                    else 9.6,
                )


def strings(program: Program) -> Iterator[Proposal]:
    kind = EditKind.STRING
    nodes = [node for node in program.all("string") if len(node.text) < 60][:80]
    for node in nodes:
        text = node.text
        alike = [
            other.text
            for other in nodes
            if other.type == node.type and ("%" in other.text) == ("%" in text)
        ]
        for other in list(dict.fromkeys(alike))[:10]:
            yield node.replaced(
                other, kind, 6 - (alike.count(text) > 1) + 3 * (other.isupper() != text.isupper())
            )
        if re.fullmatch(r"""["'][A-Za-z]+["']""", text):
            for other in (text.upper(), text.lower(), text.title()):
                yield node.replaced(other, kind, 6)
            for first, second in combinations(range(1, min(len(text) - 1, 7)), 2):
                if second == first + 1:
                    yield node.replaced(
                        text[:first] + text[second] + text[first] + text[second + 1 :], kind, 8.5
                    )
        elif node.type != "char_literal" and text.isascii():
            for old, new in (
                ("%d", "%lld"),
                ("%lld", "%d"),
                ("%f", "%lf"),
                (", ", ","),
                (",", ", "),
                (")", ") "),
                ("\\n", ""),
            ):
                yield node.replaced(text.replace(old, new), kind, 7)
            if text.endswith('"'):
                yield node.replaced(text[:-1] + '\\n"', kind, 7.5)
    for at, node in enumerate(nodes):
        for distance, other_node in enumerate(nodes[at + 1 : at + 4]):
            if (
                node.end <= other_node.start
                and node.type == other_node.type
                and "%" not in node.text + other_node.text
            ):
                changes = [
                    (node.start, node.end, other_node.text),
                    (other_node.start, other_node.end, node.text),
                ]
                yield 4.4 + 0.7 * distance, kind, node.start, changes


def wider_types(program: Program) -> Iterator[Proposal]:
    if program.is_python:
        return
    kind, long = EditKind.WIDER_TYPE, "long" if program.is_java else "long long"
    wider = {
        "int": long,
        "float": "double",
        "short": "int",
        "char": "int",
        "Integer": "Long",
        "long": long,
    }
    wider |= {"double": "long double", "bool": "int"} if program.is_c else {}
    for node in program.all(
        "primitive_type",
        "sized_type_specifier",
        "integral_type",
        "floating_point_type",
        "type_identifier",
    ):
        owner = next(
            (each for each in node.ancestors() if not re.search("type|template", each.kind)), node
        )
        if (new := wider.get(node.text)) and not re.match(r"int\s+main", owner.text):
            cost = 6.6 - 1.6 * ("*" in owner.text[:200]) - 2 * (node.text in ("float", "short"))
            cost += 3 * (owner.parent.kind == "loop" and not owner.is_statement) + 2 * (
                node.text in ("double", "bool", "char")
            )
            yield node.replaced(new, kind, cost)
            if owner.kind != "function":  # `int[] a = new int[n]` changes at both ends
                same = [
                    each
                    for each in owner.walk()[:60]
                    if each.text == node.text and not each.children
                ]
                yield (
                    cost + 0.5,
                    kind,
                    node.start,
                    [(each.start, each.end, new) for each in same or [node]],
                )
            if node.text == "int" and "/" in owner.text[:200]:
                yield node.replaced("double", kind, 7)
    one = "1L" if program.is_java else "1LL"
    for node in program.all("binary"):
        first = node.children[0]
        if (
            node.operator in ("*", "<<", "/")
            and program.type_of(node) == "int"
            and first.operator != "*"
        ):
            if first.text.isdigit() and node.operator != "/":
                yield first.replaced(first.text + one[1:], kind, 6.5)
            elif node.operator != "<<":
                factor = one if node.operator == "*" else "1.0"
                yield (
                    6.5,
                    kind,
                    node.start,
                    [(node.start, node.start, factor + program.spaced("*"))],
                )
                if node.operator == "*":
                    yield 6.6, kind, node.start, [(node.start, node.start, f"({long})")]
    for node in program.statements:  # a comparison overflows unless both its products are wide
        products = (
            [each for each in node.walk() if each.operator == "*" and each.kind == "binary"]
            if node.kind in ("jump", "declaration")
            else []
        )
        if len(products) > 1:
            yield (
                7,
                kind,
                node.start,
                [(each.start, each.start, one + program.spaced("*")) for each in products],
            )


GENERATORS = [numbers, strings, wider_types]
