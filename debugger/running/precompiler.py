"""Fills the cache of precompiled headers, once for each compiler."""

import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from debugger.running.errors import JudgeError
from debugger.running.header_cache import INCLUDES, PRELUDE, cache_folder
from debugger.running.languages import CPP, FEW_HEADERS, UNOPTIMIZED, Words
from debugger.running.launchers import require_space
from debugger.running.limits import Limits
from debugger.running.source_files import SourceMap, WorkingCopy
from debugger.running.workspace import open_workspace

_INCLUDE = "#include <bits/stdc++.h>\n"
_BUILDS = {"plain": (), "sanitized": CPP.sanitizers[0], "mutants": (*UNOPTIMIZED, *FEW_HEADERS)}
_DISK_MEGABYTES = 1000  # they take about 220
_one_at_a_time = Lock()


def precompile_headers(stop: Event | None = None) -> None:
    """Takes about five seconds the first time. If it fails, builds are only slower."""
    with _one_at_a_time, suppress(JudgeError, OSError):
        folder = cache_folder(CPP, CPP.find_tool(confined=False))
        if not folder or folder.exists():
            return
        require_space(_DISK_MEGABYTES)
        folder.parent.mkdir(parents=True, exist_ok=True)
        for outdated in folder.parent.glob("?" * len(folder.name)):
            shutil.rmtree(outdated)
        with tempfile.TemporaryDirectory(dir=folder.parent) as staging:
            _fill(Path(staging, "new"), stop)
            Path(staging, "new").rename(folder)


def _fill(folder: Path, stop: Event | None) -> None:
    prelude, compiled = folder / PRELUDE, folder / f"{PRELUDE}.gch"
    compiled.mkdir(parents=True)
    prelude.write_text(_INCLUDE)  # every build puts macros.h before it
    copy = WorkingCopy(prelude, "", SourceMap({}, {}))

    def build(name: str, options: Words) -> None:
        if not workspace.compile(copy, name, (*CPP.standards[0].options, *options, "-c")).failed:
            shutil.move(workspace.launch(copy, name).words[0], compiled / name)

    with (
        open_workspace(CPP, Limits(1, None), None, stop) as workspace,
        ThreadPoolExecutor(2) as pool,
    ):
        list(pool.map(build, _BUILDS, _BUILDS.values()))
    prelude.write_bytes((INCLUDES / "macros.h").read_bytes() + _INCLUDE.encode())
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)  # a sandbox may run as another user
