"""Starts Streamlit with the project's own settings, whatever the current folder holds."""

import signal
import socket
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from solvers import InputError
from viz.pages import opening as page_opening

_PACKAGED = Path(__file__).with_name("streamlit.toml")
_IN_CHECKOUT = Path(__file__).parents[1] / ".streamlit" / "config.toml"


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
    opening: page_opening.Opening | None, host: str | None, port: int | None, open_browser: bool
) -> None:
    from streamlit.web import bootstrap

    from viz.pages.privacy import forbid_address_lookups

    config: dict[str, Any] = settings() | {"server.headless": not open_browser}
    if host:
        config |= {"server.address": host, "server.allowedHosts": ["*"]}
        config["browser.serverAddress"] = (
            socket.gethostname() if host in ("0.0.0.0", "::") else host
        )
    if port:
        config["server.port"] = port
    _require_free(config["server.address"], port or 0)
    page_opening.current = opening
    forbid_address_lookups()
    if hasattr(signal, "SIGPIPE"):  # a visitor who leaves must not end the server
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    bootstrap.load_config_options(config)
    bootstrap.run(str(Path(__file__).parents[1] / "streamlit_app.py"), False, [], config)


def _require_free(address: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, port), family=family).close()
    except OSError as fault:
        raise InputError(f"cannot listen on {address}, port {port}: {fault.strerror}") from None
