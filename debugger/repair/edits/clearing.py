"""Writes the statements that empty a variable, in each language."""

import re

from debugger.repair.edits.analysis.scopes import Variable
from debugger.repair.edits.analysis.types import SCALARS
from debugger.repair.edits.analysis.unit import CompilationUnit


def blank_values(unit: CompilationUnit, variable: Variable, type_: str) -> list[str]:
    """What an unused cell of the variable might hold, the likeliest first."""
    if type_ == "bool":
        return ["False" if unit.is_python else "false"]
    cell = rf"\b{re.escape(variable.name)}\b(?:\[[^=;\n]*\])?"
    sentinels = re.findall(cell + r" *(?:[=!]?=|,) *(-\w+|0x\w+|(?i:inf)\b)", unit.text)
    return list(dict.fromkeys([*sentinels[:2], "0", "-1"]))


def clearings(unit: CompilationUnit, variable: Variable, target: str, type_: str) -> list[str]:
    """Statements that reset `target`, which is the variable or an element of it, of this type."""
    cell, dimensions = type_.replace("[]", ""), type_.count("[]")
    values = blank_values(unit, variable, cell)
    if type_ in SCALARS or (unit.is_python and not type_):
        return [unit.assignment(target, value) for value in values]
    if unit.is_python:
        fills = [unit.assignment(f"{target}[:]", f"[{value}] * len({target})") for value in values]
        return [f"{target}.clear()", *(fills if dimensions == 1 else [])]
    if dimensions == 0:
        return _object_clearings(unit, target, type_, values)
    if cell in SCALARS and unit.is_c:
        return [_call(unit, "memset", target, value, f"sizeof({target})") for value in values]
    if cell in SCALARS:
        return _java_fills(unit, target, cell, dimensions, values)
    if dimensions == 1 and _is_container(cell):
        each = "auto &each" if unit.is_c else "var each"
        return [f"for ({each} : {target}) each.clear();"]
    return []


def _call(unit: CompilationUnit, function: str, *arguments: str) -> str:
    return f"{function}({unit.spaced(',').join(arguments)});"


def _is_container(type_: str) -> bool:
    return "<" in type_ and not type_.startswith("pair")


def _java_fills(
    unit: CompilationUnit, array: str, cell: str, dimensions: int, values: list[str]
) -> list[str]:
    """For each value, a statement that fills an array of one or two dimensions with it."""
    is_imported = re.search(r"util\.(\*|Arrays)", unit.text)
    fill = "Arrays.fill" if is_imported else "java.util.Arrays.fill"
    if dimensions == 1:
        return [_call(unit, fill, array, value) for value in values]
    if dimensions == 2:
        loop = f"for ({cell.replace('bool', 'boolean')}[] each : {array}) "
        return [loop + _call(unit, fill, "each", value) for value in values]
    return []


def _object_clearings(
    unit: CompilationUnit, target: str, type_: str, values: list[str]
) -> list[str]:
    """Statements that empty a string or a container of C++ or Java."""
    if re.match("(priority_)?queue|stack", type_):
        return [f"while (!{target}.empty()) {target}.pop();"]
    if type_ == "StringBuilder":
        return [f"{target}.setLength(0);"]
    if type_ == "string":
        return [unit.assignment(target, '""')]
    if not _is_container(type_):
        return []
    found = [f"{target}.clear();"]
    if re.fullmatch(r"vector<(int|long|bool)>", type_):
        ends = f"{target}.begin()", f"{target}.end()"
        found += [_call(unit, "fill", *ends, value) for value in values]
    return found
