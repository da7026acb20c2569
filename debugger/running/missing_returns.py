"""Functions such as `int add(…)` that are used as if void. Before GCC 8 they did no harm."""

import re
from collections.abc import Iterator

_HEAD = r"\b(?:int|bool|long|char|double|ll|LL)\s+({name})\s*\([^(){{}};]*\)\s*\{{"
_WHOLE_STATEMENT = re.compile(r"(?:[;{})]|\belse)\s*\Z|[\w\])+-]\s*,\s*\Z")


def closing_braces(code: str, name: str = r"\w+") -> Iterator[tuple[str, int]]:
    """The name of each function that returns a number, and the offset at which it ends."""
    for head in re.finditer(_HEAD.format(name=name), code):
        depth = 1
        for brace in re.compile("[{}]").finditer(code, head.end()):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                yield head[1], brace.start()
                break


def is_value_unused(code: str, name: str) -> bool:
    calls = re.finditer(rf"(?<![\w.]){name}\s*\(", re.sub(_HEAD.format(name=name), "{", code))
    return all(_starts_statement(call.string[: call.start()]) for call in calls)


def _starts_statement(before: str) -> bool:
    statement = re.split("[;{}]", before)[-1]
    is_bracketed = statement.count("(") > statement.count(")")
    return not is_bracketed and bool(_WHOLE_STATEMENT.search(before[-200:]))
