"""Runs the examples in the docs. In expected output, `...` stands for any text."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from benchmarks import browser

from strategies import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands_in(page):
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield example.split("\n", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples use a POSIX shell")
@pytest.mark.parametrize("page", [p for p in PAGES if any(commands_in(p))], ids=lambda p: p.name)
def test_commands_print_what_the_docs_say(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, expected in commands_in(page):
        if command.startswith("trickshot app"):
            port = browser.free_port()
            serve = [*browser.TRICKSHOT, *command.split()[1:], "--no-browser", "--port", str(port)]
            with browser.serving(serve, port, tmp_path) as server:
                assert build_opener(ProxyHandler({})).open(server.url).status == 200
            continue
        done = subprocess.run(
            f"({command}) 2>&1",
            shell=True,
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            stdout=subprocess.PIPE,
            text=True,
        )
        pattern = re.escape(expected).replace(r"\.\.\.", ".*")
        assert re.fullmatch(pattern, done.stdout, re.DOTALL), f"{command}\n{done.stdout}"


def test_the_python_examples():
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert results.attempted > 10
    assert not results.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([\w./-]+)', page.read_text(encoding="utf-8"))
    assert not [target for target in targets if not (page.parent / target).exists()]
