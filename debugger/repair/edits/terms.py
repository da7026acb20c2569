"""Edits that add to an expression: a condition, a term, a call, or a language's own idiom."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, permutations

from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import body
from debugger.repair.edits.names import parameters
from debugger.repair.edits.nodes import Node
from debugger.repair.edits.operators import extended, is_condition, negated, operand
from debugger.repair.edits.program import INTEGERS, LOGICAL, Program
from debugger.repair.edits.statements import inserted

# A pattern for a node's whole text, its replacement and the cost.
_C_IDIOMS = [
    ("head", r"\((scanf\(.*\))\)", r"(\1 != EOF)", 3),
    ("head", r"\((.*(?:scanf|cin).*?) *(?:&&|,) *\w+(?: *(?:!=|>) *0)?\)", r"(\1)", 3.5),
    ("call", r"(memset\((\w+),[^,]*, ?).*\)", r"\1sizeof(\2))", 4.5),
    ("sizeof_expression", r"sizeof\((\w+)\[\w+\]\)", r"sizeof(\1)", 6),
    (
        "parameter_declaration",
        r"((?:vector|set|map|string|queue|int|ll)\b[^&*\[]*) (\w+)",
        r"\1 &\2",
        7.5,
    ),
    ("parameter_declaration", r"([^&]*?) ?& ?(\w+)", r"\1 \2", 6),
    ("binary", r"(\w+\.size\(\) ?- ?\w+)", r"(int)\1", 6),
    ("call", r"(\w+)\.r(begin|end)\(\)", r"\1.\2()", 8),
    ("arguments", r"\((\w+)\.rbegin\(\)(, ?)\1\.rend\(\)\)", r"(\1.begin()\2\1.end())", 5),
    ("arguments", r"\((\w+)\.begin\(\)(, ?)\1\.end\(\)\)", r"(\1.rbegin()\2\1.rend())", 7),
]
_IDIOMS: dict[str, list[tuple[str, str, str, float]]] = {
    "C": _C_IDIOMS[:4],
    "C++": _C_IDIOMS,
    "Java": [("call", r"(\w+\.remove\()(\w+)\)", r"\1Integer.valueOf(\2))", 5)],
    "Python": [
        ("binary", r"\[(\[.*\].*|set\(\)|\{\})\] ?\* ?(\w+|\(.*\))", r"[\1 for _ in range(\2)]", 3),
        ("call", r".*\.split\(\)", r"map(int, \g<0>)", 7),
        ("call", r".*\.split\(\)", r"list(map(int, \g<0>))", 6.9),
        ("call", r"(input|next|.*readline)\(\w*\)", r"int(\g<0>)", 6),
        ("call", r"(input|.*readline)\(\)", r"\g<0>.strip()", 8),
        ("call", r"(map|zip|filter|reversed)\(.*\)", r"list(\g<0>)", 6.5),
        ("call", r"(\w+\.pop)\(\)", r"\1(0)", 6),
        ("call", r"(\w+\.pop)\(0\)", r"\1()", 6),
        ("call", r"(\w+\.sort)\(\)", r"\1(reverse=True)", 6),
        ("call", r"(sorted\(.*)\)", r"\1, reverse=True)", 6.5),
        ("call", r"range\(([^,]*)\)", r"range(1, \1)", 6.2),
        ("call", r"range\(([^,]*)\)", r"range(1, \1 + 1)", 6.2),
        ("call", r"range\(1, ?([^,]*?) ?\+ ?1\)", r"range(\1)", 5.5),
        ("call", r"range\(.*\)", r"reversed(\g<0>)", 7.5),
        ("call", r"print\(([\w\[\]]+)\)", r"print(*\1)", 6.5),
    ],
}


def idioms(program: Program) -> Iterator[Proposal]:
    kind = EditKind.IDIOM
    for node_kind, pattern, replacement, cost in _IDIOMS[program.language]:
        for node in program.all(node_kind):
            if len(node.text) < 150 and (match := re.fullmatch(pattern, node.text)):
                yield node.replaced(match.expand(replacement), kind, cost)
    for node in program.all("binary") if program.is_java else ():
        first, second = node.children[0], node.children[-1]
        if node.operator in ("==", "!=") and {program.type_of(first), program.type_of(second)} <= {
            "Integer",
            "Long",
            "Double",
            "string",
            "",
        }:
            yield node.replaced(_as_equals(node), kind, 4)
        elif node.operator in LOGICAL:
            tests = [
                each
                for each in node.children
                if each.kind == "binary"
                and each.operator in ("==", "!=")
                and program.type_of(each.children[0]).istitle()
            ]
            if len(tests) > 1:
                yield (
                    4.5,
                    kind,
                    node.start,
                    [(each.start, each.end, _as_equals(each)) for each in tests],
                )
    for name, function in program.functions.items() if program.is_python else ():
        for variable in program.variables:
            hides = variable.scope is function and variable.node.parent.kind == "assign"
            outer = program.visible(function).get(variable.name)
            if hides and outer and body(function):
                word = "global" if outer.scope is program.root else "nonlocal"
                yield from inserted(
                    program, body(function)[0], f"{word} {variable.name}", kind, 4.5
                )
        if function.text.count(name + "(") > 1 and "setrecursionlimit" not in program.text:
            top = [function, *function.ancestors()][-2]
            text = "import sys\n" * ("import sys\n" not in program.text[: top.start])
            yield from inserted(program, top, text + "sys.setrecursionlimit(1000000)", kind, 5)


def _as_equals(node: Node) -> str:
    return f"{'!' * (node.operator == '!=')}{node.children[0].text}.equals({node.children[1].text})"


def calls(program: Program) -> Iterator[Proposal]:
    kind, comma = EditKind.CALL, program.spaced(",")
    wrappers = [
        f"{name}({{}})"
        for name, function in program.functions.items()
        if len(parameters(function)) == 1
        and re.search(r"return +\w", function.text)
        and name != "main"
    ][:3]
    tables = [v for v in program.variables if v.type in ("int[]", "vector<int>")]
    for node in program.values:
        parent, type_ = node.parent, program.type_of(node)
        if parent.kind in ("member", "array_declarator") or node.kind in (
            "number",
            "string",
            "bool",
            "brackets",
        ):
            continue
        if program.is_number(node) and node.kind in ("name", "index"):
            for form in wrappers:
                yield node.replaced(form.format(node.text), kind, 7.8)
                if parent.kind == "index" and parent.children[1] is node:
                    yield parent.replaced(form.format(node.text), kind, 7)
            if node.kind == "name" and parent.kind != "index" and parent.parent.kind != "loop":
                for table in [each for each in tables if each.name in program.visible(node)][:3]:
                    yield node.replaced(f"{table.name}[{node.text}]", kind, 9.2)
        if (
            node.kind == "name"
            and program.is_number(node)
            and (function := node.enclosing("function"))
        ):
            for table in tables[:12]:  # `x` for `parent[x]`, which the function has elsewhere
                if (entry := f"{table.name}[{node.text}]") in function.text:
                    yield node.replaced(entry, kind, 7.6 + 1.5 * (parent.kind == "index"))
        if program.is_java and type_ == "double" and parent.kind == "arguments":
            for whole in ("int", "long"):
                yield node.replaced(f"({whole}) {operand(program, node, 12)}", kind, 7)
        if node.operator == "-" and node.kind == "binary" and node.children[1].kind != "number":
            yield node.replaced(f"{'Math.' * program.is_java}abs({node.text})", kind, 8)
        if parent.kind == "assign" and parent.operator == "=" and program.is_number(node):
            target = parent.children[0]
            for name in (
                ("max", "min") if target not in program.declared and program.language != "C" else ()
            ):
                if program.is_python or program.type_of(target) == type_:
                    yield node.replaced(
                        f"{'Math.' * program.is_java}{name}({target.text}{comma}{node.text})",
                        kind,
                        6.8,
                    )
        if node.kind in ("name", "index") and parent.kind in (
            "assign",
            "arguments",
            "loop",
            "variable_declarator",
            "list_splat",
        ):
            if program.is_java and type_.endswith("[]"):
                yield node.replaced(node.text + ".clone()", kind, 6.5)
            elif program.is_python and not type_.endswith(("int", "double", "bool")):
                for form, cost in (
                    ("{}[:]", 6.5),
                    ("{}.copy()", 6.7),
                    ("{}[::-1]", 7),
                    ("sorted({})", 8),
                ):
                    yield node.replaced(form.format(node.text), kind, cost + 2 * (not type_))
        if program.is_python and type_ in ("string", "", "char") and node.kind in ("name", "index"):
            yield node.replaced(f"int({node.text})", kind, 6.5 if type_ else 9.5)


def _nearby(program: Program, node: Node) -> list[str]:
    """The whole-number variables that were declared last."""
    return [
        v.name
        for v in program.visible(node).values()
        if v.type in INTEGERS or (program.is_python and not v.type)
    ]


def added_terms(program: Program) -> Iterator[Proposal]:
    modulus = next((v.name for v in program.variables if v.name.lower() == "mod"), None)
    for node in program.values:
        parent = node.parent
        whole = parent.kind in (
            "assign",
            "jump",
            "init_declarator",
            "variable_declarator",
            "arguments",
        )
        if not (whole and program.is_number(node)) or node.kind == "number":
            continue
        terms = [("*", "2", 9), ("//" if program.is_python else "/", "2", 9.5)]
        terms += [("%", modulus, 6.5)] if modulus else []
        nearby, function = _nearby(program, node), node.enclosing("function")
        given = (
            re.findall(r"\w+", " ".join(p.text for p in parameters(function))) if function else []
        )
        for rank, name in enumerate(nearby[:4] + [name for name in nearby[4:] if name in given]):
            terms += [("+", name, 8.8 + 0.1 * rank), ("-", name, 9.8 + 0.1 * rank)]
        for operator, term, cost in terms:
            yield node.replaced(extended(program, node, operator, term), EditKind.ADDED_TERM, cost)
    for node in program.values:  # sets of bits
        parent = node.parent
        if parent.operator in ("|", "&", "^", "|=", "^=") and node.kind == "name":
            yield node.replaced(f"(1{program.spaced('<<')}{node.text})", EditKind.ADDED_TERM, 7.5)
        if (
            node.kind in ("name", "index")
            and parent.kind != "index"
            and program.type_of(node) in ("int", "")
        ) and (
            parent.operator in ("|", "^")
            or (
                parent.kind in ("init_declarator", "variable_declarator", "assign")
                and "<<" in program.text
            )
        ):
            for name in _nearby(program, node)[:6]:
                if re.search(rf"[&|^] ?~?{name}\b|\b{name} ?(>>|[&|^][^&|])", program.text):
                    for term in ("~" + name, name):
                        yield node.replaced(
                            extended(program, node, "&", term), EditKind.ADDED_TERM, 8.5
                        )


def _tests(program: Program, place: Node, models: list[Node], names: list[str]) -> dict[str, float]:
    """Conditions that could stand at a place: the program's own, renamed, and plain comparisons."""
    found: dict[str, float] = {}
    for at, name in enumerate(names[:3]):
        for operator, cost in (("!=", 8.2), (">", 8.6), (">=", 8.8), ("==", 9)):
            found[f"{name}{program.spaced(operator)}0"] = cost + 0.2 * at
        for other in names[at + 1 : 4]:
            for operator, cost in (("!=", 8), ("==", 9), ("<", 9.2), (">", 9.4)):
                found[f"{name}{program.spaced(operator)}{other}"] = cost + 0.2 * at
    for bound in names[4:][-3:]:  # the oldest variables are the input's sizes
        for operator in ("<", ">="):
            found[f"{name}{program.spaced(operator)}{bound}"] = 9 + 0.2 * at
    for model in models:
        texts = [operand(program, model, 3), negated(program, model)]
        uses = program.names(model)
        if program.fits(model, place):
            found |= dict.fromkeys(texts, 8)
        key = next((use for use in reversed(uses) if program.is_number(use)), None)
        if (key and ("[" in model.text or re.search(r">>|<<| in ", model.text))) and (
            all(use.text == key.text or program.fits(use, place) for use in uses)
        ):
            for at, name in enumerate(names[:3]):
                for text in texts:
                    found.setdefault(
                        re.sub(rf"\b{re.escape(key.text)}\b", name, text), 7.8 + 0.4 * at
                    )
    return found


