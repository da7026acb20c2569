import ast

import pytest

from strategies import ROOT

FORBIDDEN = {
    "solvers": {
        "viz",
        "trickshot",
        "examples",
        "streamlit",
        "plotly",
        "subprocess",
        "pathlib",
        "os",
    },
    "viz/views": {"viz.pages", "viz.state", "viz.export", "trickshot", "streamlit"},
    "viz/export": {"viz.pages", "viz.state", "trickshot", "streamlit"},
    "viz/state": {"viz.pages", "trickshot", "streamlit", "solvers.balloon", "solvers.billiards"},
    "viz/pages": {"trickshot", "solvers.balloon", "solvers.billiards"},
    "trickshot": {"solvers.balloon", "solvers.billiards"},
    "solvers/balloon": {"solvers.billiards"},
    "solvers/billiards": {"solvers.balloon"},
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_run_one_way(folder):
    paths = list((ROOT / folder).rglob("*.py"))
    assert paths
    assert not [
        (path.name, name)
        for path in paths
        for name in imports_of(path)
        for banned in FORBIDDEN[folder] | {"benchmarks", "tests"}
        if f"{name}.".startswith(f"{banned}.")
    ]
