"""A server on loopback and a headless Chromium, for the benchmarks and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright

ROOT = Path(__file__).parents[1]
TRICKSHOT = (sys.executable, "-m", "trickshot")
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
        process.kill()
        process.wait()


@contextmanager
def app(*arguments: str | Path, port: int | None = None) -> Iterator[Server]:
    port = port or free_port()
    with serving([*TRICKSHOT, "app", *arguments, "--port", str(port), "--no-browser"], port) as up:
        yield up


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def find_chromium(playwright: Playwright) -> str | None:
    names = [os.environ.get("TRICKSHOT_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    found = (shutil.which(name) for name in [*names, playwright.chromium.executable_path])
    return next(filter(None, found), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=_QUIET)


def pixel_of(page: Page, x: float, y: float) -> tuple[float, float]:
    """Where the billiards table draws a place."""
    script = """(root, place) => {
      const box = root.querySelector("canvas").getBoundingClientRect();
      const [x, y] = root.player.scene.view.pixel(...place);
      return [box.left + x, box.top + y];
    }"""
    left, top = page.get_by_test_id("player").evaluate(script, [x, y])
    return left, top


def choose(page: Page, name: str) -> None:
    """Press one part of a segmented control: a mode, or a way in."""
    page.get_by_role("radio", name=name, exact=True).click()


def upload(page: Page, name: str, data: bytes) -> None:
    choose(page, "Upload")
    field = page.locator("[class*='-upload'] input[type=file]")
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
