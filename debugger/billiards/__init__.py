"""How billiards programs are broken and diagnosed."""

from debugger.billiards import clues, experiments, known_bugs, output, probes
from debugger.traps import Traps
from solvers.billiards.model import BilliardsCase

TRAPS: Traps[BilliardsCase] = Traps(
    probes=probes.PROBES,
    full_size_probes=probes.FULL_SIZE_PROBES,
    most_pasted=60,  # the statement sets no limit
    keep_points=BilliardsCase.only,
    simpler=probes.simpler,
    scalable_shapes=probes.SCALABLE_SHAPES,
    many_points=24,
    split_output=output.split,
    known_bugs=known_bugs.KNOWN_BUGS,
    format_bugs=known_bugs.FORMAT_BUGS,
    experiments=experiments.EXPERIMENTS,
    other_formats=[experiments.WITH_CASE_COUNT],
    answer_clue=clues.answer_clue,
)
