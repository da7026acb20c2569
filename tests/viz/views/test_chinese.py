import re

import pytest

from examples import EXAMPLES, PUZZLES
from solvers import PROBLEMS, BalloonCase, Budget
from solvers.i18n import translated
from viz.export.frames import FrameRenderer
from viz.views import VIEWS, fonts, picture
from viz.views.show import show

ENGLISH = re.compile(r"[A-Za-z]{2,} [a-z]{2,}|^[A-Z][a-z]+\b")
NOT_WORDS = {"base64", "revision"}


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from texts([item for key, item in value.items() if key not in NOT_WORDS])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts(item)


def english(value):
    return set(filter(ENGLISH.search, texts(value)))


def shows(view, case, modes):
    solved = view.story(case, Budget())
    for mode in modes:
        story = view.explain(case, view.problem.no_moves, solved) if mode == "explain" else solved
        yield show(view, case, story, mode, selected=range(view.most_selected(mode)))


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_show_lesson_or_puzzle_keeps_any_english(name):
    view = VIEWS[name]
    shown = [
        view.goal,
        view.lesson,
        [[each.title, each.lesson, each.idea] for each in PUZZLES[name]],
    ]
    for example in EXAMPLES[name]:
        case = view.problem.parse(example.read())[0]
        shown += shows(view, case, ["watch", "edit", "explain", "play"])
    assert len(english(shown)) > 50
    assert english(translated(shown, "zh")) == set()


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_picture_keeps_any_english(name, monkeypatch):
    fonts.chinese_font() or pytest.skip("no Chinese font is installed")
    view, written, mask = VIEWS[name], [], picture._text_mask
    monkeypatch.setattr(
        picture, "_text_mask", lambda *given: written.append(given[0]) or mask(*given)
    )
    cases = view.problem.parse(EXAMPLES[name][0].read())[:1]
    if name == "balloon":  # more shots than the list holds
        cases.append(BalloonCase([(x, x * x, 0) for x in range(30)], [[1] * 15] * 30))
    for shown in (each for case in cases for each in shows(view, case, ["watch", "explain"])):
        renderer = FrameRenderer(view, shown, "zh")
        renderer.overview()
        for step in range(0, shown["timeline"]["steps"], 9):
            renderer.frame(step)
    assert not all(text.isascii() for text in written)
    assert english(written) == set()
    assert "{" not in "".join(written)
