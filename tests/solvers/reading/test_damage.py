"""Files as people bring them give the clean file's cases, or a refusal with the line."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solvers import BALLOON, BILLIARDS, InputError, read

FOLDER = Path(__file__).with_name("files")
RESULTS = {
    "balloon-empty-tab.txt": "line 1: the tabs here could mark an empty cell",
    "balloon-grouped-digits.txt": "line 1: '1 500' could be thousands or several numbers",
    "balloon-one-row.txt": 5,
    "balloon-scores-beside.txt": "line 3, case 1: point 1 needs 3 numbers, and this line has 6",
    "balloon-transposed.txt": "line 7, case 1: score row 1 needs 2 numbers, and this line has 4",
    "balloon-unnamed-column.csv": "line 2: column 6 holds numbers but has no name",
    "comment-above.txt": 1,
    "full-width.txt": 1,
    "grouped-digits.csv": "line 2: '1,000' could be one number or two",
    "header-y-first.txt": 1,
    "label-brackets.txt": "line 1: .* could be a title or a point",
    "label-first-row.txt": "line 1: 'Points: 0 0' could be a title or a point",
    "open-quote.csv": "line 2: a quotation mark is left open",
    "savetxt-header.txt": 1,
    "semicolon-in-header.csv": 1,
    "three-columns.txt": "line 1: this row has 3 cells",
    "total-chinese.csv": "line 5: this row could be a total or a point",
    "total-gbk.csv": "line 5: this row could be a total or a point",
    "total-row.csv": "line 6: this row could be a total or a point",
    "with-sample-output.txt": "line 5: the output seems to be pasted here too",
}


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.iterdir()))
def test_files_as_people_bring_them(name):
    problem = BALLOON if name.startswith("balloon") else BILLIARDS
    data, expected = (FOLDER / name).read_bytes(), RESULTS[name]
    if isinstance(expected, str):
        with pytest.raises(InputError, match=f"^{expected}"):
            read(problem, data)
    else:
        assert [problem.solve(case).best for case in read(problem, data)] == [expected]


def test_a_chinese_header_gives_the_order_of_the_columns():
    (case,) = read(BILLIARDS, (FOLDER / "header-y-first.txt").read_bytes())
    assert case.points.tolist() == [[2, 1], [5, 1]]


@st.composite
def clean_cases(draw):
    problem = draw(st.sampled_from([BILLIARDS, BALLOON]))
    number = st.integers(0, 3) | st.sampled_from([500, 1000, 1500, 20_040, 999_999])
    axes, shots = (2, 0) if problem is BILLIARDS else (3, draw(st.integers(1, 4)))
    points = draw(st.lists(st.tuples(*[number] * axes), min_size=2, max_size=5, unique=True))
    rows = [[*point, *(draw(number) for _ in range(shots))] for point in points]
    return problem, problem.from_table(np.array(rows))


def lines(rows, delimiter=" "):
    return "".join(delimiter.join(map(str, row)) + "\n" for row in rows)


def any_delimiter(draw):
    return draw(st.sampled_from([" ", "\t", ",", ";", ", "]))


def label_before_the_first_row(draw, problem, case):
    label = draw(st.sampled_from(["Points: ", "坐标：", "# ", "first ", "P1 = ", "Input\t"]))
    row = draw(st.sampled_from(["{}\n", "({})\n"]))
    return label + "".join(map(row.format, lines(case.table, any_delimiter(draw)).splitlines()))


def extra_column(draw, problem, case):
    assume(problem is BILLIARDS)  # Balloon's would be a sound table with one more shot
    return lines([[draw(st.integers(0, 2)), *row] for row in case.table], any_delimiter(draw))


def total_row(draw, problem, case):
    label = draw(st.sampled_from(["p{}", "{}", "红球"]))
    labels = map(label.format, range(len(case.table)))
    total = draw(st.sampled_from(["Total", "SUM:", "合计", "汇总", "Σ", "", "Yhteensä"]))
    rows = [[label, *row] for label, row in zip(labels, case.table, strict=True)]
    last = [total, *case.table.sum(axis=0)]
    return lines([["name", *case.columns], *rows, last], any_delimiter(draw))


def header_in_another_order(draw, problem, case):
    name = draw(st.sampled_from(["{}坐标", "坐标{}", "p{}", "{}_pos", "{} (m)", "{} coordinate"]))
    names = [name.format(column) for column in case.columns]
    rows = [[y, x, *rest] for x, y, *rest in [names, *case.table]]
    return draw(st.sampled_from(["", "# "])) + lines(rows, any_delimiter(draw))


def open_quote(draw, problem, case):
    notes = [draw(st.sampled_from(['"top left', "c", 'six"', '"a, b"'])) for _ in case.table]
    rows = [[*row, note] for row, note in zip(case.table, notes, strict=True)]
    return lines([[*case.columns, "note"], *rows], any_delimiter(draw))


def grouped_digits(draw, problem, case):
    mark, delimiter = draw(st.sampled_from(",. '\xa0\u202f")), any_delimiter(draw)
    rows = [[f"{number:,}".replace(",", mark) for number in row] for row in case.table]
    # Without a header, groups that the delimiter itself parts leave no trace.
    if mark in delimiter or draw(st.booleans()):
        rows = [
            [*case.columns, "note"],
            *([*row, draw(st.sampled_from(["", "a"]))] for row in rows),
        ]
        assume(mark != " " or delimiter != " ")
    return lines(rows, delimiter)


def empty_cells(draw, problem, case):
    rows = case.table.tolist()
    # Empty cells at one end of every row are only a margin.
    rows[-1][draw(st.integers(1, len(rows[0]) - 1)) - 1] = ""
    for row in rows[1:-1]:
        row[draw(st.integers(0, len(row) - 1))] = ""
    if problem is BALLOON and draw(st.booleans()):
        rows[0][draw(st.integers(1, len(rows[0]) - 1))] = ""
    return lines(rows, draw(st.sampled_from("\t,;")))


def unnamed_column(draw, problem, case):
    return lines([[*case.columns[:-1], ""], *case.table], any_delimiter(draw))


def rows_laid_out_otherwise(draw, problem, case):
    head = problem.format([case]).decode().splitlines()[: 1 + (problem is BALLOON)]
    if problem is BILLIARDS:
        assume(len(case.table) != 2)  # a square turned over is a sound file
        return lines([head]) + lines(case.table.T)
    assume(len(case.table) != case.shots)
    beside, turned = lines(case.table), lines(case.points) + lines(case.scores.T)
    return "\n".join([*head, draw(st.sampled_from([beside, turned]))])


def output_below(draw, problem, case):
    title = draw(st.sampled_from(["Sample Output\n", "输出\n", "Answer:\n"]))
    output = problem.format_answers([problem.solve(case)]).decode()
    return (
        draw(st.sampled_from([problem.format([case]).decode(), lines(case.table)])) + title + output
    )


@pytest.mark.parametrize(
    "damage",
    [
        label_before_the_first_row,
        extra_column,
        total_row,
        header_in_another_order,
        open_quote,
        grouped_digits,
        empty_cells,
        unnamed_column,
        rows_laid_out_otherwise,
        output_below,
    ],
)
@settings(max_examples=200, derandomize=True)
@given(clean_cases(), st.data())
def test_damage_never_silently_gives_another_case(damage, clean, data):
    problem, case = clean
    try:
        cases = read(problem, damage(data.draw, problem, case))
    except InputError as fault:
        assert "line " in str(fault)
    else:
        assert problem.format(cases) == problem.format([case])


@settings(max_examples=300, derandomize=True)
@given(clean_cases(), st.data())
def test_harmless_changes_are_read(clean, data):
    (problem, case), draw = clean, data.draw
    delimiter, number = any_delimiter(draw), draw(st.sampled_from(["{}", "{:.18e}", "{:.1f}"]))
    rows = [[number.format(value) for value in row] for row in case.table]
    comment = "# " + " ".join(case.columns) + "\n"
    noted = [[*case.columns, "note; other"], *([*row, "a"] for row in rows)]
    text = draw(
        st.sampled_from(
            [
                lines(rows, delimiter),
                "Sample Input\n" + lines([case.columns, *rows], delimiter),
                "# " + lines([case.columns, *rows], delimiter),
                comment + problem.format([case]).decode(),
                lines(noted, ","),
            ]
        )
    )
    if draw(st.booleans()):
        text = "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in text)
    assert problem.format(read(problem, text)) == problem.format([case])