def conditions(program: Program) -> Iterator[Proposal]:
    kind = EditKind.CONDITION
    both, either = ("and", "or") if program.is_python else ("&&", "||")
    tests = [node for node in program.values if is_condition(node)]
    atoms = [n for n in tests if n.operator not in (*LOGICAL, "!", "not") and n.kind != "brackets"]
    atoms = [
        n
        for n in atoms
        if n.parent.kind != "loop"
        and len(n.text) < 40
        and not re.search(r"scanf|cin|--|\+\+", n.text)
    ]
    # A table that is only written, and never tested, has lost its test.
    atoms += [
        n.children[0]
        for n in program.all("assign")
        if n.children[0].kind == "index" and n.children[-1].text in ("true", "True", "1")
    ]
    models = list({node.text: node for node in atoms}.values())[:24]
    for node in tests[:150]:
        holder = node.parent.parent if node.parent.kind == "head" else node.parent
        if holder.kind in ("if", "if_clause") or holder.operator == "while":
            own = [name.text for name in program.names(node) if program.is_number(name)]
            names = list(dict.fromkeys(_nearby(program, node)[:1] + own + _nearby(program, node)))
            for text, cost in _tests(program, node, models, names).items():
                if text not in node.text:
                    yield node.replaced(extended(program, node, both, text), kind, cost)
                    yield node.replaced(extended(program, node, either, text), kind, cost + 1)
    for owner in program.all("loop", "function")[:80]:
        written, inner = owner["type"], body(owner)
        if not inner or (owner.kind == "function" and written and written.text != "void"):
            continue
        jump = "continue" if owner.kind == "loop" else "return"
        # A guard opens the body, or follows the values that it looks at.
        places = [
            node
            for last, node in pairwise(inner[:6])
            if last.kind in ("declaration", "loop") or (program.is_python and " = " in last.text)
        ]
        for extra, node in zip((0.6, 1.1, 1.2), [inner[0], *places], strict=False):
            guards = _tests(program, node, models, _nearby(program, node))
            for cell in owner.walk()[:300]:  # an entry of a table that was never reached
                if (
                    cell.kind == "index"
                    and cell.parent.operator == "+"
                    and program.is_number(cell)
                    and program.fits(cell, node)
                ):
                    guards[cell.text + program.spaced("<") + "0"] = 7
            for text, cost in guards.items():
                guard = f"if {text}: {jump}" if program.is_python else f"if ({text}) {jump};"
                yield from inserted(program, node, guard, kind, cost + extra)


