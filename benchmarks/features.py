"""Every other feature, through Python and the command line, on a small and a large input."""

import shutil
from collections.abc import Callable
from functools import partial
from itertools import cycle
from types import ModuleType
from typing import Any

from benchmarks.browser import TRICKSHOT
from benchmarks.measure import Setting, duration, heading, process_seconds, race, row, seconds
from benchmarks.solving import answer
from debugger.pack import pack_files
from examples.solutions import solutions
from solvers import BALLOON, BILLIARDS, Budget
from solvers.coach import review
from solvers.i18n import Locale
from solvers.problem import Problem
from solvers.validation import format_faults
from trickshot.packages import fps, hydro, kattis, plain
from viz.export import FORMATS, render
from viz.views import VIEWS
from viz.views.show import show

SIZES: list[tuple[Problem[Any], str, list[dict[str, int]]]] = [
    (BILLIARDS, "sparse", [{"n": 30}, {"n": 100_000}]),
    (BALLOON, "planted", [{"n": 10, "t": 4}, {"n": 100_000, "t": 10}]),
]
_CLASS = 10


def features(setting: Setting) -> None:
    columns = [f"{p.name}, n = {size['n']:,}" for p, _, sizes in SIZES for size in sizes]
    heading("Features: as a library / the whole process", "Feature", *columns)
    timed = [_time_all(p, family, size, setting) for p, family, sizes in SIZES for size in sizes]
    for feature in timed[0]:
        row(feature, *(column[feature] for column in timed))


def coaching(setting: Setting) -> None:
    columns = [problem.name for problem, _, _ in SIZES]
    heading("For coaches: as a library / the whole process", "Command", *columns)
    for form, module in {"plain": plain, "kattis": kattis, "fps": fps, "hydro": hydro}.items():
        cells = []
        for problem, _, _ in SIZES:
            folder = setting.scratch / f"{problem.name}{form}"
            command = ["pack", problem.name, folder, "--format", form, "--force"]
            command += ["--seed", str(setting.seed)]
            cells.append(_both(partial(_package, module, problem, setting.seed), command))
        row(f"pack --format {form}", *cells)
    graded = [_grade(name, setting) for name in columns]
    row(f"grade --no-fix, {_CLASS} right programs in C++ and Python", *(g[0] for g in graded))
    row("the same from a zip, in Chinese", *(g[1] for g in graded))


def _package(form: ModuleType, problem: Problem[Any], seed: int) -> object:
    return form.files(problem, pack_files(problem, seed), "en")


def _grade(name: str, setting: Setting) -> list[str]:
    folder, report = setting.scratch / f"{name}-class", setting.scratch / f"{name}-report"
    folder.mkdir(exist_ok=True)
    for pupil, (file, source) in zip(range(_CLASS), cycle(solutions(name).items())):
        # A line of its own, so that no two files can share a build or a verdict.
        mark = f"{'#' if file.endswith('.py') else '//'} {pupil}\n"
        (folder / f"{pupil}-{file}").write_text(source + mark, encoding="utf-8")
    grade: list[Any] = [*TRICKSHOT, "grade", name, "--out", report, "--force", "--no-fix"]
    archive = shutil.make_archive(str(folder), "zip", folder)
    commands = [[*grade, folder], [*grade, archive, "--lang", "zh"]]
    race(commands[:1], repeats=1)  # the first run may precompile the headers
    return [f"– / {duration(took)}" for took in race(commands, repeats=1)]


def _both(work: Callable[[], Any], arguments: list[Any] | None) -> str:
    work()
    command = duration(process_seconds([*TRICKSHOT, *arguments], repeats=3)) if arguments else "–"
    return f"{duration(seconds(work, 3))} / {command}"


def _time_all(
    problem: Problem[Any], family: str, size: dict[str, int], setting: Setting
) -> dict[str, str]:
    def generate() -> bytes:
        return problem.format(problem.generate(family, 1, setting.seed, **size))

    text, name, view = generate(), problem.name, VIEWS[problem.name]
    given, printed = setting.scratch / "given.in", setting.scratch / "printed.out"
    given.write_bytes(text)
    printed.write_bytes(output := answer(problem, text))
    (case,) = problem.parse(text)
    begun = problem.solve(case).moves[:1]
    options = [word for key, value in size.items() for word in (f"-{key}", str(value))]

    def export(form: str, locale: Locale) -> bytes:
        return render(form, view, show(view, case, view.story(case, Budget())), locale=locale)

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
        command = ["export", name, given, "-o", setting.scratch / f"out.{form}"]
        jobs[f"export {form}"] = partial(export, form, "en"), command
        jobs[f"export {form}, in Chinese"] = partial(export, form, "zh"), [*command, "--lang", "zh"]
    return {feature: _both(*job) for feature, job in jobs.items()}


PARTS = {"features": features, "coaching": coaching}
