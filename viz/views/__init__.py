"""How each problem is shown. The folder that is named after a problem exports its `VIEW`."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from solvers import PROBLEMS
from viz.views.view import View


class _Views(Mapping[str, View[Any]]):
    """Imported on first use, so that exporting one problem does not pay for the others."""

    def __getitem__(self, name: str) -> View[Any]:
        view: View[Any] = import_module(f"{__name__}.{PROBLEMS[name].name}").VIEW
        return view

    def __iter__(self) -> Iterator[str]:
        return iter(PROBLEMS)

    def __len__(self) -> int:
        return len(PROBLEMS)


VIEWS: Mapping[str, View[Any]] = _Views()
