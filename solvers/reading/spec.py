"""What the reader must know of a problem."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from solvers.arrays import Ints
from solvers.i18n import Message
from solvers.problem import Case


class Part(NamedTuple):
    """A run of equally wide lines in a case of a judge's file, one line for each point."""

    row_name: Message
    count_rows: Callable[[int], Message]  # as in "3 score rows"
    width: int | str  # or the name of the size that gives it


class InputSpec(NamedTuple, Generic[Case]):
    point_name: Message
    count_points: Callable[[int], Message]
    axes: str  # the coordinates' names, a letter each

    # A judge's file. A case is a line of sizes, whose first counts the points, and then its parts.
    declares_cases: bool  # in a first line; otherwise they run to the end of the file
    sizes: Mapping[str, range]
    parts: Sequence[Part]
    make_many: Callable[..., list[Case]]  # from an array for each size, then one for each part

    # A table of one case.
    widths: range  # how many columns it may have
    lone_widths: range  # the same for a file of one bare line; a longer one is a judge's file
    column_list: Message  # those columns in words
    wanted_columns: Callable[[list[str]], list[str]]  # given a header's names
    make: Callable[[Ints], Case]
