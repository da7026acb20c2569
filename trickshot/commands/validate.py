"""The command that judges an input."""

from itertools import chain, islice
from typing import Any

import click

from solvers import InputError, read
from solvers.errors import counted
from solvers.problem import Problem
from solvers.validation import format_faults
from trickshot import terminal
from trickshot.terminal import examples, problem_argument

_MOST_FAULTS = 50


@click.command(epilog=examples("validate balloon mine.in"))
@problem_argument()
@click.argument("file", default="-")
def validate(problem: Problem[Any], file: str) -> int:
    """Check an input against the judge's limits and format. Exits 1 if it breaks them."""
    data = terminal.read_bytes(file)
    try:
        cases = read(problem, data)
    except InputError as fault:
        terminal.say(f"not valid:\n  {fault}")
        return 1
    every_fault = chain(format_faults(problem, data, cases), problem.judge_faults(cases))
    faults = list(islice(every_fault, _MOST_FAULTS + 1))
    if not faults:
        terminal.say(f"valid: {counted(len(cases), 'case')} inside the judge's limits and format")
        return 0
    faults[_MOST_FAULTS:] = ["and more"] * (len(faults) > _MOST_FAULTS)
    terminal.say("\n  ".join(["not valid:", *faults]))
    return 1
