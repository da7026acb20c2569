"""Players in exported files, with stubs for what the page would hear."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from examples import EXAMPLES
from solvers import BILLIARDS, Budget
from viz.export import render
from viz.views import VIEWS
from viz.views.show import show

BOARD = VIEWS["billiards"]
_REMOUNT = """async (element) => {
  const { parentElement, player: old } = element;
  old.destroy();
  window.heard = { sent: [], points: [], steps: [] };
  window.player = new old.constructor(parentElement, {
    send: (gesture) => heard.sent.push(gesture),
    onPoint: (point) => heard.points.push(point),
    onStep: (step) => heard.steps.push(step),
  });
  await player.update(old.show);
}"""
NO_WEBGL = """{
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes("webgl") ? null : real.call(this, kind, ...rest);
  };
}"""
DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def example(name):
    found = next(example for example in EXAMPLES["billiards"] if example.name == name)
    return BILLIARDS.parse(found.read())[0]


def solved(case, mode="watch", view=BOARD, **settings):
    return show(view, case, view.story(case, Budget()), mode, **settings)


class Stub:
    def __init__(self, page):
        self.page, self.mouse = page, page.mouse
        self.player, self.caption = page.get_by_test_id("player"), page.get_by_test_id("caption")
        self.answer, self.stage = page.get_by_test_id("answer"), page.get_by_test_id("stage")

    def run(self, script, argument=None):
        result = self.page.evaluate(script, argument)
        self.page.evaluate(DRAWN)
        return result

    def update(self, shown):
        self.run("(show) => player.update({ ...show, scene: player.show.scene })", shown)

    def seek(self, position):
        self.run("(position) => player.transport.seek(position)", position)

    def heard(self, what="sent"):
        """Since it was last asked."""
        return self.page.evaluate("(what) => heard[what].splice(0)", what)

    def pixel_of(self, point):
        return self.page.evaluate("(point) => player.pixelOf(point)", point)

    def pixel_at(self, *place):
        return np.array(self.page.evaluate("(place) => player.pixelAt(place)", list(place)))

    def drag(self, start, end):
        self.mouse.move(*start)
        self.mouse.down()
        self.mouse.move(*end, steps=3)
        self.mouse.up()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def at_step(self, step):
        expect(self.player).to_have_attribute("data-step", str(step))

    def screen(self):
        """The window's pixels, by row and column."""
        self.page.evaluate(DRAWN)
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"), int)


@pytest.fixture
def opened(chromium, tmp_path):
    """Opens an exported file. Script errors and requests fail the test.

    WebGL is off unless it is asked for, since Plotly takes seconds to start on software WebGL.
    """
    contexts, faults = [], []

    def open_file(html, size=(1000, 640), webgl=False, **options):
        path = tmp_path / f"{len(contexts)}.html"
        path.write_bytes(html)
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(chromium.new_context(viewport=viewport, **options))
        page, own = contexts[-1].new_page(), (path.as_uri(), "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        if not webgl:
            page.add_init_script(NO_WEBGL)
        page.goto(path.as_uri())
        expect(page.get_by_test_id("player").last).to_have_attribute("data-step", re.compile("."))
        return Stub(page)

    yield open_file
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def mounted(opened):
    """Opens a show in a player whose reports are kept."""

    def mount(shown, view=BOARD, **options):
        stub = opened(render("html", view, shown), **options)
        stub.player.evaluate(_REMOUNT)
        stub.run("0")
        return stub

    return mount
