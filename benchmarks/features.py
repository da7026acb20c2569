"""Every other feature, through Python and the command line, on a small and a large input."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.browser import ROOT, TRICKSHOT
from benchmarks.measure import Setting, duration, heading, process_seconds, row, seconds
from benchmarks.solving import answer
from solvers import BALLOON, BILLIARDS, Budget
from solvers.coach import review
from solvers.pack import pack_files
from solvers.problem import Problem
from solvers.validation import format_faults
from viz.export import FORMATS
from viz.scenes import SCENERY

SIZES: list[tuple[Problem[Any], str, list[dict[str, int]]]] = [
    (BILLIARDS, "sparse", [{"n": 30}, {"n": 100_000}]),
    (BALLOON, "planted", [{"n": 10, "t": 4}, {"n": 100_000, "t": 10}]),
]


def features(setting: Setting) -> None:
    columns = [f"{p.name}, n = {size['n']:,}" for p, _, sizes in SIZES for size in sizes]
    heading("Features: Python / command line, start-up included", "Feature", *columns)
    timed = [_time_all(p, family, size, setting) for p, family, sizes in SIZES for size in sizes]
    for feature in timed[0]:
        row(feature, *(column[feature] for column in timed))
    heading("Test packs and stress", "Command", "Time")
    for problem, _, _ in SIZES:
        command = ["pack", problem.name, setting.scratch / problem.name, "--force"]
        row(f"pack {problem.name}", _both(partial(pack_files, problem, setting.seed), command))
    wrong: list[Any] = [sys.executable, ROOT / "examples/programs/wrong_balloon.py"]
    options: list[Any] = ["--seed", str(setting.seed), "--out", setting.scratch]
    took = process_seconds([*TRICKSHOT, "stress", "balloon", *options, "--", *wrong])
    row("stress balloon on the wrong Python example", duration(took))


def _both(work: Callable[[], Any], arguments: list[Any] | None) -> str:
    work()
    command = duration(process_seconds([*TRICKSHOT, *arguments], repeats=3)) if arguments else "–"
    return f"{duration(seconds(work, 3))} / {command}"


def _time_all(
    problem: Problem[Any], family: str, size: dict[str, int], setting: Setting
) -> dict[str, str]:
    def generate() -> bytes:
        return problem.format(problem.generate(family, 1, setting.seed, **size))

    text, name, scenery = generate(), problem.name, SCENERY[problem.name]
    given, printed = setting.scratch / "given.in", setting.scratch / "printed.out"
    given.write_bytes(text)
    printed.write_bytes(output := answer(problem, text))
    (case,) = problem.parse(text)
    begun = problem.solve(case).moves[:1]
    options = [word for key, value in size.items() for word in (f"-{key}", str(value))]

    def export(form: str) -> bytes:
        return FORMATS[form].render(scenery, case, scenery.story(case, Budget()), lambda _: None)

    jobs: dict[str, tuple[Callable[[], Any], list[Any] | None]] = {
        "generate": (generate, ["generate", name, family, *options]),
        "solve": (partial(answer, problem, text), ["solve", name, given]),
        "check": (
            lambda: list(problem.check(problem.parse(text), output, Budget())),
            ["check", name, given, printed],
        ),
        "validate": (
            lambda: list(format_faults(problem, text, problem.parse(text))),
            ["validate", name, given],
        ),
        "hint": (lambda: review(problem, case, begun, Budget()), None),
    }
    for form in FORMATS:
        out = setting.scratch / f"out.{form}"
        jobs[f"export {form}"] = partial(export, form), ["export", name, given, "-o", out]
    return {feature: _both(*job) for feature, job in jobs.items()}
