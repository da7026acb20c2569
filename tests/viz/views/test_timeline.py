import re

import numpy as np
import pytest

from solvers import PROBLEMS
from viz.views import VIEWS
from viz.views.timeline import packed, unpacked

import toy
from strategies import ROOT


def test_no_javascript_is_typed_as_any():
    scripts = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("viz/**/*.js")}
    loose = re.compile(r"@(type|param|returns|property|typedef) \{[^}\n]*(\bany\b|\*\})|@ts-")
    assert scripts
    assert not [path for path, text in scripts.items() if loose.search(text)]


@pytest.mark.parametrize("reach", [0, 127, 128, 2**15 - 1, 2**15, 10**9])
def test_packing_keeps_every_value(reach):
    assert unpacked(packed(np.array([-reach, 0, reach]))).tolist() == [-reach, 0, reach]


def test_shared_code_names_no_problem():
    shared = [
        path
        for folder in ("player", "export", "views")
        for path in (ROOT / "viz" / folder).glob("*.*")
        if path.name != "links.py"
    ]
    named = re.compile("balloon|billiard|sky|felt", re.IGNORECASE)
    assert len(shared) > 15
    assert not [path.name for path in shared if named.search(path.read_text(encoding="utf-8"))]


def test_every_problem_has_a_view_and_a_third_registers_in_one_place():
    with toy.registered():
        assert list(VIEWS) == list(PROBLEMS)
        assert VIEWS["coins"].problem is PROBLEMS["coins"]
    assert "coins" not in VIEWS
