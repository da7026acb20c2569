"""The one reader behind upload, paste and the command line."""

from collections.abc import Callable

from solvers.errors import InputError
from solvers.problem import Case
from solvers.reading.cells import block_of_cells, whole_number
from solvers.reading.judge_format import JudgeReader
from solvers.reading.table import TableForm, is_table, read_table
from solvers.reading.text import plain_text, split_title

__all__ = ["block_of_cells", "read_cases", "whole_number"]


def read_cases(
    data: bytes, read_judge_format: Callable[[JudgeReader], list[Case]], form: TableForm[Case]
) -> list[Case]:
    """The cases of a judge's file, or the one case of a table of points."""
    first_line, body = split_title(plain_text(data), form.axes)
    if not body:
        raise InputError("the input is empty" if first_line == 1 else "the input has no numbers")
    if is_table(body, form):
        return [read_table(body, first_line, form)]
    return read_judge_format(JudgeReader(body, first_line))
