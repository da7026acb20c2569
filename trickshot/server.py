"""Starts Streamlit with the project's own settings, whatever others this machine holds."""

import os
import signal
import socket
import threading
import time
import tomllib
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from solvers import PROBLEMS, InputError
from solvers.i18n import _
from trickshot import terminal
from viz.pages import startup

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


def serve(
    initial: startup.Startup | None, host: str | None, port: int | None, open_browser: bool
) -> None:
    from streamlit import config as streamlit_config
    from streamlit.web import bootstrap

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
    page = (initial.problem if initial else next(iter(PROBLEMS))) if open_browser else None
    threading.Thread(target=_when_ready, args=(address, shown, port, page), daemon=True).start()
    startup.current = initial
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
            cause = str(fault.strerror)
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


def _when_ready(address: str, shown: str, port: int, page: str | None) -> None:
    """Print the address, open the browser on `page`, and load the page's modules meanwhile."""
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    for _attempt in range(6_000):
        time.sleep(0.01)
        with suppress(OSError), socket.create_connection((own, port), timeout=1):
            break
    url = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
    if page:
        threading.Thread(target=webbrowser.open, args=[f"{url}/{page}"], daemon=True).start()
    terminal.say(_("Trickshot is at {url} (Ctrl-C stops it)", url=url))
    for module in ("viz.pages.streamlit.navigation", *(f"viz.views.{name}" for name in PROBLEMS)):
        import_module(module)
