"""Opening a file: an example, an upload, pasted text or a generated case."""

from collections.abc import Sequence
from dataclasses import replace

from examples import EXAMPLES, Example, catalogue
from solvers import InputError, read_noting
from solvers.errors import OtherProblemError
from solvers.i18n import _, as_sentence, joined
from solvers.limits import require_count
from solvers.problem import Case, Problem
from solvers.reading import whole_number
from viz.pages.exchange import messages as m
from viz.pages.exchange.refusal import Refusal, refusal_for
from viz.pages.model.state import SEEDS, CheckState, PageState
from viz.pages.startup import Startup
from viz.state.work import History, InputFile, Work
from viz.views.view import View


def first_state(view: View[Case], startup: Startup, is_watching: bool) -> PageState[Case]:
    """A new visitor's state: what the command line gave, or else the first example."""
    if startup.cases:
        file = _read_file(startup.name, startup.cases, startup.note)
    else:
        file = _example_file(view.problem, EXAMPLES[view.problem.name][0])
    history = History(Work.of(view, file).with_output(_("The output given"), startup.output))
    output = history.now.output
    return PageState(
        history,
        history,
        "code" if is_watching else "check" if output else "watch",
        check=CheckState(jump_to_failure=bool(output)),
    )


def open_example(state: PageState[Case], message: m.OpenExample) -> PageState[Case]:
    file = _example_file(state.problem, catalogue(state.problem.name)[message.value])
    mode = "play" if file.puzzle else state.mode
    return replace(state.record(Work.of(state.view, file)), mode=mode)


def _example_file(problem: Problem[Case], example: Example) -> InputFile[Case]:
    puzzle = example.name if example.idea else ""
    return InputFile(example.title, problem.parse(example.read()), example.lesson, puzzle)


def _read_file(name: str, cases: Sequence[Case], note: str) -> InputFile[Case]:
    return InputFile(name, cases, note and _("Read as {format}.", format=note))


def open_file(state: PageState[Case], message: m.OpenFile | m.Drop) -> PageState[Case]:
    name = message.name or _("Pasted text")
    try:
        cases, note = read_noting(state.problem, message.read())
    except InputError as fault:
        failure = as_sentence(_("Cannot open {name}: {cause}", name=name, cause=fault.message))
        remark = _("{name} is still open.", name=state.work.file.name)
        other = fault.name if isinstance(fault, OtherProblemError) else ""
        return replace(state, refusal=Refusal(joined("\n", [failure, remark]), other_problem=other))
    return state.record(Work.of(state.view, _read_file(name, cases, note)))


def generate(state: PageState[Case], message: m.Generate) -> PageState[Case]:
    """Open a generated case. A setting that makes none stays as it was typed, to be corrected."""
    problem = state.problem
    if message.name in ("family", "seed", *problem.size_limits):
        settings = {**state.input_panel.settings, message.name: message.value}
        state = replace(state, input_panel=replace(state.input_panel, settings=settings))
    family, seed_text, sizes = state.input_panel.recipe(problem)
    try:
        seed = _seed(seed_text)
        cases = problem.generate(family, seed=seed, **sizes)
    except InputError as fault:
        return replace(state, refusal=refusal_for(fault))
    name = _("{family}, seed {seed}", family=family, seed=seed)
    return state.record(Work.of(state.view, InputFile(name, cases)))


def _seed(text: str) -> int:
    try:
        require_count(_("the number"), seed := whole_number(text), SEEDS)
    except InputError as fault:
        raise InputError(_("Seed: {cause}", cause=fault.message)) from None
    return seed
