"""The `trickshot` command. Anything slow to import is imported by the command that needs it."""

import os

# No array here is large enough to repay the start-up of a pool of threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gc
import signal
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

import click

from solvers import InputError
from trickshot import __version__, commands
from trickshot.terminal import UNUSABLE, examples, printable


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples("app", "solve balloon sample.in", "stress billiards -- ./my_program"),
)
@click.version_option(__version__, prog_name="trickshot")
def trickshot() -> None:
    """Watch, solve and debug two contest problems.

    PROBLEM is balloon or billiards. A missing FILE, or -, means standard input.
    """


def main() -> NoReturn:
    gc.freeze()  # the modules stay to the end, so not even the exit needs to look through them
    # The default actions end the process quietly, and at once even inside compiled code.
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    try:
        sys.exit(trickshot.main(prog_name="trickshot", standalone_mode=False))
    except click.Abort:
        sys.exit(130)
    except click.exceptions.NoArgsIsHelpError as fault:
        fault.show()
        sys.exit(UNUSABLE)
    except click.ClickException as fault:
        _fail(f"{' '.join(fault.format_message().split())} (see --help)")
    except InputError as fault:
        _fail(str(fault))
    except OSError as fault:
        _fail(f"{fault.filename}: {fault.strerror}" if fault.filename else str(fault))
    except MemoryError:
        _fail("out of memory")
    except Exception as fault:  # exit code 1 would tell a judge that the answer is wrong
        _fail(f"internal error, please report it: {fault!r}")


def _fail(message: str) -> NoReturn:
    prefix = "FAIL" if sys.argv[1:2] == ["check"] else "trickshot:"
    click.echo(printable(f"{prefix} {message}"), err=True)
    sys.exit(UNUSABLE)
