"""How balloon programs are broken and understood."""

from solvers.balloon import experiments, misreadings, misses, probes
from solvers.balloon.model import JUDGE_CASES, BalloonCase
from solvers.hunt.traps import Traps

TRAPS: Traps[BalloonCase] = Traps(
    noun="balloon",
    probes=probes.PROBES,
    heavy_probes=probes.HEAVY_PROBES,
    slowest_probes=["full-general"],
    most_pasted=JUDGE_CASES,
    keep_points=BalloonCase.only,
    simpler=probes.simpler,
    many_points=9,
    split=bytes.split,
    misreadings=misreadings.MISREADINGS,
    habits=misreadings.HABITS,
    changes=experiments.CHANGES,
    layouts=experiments.LAYOUTS,
    read_answer=misses.read_answer,
)
