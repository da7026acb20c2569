"""The player's files: plain JavaScript modules and style sheets, with no build step."""

import json
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from solvers.i18n import Locale

FOLDER = Path(__file__).parent


def plotly_script() -> Path:
    """The copy of plotly.js inside the plotly package, found without importing it."""
    spec = find_spec("plotly")
    assert spec and spec.origin
    return Path(spec.origin).parent / "package_data" / "plotly.min.js"


def catalogue(locale: Locale) -> dict[str, str]:
    """The scripts' share of the translations, for `setCatalogue` in i18n.js."""
    file = FOLDER.parents[1] / "solvers" / "locale" / f"{locale}.json"
    texts: dict[str, str] = {} if locale == "en" else json.loads(file.read_bytes())
    return texts


def style_sheets(folders: Iterable[Path]) -> list[Path]:
    """The player's own, then that of each view's folder which has one."""
    sheets = [FOLDER / "player.css", FOLDER / "lesson.css"]
    return sheets + [path for folder in folders for path in folder.glob("scene.css")]
