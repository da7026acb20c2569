"""A short contest solution of each problem, in C++ and in Python, for the judge's limits."""

from pathlib import Path


def solutions(problem_name: str) -> dict[str, str]:
    """The source of each, by file name."""
    paths = [Path(__file__).with_name(problem_name + suffix) for suffix in (".cpp", ".py")]
    return {path.name: path.read_text(encoding="utf-8") for path in paths}
