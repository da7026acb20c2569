"""The answers to a whole file, and what the page says while a search is long."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from solvers import Budget
from solvers.problem import Case, Problem, Solution
from viz.pages import controls as c
from viz.pages.desk import Desk, Handlers
from viz.pages.jobs import FIRST_BUDGET, LONGEST_BUDGET, Job
from viz.pages.protocol import Control
from viz.state.edits import Message

GLANCE = 0.05  # seconds for each case, before any has a long search


class Answers(NamedTuple):
    text: bytes
    proved: bool


def answers(
    problem: Problem[Case], cases: Sequence[Case], known: Mapping[int, Solution], budget: Budget
) -> Answers:
    """The whole file shares one budget. A case that it does not cover reads `? BEST BOUND`."""
    each, solutions = Budget(GLANCE), list[Solution]()
    for index, quick in enumerate(problem.solve_each(cases, each)):
        solutions.append(quick if quick.proved else known.get(index, quick))
        each.seconds = GLANCE * (budget.left > 0)
    for index, case in enumerate(cases):
        if not solutions[index].proved and budget.left > 0:
            solutions[index] = problem.solve(case, Budget(budget.left, budget.on_progress))
    return Answers(problem.format_answers(solutions), all(found.proved for found in solutions))


def answer_job(desk: Desk[Case], cases: Sequence[Case] | None = None) -> Job:
    cases = cases or desk.work.cases
    known = {
        index: found._replace(moves=desk.problem.no_moves)
        for index, case in enumerate(cases)
        if (found := desk.answers.get(case)) and found.proved
    }
    return desk.jobs.job(("answers", cases), partial(answers, desk.problem, cases, known))


def _longer(job: Job) -> float:
    return job.seconds if job.died else min(LONGEST_BUDGET, max(FIRST_BUDGET, job.seconds * 3))


def _stalled(desk: Desk[Case]) -> Job | None:
    ended = (job for job in desk.jobs.wanted if not job.running and not job.result.proved)
    return next((job for job in ended if job.died or job.seconds < LONGEST_BUDGET), None)


def _search_again(desk: Desk[Any], _message: Message) -> None:
    if job := _stalled(desk):
        job.start(_longer(job))


HANDLERS: Handlers = {"search": _search_again}


def progress(desk: Desk[Case]) -> Control | None:
    for job in desk.jobs.wanted:
        if job.running:
            words = f"Searching, {job.spent:.0f} of {job.seconds:.0f} s: {job.progress}"
            return c.progress(words, min(1.0, job.spent / job.seconds))
    if not (stalled := _stalled(desk)):
        return None
    again = c.button(f"Not proved yet: search for {_longer(stalled):.0f} s", c.message("search"))
    died = c.error("The search ended without a result. The server may be short of memory.")
    return c.row("stalled", died if stalled.died else None, again)
