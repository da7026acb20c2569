import re

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks import browser as driving

from strategies import SAMPLES

expect.set_options(timeout=20_000)


class Visit:
    """One visitor, with the gestures that the tests share."""

    def __init__(self, page):
        self.page = page
        self.player = page.get_by_test_id("player")
        self.answer, self.detail = page.get_by_test_id("answer"), page.get_by_test_id("detail")
        self.caption, self.alert = page.get_by_test_id("caption"), page.locator(".ts-error-notice")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def mode(self, name):
        driving.choose(self.page, name)
        expect(self.player).to_have_attribute("data-mode", name.split()[0].lower())

    def upload(self, data, name="case.in"):
        driving.upload(self.page, name, data)

    def open_sample(self, problem):
        self.upload(SAMPLES[problem])
        expect(self.answer).to_have_text("Best score 6" if problem == "balloon" else "1 ball left")

    def paste(self, text):
        driving.choose(self.page, "Paste")
        self.page.get_by_role("textbox", name="a table of points").fill(text)
        self.press("Load")

    def select(self, name, option):
        self.page.get_by_role("combobox", name=name).click()
        self.page.get_by_role("option", name=option).click()

    def at_step(self, step, steps):
        expect(self.player).to_have_attribute("data-steps", str(steps))
        expect(self.player).to_have_attribute("data-step", str(step))

    def click_place(self, *place):
        self.page.mouse.click(*driving.pixel_of(self.page, *place))

    def drag(self, start, end):
        mouse, target = self.page.mouse, driving.pixel_of(self.page, *end)
        mouse.move(*driving.pixel_of(self.page, *start))
        mouse.down()
        mouse.move(*target, steps=4)
        mouse.up()

    def cell(self, row, column, columns):
        """Column -1 is the one that selects a row."""
        box = self.page.get_by_test_id("data-grid-canvas").bounding_box()
        x = 16 if column < 0 else 32 + (box["width"] - 32) * (column + 0.5) / columns
        return box["x"] + x, box["y"] + 35 + 28 * (row + 0.5)

    def type_cell(self, row, column, value, columns=2):
        self.click_cell(row, column, columns)
        self.type_here(value)

    def click_cell(self, row, column, columns=2):
        self.page.mouse.move(*self.cell(row, column, columns))
        self.page.wait_for_timeout(60)
        self.page.mouse.click(*self.cell(row, column, columns), delay=50)
        self.page.wait_for_timeout(100)

    def type_here(self, value):
        field = self.page.locator(".gdg-input")
        if not field.count():
            self.page.keyboard.press("Enter")
        field.fill(str(value))
        self.page.keyboard.press("Enter")
        expect(field).to_have_count(0)

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).first.click()
        return started.value.path().read_bytes()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        if not driving.find_chromium(playwright):
            pytest.skip("no Chromium found; install it, or set TRICKSHOT_CHROMIUM")
        yield driving.launch(playwright)


@pytest.fixture(scope="session")
def server(chromium):
    with driving.app() as running:
        yield running


@pytest.fixture
def visit(chromium, server):
    """Opens addresses in fresh browsers. Script errors and outside requests fail the test."""
    contexts, faults = [], []

    def go(address, **options):
        address = address if "://" in address else f"{server.url}/{address}"
        contexts.append(chromium.new_context(viewport={"width": 1366, "height": 768}, **options))
        page = contexts[-1].new_page()
        own = re.compile(r"(blob:)?http://127\.0\.0\.1:|data:" if "http" in address else "data:")
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url == address or own.match(r.url) or faults.append(r.url))
        page.goto(address)
        expect(page.get_by_test_id("player").first).to_have_attribute("data-step", re.compile("."))
        return Visit(page)

    yield go
    for context in contexts:
        faults += context.pages[0].get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults
