"""Finds the submissions in a class's folder."""

import os
from pathlib import Path
from typing import NamedTuple

from debugger.running import is_source
from debugger.running.sources import HEADER_SUFFIXES, shown_name
from solvers import InputError

MOST_SUBMISSIONS = 2_000
_TOOLS_FOLDERS = ("__MACOSX", "__pycache__", "CMakeFiles", "node_modules")


class Submission(NamedTuple):
    name: str  # its path from the class's folder, safe to print
    path: Path
    obstacle: str = ""  # why it cannot be judged


class Contents(NamedTuple):
    submissions: list[Submission]
    left_out: list[str]  # what is neither a source nor a header, so that no student goes missing


def survey(folder: Path, report: Path) -> Contents:
    """Links are never followed: one could show a student a file that is not theirs."""
    if not folder.is_dir():
        raise InputError(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
    top, report = folder.resolve(), report.resolve()
    found = Contents([], [])

    def name_of(path: Path) -> str:
        return shown_name(path.relative_to(top).as_posix())

    def unreadable(fault: OSError) -> None:
        path = Path(fault.filename)
        found.submissions.append(Submission(name_of(path), path, str(fault.strerror).lower()))

    for parent, folders, files in os.walk(top, onerror=unreadable):
        folders[:] = [name for name in folders if not _belongs_to_a_tool(Path(parent, name))]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for path in (Path(parent, name) for name in (*files, *links)):
            if path.name.startswith("._") or path.suffix.lower() in HEADER_SUFFIXES:
                continue
            if is_source(path):
                obstacle = "it is a link, which is not followed" if path.is_symlink() else ""
                found.submissions.append(Submission(name_of(path), path, obstacle))
            elif not path.name.startswith(".") and not _belongs_to_report(path, report):
                found.left_out.append(name_of(path))
        if len(found.submissions) > MOST_SUBMISSIONS:
            raise InputError(f"{folder} is past the limit of {MOST_SUBMISSIONS:,} source files")
    if not found.submissions:
        hint = f"; it holds {min(found.left_out)}" if found.left_out else ""
        raise InputError(f"{folder} has no C, C++, Python or Java file{hint}")
    found.submissions.sort(key=lambda submission: (submission.name.casefold(), submission.name))
    found.left_out.sort()
    return found


def _belongs_to_report(path: Path, report: Path) -> bool:
    return path.is_relative_to(report) and path.suffix in (".html", ".csv")


def _belongs_to_a_tool(folder: Path) -> bool:
    """Version control, editors, archivers and build tools leave sources that are no one's work."""
    hidden = folder.name.startswith(".") or folder.name in _TOOLS_FOLDERS
    return hidden or os.path.lexists(folder / "pyvenv.cfg")
