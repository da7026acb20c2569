"""How balloon programs are broken."""

from solvers.balloon import misreadings, probes
from solvers.balloon.model import BalloonCase
from solvers.hunt.traps import Traps

TRAPS: Traps[BalloonCase] = Traps(
    probes=probes.PROBES,
    heavy_probes=probes.HEAVY_PROBES,
    keep_points=BalloonCase.only,
    simpler=probes.simpler,
    misreadings=misreadings.MISREADINGS,
)
