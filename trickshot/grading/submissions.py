"""Finds the submissions in a class's folder."""

import os
from pathlib import Path
from typing import NamedTuple

from debugger.running import HEADER_SUFFIXES, is_source, printable_name
from solvers import InputError
from solvers.i18n import _

_MOST_SUBMISSIONS = 2_000
_TOOLS_FOLDERS = ("__MACOSX", "__pycache__", "CMakeFiles", "node_modules")


class Submission(NamedTuple):
    name: str  # its path from the class's folder, safe to print
    path: Path
    refusal: str = ""  # why it cannot be judged


def find_submissions(folder: Path, report: Path) -> tuple[list[Submission], list[str]]:
    """The source files under a folder, and the names of the files that are left out.

    Links are never followed: one could show a student a file that is not theirs.
    """
    if not folder.exists():
        raise InputError(_("{path}: no such folder", path=folder))
    if not folder.is_dir():
        raise InputError(_("{path}: not a folder", path=folder))
    top, report = folder.resolve(), report.resolve()
    submissions: list[Submission] = []
    left_out: list[str] = []

    def name_of(path: Path) -> str:
        return printable_name(path.relative_to(top).as_posix())

    def unreadable(fault: OSError) -> None:
        path = Path(fault.filename)
        submissions.append(Submission(name_of(path), path, str(fault.strerror).lower()))

    for parent, folders, files in os.walk(top, onerror=unreadable):
        folders[:] = [name for name in folders if not _belongs_to_a_tool(Path(parent, name))]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for path in (Path(parent, name) for name in (*files, *links)):
            if path.name.startswith("._") or path.suffix.lower() in HEADER_SUFFIXES:
                continue
            if is_source(path):
                refusal = _("it is a link, which is not followed") if path.is_symlink() else ""
                submissions.append(Submission(name_of(path), path, refusal))
            elif not path.name.startswith(".") and not _belongs_to_report(path, report):
                left_out.append(name_of(path))
        if len(submissions) > _MOST_SUBMISSIONS:
            facts = {"path": folder, "limit": _MOST_SUBMISSIONS}
            raise InputError(_("{path} is past the limit of {limit:,} source files", **facts))
    if not submissions and left_out:
        facts = {"path": folder, "name": min(left_out)}
        raise InputError(_("{path} has no C, C++, Python or Java file; it holds {name}", **facts))
    if not submissions:
        raise InputError(_("{path} has no C, C++, Python or Java file", path=folder))
    submissions.sort(key=lambda submission: (submission.name.casefold(), submission.name))
    return submissions, sorted(left_out)


def _belongs_to_report(path: Path, report: Path) -> bool:
    return path.is_relative_to(report) and path.suffix in (".html", ".csv")


def _belongs_to_a_tool(folder: Path) -> bool:
    """Whether version control, an editor, an archiver or a build tool made this folder."""
    hidden = folder.name.startswith(".") or folder.name in _TOOLS_FOLDERS
    return hidden or os.path.lexists(folder / "pyvenv.cfg")
