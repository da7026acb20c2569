"""Edits that add a condition: to another, or as a guard."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, permutations, product

from debugger.repair.edits.analysis.nodes import LOGICAL, NOT, Node
from debugger.repair.edits.analysis.queries import (
    body,
    distinct_texts,
    is_condition,
    returns_nothing,
)
from debugger.repair.edits.analysis.unit import CompilationUnit
from debugger.repair.edits.edit import EditKind, Proposal
from debugger.repair.edits.layout import before, inserted
from debugger.repair.edits.precedence import NEGATION, extended, negated, operand

_KIND = EditKind.CONDITION
_WITH_ZERO = {"!=": 8.2, ">": 8.6, ">=": 8.8, "==": 9}
_WITH_VARIABLE = {"!=": 8, "==": 9, "<": 9.2, ">": 9.4}
_PER_NEARER_VARIABLE = 0.2
_PER_NEARER_KEY = 0.4
_AS_ALTERNATIVE = 1  # `||` is left out more seldom than `&&`
_AS_GUARD = (0.6, 1.1, 1.2)  # at a body's first place, and at its next ones

_Tests = dict[str, float]  # conditions and their costs


def extend_condition(unit: CompilationUnit) -> Iterator[Proposal]:
    """`if (a[u] == a[v])` → `if (a[u] == a[v] && v != u)`"""
    both, either = ("and", "or") if unit.is_python else ("&&", "||")
    models = _models(unit)
    for node in islice(filter(is_condition, unit.values), 150):
        holder = node.parent.parent if node.parent.kind == "head" else node.parent
        if holder.kind not in ("if", "if_clause") and holder.operator != "while":
            continue
        nearby, own = unit.integers_at(node), distinct_texts(unit.numeric_uses(node))
        names = list(dict.fromkeys(nearby[:1] + own + nearby))
        for text, cost in _tests(unit, node, models, names).items():
            if text not in node.text:
                yield node.replaced(extended(unit, node, both, text), _KIND, cost)
                yield node.replaced(
                    extended(unit, node, either, text), _KIND, cost + _AS_ALTERNATIVE
                )


def add_guard(unit: CompilationUnit) -> Iterator[Proposal]:
    """`for (...) { f(v); }` → `for (...) { if (seen[v]) continue; f(v); }`"""
    models = _models(unit)
    for holder in unit.all("loop", "function")[:80]:
        if holder.kind == "function" and not returns_nothing(holder):
            continue
        jump = "continue" if holder.kind == "loop" else "return"
        for node, extra in zip(_guard_places(unit, holder), _AS_GUARD, strict=False):
            tests = _tests(unit, node, models, unit.integers_at(node))
            tests |= _unreached_entries(unit, holder, node)
            for text, cost in tests.items():
                guard = f"if {text}: {jump}" if unit.is_python else f"if ({text}) {jump};"
                yield from inserted(unit, before(node), guard, _KIND, cost + extra)


def _guard_places(unit: CompilationUnit, holder: Node) -> list[Node]:
    """A guard opens the body, or follows the values that it looks at."""
    statements = body(holder)
    return statements[:1] + [
        node
        for previous, node in pairwise(statements[:6])
        if previous.kind in ("declaration", "loop") or (unit.is_python and " = " in previous.text)
    ]


def _unreached_entries(unit: CompilationUnit, holder: Node, place: Node) -> _Tests:
    """`best[i] < 0`, for each entry of a table that the holder adds to something."""
    terms = [node for node in holder.walk()[:300] if node.parent.operator == "+"]
    return {
        node.text + unit.spaced("<") + "0": 7
        for node in terms
        if node.kind == "index" and unit.is_number(node) and unit.fits(node, place)
    }


def _models(unit: CompilationUnit) -> list[Node]:
    """The program's plain conditions, and the entries that it marks: their test may be lost."""
    models = [node for node in unit.values if is_condition(node) and _is_plain(node)]
    for node in unit.all("assign"):
        target, value = node.children[0], node.children[-1]
        if target.kind == "index" and value.text in ("true", "True", "1"):
            models.append(target)
    return list({node.text: node for node in models}.values())[:24]


