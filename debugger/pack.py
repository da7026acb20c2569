"""A test set: one full file for each kind of trap, with right outputs."""

from collections.abc import Mapping

import numpy as np

from debugger.traps import traps_of
from solvers.budget import Budget
from solvers.problem import Case, Problem


def pack_files(problem: Problem[Case], seed: int = 1) -> dict[str, bytes]:
    rng, traps = np.random.default_rng(seed), traps_of(problem)
    # A file of the largest cases holds as many as the judge allows, so that it tests time.
    tests = {
        name: [probe(rng) for _ in range(problem.judge_cases)]
        for name, probe in {**traps.probes, **traps.full_size_probes}.items()
    }
    # Each large case is followed by a small one, which inherits whatever was not reset.
    small = next(iter(traps.probes.values()))
    mixed = [make(rng) for large in traps.full_size_probes.values() for make in (large, small)]
    tests["mixed"] = mixed[: problem.judge_cases]
    files: dict[str, bytes] = {}
    for number, (name, cases) in enumerate(tests.items(), 1):
        answers = problem.format_answers(list(problem.solve_each(cases, Budget())))
        files |= {
            f"{number:02}-{name}.in": problem.format(cases),
            f"{number:02}-{name}.out": answers,
        }
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    import io
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # its fixed date keeps a seed's archive the same
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()
