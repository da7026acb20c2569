"""How each problem is shown. A folder here that is named after a problem exports its `VIEW`."""

from importlib import import_module
from pathlib import Path
from typing import Any

from solvers import PROBLEMS
from viz.views.view import View

VIEWS: dict[str, View[Any]] = {
    name: import_module(f"{__name__}.{name}").VIEW
    for name in PROBLEMS
    if (Path(__file__).parent / name / "__init__.py").exists()
}
