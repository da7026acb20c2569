"""The sidebar's four ways to open a file, and the name of the one that is open."""

from examples import catalogue
from solvers.i18n import _, capitalized
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control
from viz.pages.model.state import SEEDS, PageState
from viz.pages.screen import controls as c

_TABS = {
    "examples": _("Examples"),
    "upload": _("Upload"),
    "paste": _("Paste"),
    "generate": _("Generate"),
}
_SIZES = [*range(1, 41), 50, 64, 100, 200, 500, 1000, 2000, 5000, 20_000, 50_000, 100_000, 200_000]


def panel(state: PageState[Case]) -> Control:
    tab, formats = state.input_panel.tab, _("The judge's format, or a table of points")
    if tab == "upload":
        chosen = [c.upload(_("Choose a file, or drop it here"), m.OpenFile()), c.muted(formats)]
    elif tab == "paste":
        chosen = [c.textarea(f"{state.problem.name}-input", formats, _("Load"), m.OpenFile())]
    else:
        chosen = _generator(state) if tab == "generate" else [_examples(state)]
    return c.column("sources", c.tabs(_("Input"), m.ChooseTab("source"), _TABS, tab), *chosen)


def _examples(state: PageState[Case]) -> Control:
    choices, shown = c.options({"": _("Choose an example")}), ""
    for name, example in catalogue(state.problem.name).items():
        is_solved = name in state.play.solved_puzzles
        label = _("{title} ✓", title=example.title) if is_solved else example.title
        choices += c.options({name: label}, _("Puzzles") if example.idea else _("Examples"))
        shown = name if example.title == state.work.file.name else shown
    return c.select(_("Example"), m.OpenExample(), choices, shown)


def _generator(state: PageState[Case]) -> list[Control]:
    problem, spare = state.problem, state.view.spare_columns
    family, seed, sizes = state.input_panel.recipe(problem)
    abouts = {name: capitalized(kind.about) for name, kind in problem.families.items()}
    sliders = [
        c.slider(
            spare.label if spare and size == spare.name else _points_label(state, size),
            m.Generate(size),
            [step for step in _SIZES if step in problem.size_limits[size]],
            value,
        )
        for size, value in sizes.items()
    ]
    return [
        c.select(_("Family"), m.Generate("family"), c.options(abouts), family),
        *sliders,
        c.row(
            "seed",
            c.field(_("Seed"), m.Generate("seed"), seed, SEEDS),
            c.button(_("Generate case"), m.Generate()),
        ),
    ]


def _points_label(state: PageState[Case], size: str) -> str:
    return _("{points} ({size})", points=capitalized(state.problem.points_name), size=size)


def open_file(state: PageState[Case], hide_answer: bool) -> Control:
    """The file's name, size and note. A note can give the answer away, and an edit outdates it."""
    work = state.work
    count = state.problem.count_points(len(work.sheet.ids))
    restore = c.button(_("Restore"), m.Restore(), "ts-small")
    title = c.row(
        "name",
        c.text(work.file.name, "ts-name"),
        c.muted(_("{points}, edited", points=count) if work.case_edited else count),
        restore if work.case_edited else None,
    )
    note = c.text(work.file.note, "ts-invisible" if work.edited else "ts-muted")
    is_above_scene = work.file.puzzle and state.mode == "play"
    is_shown = work.file.note and not hide_answer and not is_above_scene
    return c.column("open", title, note if is_shown else None, classes="ts-open-file")
