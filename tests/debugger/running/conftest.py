import shutil
from contextlib import ExitStack

import pytest

from debugger.running import from_source
from solvers import BILLIARDS


@pytest.fixture
def build(tmp_path):
    """Writes a source into the test's folder and builds it."""
    with ExitStack() as programs:

        def make(name, source, **options):
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source if isinstance(source, bytes) else source.encode())
            return programs.enter_context(from_source(BILLIARDS, path, **options))

        yield make


@pytest.fixture
def fake_gcc(tmp_path, monkeypatch):
    """Chooses a gcc that runs some shell code before the real one."""

    def make(code):
        (tmp_path / "gcc").write_text(f'#!/bin/sh\n{code}\nexec {shutil.which("gcc")} "$@"')
        (tmp_path / "gcc").chmod(0o755)
        monkeypatch.setenv("CC", str(tmp_path / "gcc"))

    return make
