from contextlib import ExitStack

import pytest

from debugger.repair.edits import Edit, EditKind
from debugger.running import from_source
from solvers import BILLIARDS


@pytest.fixture
def built(tmp_path):
    """Writes a billiards program into the test's folder and builds it."""
    with ExitStack() as programs:

        def make(name, source):
            (tmp_path / name).write_text(source, encoding="utf-8")
            return programs.enter_context(from_source(BILLIARDS, tmp_path / name, seconds=20))

        yield make


@pytest.fixture
def edit():
    """Makes the edit that puts `new` in place of the first `old`."""

    def make(source, old, new, cost=0):
        data = source.encode()
        start = data.index(old.encode())
        line = data.count(b"\n", 0, start) + 1
        return Edit(start, start + len(old), new.encode(), line, EditKind.OPERATOR, cost)

    return make
