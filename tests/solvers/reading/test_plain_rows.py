"""Blocks of plain rows are read in bulk, with the results and refusals of reading row by row."""

from unittest import mock

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solvers import BALLOON, BILLIARDS, PROBLEMS, InputError
from solvers.reading import numbers, table

ODD_CELLS = [
    *["", " ", "-", "-0", "+1", "007", "000", "500", "1-2", "--1", "2.0", "2.5", "1e3", '"4"'],
    *["1 500", "1\xa0500", "1,5", "٣", "a", "Total", "1000000000", "-1999999999"],
    *[str(2**31), str(2**32 + 1), "9" * 30],
]
GAPS = [",", ";", "\t", " ", ", ", "; ", "\t ", "  ", "\t\t", ",,"]


@st.composite
def tables(draw):
    """A plain table, perhaps with a row of totals, and then with up to two slips."""
    problem = draw(st.sampled_from([BILLIARDS, BALLOON]))
    names = ["x", "y"] if problem is BILLIARDS else ["x", "y", "z", "s1", "s2"]
    if has_header := draw(st.booleans()):
        others = draw(st.lists(st.sampled_from(["", "id", "#"]), max_size=2))
        names = draw(st.permutations(names + others))
    number = st.integers(draw(st.sampled_from([0, 0, -9])), draw(st.sampled_from([9, 999, 10**9])))
    rows = draw(st.lists(st.tuples(*[number] * len(names)), min_size=1, max_size=12, unique=True))
    rows += draw(st.sampled_from([[], [], [np.sum(rows, axis=0)], rows[:1]]))
    rows = [list(map(str, row)) for row in rows]
    gap = draw(st.sampled_from(GAPS[:5]) | st.sampled_from(GAPS))
    gaps, edges = [gap] * len(rows), ["{}"] * len(rows)
    for slip in draw(st.lists(st.sampled_from(["cell", "width", "gap", "edge"]), max_size=2)):
        at = draw(st.integers(0, len(rows) - 1))
        if slip == "cell":
            rows[at][draw(st.integers(0, len(rows[at]) - 1))] = draw(st.sampled_from(ODD_CELLS))
        elif slip == "width":
            rows[at] = draw(st.sampled_from([rows[at][:1], [*rows[at], "1"], [*rows[at], ""]]))
        elif slip == "gap":
            gaps[at] = draw(st.sampled_from(GAPS))
        else:
            edges[at] = draw(st.sampled_from(["\t{}", "{} ", "({})", "\n\n{}", "{}\n,,"]))
    lines = [edge.format(own.join(row)) for edge, own, row in zip(edges, gaps, rows, strict=True)]
    head = [gap.join(names)] if has_header else []
    text = draw(st.sampled_from(["\n", "\r\n"])).join([*head, *lines, ""])
    return problem, text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig"])))


def outcome(problem, data):
    try:
        cases, note = problem.read(data)
    except InputError as fault:
        return str(fault)
    return problem.format(cases), note


def long_second_row():
    names, short, long = (",".join([cell] * 1000).encode() for cell in ("n", "1", "1000000000"))
    return BILLIARDS, b"x,y,%b\n0,0,%b\n1,1,%b\n" % (names, short, long)


@settings(max_examples=1500)
@given(tables(), st.sampled_from([1, 10, 30, 1 << 17]))
@example(long_second_row(), 1 << 17)
@example((BILLIARDS, b"1,2\n1,000\n"), 1 << 17)
@example((BILLIARDS, b"x,y,\n1,2,\n3,4,5\n6,7,8\n"), 1)
@example((BILLIARDS, b"n,x,y\n1,0,1\n2,1,1\n9,1,2\n"), 1 << 17)
@example((BILLIARDS, b"n,x,y\n1,0,1\n2,3000000000,1\n9,3000000001,2\n"), 1 << 17)
@example((BALLOON, b"\t1\t2\t3\t4\n\t2\t2\t3\t4\n3\t2\t3\t4\n4\t2\t3\t4\n"), 10)
def test_bulk_reading_agrees_with_reading_row_by_row(file, block_bytes):
    with mock.patch.object(table._RowReader, "plain_rows", return_value=None):
        expected = outcome(*file)
    with mock.patch.object(numbers, "_BLOCK_BYTES", block_bytes):
        assert outcome(*file) == expected


@pytest.mark.parametrize(
    ("has_header", "gap", "end", "encoding"),
    [
        (False, ",", "\n", "utf-8"),
        (True, ",", "\r\n", "utf-8-sig"),
        (True, "; ", "\n", "utf-8"),
        (False, "\t", "\r\n", "utf-16"),
    ],
)
@pytest.mark.parametrize("name", PROBLEMS)
def test_few_rows_of_a_plain_table_are_read_singly(name, has_header, gap, end, encoding):
    problem = PROBLEMS[name]
    (case,) = problem.generate(next(iter(problem.families)), n=20_000)
    rows = [case.columns, *case.table.tolist()] if has_header else case.table.tolist()
    data = "".join(gap.join(map(str, row)) + end for row in rows).encode(encoding)
    with mock.patch.object(table, "split", wraps=table.split) as split:
        assert np.array_equal(problem.parse(data)[0].table, case.table)
    assert split.call_count < 50
