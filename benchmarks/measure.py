"""Timing, peak memory, and the table that shows them."""

import compileall
import io
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.browser import ROOT

PEERS = ROOT / "benchmarks" / "peers"
RELEASE = "92cfd39"
Command = Sequence[str | Path]


class Setting(NamedTuple):
    peers: Path | None  # the folder with the published accepted programs
    scratch: Path
    seed: int

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def compiled(self, source: Path) -> list[str | Path]:
        program = self.scratch / source.stem
        if not program.exists():
            subprocess.run(["g++", "-O2", "-w", source, "-o", program], check=True)
        return [program]

    def accepted(self, problem: str) -> list[str | Path] | None:
        return self.compiled(self.peers / f"{problem}_accepted.cpp") if self.peers else None

    def release_folder(self) -> Path:
        """The last release from git's history, with any package that only it needs."""
        folder = self.scratch / "release"
        if not folder.exists():
            archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=ROOT)
            zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
            needs = (folder / "requirements.txt").read_text(encoding="utf-8")
            missing = [
                need
                for need, name in re.findall(r"(?m)^(([\w-]+)\S*)", needs)
                if not any(metadata.distributions(name=name))
            ]
            if missing:
                pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
                subprocess.run([*pip, "--target", folder, *missing], check=True)
            (folder / "__main__.py").write_text("import trickshot.__main__\n", encoding="utf-8")
            precompile(folder)
        return folder

    def release(self) -> list[str | Path]:
        """The release's `trickshot` command, which runs from any folder."""
        return [sys.executable, self.release_folder()]


def precompile(root: Path) -> None:
    """Write bytecode as an installation does, or PYTHONDONTWRITEBYTECODE would slow each run."""
    for package in ("benchmarks", "debugger", "examples", "solvers", "trickshot", "viz"):
        compileall.compile_dir(root / package, quiet=2)


def seconds(work: Callable[[], Any], repeats: int = 9) -> float:
    """The median time. Slow work is repeated less."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < 3:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def race(commands: Sequence[Command], given: bytes = b"", repeats: int = 9) -> list[float]:
    """Each whole process's median time. They take turns, so that they meet the same noise."""
    times: list[list[float]] = [[] for _ in commands]
    quiet = subprocess.DEVNULL
    with tempfile.TemporaryFile() as source:
        source.write(given)
        for _ in range(repeats):
            for command, taken in zip(commands, times, strict=True):
                if sum(taken) < 3:
                    source.seek(0)
                    began = time.perf_counter()
                    done = subprocess.run(
                        command, stdin=source, stdout=quiet, stderr=quiet, cwd=ROOT
                    )
                    taken.append(time.perf_counter() - began)
                    if done.returncode != 1:  # which is a verdict; a refusal's time means nothing
                        done.check_returncode()
    return list(map(statistics.median, times))


def process_seconds(command: Command, given: bytes = b"", repeats: int = 5) -> float:
    return race([command], given, repeats)[0]


# A child starts with its parent's memory on record, so a small process does the launching.
_LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def peak_megabytes(command: Command, given: bytes) -> str:
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    peak = int(subprocess.run(launch, input=given, stdout=subprocess.PIPE, cwd=ROOT).stdout)
    return f"{peak >> (20 if sys.platform == 'darwin' else 10)} MB"


def duration(value: float) -> str:
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.{1 if value < 0.02 else 0}f} ms"


def ratio(theirs: float, ours: float) -> str:
    times = theirs / ours
    return f"{times:.{1 if times < 20 else 0}f}×"


def against(theirs: float, ours: float) -> str:
    return f"{duration(theirs)} ({ratio(theirs, ours)})"


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
