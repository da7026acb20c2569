"""How billiards programs are broken and understood."""

from debugger.billiards import experiments, known_bugs, output, probes
from debugger.traps import Traps
from solvers.billiards.model import BilliardsCase

TRAPS: Traps[BilliardsCase] = Traps(
    noun="ball",
    probes=probes.PROBES,
    heavy_probes=probes.HEAVY_PROBES,
    most_pasted=60,  # the statement sets no limit
    keep_points=BilliardsCase.only,
    simpler=probes.simpler,
    growing=probes.GROWING,
    many_points=24,
    split=output.split,
    misreadings=known_bugs.MISREADINGS,
    habits=known_bugs.HABITS,
    changes=experiments.CHANGES,
    layouts=experiments.LAYOUTS,
    read_answer=experiments.read_answer,
)
