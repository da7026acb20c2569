"""A server on loopback and a headless Chromium, for the benchmarks and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright

ROOT = Path(__file__).parents[1]
TRICKSHOT = (sys.executable, "-m", "trickshot")
# class.test is loopback under another name, which a browser treats as it does any plain http://.
_ALIAS = "--host-resolver-rules=MAP class.test 127.0.0.1"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Server(NamedTuple):
    url: str
    port: int
    process: subprocess.Popen[bytes]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def serving(command: Sequence[str | Path], port: int, folder: Path = ROOT) -> Iterator[Server]:
    process = subprocess.Popen(
        command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )
    try:
        deadline = time.monotonic() + 60
        while not _is_listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command} did not start listening")
            time.sleep(0.02)
        yield Server(f"http://127.0.0.1:{port}", port, process)
    finally:
        process.terminate()  # so that it stops whatever it started
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        process.kill()
        process.wait()


@contextmanager
def app(
    *arguments: str | Path,
    port: int | None = None,
    command: Sequence[str | Path] = (*TRICKSHOT, "app"),
) -> Iterator[Server]:
    port = port or free_port()
    with serving([*command, *arguments, "--port", str(port), "--no-browser"], port) as up:
        yield up


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def find_chromium(playwright: Playwright) -> str | None:
    names = [os.environ.get("TRICKSHOT_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    found = (shutil.which(name) for name in [*names, playwright.chromium.executable_path])
    return next(filter(None, found), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=[*_QUIET, _ALIAS, *flags]
    )


def pixel_of(page: Page, *place: float) -> tuple[float, float]:
    """Where the scene draws these coordinates."""
    script = "(root, place) => root.player.pixelAt(place)"
    left, top = page.get_by_test_id("player").evaluate(script, place)
    return left, top


def settle(page: Page) -> None:
    """Wait until Python has confirmed every message."""
    page.wait_for_selector("[data-testid=page][data-waiting='0']")


def choose(page: Page, name: str) -> None:
    """Press one of a row of tabs: a mode, or a way in."""
    page.get_by_role("radio", name=name, exact=True).click()


def give_file(page: Page, label: str, name: str, data: bytes) -> None:
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": data})


def upload(page: Page, name: str, data: bytes) -> None:
    choose(page, "Upload")
    give_file(page, "Choose a file", name, data)
