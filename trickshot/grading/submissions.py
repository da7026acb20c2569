"""Finds the students in a class's folder or zip, and what each has handed in."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum, auto
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from debugger.running import HEADER_SUFFIXES
from solvers import InputError
from solvers.i18n import _
from trickshot.grading.archives import (
    ARCHIVE_SUFFIXES,
    STUDENT_MEGABYTES,
    Quota,
    size_refusal,
    unpack,
)
from trickshot.grading.entries import Entry, folder_entries, shown
from trickshot.grading.helper_files import files_without_main, imported_files

_MOST_SUBMISSIONS = 2_000
_CLASS_FILES, _CLASS_MEGABYTES = 20_000, 1_000  # to unpack
_STUDENT_FILES = 200
_DEEPEST_ZIP = 3  # of a student's


class Kind(IntEnum):
    """What a submission is. The first kind that a student has speaks for them."""

    ATTEMPT = auto()
    NO_SOURCE = auto()  # an archive that cannot be opened, or a student who sent no program
    OTHER_PROBLEM = auto()
    HELPER = auto()


class Submission(NamedTuple):
    name: str  # its path from the class's folder or zip, safe to print
    path: Path
    student: str = ""
    root: Path | None = None  # its headers lie under this; None if there is no file at all
    refusal: str = ""  # why it is not run
    kind: Kind = Kind.ATTEMPT
    helper_note: str = ""  # why it seems to be a helper file, which a pass disproves


def find_submissions(
    given: Path, report: Path, scratch: Path
) -> tuple[list[Submission], list[str]]:
    """Each student's submissions, and the names of the files that are left out.

    Archives are unpacked under `scratch`.
    """
    if not given.exists():
        raise InputError(_("{path}: no such folder or zip", path=given))
    if not given.is_dir() and not (given.is_file() and given.suffix.lower() in ARCHIVE_SUFFIXES):
        raise InputError(_("{path}: not a folder or a zip", path=given))
    try:
        submissions, left_out = _find(given, report.resolve(), scratch)
    except InputError as fault:
        raise InputError(_("{path}: {reason}", path=given, reason=fault.message)) from None
    if not any(each.root for each in submissions):
        if left_out:
            facts = {"path": given, "name": min(left_out)}
            raise InputError(
                _("{path} has no C, C++, Python or Java file; it holds {name}", **facts)
            )
        raise InputError(_("{path} has no C, C++, Python or Java file", path=given))
    submissions.sort(key=lambda submission: (submission.name.casefold(), submission.name))
    return submissions, sorted(left_out)


def _find(given: Path, report: Path, scratch: Path) -> tuple[list[Submission], list[str]]:
    whole = Quota(_CLASS_FILES, _CLASS_MEGABYTES)
    entries = folder_entries(given) if given.is_dir() else unpack(given, scratch, whole)
    entries = [entry for entry in entries if not _belongs_to_report(entry, report)]
    depth, students = _wrappers(given, entries), defaultdict(list)
    loose = {entry for entry in entries if len(entry.parts) == depth + 1 and not entry.is_folder}
    for entry in entries:
        if entry not in loose and len(entry.parts) > depth:
            students[shown(entry.parts[depth])].append(entry)
        elif entry in loose and entry.suffix not in HEADER_SUFFIXES:
            students[shown(PurePosixPath(entry.parts[depth]).stem)].append(entry)
    shared, submissions, left_out, sources = imported_files(loose), [], [], 0
    for student, own in students.items():
        quota = Quota(_STUDENT_FILES, STUDENT_MEGABYTES)
        own = list(_opened(own, scratch, quota, _DEEPEST_ZIP))
        whole.take(quota.files, quota.size)
        sources += sum(entry.is_source for entry in own)
        if sources > _MOST_SUBMISSIONS:
            limit = _MOST_SUBMISSIONS
            raise InputError(_("it is past the limit of {limit:,} source files", limit=limit))
        others = [entry.name for entry in own if _is_left_out(entry)]
        found = list(_submissions(student, own, shared))
        if all(each.helper_note for each in found) and (others or not loose.issuperset(own)):
            found.append(_nothing_usable(student, others))
        submissions += found
        left_out += others
    return submissions, left_out


def _wrappers(given: Path, entries: Sequence[Entry]) -> int:
    """How many folders hold the whole class: a zip's only one, and any named as its parent is.

    Zipping a folder makes the first, and unzipping the second. One that holds a single program
    and no folder is a student's.
    """
    depth, parent = 0, given.resolve().name
    while True:
        tops = {entry.parts[depth] for entry in entries if len(entry.parts) > depth}
        inside = [entry for entry in entries if len(entry.parts) > depth + 1]
        has_folder = any(entry.is_folder or len(entry.parts) > depth + 2 for entry in inside)
        programs = sum(entry.is_source or entry.suffix in ARCHIVE_SUFFIXES for entry in inside)
        wraps = tops == {parent} or (len(tops) == 1 and not depth and given.is_file())
        if not wraps or (programs < 2 and not has_folder):
            return depth
        depth, parent = depth + 1, tops.pop()


def _opened(entries: Sequence[Entry], scratch: Path, quota: Quota, depth: int) -> Iterator[Entry]:
    """The entries, with each archive replaced by its own or else given a refusal."""
    for entry in entries:
        if entry.suffix not in ARCHIVE_SUFFIXES or entry.refusal:
            yield entry
        elif not depth:
            limit = _DEEPEST_ZIP
            yield entry._replace(refusal=_("zips are nested more than {limit} deep", limit=limit))
        elif entry.suffix == ".zip" and (refusal := size_refusal(entry.path.stat().st_size)):
            yield entry._replace(refusal=refusal)
        else:
            try:
                inside = unpack(entry.path, scratch, quota)
            except InputError as fault:
                yield entry._replace(refusal=fault.message)
            else:
                inside = [each._replace(parts=entry.parts + each.parts) for each in inside]
                yield entry._replace(is_folder=True)
                yield from _opened(inside, scratch, quota, depth - 1)


def _submissions(
    student: str, own: Sequence[Entry], shared: Mapping[Entry, str]
) -> Iterator[Submission]:
    sources = [entry for entry in own if entry.is_source and not _is_scratch_file(entry)]
    helpers = imported_files(sources) | files_without_main(sources)
    for entry in own:
        submission = Submission(entry.name, entry.path, student, entry.root, entry.refusal)
        if _is_scratch_file(entry):
            note = _("a scratch file of the editor's Code Runner")
            yield submission._replace(refusal=note, helper_note=note)
        elif entry.is_source or (entry.is_folder and entry.refusal):
            yield submission._replace(helper_note=helpers.get(entry) or shared.get(entry, ""))
        elif entry.suffix in ARCHIVE_SUFFIXES:
            yield submission._replace(kind=Kind.NO_SOURCE)


def _nothing_usable(student: str, others: Sequence[str]) -> Submission:
    reason = _("no program was handed in")
    if others:
        name = PurePosixPath(min(others)).name
        reason = _("no program was handed in; {name} is not a source file", name=name)
    return Submission(student, Path(), student, refusal=reason, kind=Kind.NO_SOURCE)


def _is_scratch_file(entry: Entry) -> bool:
    return entry.is_source and entry.parts[-1].startswith("tempCodeRunnerFile.")


def _is_left_out(entry: Entry) -> bool:
    is_known = entry.is_source or entry.suffix in (*HEADER_SUFFIXES, *ARCHIVE_SUFFIXES)
    return not (entry.is_folder or is_known)


def _belongs_to_report(entry: Entry, report: Path) -> bool:
    if entry.is_folder:
        return (report / "students").is_relative_to(entry.path)
    return entry.path.is_relative_to(report) and entry.suffix in (".html", ".csv")
