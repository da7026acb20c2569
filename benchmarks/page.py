"""The page in headless Chromium, from a gesture to the frame that shows its result."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks import browser as driving
from benchmarks.features import SIZES
from benchmarks.measure import PEERS, Command, Setting, against, duration, heading, row
from benchmarks.solving import answer
from solvers import BALLOON, BILLIARDS
from solvers.problem import Problem
from trickshot.server import settings

_LAPTOP: ViewportSize = {"width": 1366, "height": 768}
_SLOWING = 4  # about a school laptop
_PLAYER = "document.querySelector('[data-testid=player]')"
_REVISION = f"{_PLAYER}?.player.show.revision"
_DETAIL = "document.querySelector('.ts-detail')?.textContent"
_PAINTED = f"{_PLAYER}?.dataset.step"
_IS_CHINESE = f"Boolean({_PAINTED} && /[一-鿿]/.test({_DETAIL}))"
_PLOTTED = "document.querySelector('[data-testid=plot][data-state=drawn]')"
_RELEASE_PLOTTED = "document.querySelector('.ts-plot[data-drawn]')"
_BASELINE_TITLE = "document.querySelector('.gtitle')?.textContent"
# Starts at the next event of a kind. Ends in the frame after the expression has changed.
_STOPWATCH = """(kind) => {
  const before = %s;
  window.timed = new Promise((resolve) => addEventListener(kind, () => {
    const began = performance.now();
    const look = () => (%s) === before
      ? requestAnimationFrame(look)
      : setTimeout(() => resolve((performance.now() - began) / 1000));
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""
_FRAME_RATE = """(seconds) => new Promise((resolve) => {
  let frames = 0;
  const began = performance.now();
  const tick = () => {
    if (performance.now() - began > 1000 * seconds) return resolve(frames / seconds);
    frames++;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
})"""
_SEEK = """async (root) => {
  const scrubber = root.querySelector("input[type=range]");
  let worst = 0;
  for (const part of [0.9, 0.1, 0.5, 0.02, 0.7]) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    scrubber.value = Math.round(scrubber.max * part);
    scrubber.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    worst = Math.max(worst, performance.now() - began);
  }
  return worst / 1000;
}"""
_SCENES: list[tuple[Problem[Any], str, dict[str, int]]] = [
    (BILLIARDS, "sparse", {"n": 2000}),
    (BILLIARDS, "grid", {"n": 2000}),
    (BILLIARDS, "sparse", {"n": 100_000}),
    (BALLOON, "planted", {"n": 10, "t": 4}),
    (BALLOON, "planted", {"n": 100, "t": 6}),
    (BALLOON, "planted", {"n": 500, "t": 10}),
]


def _timed(page: Page, watched: str, gesture: Callable[[], Any], event: str = "pointerup") -> float:
    page.evaluate(_STOPWATCH % (watched, watched), event)
    gesture()
    return float(
        page.evaluate("Promise.race([timed, new Promise((_, no) => setTimeout(no, 30000))])")
    )


def _median(page: Page, once: Callable[[int], float]) -> float:
    times = []
    for turn in range(11):
        page.wait_for_timeout(400)
        times.append(once(turn))
    return statistics.median(times[2:])


@contextmanager
def _visit(chromium: Browser, address: str, ready: str = _PAINTED) -> Iterator[Page]:
    with chromium.new_context(viewport=_LAPTOP) as context:
        page = context.new_page()
        page.goto(address, wait_until="commit")
        page.wait_for_function(ready)
        yield page


def _give(page: Page, label: str, data: bytes, watched: str) -> float:
    """From a real file, since Playwright is slow to hand a large buffer to the page."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, "file.txt")).write_bytes(data)
        before, began = page.evaluate(watched), time.perf_counter()
        page.get_by_label(label).set_input_files(file)
        page.wait_for_function(f"(before) => ({watched}) !== before", arg=before)
        return time.perf_counter() - began


def _upload(page: Page, text: bytes) -> float:
    driving.choose(page, "Upload")
    _rest(page)
    return _give(page, "Choose a file", text, _REVISION)


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).first.click()


def _rest(page: Page) -> None:
    driving.settle(page)
    page.get_by_text("Searching, ").first.wait_for(state="detached")
    page.wait_for_timeout(1000)


def _baseline(chromium: Browser, setting: Setting) -> float:
    port, private = (
        driving.free_port(),
        ("server.address", "server.headless", "browser.gatherUsageStats"),
    )
    options = [f"--{name}={settings()[name]}" for name in private] + [f"--server.port={port}"]
    command = [sys.executable, "-B", "-m", "streamlit", "run", str(PEERS / "page" / "rerun.py")]
    with (
        driving.serving([*command, *options], port, setting.scratch) as server,
        _visit(chromium, f"{server.url}/?n=2000", _BASELINE_TITLE) as page,
    ):
        return _median(page, lambda _: _timed(page, _BASELINE_TITLE, partial(_press, page, "Edit")))


def _edit_a_cell(page: Page, column: int, turn: int) -> float:
    """Timed from Enter. The pause lets the click's selection be answered first."""
    page.locator(".ts-grid [data-row='0'] > span").nth(column + 1).click(force=True)
    page.keyboard.type(str(900_000 + turn))
    page.wait_for_timeout(300)
    return _timed(page, _REVISION, partial(page.keyboard.press, "Enter"), "keydown")


def _frame_rate(page: Page, slowing: int) -> float:
    """Frames a second while it plays from the start, with the CPU so many times slower."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
    _press(page, "First")
    _press(page, "Play")
    rate = float(page.evaluate(_FRAME_RATE, 4))
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return rate


def scenes(setting: Setting) -> None:
    rates = "Frames a second", f"With the CPU slowed {_SLOWING}×"
    columns = "Case", *rates, "Slowest seek", "Cell edit to new solution"
    heading("Playing and editing", *columns, "Rerun baseline's edit at 2,000 balls")
    with sync_playwright() as playwright, driving.app() as server:
        chromium = driving.launch(playwright)
        baseline = _baseline(chromium, setting)
        for problem, family, sizes in _SCENES:
            with _visit(chromium, f"{server.url}/{problem.name}") as page:
                _upload(page, problem.format(problem.generate(family, seed=setting.seed, **sizes)))
                if problem is BALLOON:
                    page.wait_for_function(_PLOTTED)
                _rest(page)
                rate, slowed = _frame_rate(page, 1), _frame_rate(page, _SLOWING)
                seek = page.get_by_test_id("player").evaluate(_SEEK)
                edit = _median(page, partial(_edit_a_cell, page, 3 * (problem is BALLOON)))
            name = f"{problem.name}, {family}, {sizes['n']:,}"
            theirs = against(baseline, edit) if problem is BILLIARDS else "–"
            row(name, f"{rate:.0f}", f"{slowed:.0f}", duration(seek), duration(edit), theirs)


def _first_picture(chromium: Browser, command: Command, path: str, ready: str) -> float:
    """In a tab that is already open, with nothing in its cache."""
    with chromium.new_context(viewport=_LAPTOP) as context:
        page, began = context.new_page(), time.perf_counter()
        with driving.app(command=[*command, "app"]) as server:
            page.goto(f"{server.url}/{path}", wait_until="commit")
            page.wait_for_function(ready)
            return time.perf_counter() - began


def first_pictures(setting: Setting) -> None:
    heading("From `trickshot app` to the first picture", "Picture", "Trickshot", "Release 0.1.0")
    pictures = [
        ("billiards", "billiards", _PAINTED, _PAINTED),
        ("Balloon", "balloon", _PAINTED, _RELEASE_PLOTTED),
        ("Balloon, with Plotly's axes behind it", "balloon", _PLOTTED, _RELEASE_PLOTTED),
    ]
    with sync_playwright() as playwright:
        chromium, commands = driving.launch(playwright), (driving.TRICKSHOT, setting.release())
        for name, page, *ready in pictures:
            turns = [
                [_first_picture(chromium, c, page, r) for c, r in zip(commands, ready, strict=True)]
                for _ in range(5)
            ]
            ours, theirs = map(statistics.median, zip(*turns, strict=True))
            row(name, duration(ours), against(theirs, ours))


def page_features(setting: Setting) -> None:
    with sync_playwright() as playwright, driving.app() as server:
        chromium = driving.launch(playwright)
        cases = [(p, family, size) for p, family, sizes in SIZES for size in sizes]
        timed = [_time_all(chromium, server.url, *case, setting) for case in cases]
    heading("Features: the page", "Feature", *(f"{p.name}, n = {s['n']:,}" for p, _, s in cases))
    for feature in timed[0]:
        row(feature, *(duration(column[feature]) for column in timed))


def _time_all(
    chromium: Browser,
    url: str,
    problem: Problem[Any],
    family: str,
    size: dict[str, int],
    setting: Setting,
) -> dict[str, float]:
    text = problem.format(problem.generate(family, 1, setting.seed, **size))
    with _visit(chromium, f"{url}/{problem.name}") as page:
        times = {"upload to picture": _upload(page, text)}
        _rest(page)
        began = time.perf_counter()
        page.reload(wait_until="commit")
        page.wait_for_function(_PAINTED)
        times["reload"] = time.perf_counter() - began
        _rest(page)
        times["switch to Chinese"] = _timed(page, _IS_CHINESE, partial(_press, page, "中文"))
        _rest(page)
        _press(page, "English")
        _rest(page)
        _press(page, "Share")
        for form in ("HTML", "GIF", "PNG"):
            began = time.perf_counter()
            with page.expect_download():
                _press(page, f"Save as {form}")
            times[f"export {form.lower()}"] = time.perf_counter() - began
        page.keyboard.press("Escape")
        driving.choose(page, "Play by hand")
        _rest(page)
        times["hint"] = _timed(page, _DETAIL, partial(_press, page, "Hint"))
        driving.choose(page, "Check")
        _rest(page)
        right = "document.querySelector('.ts-headline').textContent === 'Right'"
        times["check"] = _give(page, "Upload the output", answer(problem, text), right)
    return times


PARTS = {"scenes": scenes, "first-picture": first_pictures, "page": page_features}
