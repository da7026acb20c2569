"""A ragged array of indexes: the balloons of each row, or the ones of a sparse 0/1 matrix."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from solvers.arrays import Flags, Ints, ranges


class IndexLists:
    """Compressed sparse rows: list i is members[starts[i] : starts[i] + sizes[i]]."""

    def __init__(self, members: Ints, sizes: Ints) -> None:
        self.members, self.sizes = members, sizes
        self.starts = np.cumsum(sizes) - sizes

    @classmethod
    def of(cls, lists: Sequence[Ints]) -> "IndexLists":
        sizes = np.array([len(row) for row in lists], np.int64)
        return cls(np.concatenate([np.empty(0, np.int64), *lists]), sizes)

    @classmethod
    def of_table(cls, table: Flags) -> "IndexLists":
        """The columns that are set in each row."""
        return cls(np.nonzero(table)[1], table.sum(axis=1))

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, row: int) -> Ints:
        return self.members[self.starts[row] : self.starts[row] + self.sizes[row]]

    @cached_property
    def owners(self) -> Ints:
        """The list of each entry in `members`."""
        return np.repeat(np.arange(len(self)), self.sizes)

    def covered(self) -> int:
        """How many different indexes the lists hold."""
        return int(np.count_nonzero(np.bincount(self.members)))

    def select(self, lists: Ints) -> "IndexLists":
        return IndexLists(
            self.members[ranges(self.starts[lists], self.sizes[lists])], self.sizes[lists]
        )

    def restricted(self, entries: Flags) -> "IndexLists":
        """The same lists, with only these entries of `members`."""
        return IndexLists(
            self.members[entries], np.bincount(self.owners[entries], minlength=len(self))
        )
