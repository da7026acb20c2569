"""The whole kernel as one integer program, for dense and tied cases that stall the search."""

from collections.abc import Callable
from typing import Any

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.search import linear
from solvers.balloon.search.kernel import Kernel, Record
from solvers.budget import Budget

# HiGHS's presolve, heuristics, strong branching and cuts cost more than they save here.
_OPTIONS: dict[str, float | str] = {
    "presolve": "off",
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_pscost_minreliable": 0,
    "mip_find_analytic_centre": False,
    "mip_detect_symmetry": False,
    "mip_allow_cut_separation_at_nodes": False,
    "mip_pool_soft_limit": 50,
}


def size(kernel: Kernel) -> int:
    """Roughly how many coefficients the program has."""
    return kernel.shots * (3 * len(kernel.lines.members) + kernel.count * kernel.shots)


def solve(
    kernel: Kernel, record: Record, usable: Flags, budget: Budget, interlude: Callable[[], bool]
) -> None:
    """Improve the record until it is proved, time runs out or `interlude` returns True."""
    model, pops = _build(kernel, usable)
    solver = model.solver(**_OPTIONS, objective_bound=-record.score - 0.5)

    def offer(values: Any) -> None:
        record.offer(kernel, np.asarray(values)[pops].argmax(axis=1))

    def tighten(dual_bound: float) -> None:
        if np.isfinite(dual_bound):
            record.bound = min(record.bound, max(record.score, int(0.01 - dual_bound)))

    def on_step(event: Any) -> None:
        tighten(event.data_out.mip_dual_bound)
        if record.proved or interlude():
            event.interrupt()

    solver.cbMipImprovingSolution.subscribe(lambda event: offer(event.data_out.mip_solution))
    solver.cbMipInterrupt.subscribe(on_step)
    status = linear.run_for(solver, budget.left)
    if status == linear.OPTIMAL:
        offer(solver.getSolution().col_value)
        # The plan is scored exactly, so one that only rounding made optimal stays unproved.
        tighten(solver.getInfo().mip_dual_bound)
    elif status == linear.INFEASIBLE:  # nothing beats the record
        record.close()


def _build(kernel: Kernel, usable: Flags) -> tuple[linear.Model, Ints]:
    """A turn is a listed line, a free shot at one or two balloons, or idle once all are popped."""
    n, t, model = kernel.count, kernel.shots, linear.Model()
    lines = kernel.lines.select(np.flatnonzero(usable))
    pops = model.variables(n, t, cost=-kernel.scores.T, whole=True)
    picks = model.variables(n, t, top=kernel.movable[:, None], whole=True)
    aims = model.variables(len(lines), t, whole=True)
    free, idle = model.variables(2, t, whole=True)

    model.add(model.rows(n, 1, low=1, high=1), pops)
    is_forced = np.arange(len(lines))[:, None] < kernel.forced
    model.add(model.rows(len(lines), 1, low=is_forced, high=1), aims)
    one_use = model.rows(t, low=1, high=1)
    for use in (aims, free, idle):
        model.add(one_use, use)
    free_count = model.rows(1, low=0, high=0)  # a whole number that is good to branch on
    model.add(free_count, free)
    model.add(free_count, model.variables(1, top=t, whole=True), -1)
    idle_last = model.rows(t - 1, high=0)
    model.add(idle_last, idle[:-1])
    model.add(idle_last, idle[1:], -1)
    pops_something = model.rows(t, low=1)
    model.add(pops_something, pops)
    model.add(pops_something, idle)
    model.add(pops_something, aims[kernel.forced :], -1)  # a line that pops one is a free shot

    aimed_at = aims[lines.owners]
    needs_a_shot = model.rows(n, t, high=0)
    model.add(needs_a_shot, pops)
    model.add(needs_a_shot, picks, -1)
    model.add(needs_a_shot[lines.members], aimed_at, -1)
    picked_pops = model.rows(n, t, high=0)
    model.add(picked_pops, picks)
    model.add(picked_pops, pops, -1)
    never_spared = model.rows(n, t, high=1)
    model.add(never_spared[lines.members], aimed_at)
    model.add(never_spared, picks)
    now, later = np.triu_indices(t, 1)
    model.add(never_spared[:, now], pops[:, later])

    two_at_most = model.rows(t, high=0)
    model.add(two_at_most, picks)
    model.add(two_at_most, free, -2)
    # A free shot takes one balloon of a line at most. A balloon on no line is a line here.
    every = kernel.lines
    alone = np.flatnonzero(np.bincount(every.members, minlength=n) == 0)
    one_of_a_line = model.rows(len(every) + len(alone), t, high=0)
    model.add(one_of_a_line[every.owners], picks[every.members])
    model.add(one_of_a_line[len(every) :], picks[alone])
    model.add(one_of_a_line, free, -1)
    return model, pops
