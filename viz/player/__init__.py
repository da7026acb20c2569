"""The player's files: plain JavaScript modules and one style sheet, with no build step."""

from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent


def plotly_script() -> Path:
    """The copy of plotly.js inside the plotly package, found without importing it."""
    spec = find_spec("plotly")
    assert spec and spec.origin
    return Path(spec.origin).parent / "package_data" / "plotly.min.js"
