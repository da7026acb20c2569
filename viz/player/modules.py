"""JavaScript modules as text, for a page that carries them instead of fetching them.

A module at a data: or blob: address cannot import by a relative path, so each is given a name.
"""

import re
from collections.abc import Iterable
from os.path import relpath
from pathlib import Path

from viz.player import FOLDER

PREFIX = "trickshot/"
_IMPORT = re.compile(r'^((?:import|export|\}) .*?from |import )"(\.[^"]+)";', re.MULTILINE)


def name_of(file: Path) -> str:
    """A module's name: PREFIX, then its path from the player's folder, as in a show's `scene`."""
    return PREFIX + Path(relpath(file.resolve(), FOLDER.resolve())).as_posix()


def named_modules(entries: Iterable[Path]) -> dict[str, str]:
    """The text of these scripts and of all that they import, which they do by name."""
    scripts, modules = list(entries), dict[str, str]()
    for script in scripts:
        if name_of(script) in modules:
            continue
        source = script.read_text(encoding="utf-8")
        for statement in _IMPORT.finditer(source):
            scripts.append(script.parent / statement[2])
            source = source.replace(statement[0], f'{statement[1]}"{name_of(scripts[-1])}";')
        modules[name_of(script)] = source
    return modules
