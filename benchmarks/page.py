"""The page in headless Chromium, from a gesture to the frame that shows its result."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import browser as driving
from benchmarks.features import SIZES
from benchmarks.measure import Setting, against, duration, heading, row
from benchmarks.solving import answer
from solvers import BILLIARDS
from solvers.problem import Problem
from trickshot.server import settings

_REVISION = "document.querySelector('.ts-player')?.player.show.revision"
_PLOTTING = "document.querySelector('.ts-player').player.scene.plot?.busy"
_DETAIL = "document.querySelector('.ts-detail')?.textContent"
_BASELINE_TITLE = "document.querySelector('.gtitle')?.textContent"
# Starts at the next release of the mouse. Ends in the frame after the expression has changed.
_STOPWATCH = """() => {
  const before = %s;
  window.timed = new Promise((resolve) => addEventListener("pointerup", () => {
    const began = performance.now();
    const look = () => (%s) === before
      ? requestAnimationFrame(look)
      : setTimeout(() => resolve((performance.now() - began) / 1000));
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""
_FRAME_RATE = """() => new Promise((resolve) => {
  let frames = 0;
  const began = performance.now();
  const tick = () => {
    if (performance.now() - began > 2000) return resolve(frames / 2);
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


def _timed(page: Page, watched: str, gesture: Callable[[], Any]) -> float:
    page.evaluate(_STOPWATCH % (watched, watched))
    gesture()
    return float(
        page.evaluate("Promise.race([timed, new Promise((_, no) => setTimeout(no, 30000))])")
    )


def _median(page: Page, watched: str, gesture: Callable[[int], Any]) -> float:
    times = []
    for turn in range(11):
        page.wait_for_timeout(400)
        times.append(_timed(page, watched, partial(gesture, turn)))
    return statistics.median(times[2:])


@contextmanager
def _visit(chromium: Browser, address: str, ready: str = _REVISION) -> Iterator[Page]:
    with chromium.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_function(ready)
        yield page


def _upload(page: Page, text: bytes) -> float:
    driving.choose(page, "Upload")
    page.wait_for_timeout(500)
    before, began = page.evaluate(_REVISION), time.perf_counter()
    driving.upload(page, "case.in", text)
    page.wait_for_function(f"{_REVISION} !== {before!r} && !{_PLOTTING}")
    return time.perf_counter() - began


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def _baseline(chromium: Browser, setting: Setting) -> float:
    assert setting.peers
    port, script = driving.free_port(), setting.peers / "page" / "rerun.py"
    private = ("server.address", "browser.gatherUsageStats")
    options = [f"--{name}={settings()[name]}" for name in private] + [f"--server.port={port}"]
    command = [
        sys.executable,
        "-B",
        "-m",
        "streamlit",
        "run",
        str(script),
        "--server.headless=true",
    ]
    with (
        driving.serving([*command, *options], port, setting.scratch) as server,
        _visit(chromium, f"{server.url}/?n=2000", _BASELINE_TITLE) as page,
    ):
        return _median(page, _BASELINE_TITLE, lambda _: _press(page, "Edit"))


def boards(setting: Setting) -> None:
    columns = "Board", "Frames a second", "Slowest seek", "Drop to new solution"
    heading("The billiards page", *columns, "Rerun baseline's edit at 2,000")
    with sync_playwright() as playwright, driving.app() as server:
        chromium = driving.launch(playwright)
        baseline = _baseline(chromium, setting) if setting.peers else None
        for family, n in [("sparse", 2000), ("grid", 2000), ("sparse", 10**5), ("row", 10**5)]:
            (case,) = BILLIARDS.generate(family, seed=setting.seed, n=n)
            with _visit(chromium, f"{server.url}/billiards") as page:
                _upload(page, BILLIARDS.format([case]))
                rates = []
                for speed in ("1", "16"):
                    page.get_by_label("Speed").select_option(speed)
                    page.get_by_role("button", name="Play", exact=True).click()
                    rates.append(page.evaluate(_FRAME_RATE))
                seek = page.get_by_test_id("player").evaluate(_SEEK)
                driving.choose(page, "Edit")
                edit = _median(page, _REVISION, partial(_drag_a_ball, page))
            theirs = against(baseline, edit) if baseline else "–"
            row(f"{family}, {n:,}", f"{min(rates):.0f}", duration(seek), duration(edit), theirs)


def _drag_a_ball(page: Page, turn: int) -> None:
    """Takes a ball to the free felt above the board."""
    place = page.get_by_test_id("player").evaluate(
        "({player: {scene: {places: p}}}) => [p.x[p.count >> 1], p.y[p.count >> 1]]"
    )
    box = page.get_by_role("application").bounding_box()
    assert box
    page.mouse.move(*driving.pixel_of(page, *place))
    page.mouse.down()
    page.mouse.move(box["x"] + 150 + 35 * turn, box["y"] + 8, steps=2)
    page.wait_for_timeout(50)
    page.mouse.up()


def page_features(setting: Setting) -> None:
    with sync_playwright() as playwright:
        chromium, began = driving.launch(playwright), time.perf_counter()
        with driving.app() as server:
            with _visit(chromium, server.url):
                started = time.perf_counter() - began
            cases = [(p, family, size) for p, family, sizes in SIZES for size in sizes]
            timed = [_time_all(chromium, server.url, *case, setting) for case in cases]
    heading("Features: the page", "Feature", *(f"{p.name}, n = {s['n']:,}" for p, _, s in cases))
    for feature in timed[0]:
        row(feature, *(duration(column[feature]) for column in timed))
    print(f"\nFrom `trickshot app` to the first picture: {duration(started)}.")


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
        page.wait_for_timeout(1500)
        times = {"upload to picture": _upload(page, text)}
        _settle(page)
        _press(page, "Share")
        for form in ("HTML", "GIF", "PNG"):
            ready = f"document.body.textContent.includes('Download {form}')"
            times[f"export {form.lower()}"] = _timed(
                page, ready, partial(_press, page, f"Make {form}")
            )
        page.keyboard.press("Escape")
        driving.choose(page, "Play by hand")
        _settle(page)
        times["hint"] = _timed(page, _DETAIL, partial(_press, page, "Hint"))
        driving.choose(page, "Check")
        _settle(page)
        output = {"name": "out", "mimeType": "text/plain", "buffer": answer(problem, text)}
        began = time.perf_counter()
        page.locator("[class*='output-file'] input").set_input_files(output)  # type: ignore[arg-type]
        page.wait_for_function("document.querySelector('.ts-headline').textContent === 'Right'")
        times["check"] = time.perf_counter() - began
        driving.choose(page, "Watch")
        driving.choose(page, "Generate")
        _settle(page)
        if size["n"] > 40:
            page.get_by_role("slider", name="Points (n)").press("End")
            page.get_by_role("slider", name="Points (n)").press("ArrowLeft")
            _settle(page)
        times["generate"] = _timed(page, _REVISION, partial(_press, page, "Generate case"))
    return times


def _settle(page: Page) -> None:
    page.wait_for_timeout(1500)
    page.get_by_text("Searching, ").wait_for(state="detached")
