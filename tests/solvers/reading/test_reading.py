import pickle
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solvers import BALLOON, BILLIARDS, PROBLEMS, InputError, read, read_noting
from solvers.errors import OtherProblemError
from solvers.i18n import Message
from solvers.reading import numbers
from solvers.reading.text import decoded
from solvers.validation import format_faults

from strategies import SAMPLES

GAPS = [" ", "\n", "\t", " \n", "\n\n "]


def through_a_spreadsheet(text, delimiter, cell):
    rows = [[cell.format(number) for number in line.split()] for line in text.splitlines()]
    width = max(map(len, rows))
    return "".join(delimiter.join(row + [""] * (width - len(row))) + "\r\n" for row in rows)


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mark": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gbk": lambda text: ("样例输入：\n" + text.replace(" ", "\u3000")).encode("gbk"),
    "western windows": lambda text: text.replace(" ", " \xa0").replace("-", "–").encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last newline": str.rstrip,
    "ctrl-z": lambda text: text + "\x1a",
    "title": lambda text: "Sample Input\n" + text,
    "numbered title": lambda text: "Problem F: test 1\n\nInput:\n" + text,
    "code fence": lambda text: f"```text\n{text}```\n",
    "web page": lambda text: text.replace(" ", "\xa0").replace("-", "\u2212"),
    "dated title": lambda text: "ZOJ 3761, test 2\nSaved 2024-01-02 10:30\n" + text,
    "title with sizes": lambda text: "Lab 2024-25\nTest 1/2\nBoard 10x10\n" + text,
    "full width": lambda text: "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in text),
    "excel csv": lambda text: through_a_spreadsheet(text, ",", "{}").encode("utf-8-sig"),
    "german csv": lambda text: through_a_spreadsheet(text, ";", "{},0"),
    "quoted csv": lambda text: through_a_spreadsheet(text, ",", '"{}"'),
    "unicode text": lambda text: through_a_spreadsheet(text, "\t", "{}").encode("utf-16"),
    "one line": lambda text: text.replace("\n", " "),
}


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("name", PROBLEMS)
def test_saved_forms_read_as_the_clean_file(name, form):
    cases = read(PROBLEMS[name], SAVED_AS[form](SAMPLES[name].decode()))
    assert PROBLEMS[name].format(cases) == SAMPLES[name]


@pytest.mark.parametrize(
    "text",
    [
        "1 2\n-3 4",
        "(1, 2)\n(-3, 4)\n",
        "(1,2),\n(-3,4)",
        "1,2\n-3,4",
        "1;2;\n-3;4;",
        "1\t2\n-3\t4",
        "x y\n1 2\n-3 4",
        "# x y\n1 2\n-3 4",
        "# x y\n1 1 2\n2 -3 4",
        "Sample Input\n1\t\t2\n-3\t4",
        "# x,y\n1 2\n-3 4",
        "x y\n(1,2)\n(-3, 4)",
        "Example 1\n1 2\n-3 4",
        "1,2\t\n-3,4",
        "1,0\t2,0\n-3,0\t4,0",
        "x,y,#\n1,2,1\n-3,4,2",
        "x,y,2023,2024\n1,2,7,8\n-3,4,,",
        "x y note\n1 2 corner\n-3 4",
        "sep=;\nx;y\n1;2\n-3;4",
        'x,y,note\n1,2\n-3,4,"far, left"',
        "Y坐标,X坐标\n2,1\n4,-3",
        "名称，Ｙ，Ｘ\n红球，2，1\n蓝球，4，－3".encode("gbk"),
        "Y coordinate;X-coordinate\n2;1\n4;-3",
        "x_pos y_pos\n1 2\n-3 4",
        "My balls\n1 2\n-3 4",
        "Y,X\n2,1\n4,-3",
        '"x";"y"\n"1";"2,0"\n"-3";"4"',
        "x\ty\n1\t2\n\t\n-3\t4",
        "My balls,,\n,,\nx,y,\n1,2,\n,,\n-3,4,",
        "Values of x and y\nx,y\n1,2\n-3,4",
        ",x,y\n0,1,2\n1,-3,4",
        "\tx\ty\n0\t1\t2\n1\t-3\t4",
        "Unnamed: 0,y,x,note\n0,2.0,1.0,red\n1,4.00,-3.0,",
        "1.000000e+00 2.000000e+00\n-3.000000e+00 4.000000e+00",
    ],
)
def test_billiards_tables(text):
    assert [case.points.tolist() for case in read(BILLIARDS, text)] == [[[1, 2], [-3, 4]]]


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4 5\n6 7 8 9 0",
        "1 2 3 4 5\n\t6 7 8 9 0",
        "1,2,3,4,5\n6,7,8,9,0",
        ";S2;s1;Z;y;x\n0;5;4;3;2;1\n1;0;9;8;7;6",
    ],
)
def test_balloon_tables(text):
    assert read(BALLOON, text)[0].table.tolist() == [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]]


