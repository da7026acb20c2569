"""The command that judges an input."""

from itertools import chain, islice
from typing import Any

import click

from solvers import InputError, read
from solvers.i18n import _, joined, ngettext
from solvers.problem import Problem
from solvers.validation import format_faults
from trickshot import terminal
from trickshot.options import examples, problem_argument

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
        faults = [fault.message]
    else:
        every_fault = chain(format_faults(problem, data, cases), problem.judge_faults(cases))
        faults = list(islice(every_fault, _MOST_FAULTS + 1))
    if len(faults) > _MOST_FAULTS:
        faults[-1] = _("and more")
    if faults:
        terminal.say(joined("\n  ", [_("not valid:"), *faults]))
        return 1
    valid = ngettext(
        "valid: {count:,} case inside the judge's limits and format",
        "valid: {count:,} cases inside the judge's limits and format",
        len(cases),
    )
    terminal.say(valid)
    return 0
