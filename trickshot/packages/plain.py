"""The tests as they are, with a checker under the name that Luogu looks for."""

from collections.abc import Mapping

from examples.package import checker
from solvers.i18n import Locale
from solvers.problem import Case, Problem


def files(problem: Problem[Case], tests: Mapping[str, bytes], _locale: Locale) -> dict[str, bytes]:
    return {**tests, "checker.cpp": checker(problem.name, "testlib")}
