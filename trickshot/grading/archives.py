"""Unpacks what grading needs of a zip, within limits, into a folder of its own."""

import errno
import os
import re
import stat
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from debugger.errors import system_reason
from debugger.running import HEADER_SUFFIXES
from debugger.source_text import MOST_MEGABYTES
from solvers import InputError
from solvers.i18n import Message, _
from trickshot.grading.entries import LINK, VENV_MARK, Entry, is_litter, is_tools_folder, readable

ARCHIVE_SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
STUDENT_MEGABYTES = 64
_MOST_MEMBERS = 100_000
_DEEPEST_FOLDER = 30  # the rest of a path becomes one name
_LONGEST_NAME = 60  # characters, of up to 4 bytes
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # a member's flags
_MS_DOS = 0  # the system that Windows' archivers name
_DAMAGED = _("the archive is damaged, or is not a zip")
_TOO_LARGE = _("the archive is past the limit of {limit:,} MB", limit=STUDENT_MEGABYTES)
# What Windows refuses in a name, or takes for a device.
_UNSAFE = re.compile(
    r'[\0-\x1f<>:"/\\|?*]|[. ]$|^(?=(con|conin\$|conout\$|prn|aux|nul|com.|lpt.) *(\.|$))', re.I
)


@dataclass
class Quota:
    """How much may be unpacked, and how much has been."""

    most_files: int
    most_megabytes: int
    files: int = 0
    size: int = 0

    def take(self, files: int, size: int) -> None:
        if self.files + files > self.most_files:
            limit = self.most_files
            raise InputError(_("there are more than {limit:,} files to unpack", limit=limit))
        if self.size + size > self.most_megabytes << 20:
            limit = self.most_megabytes
            raise InputError(_("there is more than {limit:,} MB to unpack", limit=limit))
        self.files, self.size = self.files + files, self.size + size


def unpack(path: Path, scratch: Path, quota: Quota) -> list[Entry]:
    """A zip's entries, of which only sources, headers and zips are written, under `scratch`.

    Raises InputError, before anything is written, if the archive as a whole cannot be used.
    """
    if path.suffix.lower() != ".zip":
        raise InputError(_("only a zip can be opened, not a {suffix} archive", suffix=path.suffix))
    try:
        archive = ZipFile(path)
    except Exception as fault:  # zipfile has many errors for a bad file
        raise InputError(_reason(fault)) from None
    with archive:
        members = dict(_members(archive, Path(tempfile.mkdtemp(dir=scratch))))
        needed = {member: size for member, e in members.items() if (size := _needed(member, e))}
        if any(member.flag_bits & _ENCRYPTED for member in needed):
            raise InputError(_("the archive is locked with a password"))
        # zipfile cannot bound the memory that the other methods take.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in needed):
            raise InputError(
                _("the archive is compressed by a method other than the usual Deflate")
            )
        quota.take(len(needed), sum(needed.values()))
        for member, size in needed.items():
            members[member] = _written(archive, member, members[member], size)
    return list(members.values())


def size_refusal(size: int) -> str:
    """Why a student's archive of this size is not opened, if it is not."""
    return _TOO_LARGE if size > STUDENT_MEGABYTES << 20 else ""


def _members(archive: ZipFile, root: Path) -> Iterator[tuple[ZipInfo, Entry]]:
    if len(archive.infolist()) > _MOST_MEMBERS:
        raise InputError(_("the archive lists more than {limit:,} files", limit=_MOST_MEMBERS))
    names = _names(archive.infolist())
    paths = {member: _parts(name) for member, name in names.items()}
    venvs = {parts[:-1] for parts in paths.values() if parts[1:] and parts[-1] == VENV_MARK}
    for member, parts in paths.items():
        is_folder = names[member].endswith(("/", "\\"))
        folders = parts if is_folder else parts[:-1]
        if any(is_tools_folder(n) or folders[:i] in venvs for i, n in enumerate(folders, 1)):
            continue
        if not is_folder and parts and is_litter(parts[-1]):
            parts, is_folder = folders, True  # its folder may have no member of its own
        if parts:
            safe = (_UNSAFE.sub("_", part[-_LONGEST_NAME:]) for part in parts)
            entry = Entry(parts, root.joinpath("files", *safe), root, is_folder)
            if stat.S_ISLNK(member.external_attr >> 16):
                entry = entry._replace(refusal=LINK)
            elif entry.suffix == ".zip":
                entry = entry._replace(refusal=size_refusal(member.file_size))
            yield member, entry


def _names(members: list[ZipInfo]) -> dict[ZipInfo, str]:
    """zipfile takes an unflagged name for cp437, and may take a byte of GBK for a backslash."""
    names = {member: member.orig_filename.partition("\0")[0] for member in members}
    raw = {m: name.encode("cp437") for m, name in names.items() if not m.flag_bits & _UTF_8}
    texts = readable(raw.values(), from_windows=any(m.create_system == _MS_DOS for m in raw))
    return names | {member: texts[name] for member, name in raw.items()}


def _parts(name: str) -> tuple[str, ...]:
    """A member's path, less any drive, root or step upwards."""
    parts = re.split(r"[/\\]", re.sub(r"^[A-Za-z]:", "", name), maxsplit=_DEEPEST_FOLDER)
    return tuple(part for part in parts if part not in ("", ".", ".."))


def _needed(member: ZipInfo, entry: Entry) -> int:
    """How many bytes to ask for, which is enough for a source's reader to refuse a large one."""
    if entry.refusal:
        return 0
    if entry.is_source or entry.suffix in HEADER_SUFFIXES:
        return min(member.file_size, MOST_MEGABYTES << 20) + 1
    return member.file_size + 1 if entry.suffix == ".zip" else 0


def _written(archive: ZipFile, member: ZipInfo, entry: Entry, size: int) -> Entry:
    try:
        if os.path.lexists(entry.path):  # the same name twice, or in another case
            entry = entry._replace(path=Path(tempfile.mkdtemp(dir=entry.root), entry.path.name))
        entry.path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as file:
            entry.path.write_bytes(file.read(size))
    except Exception as fault:
        return entry._replace(refusal=_reason(fault))
    return entry


def _reason(fault: Exception) -> Message:
    """Why unpacking failed. A full disk is no student's doing, so it ends the run instead."""
    if isinstance(fault, OSError) and fault.errno in (errno.ENOSPC, errno.EDQUOT):
        raise OSError(fault.errno, fault.strerror, tempfile.gettempdir())
    if isinstance(fault, OSError) and fault.errno != errno.EINVAL:  # that is a seek to a bad offset
        return _("it could not be unpacked ({reason})", reason=system_reason(fault))
    return _DAMAGED
