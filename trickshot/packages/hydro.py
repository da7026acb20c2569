"""What Hydro exports and imports: an archive with a folder for each problem."""

from collections.abc import Mapping

from examples.package import checker
from examples.statements import statement
from solvers.i18n import Locale, translated
from solvers.problem import Case, Problem
from trickshot.packages import MEGABYTES


def files(problem: Problem[Case], tests: Mapping[str, bytes], locale: Locale) -> dict[str, bytes]:
    stems = [name.removesuffix(".in") for name in tests if name.endswith(".in")]
    config = (
        f"time: {problem.judge_seconds:g}s\nmemory: {MEGABYTES}m\n"
        "checker_type: testlib\nchecker: checker.cc\ncases:\n"
    ) + "".join(f"  - input: {stem}.in\n    output: {stem}.out\n" for stem in stems)
    folder = {
        "problem.yaml": f"title: {translated(problem.title, locale)}\n".encode(),
        "problem.md": statement(problem.name, MEGABYTES, locale).encode(),
        "testdata/config.yaml": config.encode(),
        "testdata/checker.cc": checker(problem.name, "testlib"),
        **{f"testdata/{name}": data for name, data in tests.items()},
    }
    return {f"{problem.name}/{name}": data for name, data in folder.items()}
