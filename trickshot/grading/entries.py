"""The files and folders that were handed in, under names that can be read."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from debugger.errors import system_reason
from debugger.running import is_source, printable_name
from solvers.i18n import _
from solvers.reading.text import decoded
from trickshot.terminal import display_width

LINK = _("it is a link, which is not followed")
VENV_MARK = "pyvenv.cfg"
_TOOLS_FOLDERS = ("__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "$RECYCLE.BIN")
_SYSTEM_FILES = ("thumbs.db", "ehthumbs.db", "desktop.ini")
_ONLY_GBK = "名".encode("gbk")  # rules out UTF-8 for any names that are decoded with it


class Entry(NamedTuple):
    parts: tuple[str, ...]  # of its name, from the class's folder or zip
    path: Path
    root: Path  # the class's folder, or the one into which its archive was unpacked
    is_folder: bool = False
    refusal: str = ""  # why it cannot be read

    @property
    def name(self) -> str:
        return shown("/".join(self.parts))

    @property
    def suffix(self) -> str:
        return "" if self.is_folder else PurePosixPath(self.parts[-1]).suffix.lower()

    @property
    def is_source(self) -> bool:
        return not self.is_folder and is_source(Path(self.parts[-1]))


def shown(name: str) -> str:
    """The name, safe to print. Lists pad a Chinese name of two characters with a wide space."""
    return printable_name(name.replace("\u3000", " "))


def folder_entries(folder: Path) -> list[Entry]:
    """Links are never followed: one could show a student a file that is not theirs."""
    top, entries = folder.resolve(), []

    def add(path: Path, is_folder: bool = False, refusal: str = "") -> None:
        entries.append(Entry(path.relative_to(top).parts or (".",), path, top, is_folder, refusal))

    def unreadable(fault: OSError) -> None:
        add(Path(fault.filename), True, system_reason(fault))

    for parent, folders, files in os.walk(top, onerror=unreadable):
        folders[:] = [
            name
            for name in folders
            if not is_tools_folder(name) and not os.path.lexists(Path(parent, name, VENV_MARK))
        ]
        for name in (*folders, *(file for file in files if not is_litter(file))):
            if (path := Path(parent, name)).is_symlink():
                add(path, refusal=LINK)
            elif name in folders or path.is_file() or is_source(path):  # a pipe would never open
                add(path, is_folder=name in folders)
    names = readable(os.fsencode(part) for entry in entries for part in entry.parts)
    return [e._replace(parts=tuple(names[os.fsencode(p)] for p in e.parts)) for e in entries]


def readable(names: Iterable[bytes], from_windows: bool = False) -> dict[bytes, str]:
    """Each name's text. A short name in GBK may be valid UTF-8 too, so they are decoded together.

    One that is Chinese by itself stays so, since a folder can mix the two encodings. Names in
    a zip `from_windows` are otherwise never UTF-8, which Windows would have flagged.
    """
    alone = {name: decoded(name) for name in names}
    chinese = {name: text for name, text in alone.items() if display_width(text) > len(text)}
    others = [name for name in alone if name not in chinese or chinese[name].encode() != name]
    first = _ONLY_GBK if from_windows else b""
    together = decoded(b"\0".join([first, *others])).split("\0")[1:]
    return dict(zip(others, together, strict=True)) | chinese


def is_tools_folder(name: str) -> bool:
    """Whether version control, an editor, an archiver or a build tool made this folder."""
    return name.startswith(".") or name in _TOOLS_FOLDERS


def is_litter(name: str) -> bool:
    """Whether the system or an open document left this file."""
    is_hidden = name.startswith(".") and not is_source(Path(name))
    return is_hidden or name.startswith(("._", "~$")) or name.lower() in _SYSTEM_FILES
