"""The page inside Streamlit's frame, under both launchers and behind the manual's nginx."""

import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from benchmarks import browser as driving
from benchmarks.classroom import classroom
from benchmarks.measure import Setting
from solvers import BILLIARDS

from strategies import ROOT


def test_streamlit_run_serves_the_page_with_every_part_that_it_styles(visit, ports):
    port = next(ports)
    command = [sys.executable, "-m", "streamlit", "run", "streamlit_app.py"]
    with driving.serving([*command, f"--server.port={port}"], port) as server:
        page = visit(server.url, init_script="")
        page.type_cell(0, 0, "41")
        assert page.shared.cases[0].points[0, 0] == 41
        page.go("Balloon")
        expect(page.page.get_by_test_id("plot")).to_have_attribute("data-state", "drawn")
        collapse = page.page.locator("[data-testid=stSidebarCollapseButton] [aria-expanded=true]")
        collapse.dispatch_event("click")  # only then is there a button that expands it
        styles = (ROOT / "viz/pages/streamlit/frame.css").read_text()
        for name in set(re.findall(r'data-testid="(\w+)"', styles)):
            expect(page.page.get_by_test_id(name)).to_be_attached()


@pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx")
def test_the_manuals_nginx_block_passes_a_large_file_and_a_long_link(
    visit, server, ports, tmp_path
):
    (block,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)
    port = next(ports)
    block = block.replace("listen 80;", f"listen 127.0.0.1:{port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    http = f"http {{ access_log off; {paths} {block.replace('8501', str(server.port))} }}"
    process = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
    (tmp_path / "nginx.conf").write_text(f"{process} {http}")
    with driving.serving(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"], port):
        page = visit(f"http://class.test:{port}/billiards")
        page.upload(BILLIARDS.format(BILLIARDS.generate("row", n=200_000)))
        expect(page.detail).to_contain_text("200,000 balls")
        page.upload(BILLIARDS.format(BILLIARDS.generate("sparse", n=2_000)))
        expect(visit(page.page.url).detail).to_contain_text("2,000 balls")


def test_pupils_on_one_server_each_get_their_own_case(tmp_path, capsys):
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        pool.submit(classroom, Setting(None, tmp_path, 1), pupils=4, rounds=1, edits=2).result()
    assert "| 8 | no |" in capsys.readouterr().out
