"""Starts Streamlit with the project's own settings, whatever the current folder holds."""

import signal
import socket
import threading
import time
import tomllib
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import suppress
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

    config = settings()
    address = host or config["server.address"]
    shown = socket.gethostname() if address in ("0.0.0.0", "::") else address
    port = _free_port(address, [port] if port else range(8501, 8601))
    config |= {"server.address": address, "server.port": port, "browser.serverAddress": shown}
    if host:
        config["server.allowedHosts"] = ["*"]
    if open_browser:
        threading.Thread(target=_open_when_ready, args=(shown, port), daemon=True).start()
    page_opening.current = opening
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
    raise InputError(f"cannot listen on {address}, port {ports[0]}: {cause}")


def _open_when_ready(address: str, port: int) -> None:
    for _ in range(600):
        time.sleep(0.1)
        with suppress(OSError), socket.create_connection((address, port), timeout=1):
            webbrowser.open(f"http://{f'[{address}]' if ':' in address else address}:{port}")
            return
