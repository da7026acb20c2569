"""Files written whole or not at all: each is made beside its place, then renamed into it."""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from solvers.errors import InputError
from solvers.i18n import _


def write_whole(path: Path, data: bytes, inputs: Iterable[str | Path] = ()) -> None:
    """Replace one file. An OSError names `path`, and leaves what was there."""
    refuse_if_input(path, inputs)
    _write({path: data}, make_folders=False)


def write_all(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    """Write every file or none. Names may hold folders, as in `data/1.in`."""
    paths = {folder / name: data for name, data in files.items()}
    if not force and (taken := next(filter(os.path.lexists, paths), None)):
        raise InputError(_("{path} exists; nothing was written (--force overwrites)", path=taken))
    _write(paths, make_folders=True)


def refuse_if_input(path: Path, inputs: Iterable[str | Path]) -> None:
    """Refuse to write over an input under any of its names. The input `-` is standard input."""
    if _inode(path) in {_inode(0 if source == "-" else source) for source in inputs} - {None}:
        raise InputError(_("{path} is the input; nothing was written", path=path))


def _inode(file: int | str | Path) -> tuple[int, int] | None:
    try:
        status = os.stat(file)  # noqa: PTH116 (it may be a descriptor)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _write(files: Mapping[Path, bytes], make_folders: bool) -> None:
    with ExitStack() as undo:
        temporaries: dict[Path, Path] = {}
        for path, data in files.items():
            with _errors_named(path):
                if make_folders:
                    _make_folder(path.parent, undo)
                if path.exists() and not path.is_file():
                    path.write_bytes(data)  # a device or a pipe must not be replaced
                else:
                    temporaries[path] = _write_temporary(path.resolve(), data, undo)
        for path, temporary in temporaries.items():
            with _errors_named(path):
                temporary.replace(path.resolve())
        undo.pop_all()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    def remove() -> None:
        with suppress(OSError):
            folder.rmdir()

    if not folder.exists():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(remove)


def _write_temporary(path: Path, data: bytes, undo: ExitStack) -> Path:
    if replaces := path.exists():
        path.open("ab").close()  # a rename would get round a file's being read-only
    temporary = path.with_name(f".trickshot-{os.urandom(6).hex()}")
    with temporary.open("xb") as file:
        undo.callback(temporary.unlink, missing_ok=True)
        if replaces:
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        file.write(data)
    return temporary


@contextmanager
def _errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, str(path)) from None
