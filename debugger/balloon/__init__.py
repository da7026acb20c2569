"""How balloon programs are broken and understood."""

from debugger.balloon import experiments, known_bugs, probes, wrong_scores
from debugger.traps import Traps
from solvers.balloon.model import JUDGE_CASES, BalloonCase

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
    misreadings=known_bugs.MISREADINGS,
    habits=known_bugs.HABITS,
    changes=experiments.CHANGES,
    layouts=experiments.LAYOUTS,
    read_answer=wrong_scores.read_answer,
)
