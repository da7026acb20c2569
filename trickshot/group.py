"""The commands as one click group, each imported when it is asked for."""

from importlib import import_module
from importlib.util import find_spec

import click

from solvers import InputError
from trickshot import __version__, commands
from trickshot.terminal import UNUSABLE, examples

_SECTIONS = {
    "Find out why your program is wrong": ("stress", "debug", "check"),
    "See the solution": ("app", "solve", "export"),
    "Set problems and grade a class": ("grade", "pack", "generate", "validate"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from pkgutil import iter_modules

        return [module.name for module in iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = f"{commands.__name__}.{cmd_name}"
        if not (cmd_name.isalpha() and find_spec(module)):
            return None
        command: click.Command = getattr(import_module(module), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        found = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        width = max(map(len, found))
        for title, names in [*_SECTIONS.items(), ("More", tuple(found))]:
            rows = [
                (name.ljust(width), command.get_short_help_str(limit=160))
                for name in names
                if (command := found.pop(name, None))
            ]
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples("stress billiards mine.cpp", "debug balloon mine.py", "app"),
)
@click.version_option(__version__, prog_name="trickshot")
def trickshot() -> None:
    """Watch, solve and debug two contest problems.

    Got Wrong Answer with no reason? Give your source file to stress, or to debug.

    PROBLEM is balloon or billiards. A missing FILE, or -, means standard input.
    """


def run(words: list[str]) -> int:
    """The exit code. Given the words, click expands no wildcard in them, even on Windows."""
    try:
        code: int | None = trickshot.main(words, prog_name="trickshot", standalone_mode=False)
    except click.Abort:
        return 130
    except click.exceptions.NoArgsIsHelpError as fault:
        fault.show()
        return UNUSABLE
    except click.ClickException as fault:
        raise InputError(f"{' '.join(fault.format_message().split())} (see --help)") from None
    return code or 0