@pytest.mark.parametrize(
    ("problem", "data", "message"),
    [
        (BILLIARDS, "3\n0 0\n1 1\n", "line 3, case 1: the input ends after 2 of 3 balls"),
        (BILLIARDS, "3\n0 0\n1 1\n1\n5 5", "line 4, case 1: ball 3 needs 2 .* count 3 on line 1"),
        (BILLIARDS, "1\n0 0\n0 1\n", "line 3, case 2: a case must start .* count 1 on line 1"),
        (BILLIARDS, "2\n0 0\n1 1\n2 5\n1\n3 3", "line 4, case 2: .* count 2 on line 1"),
        (BILLIARDS, "2\n0 0 7\n1\n", "line 2, case 1: .* this line has 3"),
        (BILLIARDS, "1\n0 0\n2\n0 0.5\n1 1", "line 4, case 2: '0.5' is not a plain whole"),
        (BILLIARDS, "1\n0 - 2\n", "line 2, case 1: '-' is not a whole number"),
        (BILLIARDS, "1\n0 0x1f\n", "'0x1f' is not"),
        (BILLIARDS, "1\n0 0\nSample Output\n1", "line 3: the output seems to be pasted"),
        (BILLIARDS, "3\n1 1\n\n2 2\n1 1", r"line 5, case 1: duplicate .* already on line 2"),
        (BILLIARDS, "1\n0 1000000001", "line 2, case 1: a coordinate is outside the limit"),
        (BILLIARDS, f"1\n0 {2**64 + 1}", "line 2, case 1: a coordinate is outside the limit"),
        (BILLIARDS, f"1\n0 -{'9' * 5000}", "outside the limit"),
        (BILLIARDS, "-1\n", "the number of balls is outside the limit of 0 to 2,000,000"),
        (BILLIARDS, "1\n0 五".encode("gbk"), "line 2, case 1: '五' is not a whole number"),
        (BILLIARDS, "纵坐标 横坐标\n1 2", "line 1: .* header that does not name x and y"),
        (
            BILLIARDS,
            "Balls as y_pos, then x_pos\n1 2",
            "line 1: .* header that does not name x and y",
        ),
        (BILLIARDS, "x,y\n1,2\n3,", "line 3: the cell in column y is empty"),
        (BILLIARDS, "x,y\n1,2.5", "line 2: '2.5' is a fraction"),
        (BILLIARDS, "x;y\n1;2.000", "line 2: '2.000' could be thousands"),
        (BILLIARDS, "x,y\n1,500,2", "line 2: this row has 3 cells, not 2"),
        (BILLIARDS, "x,y,note\n1,500,2,", "line 2: '1,500' could be one number or two"),
        (BILLIARDS, "0 0", "line 1: this line could be one ball, or a judge's file of 2 cases"),
        (BILLIARDS, "2\n0 0 1 1\n", "line 2, case 1: ball 1 needs 2 .* has 4"),
        (BILLIARDS, "Ball 5\n1 1", "line 1: 'Ball 5' could be a title or a point"),
        (BILLIARDS, "row 0, column 5\n1 1", "line 1: .* could be a title or a point"),
        (BILLIARDS, "# 0 5\nx y\n0 0", "line 1: .* could be a title or a point"),
        (BILLIARDS, "n,x,y\n1,0,1\n2,3,4\nSuma,3,5", "line 4: this row could be a total"),
        (BILLIARDS, "n,x,y\na,0,1\nb,3,4\nTotal (2 balls),3,5", "line 4: .* could be a total"),
        (BILLIARDS, "n,x,y\na,0,1\nb,3,4\nGesamtergebnis,3,5", "line 4: .* could be a total"),
        (BILLIARDS, "x,y,name\n0,1,a\n3,4,b\n3,5,", "line 4: .* could be a total"),
        (BILLIARDS, "x y = 0 0\n0 5", "line 2: this row has 2 cells, not 5"),
        (BILLIARDS, "name x y w\n0 0 5", "line 2: this row has 3 cells, not 4"),
        (BILLIARDS, "1\n10² 3", "'10²' is not a whole number"),
        (BALLOON, "1 1 1 0 0 0 5", "could be one balloon, or a judge's file of 1 case"),
        (BALLOON, "1 2 1 0 0 0 1 1 1 5", "ends in the middle .* put a header above it"),
        (BALLOON, "0 0 0 1\u202f500\n1 1 1 2\u202f500", "line 1: '1 500' could be one number"),
        (BALLOON, "id px py pz gain\n1 2 3 4 5", "line 1: .* header that does not name"),
        (BILLIARDS, f"x,y\n1,{10**50}", "line 2: a coordinate is outside"),
        (BILLIARDS, "x,y\n1,2\n1,2", "line 3: duplicate point: .* on line 2"),
        (BILLIARDS, "x,y,X\n1,2,3", "more than one column x"),
        (BILLIARDS, "one,2\n3,4", "line 1: 'one,2' could be a title or a point"),
        (BILLIARDS, "1 O\n3 4", "line 1: 'O' is not a whole number"),
        (BILLIARDS, " \n", "empty"),
        (BILLIARDS, "\x1c;\n", "no numbers"),
        (BILLIARDS, " " * 20_000 + "x", "line 1, case 1: 'x' is not a whole number"),
        (BILLIARDS, "Sample Input", "no numbers"),
        (BILLIARDS, b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        (BILLIARDS, b"PK\x03\x04\x14\0", "save it as CSV"),
        (BILLIARDS, b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
        (BALLOON, "2\n1 1\n0 0 0\n5", "line 4, case 2: the input ends after 1 of 2 cases"),
        (BALLOON, "1\n1 1\n0 0 0\n5\n1 1\n0 0 0\n5", "line 5, case 1: there is more input"),
        (BALLOON, "1\n2 2\n0 0 0\n1 2\n", "line 4, case 1: .*count 2 on line 2"),
        (BALLOON, "1\n1 2\n0 0 0\n1 1 1\n1 2\n3 4", "line 4, case 1: "),
        (BALLOON, "1\n1 65\n", "line 2, case 1: t is outside the limit of 1 to 64"),
        (BALLOON, "1\n200001 1\n", "n is outside the limit of 0 to 200,000"),
        (BALLOON, "100001\n", "line 1: the number of cases is outside"),
        (BALLOON, "1\n1 1\n0 0 0\n-1", "line 4, case 1: a score is outside"),
        (BALLOON, "1\n2 1\n0 0 0\n0 0 0\n1\n1", "line 4, case 1: duplicate .* on line 3"),
        (BILLIARDS, "x\n1\n2", "line 1: the header has no column y"),
        (BALLOON, "id,px,py,pz,gain\n1,2,3,4,5", "line 1: .* not name x, y and z"),
        (BALLOON, "x,y,z\n1,2,3", "line 1: the header has no column s1"),
        (BALLOON, "x,y,z,s1,s3\n1,2,3,4,5", "no column s2"),
        (BALLOON, "x,y,z,s1,score 2\n1,2,3,4,5", "should be named s1, s2"),
        (BALLOON, "x,y,z,s1,s2*\n1,2,3,4,5", "should be named s1, s2"),
    ],
)
def test_refusals_name_the_line_and_the_cause(problem, data, message):
    with pytest.raises(InputError, match=message) as caught:
        read(problem, data)
    assert isinstance(caught.value.cause, Message)
    assert caught.value.message == str(caught.value)


def corners(labels):
    """A table whose last row is the sum of the others, with these labels on its right."""
    rows = zip(["x,y", "0,1", "1,0", "1,1"], labels.split("|"), strict=True)
    return "\n".join(map(",".join, rows))


@pytest.mark.parametrize(
    "labels",
    [
        "|||",
        "n|a|b|c",
        "n|8|9|10",
        "n|Ball 8|Ball 9|ball 10",
        "n|甲球|乙球|丙球",
        "n|第一个|第二个|第三个",
        "colour|red|blue|red",
        "n,weight|A,5|B,7|C,2",
        "n,note|A,far|B|C",
    ],
)
def test_a_corner_that_sums_the_others_is_no_total(labels):
    assert read(BILLIARDS, corners(labels))[0].points.tolist() == [[0, 1], [1, 0], [1, 1]]


@pytest.mark.parametrize(
    "labels",
    [
        "n|a|b|all",
        "n|A|B|T",
        "n|P1|P2|Q3",
        "n|2|3|5",
        "note|||汇总",
        "id,name|1,red|2,blue|3,both",
        "n,note|A|B|C,together",
    ],
)
def test_a_last_row_that_sums_the_others_needs_a_label_that_continues_a_series(labels):
    with pytest.raises(InputError, match="line 4: this row could be a total or a point"):
        read(BILLIARDS, corners(labels))
    header, *rows = corners(labels).splitlines()
    assert len(read(BILLIARDS, "\n".join([header, *reversed(rows)]))[0].points) == 3


@given(st.text(st.characters(codec="utf-8")), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@example("红球,x,y\nитого,1,2", "utf-8")
@example("−1 2", "utf-8-sig")
@example("# coding: cp1252\né", "utf-8")
def test_unicode_is_never_taken_for_another_encoding(text, encoding):
    assert decoded(text.encode(encoding)).lstrip("\ufeff") == text.lstrip("\ufeff")


@pytest.mark.parametrize("rows", [1, 1_500_000])  # the library treats a large file apart
def test_gbk_is_decoded_whatever_its_size(rows):
    assert decoded("红球,1,2\n".encode("gbk") * rows).count("红球") == rows


@given(st.binary())
@example(b"\xff\x81\x00")
def test_any_bytes_decode_with_their_lines(data):
    assert decoded(b"1 " + data + b"\n2").count("\n") == data.count(b"\n") + 1


@pytest.mark.parametrize(
    ("problem", "data"),
    [
        (BILLIARDS, SAMPLES["balloon"]),
        (BALLOON, SAMPLES["billiards"]),
        (BILLIARDS, "x,y,z,s1\n1,2,3,4"),
        (BALLOON, "x,y\n1,2"),
    ],
)
def test_the_other_problem_is_recognised(problem, data):
    with pytest.raises(OtherProblemError) as caught:
        read(problem, data)
    assert caught.value.name != problem.name
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    ("unit", "times", "message"),
    [
        (b" ", 64 * 2**20 + 1, "limit of 64 MB"),
        (b"0\n", 100_001, "limit of 100,000 cases"),
        (b"0,\n", 2**20 + 2, "limit of 1,048,576 lines"),
        (b"1,", 2**20, "limit of 10,000 characters"),
        (b"1,2\n", 2_000_001, "limit of 2,000,000 rows"),
    ],
)
def test_files_past_a_limit_are_refused(unit, times, message):
    with pytest.raises(InputError, match=message):
        read(BILLIARDS, unit * times)


@pytest.mark.parametrize("data", ["2000000\n1 1", "999999999999\n1 1", "100000\n200000 64\n"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_declared_count_allocates_nothing(name, data):
    tracemalloc.start()
    with pytest.raises(InputError):
        read(PROBLEMS[name], data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_wrong_count_is_read_as_something_else(name):
    problem, size = PROBLEMS[name], {"n": 5, "t": 3} if name == "balloon" else {"n": 5}
    for seed in range(40):
        family = list(problem.families)[seed % 5]
        lines = problem.format(problem.generate(family, 3, seed, **size)).splitlines()
        for at in range(len(lines)):
            for changed in (lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]):
                with pytest.raises(InputError):
                    read(problem, b"\n".join(changed))


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_cuts_between_blocks_make_no_difference(monkeypatch, name):
    monkeypatch.setattr(numbers, "_BLOCK_BYTES", 3)
    problem = PROBLEMS[name]
    assert problem.format(read(problem, SAMPLES[name])) == SAMPLES[name]
    with pytest.raises(InputError, match=r"line 1[45], case .: '!'"):
        read(problem, SAMPLES[name][:-2] + b"!")


@pytest.mark.parametrize(
    ("problem", "text", "note"),
    [
        (BILLIARDS, "1\r\n0 0\r\n", ""),
        (BILLIARDS, "0", ""),
        (BILLIARDS, "Input\n1\n0 0", "a judge's file of 1 case; skipped line 1"),
        (BILLIARDS, "1 0 0 0", "a judge's file of 2 cases on one line"),
        (BILLIARDS, "1,\n0,0", "a judge's file of 1 case in cells"),
        (
            BILLIARDS,
            "Mine\nname,x,y\nred,0,0",
            "a table of 1 ball, columns x and y; skipped line 1 and the column 'name'",
        ),
        (BILLIARDS, ",x,y,\n0,1,1,", "a table of 1 ball, columns x and y; skipped column 1"),
        (
            BALLOON,
            "0 0 0 1 2 3\n1 1 1 1 2 3",
            "a table of 2 balloons, columns x, y, z and s1 to s3",
        ),
    ],
)
def test_the_note_says_how_a_file_was_read(problem, text, note):
    assert read_noting(problem, text).note == note


@given(
    st.lists(st.tuples(st.from_regex(r"\A[-+]?[0-9]{1,22}\Z"), st.sampled_from(GAPS))),
    st.booleans(),
)
def test_bulk_numbers_agree_with_int(words, trimmed):
    text = "".join(word + gap for word, gap in words)
    values, breaks = numbers.scan((text.strip() if trimmed else "\n" + text).encode())
    assert values.tolist() == [max(1 - 2**31, min(int(word), 2**31 - 1)) for word, _ in words]
    assert breaks[1:-1].tolist() == ["\n" in gap for _, gap in words[:-1]]


@pytest.mark.parametrize("name", PROBLEMS)
@given(st.sampled_from("\f\v\t\r\n \xa0\x1a\ufeff+0"), st.integers(0, 90), st.integers(0, 1))
@example("\f", 3, 1)
def test_validation_passes_only_the_strict_format(name, character, at, dropped):
    problem, clean = PROBLEMS[name], SAMPLES[name]
    data = clean[:at] + character.encode() + clean[at + dropped :]
    with suppress(InputError):
        cases = read(problem, data)
        assert any(format_faults(problem, data, cases)) == (data != problem.format(cases))


PIECES = [
    *'0123 \n\n\t,;.-+()"xyze\r\x1a\x0c\x1c\xa0#',
    "s1",
    "1e99",
    "9" * 25,
    "x,y\n",
    "Title\n",
    "\u0663",
]


@settings(max_examples=1500)
@given(
    st.sampled_from([b"", b"x,y,z,s1\n1,2,3,4\n", b"(1, 2)\n", *SAMPLES.values()]),
    st.binary(max_size=8) | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode()),
    st.integers(0, 90),
    st.integers(0, 9),
)
def test_the_only_outcomes_are_cases_or_our_own_error(base, noise, at, dropped):
    for problem in PROBLEMS.values():
        try:
            cases = read(problem, base[:at] + noise + base[at + dropped :])
        except InputError as fault:
            assert str(fault)
        else:
            assert problem.format(problem.parse(problem.format(cases))) == problem.format(cases)
