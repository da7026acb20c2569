"""How Balloon programs are broken and diagnosed."""

from debugger.balloon import clues, experiments, known_bugs, probes
from debugger.traps import Traps
from solvers.balloon.model import JUDGE_CASES, BalloonCase

TRAPS: Traps[BalloonCase] = Traps(
    probes=probes.PROBES,
    full_size_probes=probes.FULL_SIZE_PROBES,
    slowest_probes=["full-general"],
    most_pasted=JUDGE_CASES,
    keep_points=BalloonCase.only,
    simpler=probes.simpler,
    many_points=9,
    split_output=bytes.split,
    known_bugs=known_bugs.KNOWN_BUGS,
    format_bugs=known_bugs.FORMAT_BUGS,
    experiments=experiments.EXPERIMENTS,
    other_formats=[experiments.WITHOUT_CASE_COUNT],
    answer_clue=clues.answer_clue,
)
