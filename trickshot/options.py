"""The arguments, options and help text that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from solvers import PROBLEMS

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def problem_argument(required: bool = True) -> Decorator:
    return click.argument(
        "problem",
        type=click.Choice(sorted(PROBLEMS), case_sensitive=False),
        callback=lambda _context, _parameter, name: PROBLEMS[name] if name else None,
        required=required,
        metavar="PROBLEM" if required else "[PROBLEM]",
    )


def positive_option(name: str, text: str, default: float | None = None) -> Decorator:
    """An option whose value is a number above 0, such as seconds."""
    return click.option(
        name,
        type=click.FloatRange(min=0, min_open=True),
        callback=_refuse_nan,
        default=default,
        show_default=True,
        metavar="N",
        help=text,
    )


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  trickshot {line}" for line in lines)


def _refuse_nan(_context: click.Context, _option: click.Parameter, value: float | None) -> Any:
    if value != value:
        raise click.BadParameter("nan is not a number")
    return value


no_fix_option = click.option(
    "--no-fix", "seeks_fix", flag_value=False, default=True, help="Do not search for a fix."
)
homework_option = click.option(
    "--homework", is_flag=True, help="Withhold the model solutions and the text of fixes."
)
