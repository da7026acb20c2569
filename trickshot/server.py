"""Starts Streamlit with the project's own settings, whatever others this machine holds."""

from __future__ import annotations

import html
import os
import signal
import socket
import sys
import tempfile
import threading
import time
import tomllib
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from debugger.errors import system_reason
from solvers import PROBLEMS, InputError
from solvers.i18n import _, joined
from trickshot import terminal
from viz.pages import startup

if TYPE_CHECKING:
    from debugger.sessions.judge import Judge

_SECONDS_TO_OPEN = 60
_PACKAGED = Path(__file__).with_name("streamlit.toml")
_IN_CHECKOUT = Path(__file__).parents[1] / ".streamlit" / "config.toml"


def serving_options(command: Callable[..., None]) -> Callable[..., None]:
    ports, usual = click.IntRange(1, 65535), "[default: the first free from 8501]"
    quiet = click.option("--no-browser", is_flag=True, help="Only print the address.")
    return click.option("--port", type=ports, help=usual)(quiet(command))


def settings() -> dict[str, Any]:
    source = _PACKAGED if _PACKAGED.exists() else _IN_CHECKOUT
    return dict(_flattened(tomllib.loads(source.read_text(encoding="utf-8"))))


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def new_judge(**settings: Any) -> closing[Judge]:
    """Takes the fields of `Settings`."""
    from debugger.sessions.judge import Judge
    from debugger.sessions.settings import Settings
    from examples import catalogue

    samples = {name: catalogue(name)["sample"].read() for name in PROBLEMS}
    return closing(Judge(Settings(samples, **settings)))


def serve(
    initial: startup.Startup | None,
    judge: Judge,
    port: int | None,
    open_browser: bool,
    host: str | None = None,
    server_names: Sequence[str] = (),
) -> None:
    from streamlit import config as streamlit_config
    from streamlit.web import bootstrap

    from trickshot.other_sites import refuse_other_sites
    from viz.pages.streamlit.privacy import forbid_address_lookups

    # Settings meant for the user's other Streamlit apps could move or expose this one.
    streamlit_config.get_config_files = lambda file_name: []
    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]

    config = settings()
    address = host or config["server.address"]
    shown = socket.gethostname() if address in ("0.0.0.0", "::") else address
    port = _free_port(address, [port] if port else range(8501, 8601))
    config |= {"server.address": address, "server.port": port, "browser.serverAddress": shown}
    # On Windows and macOS, Streamlit's own greeting ends in an advertisement.
    config |= {"logger.hideWelcomeMessage": True, "logger.level": "warning"}
    if host:
        config["server.allowedHosts"] = ["*"]
    machine = socket.gethostname()
    names = ["localhost", address, machine, f"{machine}.local", *server_names]
    refuse_other_sites(names if judge.admits_everyone else None)  # no other site has the secret

    plain = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
    page = f"{plain}/{initial.problem if initial else next(iter(PROBLEMS))}"
    url = page if judge.admits_everyone else f"{page}#key={judge.secret}"
    greeting = [_("Trickshot is at {url} (Ctrl-C stops it)", url=url)]
    if host and not judge.admits_everyone:
        greeting.append(_("That address runs code, so keep it. Give others {url}", url=plain))
    ready = address, port, greeting, url if open_browser else None
    threading.Thread(target=_when_ready, args=ready, daemon=True).start()
    startup.current, startup.judge = initial, judge
    forbid_address_lookups()
    if hasattr(signal, "SIGPIPE"):  # a visitor who leaves must not end the server
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    bootstrap.load_config_options(config)
    bootstrap.run(str(Path(__file__).parents[1] / "streamlit_app.py"), False, [], config)


def _free_port(address: str, ports: Sequence[int]) -> int:
    family, cause = socket.AF_INET6 if ":" in address else socket.AF_INET, ""
    for port in ports:
        try:
            socket.create_server((address, port), family=family).close()
        except OSError as fault:
            cause = system_reason(fault)
        else:
            return port
    raise InputError(
        _(
            "cannot listen on {address}, port {port}: {reason}",
            address=address,
            port=ports[0],
            reason=cause,
        )
    )


def _when_ready(address: str, port: int, greeting: Sequence[str], url: str | None) -> None:
    """Print the greeting, open the browser on `url`, and load the page's modules meanwhile."""
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    for _attempt in range(6_000):
        time.sleep(0.01)
        with suppress(OSError), socket.create_connection((own, port), timeout=1):
            break
    if url:
        threading.Thread(target=_open_browser, args=[url], daemon=True).start()
    terminal.say(joined("\n", greeting))
    for module in ("viz.pages.streamlit.navigation", *(f"viz.views.{name}" for name in PROBLEMS)):
        import_module(module)


def _open_browser(url: str) -> None:
    """On Linux any user can read a browser's command line, so that gets a file that redirects.

    The file is in the home folder, since Ubuntu's browsers cannot read the temporary one.
    """
    if sys.platform in ("win32", "darwin"):
        webbrowser.open(url)
        return
    with suppress(OSError):  # the address is printed too
        folder = tempfile.TemporaryDirectory(prefix="trickshot-", dir=Path.home())
        page = Path(folder.name, "open.html")
        page.write_text(f'<meta http-equiv="refresh" content="0;url={html.escape(url)}">', "utf-8")
        threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
        time.sleep(_SECONDS_TO_OPEN)
        folder.cleanup()  # an earlier exit does this too
