import ast
from graphlib import TopologicalSorter

import pytest

from solvers import PROBLEMS

from strategies import ROOT

LAYERS = ["trickshot", "viz", "debugger", "solvers"]


def names_of(*problems):
    """Every way to import these problems' own code."""
    folders = (
        f"{layer}.{name}" for name in problems for layer in ("solvers", "debugger", "viz.views")
    )
    records = (f"solvers.{form}" for n in problems for form in (n.upper(), f"{n.title()}Case"))
    return {*folders, *records}


FORBIDDEN = {
    "solvers": {"examples", "streamlit", "plotly", "subprocess", "pathlib", "os"},
    "debugger": {"examples", "streamlit", "plotly"},
    "debugger/hunt": {"debugger.running", "subprocess", "pathlib", "os"},
    "debugger/running": {"debugger.hunt"},
    "viz/views": {"viz.pages", "viz.state", "viz.export", "streamlit"},
    "viz/export": {"viz.pages", "viz.state", "streamlit"},
    "viz/state": {"viz.pages", "streamlit"},
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for layer in LAYERS
    for path in sorted((ROOT / layer).rglob("*.py"))
}


def imports_of(module):
    """Every name that a module imports, in a function or for type checking too."""
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def is_within(name, package):
    return f"{name}.".startswith(f"{package}.")


def forbidden_to(module):
    above = LAYERS[: LAYERS.index(module.partition(".")[0])]
    banned = {"benchmarks", "tests", *above}
    for folder, names in FORBIDDEN.items():
        if is_within(module, folder.replace("/", ".")):
            banned |= names
    if module != "solvers":  # it offers every problem's record by name
        banned |= names_of(*(name for name in PROBLEMS if name not in module.split(".")))
    return banned


def test_imports_run_one_way_and_only_a_problems_own_folders_name_it():
    assert not [
        (module, name)
        for module in MODULES
        for name in imports_of(module)
        if any(is_within(name, banned) for banned in forbidden_to(module))
    ]


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_each_rule_has_its_folder(folder):
    assert folder.replace("/", ".") in MODULES


def test_there_is_no_import_cycle():
    def module_of(name):
        return name if name in MODULES else name.rpartition(".")[0]

    graph = {module: set(map(module_of, imports_of(module))) for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) >= set(MODULES)
