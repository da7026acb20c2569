"""Timing, peak memory, and the table that shows them."""

import importlib.util
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.browser import ROOT


class Setting(NamedTuple):
    peers: Path | None  # the folder with the peers' programs
    scratch: Path
    seed: int

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def families(self) -> Any:
        assert self.peers
        spec = importlib.util.spec_from_file_location("families", self.peers / "families.py")
        assert spec and spec.loader
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def compiled(self, source: str) -> list[str | Path]:
        assert self.peers
        program = self.scratch / Path(source).stem
        if not program.exists():
            subprocess.run(["g++", "-O2", "-w", self.peers / source, "-o", program], check=True)
        return [program]


def seconds(work: Callable[[], Any], repeats: int = 9) -> float:
    """The median time. Slow work is repeated less."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < 3:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def process_seconds(command: Sequence[str | Path], given: bytes = b"", repeats: int = 5) -> float:
    with tempfile.TemporaryFile() as source:
        source.write(given)

        def run() -> None:
            source.seek(0)
            quiet = subprocess.DEVNULL
            subprocess.run(command, stdin=source, stdout=quiet, stderr=quiet, cwd=ROOT)

        return seconds(run, repeats)


# A child starts with its parent's memory on record, so a small process does the launching.
_LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def peak_megabytes(command: Sequence[str | Path], given: bytes) -> str:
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
