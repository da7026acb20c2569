import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from benchmarks.classroom import classroom
from benchmarks.measure import Setting
from solvers import BILLIARDS

from strategies import ROOT


def test_a_reload_and_a_copied_link_bring_back_the_edits(visit):
    user = visit("billiards", permissions=["clipboard-read", "clipboard-write"])
    entries = user.page.evaluate("history.length")
    user.open_sample("billiards")
    user.type_cell(3, 0, 7)
    expect(user.answer).to_have_text("2 balls left")
    assert user.page.evaluate("history.length") == entries
    user.page.get_by_role("button", name="Share").click()
    user.page.get_by_test_id("stCode").hover()
    user.page.get_by_role("button", name="Copy to clipboard").click()
    link = user.page.evaluate("navigator.clipboard.readText()")
    assert link == user.page.url
    user.page.reload()
    expect(user.detail).to_have_text("4 balls in 2 groups, 2 hits")
    expect(visit(link).detail).to_have_text("4 balls in 2 groups, 2 hits")
    expect(visit(link[:-6]).alert).to_contain_text("damaged or cut short")


def test_a_case_too_large_for_a_link_says_so(visit):
    user = visit("billiards")
    user.upload(BILLIARDS.format(BILLIARDS.generate("sparse", n=20_000)))
    expect(user.page.get_by_text("too large for a link")).to_be_attached()
    assert "case=" not in user.page.url


def test_the_address_outlives_the_server(visit):
    port = driving.free_port()
    with driving.app(port=port) as first:
        user = visit(f"{first.url}/balloon")
        user.open_sample("balloon")
        user.page.wait_for_timeout(300)
    with driving.app(port=port):
        user.page.reload()
        expect(user.answer).to_have_text("Best score 6")


@pytest.mark.parametrize(("problem", "steps"), [("balloon", 2), ("billiards", 3)])
def test_html_exports_play_offline(visit, trickshot, tmp_path, problem, steps):
    trickshot("export", problem, ROOT / "examples" / problem / "sample.in", "-o", "out.html")
    user = visit((tmp_path / "out.html").as_uri(), offline=True)
    expect(user.page.locator(".ts-plot[data-drawn], canvas[role]")).to_be_visible()
    user.press("Play")
    user.at_step(steps, steps)


def test_the_page_makes_each_export(visit):
    user = visit("billiards")
    user.page.get_by_role("button", name="Share").click()
    for name, start in [("GIF", b"GIF89a"), ("PNG", b"\x89PNG"), ("HTML", b"<!doctype")]:
        user.press(f"Make {name}")
        assert user.download(f"Download {name}").startswith(start)


def test_the_app_opens_on_a_file_and_an_output(visit, tmp_path):
    (tmp_path / "mine.out").write_text("5\n")
    sample = ROOT / "examples/balloon/sample.in"
    with driving.app("balloon", sample, "--output", tmp_path / "mine.out") as running:
        user = visit(running.url)
        expect(user.detail).to_contain_text("expected 6, found 5")
        user.page.reload()
        expect(user.detail).to_contain_text("expected 6, found 5")


def test_a_classroom_keeps_each_pupils_data_apart(capsys):
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        pool.submit(classroom, Setting(None, ROOT, 1), pupils=6, rounds=2, edits=2).result()
    assert "| 24 | yes |" in capsys.readouterr().out


def test_both_launchers_listen_on_loopback_only(visit, server):
    port = driving.free_port()
    command = [sys.executable, "-m", "streamlit", "run", "streamlit_app.py"]
    options = ["--server.port", str(port)]
    with driving.serving([*command, *options], port) as plain:
        expect(visit(plain.url).answer).to_have_text("4 balls left")
        for running in (plain, server):
            family = psutil.Process(running.process.pid)
            sockets = [c for p in (family, *family.children()) for c in p.net_connections()]
            assert {c.laddr.ip for c in sockets if c.status == "LISTEN"} == {"127.0.0.1"}
