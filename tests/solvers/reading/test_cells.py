import pytest

from solvers import InputError
from solvers.reading import block_of_cells, whole_number


@pytest.mark.parametrize("text", ["-20", " −20 ", "－２０", "-20.0", "-2e1", "-20,00", "\xa0-020"])
def test_ways_to_write_a_number(text):
    assert whole_number(text) == -20


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("1.7", "a fraction"),
        ("3,5", "a fraction"),
        ("2,000", "thousands or a fraction"),
        ("1\u202f500", "thousands or several numbers"),
        ("1_000", "not a whole number"),
        ("--1", "not a whole number"),
        ("nan", "not a whole number"),
    ],
)
def test_cells_that_are_no_whole_number(text, cause):
    with pytest.raises(InputError, match=cause):
        whole_number(text)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("1\t\t3\r\n4\t5 000\t\r\n", [["1", "", "3"], ["4", "5 000", ""]]),
        ("1 2\n\n3 4\n", [["1", "2"], ["3", "4"]]),
        ("(1, 2),\n(3, 4)", [["1", "2"], ["3", "4"]]),
        ("3,5\n4,6", [["3", "5"], ["4", "6"]]),
        ("3, 5", [["3", "5"]]),
        ("1 500", [["1", "500"]]),
        ("3,5", [["3,5"]]),
        ("1.7\n", [["1.7"]]),
        ("1,500\n7\n2,000,000", [["1,500"], ["7"], ["2,000,000"]]),
        ("1\n2", [["1"], ["2"]]),
        ('1,"2\n3,4', [['1,"2'], ["3,4"]]),
        ("", []),
    ],
)
def test_pasted_blocks(text, cells):
    assert block_of_cells(text) == cells
