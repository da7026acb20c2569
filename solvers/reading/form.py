"""What the reader must know of a problem."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from solvers.arrays import Ints
from solvers.problem import Case


class Form(NamedTuple, Generic[Case]):
    noun: str  # what a row of a table is
    axes: str  # the coordinates' names, a letter each

    # A judge's file. A case is a line of sizes, then for each part as many rows as the first size.
    declares_cases: bool  # in a first line; otherwise they run to the end of the file
    sizes: Mapping[str, range]
    parts: Mapping[str, int | str]  # what a row is called, and its width or the size that gives it
    make_many: Callable[..., list[Case]]  # from an array for each size, then one for each part

    # A table of one case.
    widths: range  # how many columns it may have
    lone_widths: range  # the same for a file of one bare line; a longer one is a judge's file
    layout: str  # those columns in words
    wanted: Callable[[list[str]], list[str]]  # the columns to read, given a header's names
    make: Callable[[Ints], Case]
