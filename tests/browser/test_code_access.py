"""Who may run code. Every server and every other site here is the test's own, on loopback."""

import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from benchmarks.measure import Setting
from benchmarks.my_code import together

from session_programs import SWAPPED
from waiting import until

AFTER_A_BUILD = {"timeout": 120_000}
HOST = ("--host", "127.0.0.1")
CONNECT = """(address) => new Promise((done) => {
  const socket = new WebSocket(address.replace("http", "ws") + "/_stcore/stream");
  socket.onopen = () => done("connected");
  socket.onerror = () => done("refused");
})"""


@pytest.fixture
def other_site(chromium, ports, tmp_path):
    """A tab on another port of this machine, which Streamlit's own test would admit."""
    (tmp_path / "site").mkdir()
    port = next(ports)
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    with driving.serving(command, port, tmp_path / "site") as site, chromium.new_page() as tab:
        tab.goto(site.url)
        yield tab


def give(page):
    page.upload(SWAPPED.encode(), "main.c")
    return page


def descendants(server):
    return psutil.Process(server.process.pid).children(recursive=True)


@pytest.mark.parametrize("options", [(), HOST], ids=["alone", "with-host"])
def test_only_the_printed_address_runs_code(visit, start, options):
    with start("app", *options) as (server, (own, *for_others)):
        assert for_others == ([server.url] if options else [])
        for address in (server.url, own[:-1]):
            stranger = give(visit(address))
            expect(stranger.verdict).to_contain_text("Only the person who started Trickshot")
            expect(stranger.button("Run")).to_be_disabled()
        assert not descendants(server)

        owner, secret = give(visit(own)), own.partition("#key=")[2]
        expect(owner.verdict).to_contain_text("swaps UP and DOWN", **AFTER_A_BUILD)
        assert secret not in owner.page.evaluate("location.href + JSON.stringify(sessionStorage)")
        (worker,) = psutil.Process(server.process.pid).children()
        assert secret not in str((worker.cmdline(), worker.environ()))


def test_debug_shows_its_file_only_at_the_printed_address(visit, start, tmp_path):
    (source := tmp_path / "main.c").write_text(SWAPPED)
    with start("debug", "billiards", source) as (server, (own,)):
        owner, stranger = visit(own), visit(server.url)
        expect(owner.verdict).to_contain_text("swaps UP and DOWN", **AFTER_A_BUILD)
        expect(stranger.verdict).to_contain_text("Only the person who started Trickshot")
        assert "scanf" in owner.main.inner_text()
        assert "scanf" not in stranger.main.inner_text()
        source.unlink()
        expect(owner.verdict).to_contain_text("no such file")


def test_run_code_admits_every_visitor_and_a_closed_tab_ends_its_job(visit, start):
    with start("app", *HOST, "--run-code") as (server, (address,)):
        assert "key" not in address
        visitor = give(visit(address))
        expect(visitor.verdict).to_contain_text("swaps UP and DOWN", **AFTER_A_BUILD)
        assert len(descendants(server)) > 1
        visitor.page.close()
        until(lambda: len(descendants(server)) == 1, seconds=50)


@pytest.mark.parametrize(
    "options", [(), HOST, (*HOST, "--run-code")], ids=["alone", "with-host", "run-code"]
)
def test_another_origin_can_neither_connect_nor_frame_the_page(start, other_site, options):
    with start("app", *options) as (server, _addresses):
        assert other_site.evaluate(CONNECT, server.url) == "refused"
        with other_site.expect_console_message(lambda said: "frame-ancestors" in said.text):
            other_site.set_content(f'<iframe src="{server.url}"></iframe>')
        assert other_site.frames[1].url.startswith("chrome-error:")
        other_site.goto(f"{server.url}/_stcore/health")
        assert other_site.evaluate(CONNECT, server.url) == "connected"


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ((), "refused"),
        ((*HOST, "--run-code"), "refused"),
        ((*HOST, "--run-code", "--server-name", "Class.test"), "connected"),
    ],
    ids=["alone", "run-code", "named"],
)
def test_a_site_that_points_its_own_name_at_the_server_is_refused(
    chromium, start, options, outcome
):
    with start("app", *options) as (server, _addresses), chromium.new_page() as tab:
        rebound = f"http://class.test:{server.port}"
        tab.goto(f"{rebound}/_stcore/health")
        assert tab.evaluate(CONNECT, rebound) == outcome
        assert ("--server-name" in tab.content()) == (bool(options) and outcome == "refused")


def test_without_a_sandbox_run_code_refuses_and_the_starter_still_runs_code(
    visit, start, trickshot, ports, tmp_path, monkeypatch
):
    (tools := tmp_path / "bin").mkdir()
    for name in ("sh", "gcc", "as", "ld"):
        (tools / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tools))
    refused = trickshot("app", *HOST, "--run-code", "--no-browser", "--port", next(ports))
    assert (refused.returncode, refused.stdout) == (3, b"")
    assert re.fullmatch(rb"trickshot: --run-code needs a sandbox.*bubblewrap.*\n", refused.stderr)
    assert b"No such option" in trickshot("app", *HOST, "--run-code", "--trust").stderr
    with start("app") as (_server, (own,)):
        expect(give(visit(own)).verdict).to_contain_text("swaps UP and DOWN", **AFTER_A_BUILD)


def test_streamlit_run_runs_no_code(visit, ports):
    port = next(ports)
    command = [sys.executable, "-m", "streamlit", "run", "streamlit_app.py"]
    with driving.serving([*command, f"--server.port={port}"], port) as server:
        page = give(visit(f"{server.url}/billiards#key=any"))
        expect(page.verdict).to_contain_text("This server runs no code")
        assert not descendants(server)


def test_a_class_gets_its_verdicts_in_the_benchmark(tmp_path, capsys):
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        pool.submit(together, Setting(None, tmp_path, 1), students=3).result()
    assert re.search(r"3 programs at once(.*\n){4}\| \d", capsys.readouterr().out)
