"""A pasted block keeps its shape."""

import random

import pytest

from solvers import BALLOON

CELLS = [
    "5",
    "-7",
    "",
    "",
    "1,5",
    "2,500",
    "1 2",
    "3;4",
    "not known",
    '"',
    '"8"',
    'a "b',
    " ",
    "(1, 2)",
]
FOUR = b"4\n10 20\n11 21\n12 22\n13 23\n"


@pytest.fixture
def four(tab):
    page = tab("billiards")
    page.send("open", FOUR)
    return page


def paste(page, text, row=0, column=0):
    page.send("paste", row=row, column=column, text=text, fresh=page.screen["table"]["nextId"])


def test_every_cell_of_a_random_block_is_where_it_was_put_and_no_other_changes(tab):
    rng, page = random.Random(17), tab("balloon")
    text = BALLOON.format(BALLOON.generate("planted", n=6, t=2))
    for _ in range(500):
        page.send("open", text)
        expected, row, column = page.cells, rng.randrange(7), rng.randrange(5)
        across = rng.choice([1, rng.randint(1, 5 - column)])
        block = [rng.choices(CELLS, k=across) for _ in range(rng.randint(1, 5))]
        end = rng.choice(["\n", "\r\n"])
        last = rng.choice(["", end]) if any(block[-1]) else end
        paste(page, end.join(map("\t".join, block)) + last, row, column)
        expected += [[""] * 5 for _ in range(row + len(block) - len(expected))]
        for cells, pasted in zip(expected[row:], block, strict=False):
            cells[column : column + across] = [cell if cell.strip() else "" for cell in pasted]
        assert page.cells == expected


@pytest.mark.parametrize(
    ("text", "column"),
    [  # as LibreOffice Calc 7.4 copies them
        ("5\n\n7\n8\n", ["5", "", "7", "8"]),
        ("1,5\nnot known\n", ["1,5", "not known", "12", "13"]),
        ('"\n\n"5"\n', ['"', "", '"5"', "13"]),
        ("5", ["5", "11", "12", "13"]),
    ],
)
def test_a_column_stays_a_column(four, text, column):
    paste(four, text)
    assert four.cells == [[x, str(y)] for x, y in zip(column, range(20, 24), strict=True)]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1 2\n3 4\n", [["1", "2"], ["3", "4"]]),
        ("1,5\r\n2,5\r\n", [["1", "5"], ["2", "5"]]),
        ("(1, 2),\n(3, 4)", [["1", "2"], ["3", "4"]]),
        ("１，２\n３，４", [["1", "2"], ["3", "4"]]),
        ("2\n41 42\n", [["2", ""], ["41", "42"]]),
        ('"two\nlines"\t2\r\n3\t4\r\n', [["two lines", "2"], ["3", "4"]]),
    ],
)
def test_text_that_can_be_read_in_two_ways_is_asked_about(four, text, rows):
    before = four.cells
    paste(four, text)
    assert "Did you mean to paste 2 rows of 2 cells?" in four.words("notices")
    four.send("reread", accepted=True)
    four.send("reread", accepted=True)
    assert four.cells == [*rows, *before[2:]]
    assert "Did you mean" not in four.words("notices")
    four.send("undo")
    assert four.cells == before


@pytest.mark.parametrize(
    ("kind", "given"),
    [("reread", {"accepted": False}), ("type", {"row": 3, "column": 0, "text": "41"})],
)
def test_the_question_ends_with_no_or_with_the_next_edit(four, kind, given):
    paste(four, "1 2\n")
    four.send(kind, **given)
    assert "Did you mean" not in four.words("notices")
    four.send("reread", accepted=True)
    assert four.cells[0] == ["1 2", "20"]


@pytest.mark.parametrize(("text", "column"), [("not known\n", 0), ("1 2\n", 1), ("1\t2\n", 0)])
def test_nothing_is_asked_where_there_is_one_reading(four, text, column):
    paste(four, text, column=column)
    assert "Did you mean" not in four.words("notices")
