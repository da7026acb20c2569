"""The sidebar's four ways in, and the name of what is open."""

from examples import catalogue
from solvers.errors import counted
from solvers.problem import Case
from viz.pages import messages as m
from viz.pages.protocol import Control
from viz.pages.screen import controls as c
from viz.pages.state import SEEDS, PageState

_TABS = {"examples": "Examples", "upload": "Upload", "paste": "Paste", "generate": "Generate"}
_SIZES = [*range(1, 41), 50, 64, 100, 200, 500, 1000, 2000, 5000, 20_000, 50_000, 100_000, 200_000]


def ways_in(state: PageState[Case]) -> Control:
    tab, formats = state.sources.tab, "The judge's format, or a table of points"
    if tab == "upload":
        chosen = [c.upload("Choose a file, or drop it here", m.OpenFile()), c.quiet(formats)]
    elif tab == "paste":
        chosen = [c.area(f"{state.problem.name}-input", formats, "Load", m.OpenFile())]
    else:
        chosen = _generator(state) if tab == "generate" else [_examples(state)]
    return c.group(
        "sources", "ts-down", [c.tabs("Input", m.ChooseTab("source"), _TABS, tab), *chosen]
    )


def _examples(state: PageState[Case]) -> Control:
    choices, shown = c.options({"": "Choose an example"}), ""
    for name, example in catalogue(state.problem.name).items():
        label = f"{example.title} ✓" if name in state.play.solved_puzzles else example.title
        choices += c.options({name: label}, "Puzzles" if example.idea else "Examples")
        shown = name if example.title == state.work.file.name else shown
    return c.select("Example", m.OpenExample(), choices, shown)


def _generator(state: PageState[Case]) -> list[Control]:
    problem, view, spare = state.problem, state.view, state.view.spare_columns
    family, seed, sizes = state.sources.recipe(problem)
    abouts = {name: kind.about.capitalize() for name, kind in problem.families.items()}
    sliders = [
        c.slider(
            spare.label if spare and size == spare.name else f"{view.noun.title()}s ({size})",
            m.Generate(size),
            [step for step in _SIZES if step in problem.size_limits[size]],
            value,
        )
        for size, value in sizes.items()
    ]
    return [
        c.select("Family", m.Generate("family"), c.options(abouts), family),
        *sliders,
        c.row(
            "seed",
            c.field("Seed", m.Generate("seed"), seed, SEEDS),
            c.button("Generate case", m.Generate()),
        ),
    ]


def what_is_open(state: PageState[Case], veiled: bool) -> Control:
    """An example's note would give its answer away, and stops being true once it is edited."""
    work = state.work
    count = counted(len(work.sheet.ids), state.view.noun)
    restore = c.button("Restore", m.Restore(), "ts-small")
    title = c.row(
        "name",
        c.text(work.file.name, "ts-name"),
        c.quiet(f"{count}, edited" if work.case_edited else count),
        restore if work.case_edited else None,
    )
    note = c.text(work.file.note, "ts-spent" if work.edited else "ts-quiet")
    is_above_scene = work.file.puzzle and state.mode == "play"
    is_shown = work.file.note and not veiled and not is_above_scene
    return c.group("open", "ts-down ts-open", [title, note if is_shown else None])
