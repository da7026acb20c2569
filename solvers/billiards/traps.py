"""How billiards programs are broken."""

from solvers.billiards import misreadings, probes
from solvers.billiards.model import BilliardsCase
from solvers.hunt.traps import Traps

TRAPS: Traps[BilliardsCase] = Traps(
    probes=probes.PROBES,
    heavy_probes=probes.HEAVY_PROBES,
    keep_points=BilliardsCase.only,
    simpler=probes.simpler,
    misreadings=misreadings.MISREADINGS,
)