def _is_plain(condition: Node) -> bool:
    """Whether a condition is one short test with no effect, and no loop's bound."""
    if condition.operator in LOGICAL | NOT or condition.kind == "brackets":
        return False
    has_effect = re.search(r"scanf|cin|--|\+\+", condition.text)
    return not has_effect and len(condition.text) < 40 and condition.parent.kind != "loop"


def _tests(unit: CompilationUnit, place: Node, models: list[Node], names: list[str]) -> _Tests:
    """Conditions on the names that could stand at a place: comparisons, and the models."""
    found = _comparisons(unit, names)
    for model in models:
        forms = [operand(unit, model, NEGATION), negated(unit, model)]
        if unit.fits(model, place):
            found |= dict.fromkeys(forms, 8)
        if model.kind == "member":
            found |= dict.fromkeys(_on_other_objects(unit, model, place, forms), 7.6)
        if key := _key(unit, model, place):
            for (rank, name), form in product(enumerate(names[:3]), forms):
                renamed = re.sub(rf"\b{re.escape(key)}\b", name, form)
                found.setdefault(renamed, 7.8 + _PER_NEARER_KEY * rank)
    return found


def _on_other_objects(
    unit: CompilationUnit, model: Node, place: Node, forms: list[str]
) -> Iterator[str]:
    """A test such as `!a.popped`, made of the nearest variables of `a`'s type."""
    owner = model.children[0]
    alike = (each for each in unit.visible(place).values() if each.type == unit.type_of(owner))
    for variable, form in product(islice(alike, 2), forms):
        yield form.replace(owner.text, variable.name, 1)


def _comparisons(unit: CompilationUnit, names: list[str]) -> _Tests:
    """The first names against zero and each other, and the first against the input's sizes."""
    found = {}
    for rank, name in enumerate(names[:3]):
        extra = _PER_NEARER_VARIABLE * rank
        for operator, cost in _WITH_ZERO.items():
            found[name + unit.spaced(operator) + "0"] = cost + extra
        for other, (operator, cost) in product(names[rank + 1 : 4], _WITH_VARIABLE.items()):
            found[name + unit.spaced(operator) + other] = cost + extra
    sizes = names[4:][-3:]  # they are declared first
    for size, operator in product(sizes, ("<", ">=")):
        found[names[0] + unit.spaced(operator) + size] = 9.4
    return found


def _key(unit: CompilationUnit, model: Node, place: Node) -> str | None:
    """The `v` of a look-up such as `seen[v]`, if its other variables can stand at the place."""
    numbers = unit.numeric_uses(model)
    if not numbers or not re.search(r"\[|>>|<<| in ", model.text):
        return None
    key = numbers[-1].text
    others_fit = all(use.text == key or unit.fits(use, place) for use in unit.uses(model))
    return key if others_fit else None


def add_third_pair(unit: CompilationUnit) -> Iterator[Proposal]:
    """`f(x, y) && f(x, z)` → `f(x, y) && f(x, z) && f(y, z)`"""
    for node in unit.all("binary"):
        if node.operator in LOGICAL or node.operator == "+":
            for term in _third_terms(node.children[0], node.children[-1]):
                yield node.replaced(extended(unit, node, node.operator, term), _KIND, 7)


def _third_terms(first: Node, second: Node) -> Iterator[str]:
    """The second of two near-copies, with the words that only the first has for shared ones."""
    first_leaves, second_leaves = first.leaves(), second.leaves()
    if not 2 < len(first_leaves) == len(second_leaves) < 40:
        return
    first_words, second_words = distinct_texts(first_leaves), distinct_texts(second_leaves)
    missing = [word for word in first_words if word not in second_words]
    shared = [word for word in first_words if word in second_words]
    if not missing:
        return
    fields = {leaf.text for leaf in first_leaves if leaf.kind == "field"}
    for replaced in islice(permutations(shared, len(missing)), 30):
        new = dict(zip(replaced, missing, strict=True))
        if any((old in fields) != (word in fields) for old, word in new.items()):
            continue
        changes = [leaf.changed(new[leaf.text]) for leaf in second_leaves if leaf.text in new]
        yield second.with_changes(changes)


OPERATORS = [extend_condition, add_guard, add_third_pair]
