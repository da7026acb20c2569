"""How billiards programs are broken and understood."""

from solvers.billiards import experiments, misreadings, printed, probes
from solvers.billiards.model import BilliardsCase
from solvers.hunt.traps import Traps

TRAPS: Traps[BilliardsCase] = Traps(
    noun="ball",
    probes=probes.PROBES,
    heavy_probes=probes.HEAVY_PROBES,
    most_pasted=60,  # the statement sets no limit
    keep_points=BilliardsCase.only,
    simpler=probes.simpler,
    growing=probes.GROWING,
    many_points=24,
    split=printed.split,
    misreadings=misreadings.MISREADINGS,
    habits=misreadings.HABITS,
    changes=experiments.CHANGES,
    layouts=experiments.LAYOUTS,
    read_answer=experiments.read_answer,
)
