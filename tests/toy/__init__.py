"""A third problem, which proves that shared code needs nothing but the two records."""

from contextlib import contextmanager
from unittest.mock import patch

from solvers import PROBLEMS
from toy.problem import COINS
from toy.view import VIEW
from viz.views import VIEWS


@contextmanager
def registered():
    with patch.dict(PROBLEMS, coins=COINS), patch.dict(VIEWS, coins=VIEW):
        yield
