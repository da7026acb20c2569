"""The programs of a judge's package: its validators, and submissions of each verdict.

The validators repeat the rules in C++, so that a judge needs no Trickshot.
"""

from pathlib import Path
from typing import Literal

from examples.solutions import solutions

_HERE = Path(__file__).parent

# Each wrong submission is the Python solution with one piece of text replaced.
_MISTAKES = {
    "balloon": {
        "two_components": (" and uz * vx == ux * vz", ""),
        "never_one_balloon": ("{1 << i for i in range(n)}", "set()"),
        "uses_every_shot": ("max(answer, best.get(0, -1))", "best.get(0, -1)"),
    },
    "billiards": {
        "parents_first": ("*reversed(hits)", "*hits"),
        "stops_at_zero": ("in numbers:", "in iter(lambda: next(numbers, 0), 0):"),
    },
}


def checker(name: str, convention: Literal["testlib", "hustoj", "kattis"]) -> bytes:
    """One source that compiles alone: the problem's rules, called in a judge's way."""
    parts = "checker/common.h", f"{name}/check.cpp", f"checker/{convention}.cpp"
    return b"\n".join((_HERE / part).read_bytes() for part in parts)


def programs(name: str) -> dict[str, bytes]:
    """By path in a Kattis package."""
    folder, accepted = _HERE / name, solutions(name)
    paths = {
        "input_validators/validate/validate.cpp": folder / "validate.cpp",
        "input_validators/validate/strict.h": _HERE / "strict.h",
        **{f"submissions/time_limit_exceeded/{slow.name}": slow for slow in folder.glob("*.py")},
    }
    texts = {f"submissions/accepted/{file}": text for file, text in accepted.items()}
    for mistake, (right, wrong) in _MISTAKES[name].items():
        heading = f"# Wrong on purpose: {mistake.replace('_', ' ')}.\n"
        text = accepted[f"{name}.py"].replace(right, wrong)
        texts[f"submissions/wrong_answer/{mistake}.py"] = heading + text
    files = {place: path.read_bytes() for place, path in paths.items()}
    files["output_validators/check/check.cpp"] = checker(name, "kattis")
    return files | {place: text.encode() for place, text in texts.items()}
