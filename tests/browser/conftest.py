import os
import re
import socket
from contextlib import contextmanager
from itertools import count
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks import browser as driving
from solvers import PROBLEMS
from viz.export import links

from players import NO_WEBGL
from strategies import ROOT, SAMPLES
from waiting import until

expect.set_options(timeout=20_000)
LAPTOP = {"width": 1366, "height": 768}
# Otherwise each new context loads the address bar's own pages, which cost as much as ours.
NO_ADDRESS_BAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"

# The search for a fix goes by the clock, which a busy machine would let run out.
UNHURRIED = """import sys
if "debugger.sessions.worker" in sys.orig_argv:
    from debugger.repair import search
    search.SEARCH_SECONDS = 150
"""


class Visit:
    """One visitor, with the gestures that the tests share."""

    def __init__(self, page):
        self.page, self.keys = page, page.keyboard
        self.player = page.get_by_test_id("player")
        self.answer, self.detail = page.get_by_test_id("answer"), page.get_by_test_id("detail")
        self.caption, self.main = page.get_by_test_id("caption"), page.get_by_test_id("page")
        self.notices, self.sidebar = self.main.locator(".ts-notices"), page.locator(".ts-sidebar")
        self.verdict, self.name = page.locator(".ts-verdict"), page.locator(".ts-open-file")
        self.editor = page.get_by_role("textbox", name="Your program", exact=True)
        self.marked = page.locator(".ts-lines > [data-mark]")
        self.toasts = page.locator(".ts-toasts")
        self.shots = page.locator(".ts-width input")

    def settle(self):
        driving.settle(self.page)

    def reload(self):
        self.page.reload()
        self.settle()

    def reload_to_the_error_page(self):
        with pytest.raises(Error, match="REFUSED"):
            self.page.reload()
        self.page.wait_for_url("chrome-error://**")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def mode(self, name):
        driving.choose(self.page, name)
        expect(self.player).to_have_attribute("data-mode", name.split()[0].lower())

    def go(self, title):
        self.page.get_by_role("link", name=title).click()

    def upload(self, data, name="case.in"):
        driving.upload(self.page, name, data)
        self.settle()

    def open_sample(self, problem):
        self.upload(SAMPLES[problem], "sample.in")

    def paste(self, text):
        driving.choose(self.page, "Paste")
        self.page.get_by_role("textbox", name="a table of points").fill(text)
        self.press("Load")
        self.settle()

    def check(self, text):
        self.page.get_by_role("textbox", name="Your program's output").fill(text)
        self.press("Check output")
        self.settle()

    def select(self, name, value):
        self.page.get_by_role("combobox", name=name).select_option(value)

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

    def row(self, row):
        return self.page.locator(f".ts-grid [data-row='{row}']")

    def cell(self, row, column):
        """Column -1 is the row's number."""
        return self.row(row).locator("span").nth(column + 1)

    def click_cell(self, row, column, **options):
        self.cell(row, column).click(force=True, **options)  # the editor may lie over it

    def type_cell(self, row, column, text):
        self.click_cell(row, column)
        self.type(f"{text}\n") if text else self.keys.press("Delete")

    def type(self, text):
        for key in text:
            self.keys.press({"\t": "Tab", "\n": "Enter"}.get(key, key))

    def put_on_clipboard(self, text):
        script = """(text) => {
          addEventListener("copy", (event) => {
            event.clipboardData.setData("text/plain", text);
            event.preventDefault();
          }, { once: true });
          document.execCommand("copy");
        }"""
        self.page.evaluate(script, text)

    def clipboard(self):
        script = """() => void (window.pasted = new Promise((done) => {
          addEventListener("paste", (event) => {
            event.stopPropagation();
            event.preventDefault();
            done(event.clipboardData.getData("text/plain"));
          }, { once: true, capture: true });
        }))"""
        self.page.evaluate(script)
        self.keys.press("Control+v")
        return self.page.evaluate("pasted")

    @property
    def cells(self):
        """The texts of the rows in sight, once nothing is on its way."""
        self.settle()
        script = "(rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
        rows = self.page.locator(".ts-grid [data-row]").evaluate_all(script)
        return [cells for number, *cells in rows if number != "+"]

    @property
    def shared(self):
        """What the address holds."""
        self.settle()
        address = urlsplit(self.page.evaluate("location.href"))
        return links.decode(PROBLEMS[address.path[1:]], parse_qs(address.fragment)["case"][0])

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).first.click()
        return started.value.path().read_bytes()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        if not driving.find_chromium(playwright):
            pytest.skip("no Chromium found; install it, or set TRICKSHOT_CHROMIUM")
        yield driving.launch(playwright, NO_ADDRESS_BAR)


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


