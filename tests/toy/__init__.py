"""A third problem, which proves that shared code needs nothing but the three records."""

import sys
from contextlib import contextmanager

import pytest

from solvers import PROBLEMS

from toy.problem import COINS
from toy.traps import TRAPS
from toy.view import VIEW

__all__ = ["COINS", "TRAPS", "VIEW", "registered"]


@contextmanager
def registered():
    """As if the problem were named in PROBLEMS, and this folder were debugger/coins and
    viz/views/coins."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(PROBLEMS._modules, "coins", __name__)
        patch.setitem(sys.modules, "debugger.coins", sys.modules[__name__])
        patch.setitem(sys.modules, "viz.views.coins", sys.modules[__name__])
        yield
