import pytest

from solvers import InputError
from solvers.reading import whole_number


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
