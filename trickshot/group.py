"""The commands as one click group, each imported when it is asked for."""

from functools import cache
from importlib import import_module

import click

from solvers import InputError
from solvers.i18n import LOCALE_NAMES, Message, _
from trickshot import __version__
from trickshot.options import examples
from trickshot.terminal import UNUSABLE

_SECTIONS = {
    "Find out why your program is wrong": ("stress", "debug", "check"),
    "See the solution": ("app", "solve", "export"),
    "Set problems and grade a class": ("grade", "pack", "generate", "validate"),
}
_NAMES = sorted(name for names in _SECTIONS.values() for name in names)
# `language.take_option` acts on it. This one is for --help, and refuses any other language.
_language_option = click.option(
    "--lang",
    type=click.Choice(list(LOCALE_NAMES)),
    expose_value=False,
    help="The language to speak.  [default: the locale's]",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _NAMES

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in _NAMES else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _NAMES))
        for title, names in _SECTIONS.items():
            rows = [(name.ljust(width), _command(name).get_short_help_str(160)) for name in names]
            with formatter.section(title):
                formatter.write_dl(rows)


@cache
def _command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"trickshot.commands.{name}"), name)
    return _language_option(command)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples("stress billiards mine.cpp", "debug balloon mine.py", "app"),
)
@_language_option
@click.version_option(__version__, prog_name="trickshot")
def trickshot() -> None:
    """Watch, solve and debug two contest problems.

    Got Wrong Answer with no reason? Give your source file to stress, or to debug.

    PROBLEM is balloon or billiards. A missing FILE, or -, means standard input.
    """


def run(words: list[str]) -> int:
    """Run a command for its exit code. Given the words, click expands no wildcard on Windows."""
    try:
        code: int | None = trickshot.main(words, prog_name="trickshot", standalone_mode=False)
    except click.Abort:
        return 130
    except click.exceptions.NoArgsIsHelpError as fault:
        fault.show()
        return UNUSABLE
    except click.ClickException as fault:
        reason = fault.format_message()
        if not isinstance(reason, Message):  # click's own, which may take several lines
            reason = " ".join(reason.split())
        raise InputError(_("{reason} (see --help)", reason=reason)) from None
    return code or 0