@pytest.fixture(scope="session")
def ports():
    """Free ports from a block of this process's own, none of them twice.

    They are below those that the system hands out, so none is taken while its server restarts.
    """
    return filter(is_free, count(12_000 + os.getpid() % 500 * 40))


@pytest.fixture(scope="session")
def server(chromium, ports):
    """A server that accepts any host name, shared by the tests of one process."""
    with driving.app("--host", "127.0.0.1", port=next(ports)) as running:
        yield running


@pytest.fixture(scope="session")
def start(chromium, ports, tmp_path_factory):
    """Starts a command of ours, and gives the server and the addresses that it printed."""

    @contextmanager
    def started(*words):
        folder = tmp_path_factory.mktemp("server")
        (folder / "sitecustomize.py").write_text(UNHURRIED)
        log, path = folder / "printed", os.pathsep.join(map(str, [folder, ROOT]))
        command = ["/usr/bin/env", f"PYTHONPATH={path}", "sh", "-c", 'exec "$@" > "$0" 2>&1', log]
        with driving.app(*words, port=next(ports), command=[*command, *driving.TRICKSHOT]) as up:
            yield up, until(lambda: re.findall(r"http://\S+", log.read_text()))

    return started


@pytest.fixture(scope="module")
def own_address(start):
    """The address that holds a server's secret."""
    with start("app") as (_server, (address,)):
        yield address


@pytest.fixture(scope="session")
def spare_tabs():
    """Tabs that earlier tests have left. A load in one finds Streamlit's scripts compiled."""
    return []


def clear(tab, server):
    """Leave a tab with nothing of its last visitor's but the cache."""
    for other in tab.context.pages[1:]:
        other.close()
    tab.goto(f"{server.url}/_stcore/health")
    tab.evaluate("sessionStorage.clear(), localStorage.clear()")
    tab.mouse.move(0, 0)
    devtools = tab.context.new_cdp_session(tab)
    devtools.send("Page.resetNavigationHistory")
    devtools.detach()


@pytest.fixture
def visit(chromium, server, spare_tabs):
    """Opens addresses, each as a new visitor. Script errors and outside requests fail the test.

    Tabs are used again, so a script that must run in every document is given as `init_script`.
    WebGL is off unless that is "", since Plotly would start again in software at every edit.
    """
    opened, faults = [], []

    def go(
        address, viewport=LAPTOP, reduced_motion="no-preference", init_script=NO_WEBGL, **options
    ):
        address = address if "://" in address else f"{server.url}/{address}"
        is_plain = not options and init_script == NO_WEBGL
        if is_plain and spare_tabs:
            tab = spare_tabs.pop()
        else:
            tab = chromium.new_context(**options).new_page()
            tab.context.add_init_script(init_script)
        tab.set_viewport_size(viewport)
        tab.emulate_media(reduced_motion=reduced_motion)
        own = re.compile(
            r"(blob:)?http://(127\.0\.0\.1|class\.test):|data:" if "http" in address else "data:"
        )
        listeners = {
            "pageerror": lambda error: faults.append(error),
            "request": lambda r: r.url == address or own.match(r.url) or faults.append(r.url),
        }
        for event, listener in listeners.items():
            tab.on(event, listener)
        opened.append((tab, listeners, is_plain))
        tab.goto(address)
        expect(tab.get_by_test_id("player").first).to_have_attribute("data-step", re.compile("."))
        return Visit(tab)

    yield go
    for tab, listeners, is_plain in opened:
        for page in tab.context.pages:
            faults += page.get_by_test_id("stException").all_inner_texts()
            faults += page.get_by_text("fault of Trickshot").all_inner_texts()
        for event, listener in listeners.items():
            tab.remove_listener(event, listener)
        if is_plain and not tab.is_closed():
            clear(tab, server)
            spare_tabs.append(tab)
        else:
            tab.context.close()
    assert not faults
