import subprocess
import sys

from strategies import ROOT


def test_the_page_starts_without_loading_what_runs_programs():
    script = "import sys, viz.pages.problem_page; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "viz.pages.model.results" in loaded
    assert [name for name in loaded if name.startswith("debugger.running")] == []
