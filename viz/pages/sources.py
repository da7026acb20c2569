"""The four ways in: examples, upload, paste and generators."""

from dataclasses import replace
from typing import Any

from examples import EXAMPLES, PUZZLES, Example
from solvers import PROBLEMS, InputError, read_noting
from solvers.errors import OtherProblemError, counted
from solvers.limits import require_count
from solvers.problem import Case
from solvers.reading import whole_number
from viz.pages import controls as c
from viz.pages.desk import Desk, Handlers, content_of
from viz.pages.protocol import Control
from viz.state.edits import Message
from viz.state.sheet import Sheet
from viz.state.work import File, Work

_WAYS = {"examples": "Examples", "upload": "Upload", "paste": "Paste", "generate": "Generate"}
_SIZES = [*range(1, 41), 50, 64, 100, 200, 500, 1000, 2000, 5000, 20_000, 50_000, 100_000, 200_000]
_SEEDS = range(10**9)


class MisplacedFileError(InputError):
    """A file that another problem's page would open."""

    def __init__(self, cause: str, problem: str) -> None:
        super().__init__(cause)
        self.problem = problem


def _catalogue(desk: Desk[Case]) -> list[Example]:
    return [*EXAMPLES[desk.problem.name], *PUZZLES.get(desk.problem.name, [])]


def _open_example(desk: Desk[Any], message: Message) -> None:
    (example,) = (known for known in _catalogue(desk) if known.name == message["value"])
    puzzle = example.name if example.idea else ""
    file = File(example.title, desk.problem.parse(example.read()), example.lesson, puzzle)
    desk.record(Work.of(desk.view, file))
    if puzzle:
        desk.mode = "play"


def _open(desk: Desk[Any], message: Message) -> None:
    name = str(message["name"])
    try:
        cases, note = read_noting(desk.problem, content_of(message))
    except InputError as fault:
        cause = c.sentence(f"Cannot open {name}: {fault}")
        cause += f"\n{desk.work.file.name} is still open."
        if isinstance(fault, OtherProblemError):
            raise MisplacedFileError(cause, fault.name) from None
        raise InputError(cause) from None
    desk.record(Work.of(desk.view, File(name, cases, note and f"Read as {note}.")))


def _recipe(desk: Desk[Case]) -> tuple[str, str, dict[str, int]]:
    first, family = next(iter(desk.problem.families.items()))
    sizes = {size: int(desk.choices.get(size, usual)) for size, usual in family.sizes.items()}
    return desk.choices.get("family", first), desk.choices.get("seed", "1"), sizes


def _generate(desk: Desk[Any], message: Message) -> None:
    if message["name"] in ("family", "seed", *desk.problem.size_limits):
        desk.choices[message["name"]] = str(message["value"])
    family, seed_text, sizes = _recipe(desk)
    try:
        require_count("it", seed := whole_number(seed_text), _SEEDS)
    except InputError as fault:
        raise InputError(f"Seed: {fault}") from None
    cases = desk.problem.generate(family, seed=seed, **sizes)
    desk.record(Work.of(desk.view, File(f"{family}, seed {seed}", cases)))


def _restore(desk: Desk[Any], _message: Message) -> None:
    work = desk.work
    if work.edited:
        sheet = Sheet.of(desk.view, work.file.cases[work.current])
        desk.record(replace(work, sheets={work.current: sheet}, games={}))


HANDLERS: Handlers = {
    "example": _open_example,
    "open": _open,
    "generate": _generate,
    "restore": _restore,
}


def offer(fault: InputError | None) -> Control | None:
    """The browser answers this one: it takes the file to the other page's queue."""
    if not isinstance(fault, MisplacedFileError):
        return None
    label = f"Open it in {PROBLEMS[fault.problem].title}"
    return c.button(label, c.message("hand over", fault.problem), "ts-primary")


def ways_in(desk: Desk[Case]) -> Control:
    way, formats = (
        desk.choices.get("source", "examples"),
        "The judge's format, or a table of points",
    )
    if way == "upload":
        chosen = [c.upload("Choose a file, or drop it here", c.message("open")), c.quiet(formats)]
    elif way == "paste":
        sends = c.message("open", name="Pasted text")
        chosen = [c.area(f"{desk.problem.name}-input", formats, "Load", sends)]
    else:
        chosen = _generator(desk) if way == "generate" else [_examples(desk)]
    tabs = c.tabs("Input", c.message("choose", name="source"), _WAYS, way)
    return c.group("sources", "ts-down", [tabs, *chosen])


def _examples(desk: Desk[Case]) -> Control:
    choices, shown = c.options({"": "Choose an example"}), ""
    for example in _catalogue(desk):
        label = example.title + " ✓" * (example.name in desk.solved)
        choices += c.options({example.name: label}, "Puzzles" if example.idea else "Examples")
        shown = example.name if example.title == desk.work.file.name else shown
    return c.select("Example", c.message("example"), choices, shown)


def _generator(desk: Desk[Case]) -> list[Control]:
    (family, seed, sizes), spare = _recipe(desk), desk.view.spare_columns
    abouts = {name: kind.about.capitalize() for name, kind in desk.problem.families.items()}
    sliders = [
        c.slider(
            spare.label if spare and size == spare.name else f"{desk.view.noun.title()}s ({size})",
            c.message("generate", name=size),
            [step for step in _SIZES if step in desk.problem.size_limits[size]],
            value,
        )
        for size, value in sizes.items()
    ]
    return [
        c.select("Family", c.message("generate", name="family"), c.options(abouts), family),
        *sliders,
        c.row(
            "seed",
            c.field("Seed", c.message("generate", name="seed"), seed, _SEEDS),
            c.button("Generate case", c.message("generate")),
        ),
    ]


def what_is_open(desk: Desk[Case], veiled: bool) -> Control:
    """An example's note would give its answer away, and stops being true once it is edited."""
    work = desk.work
    count = counted(len(work.sheet.ids), desk.view.noun)
    title = c.row(
        "name",
        c.text(work.file.name, "ts-name"),
        c.quiet(f"{count}, edited" if work.edited else count),
        c.button("Restore", c.message("restore"), "ts-small") if work.edited else None,
    )
    note = c.text(work.file.note, "ts-spent" if work.edited else "ts-quiet")
    tells = work.file.note and (work.file.puzzle or not veiled)
    return c.group("open", "ts-down ts-open", [title, note if tells else None])
