"""Play by hand, without a browser."""

import pytest

from examples import PUZZLES
from solvers import BILLIARDS

CORNER = b"3\n0 0\n2 0\n2 2\n"
END, MIDDLE = [0, 0, 1], [2, 0, 0]  # the first keeps the optimum, and the second loses it


@pytest.fixture
def corner(tab):
    page = tab("billiards")
    page.send("open", CORNER)
    page.send("mode", value="play")
    return page


def steps(page):
    return page.screen["timeline"]["steps"]


@pytest.mark.parametrize("typo", ["0x", "", "7"])
def test_a_typo_that_is_mended_leaves_the_game(corner, typo):
    corner.send("move", move=END)
    corner.send("type", row=0, column=0, text=typo)
    corner.send("type", row=0, column=0, text="0")
    assert steps(corner) == 1
    assert "edited" not in corner.words("sidebar")


def test_a_game_is_never_shown_on_another_case(corner):
    corner.send("move", move=END)
    corner.send("type", row=0, column=1, text="7")
    assert steps(corner) == 0
    corner.restart()
    corner.settle()
    assert (steps(corner), corner.cells[0], corner.words("notices")) == (0, ["0", "7"], "")


def test_undo_move_takes_back_one_move_wherever_the_player_stands(corner):
    corner.send("move", move=END)
    corner.send("move", move=[2, 0, 3])
    corner.send("take back", after=0)
    assert steps(corner) == 1


def test_each_step_has_its_own_words_and_a_hint_keeps_to_its_step(corner):
    corner.send("move", move=MIDDLE)
    corner.send("hint", after=0)
    assert corner.said_at(0).startswith("Your move: Hint: (")
    assert corner.said_at(1).startswith(
        "Finished: 2 balls left: The optimum is 1 ball left. Move 1"
    )
    corner.send("hint")
    assert corner.said_at(0) == "Your move: Aim for the optimum: 1 ball left."
    assert "No move helps." in corner.said_at(1)
    assert "Move 1 lost it" in corner.said_at(1)


def test_only_new_moves_are_animated(corner):
    corner.send("move", move=END)
    assert corner.screen["show"]["playhead"] == [0, 1]
    corner.send("finish")
    assert corner.screen["show"]["playhead"] == [1, 2]
    corner.send("finish")
    assert (corner.screen["show"]["playhead"], corner.words("toasts")) == ([2, 2], "")
    corner.send("take back")
    assert corner.screen["show"]["playhead"] == [1, 1]


def test_finishing_at_a_dead_end_says_why_it_cannot(tab):
    page = tab("balloon")
    page.send("mode", value="play")
    page.send("move", move=[0, 0])
    page.send("finish")
    assert page.words("toasts") == "No moves can finish from here. Undo a move first."


def test_an_impossible_game_hides_its_answer_and_then_closes(tab):
    page = tab("balloon")
    page.send("example", value="impossible")
    page.send("mode", value="play")
    for balloon in range(3):
        assert page.screen["show"]["headline"] == "Your move"
        page.send("move", move=[balloon, balloon])
    assert page.screen["show"]["headline"] == "No way to win"
    assert "3 of" in page.screen["show"]["detail"]
    assert not len(page.shared.moves)


def test_a_puzzle_keeps_its_answer_until_the_visitor_has_solved_it(tab):
    page, puzzle = tab("billiards"), PUZZLES["billiards"][0]
    page.send("example", value=puzzle.name)
    assert "Download answer" not in page.words("footer")
    assert f"{puzzle.title}. {puzzle.lesson}" in page.words("notices")
    page.send("finish")
    page.send("restart")
    page.send("undo")
    page.restart()
    page.settle()
    assert page.screen["show"]["headline"].startswith("Finished for you")
    assert (page.screen["solved"], puzzle.idea in page.words("notices")) == ([], False)
    for after, move in enumerate(BILLIARDS.solve(*page.shared.cases).moves.tolist()):
        page.send("move", move=move, after=after)
    assert page.screen["show"]["headline"].startswith("Solved")
    assert (page.screen["solved"], puzzle.idea in page.words("notices")) == ([puzzle.name], True)
    assert "Download answer" in page.words("footer")