def third_terms(program: Program) -> Iterator[Proposal]:
    """After two near-copies that each pair two of three things, the remaining pair."""
    for node in program.all("binary"):
        first, second = (
            [n for n in side.walk() if not n.children]
            for side in (node.children[0], node.children[-1])
        )
        if node.operator in (*LOGICAL, "+") and 2 < len(first) == len(second) < 40:
            ours, theirs = (list(dict.fromkeys(n.text for n in side)) for side in (first, second))
            gone, shared = [n for n in ours if n not in theirs], [n for n in ours if n in theirs]
            for replaced in islice(permutations(shared, len(gone)), 30) if gone else ():
                new = dict(zip(replaced, gone, strict=True))
                term = node.children[-1].with_changes(
                    [(n.start, n.end, new.get(n.text, n.text)) for n in second]
                )
                yield node.replaced(
                    extended(program, node, node.operator, term), EditKind.CONDITION, 7
                )


def reversed_loops(program: Program) -> Iterator[Proposal]:
    for loop in program.all("loop"):
        if match := re.match(
            r"for ?\((?:int )?(\w+) ?= ?(\w+)(; ?)\1 ?<(=?) ?([^;]+); ?(\1\+\+|\+\+\1)", loop.text
        ):
            name, low, gap, closed, high, _step = match.groups()
            high += "" if closed else program.spaced("-") + "1"
            text = gap.join([high, name + program.spaced(">=") + low, name + "--"])
            yield (
                7.5,
                EditKind.CONTROL,
                loop.start,
                [(loop.start + match.start(2), loop.start + match.end(), text)],
            )


GENERATORS = [idioms, calls, added_terms, conditions, third_terms, reversed_loops]
