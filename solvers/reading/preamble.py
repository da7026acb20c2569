"""The lines above the numbers: titles, which are skipped, and a header, which names columns."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from solvers.errors import InputError, quoted
from solvers.i18n import _, and_list
from solvers.reading.cells import LONGEST_ROW, SPACES, delimiter_of, split, unpadded

_FILLED_LINE = re.compile(r'^[ \t\v\f,;"]*+[^\n].*', re.MULTILINE)
# A score column's name, a date, a time, `1/2`, `2024-25` and `10x10` hold no coordinates.
_OTHER_DIGITS = re.compile(r"\bs\d+\b|\d+([-/.])\d+\1\d+|\d+:\d\d(:\d\d)?|\d+[-/x×]\d+")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\0-\u2e7f]")  # in Chinese, one character is a word
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_NUMBERED_TITLE = re.compile(r"(?i)(case|example|input|sample|table|test|样例) ")
_TITLE_WORD = re.compile(
    r"(?i)\b(balls?|billiards|case|data|example|input|points|problem|sample|table|test)\b"
    r"|样例|输入|数据|测试|台球"
)
_AXIS = re.compile(r"(?<![a-z])[xyz](?![a-z])")
_MOST_TITLES = 50


class Line(NamedTuple):
    number: int
    start: int  # in the file's text
    text: str


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]


class Preamble(NamedTuple):
    titles: list[Line]
    header: Header | None
    rows: list[Line]  # the first two after them


def filled_lines(text: str, start: int = 0, number: int = 1) -> Iterator[Line]:
    """Each line from `start` on that holds more than separators."""
    for match in _FILLED_LINE.finditer(text, start):
        number, start = number + text.count("\n", start, match.start()), match.start()
        yield Line(number, start, match[0])


def column_name(cell: str) -> str:
    name = re.sub(r"""[\s_"'()#]""", "", cell).lower()
    return re.sub(r"(?<=^[xyz])-?(coord|coordinate|坐标)$", "", name)


def read_preamble(text: str, axes: str) -> Preamble:
    """The titles and header above the data, and the first rows below them."""
    lines = [
        line._replace(text=line.text[: LONGEST_ROW + 1])
        for line in islice(filled_lines(text), _MOST_TITLES + 3)
    ]
    for at, line in enumerate(lines[: _MOST_TITLES + 1]):
        below = lines[at + 1 : at + 3]
        if header := _header(line, below[0].text if below else "", axes):
            return Preamble(lines[:at], header, below)
        if not _is_title(line):
            return Preamble(lines[:at], None, lines[at : at + 2])
    if not lines:
        raise InputError(_("the input is empty"))
    raise InputError(_("the input has no numbers up to here"), lines[: _MOST_TITLES + 1][-1].number)


def _header(line: Line, below: str, axes: str) -> Header | None:
    """The line as a header, split in the way that names the most coordinates."""
    ways = []
    for delimiter in ("\t", ";", ",", SPACES):
        if delimiter in line.text or delimiter == SPACES:
            with suppress(InputError):
                cells = split(line.text, delimiter)
                if delimiter == SPACES and cells[:1] == ["#"] and len(below.split()) < len(cells):
                    del cells[0]  # it marks a comment, and is no column's name
                ways.append((len(set(map(column_name, cells)) & set(axes)), delimiter, cells))
    named, delimiter, cells = max(ways, key=lambda way: way[0], default=(0, SPACES, []))
    if not named or named < min(2, len(cells)):
        return None
    names = list(map(column_name, cells))
    if line.text.lstrip().startswith("#") and below.strip().isdigit() and names[:2] == ["x", "y"]:
        return None  # a comment above a judge's file
    is_prose = "and" in names or any(len(name) > 7 for name in names)
    if delimiter == SPACES and is_prose and len(below.split()) != len(cells):
        return None
    with suppress(InputError):  # as in "x y" above "(1, 2)"
        if len(split(below, delimiter)) < len(cells) == len(split(below, delimiter_of(below))):
            delimiter = delimiter_of(below)
    return Header(line.number, delimiter, cells)


def _is_title(line: Line) -> bool:
    text = _OTHER_DIGITS.sub("", line.text).strip()
    if re.fullmatch(r"[-=`*_\s]{3,}", text):
        return True
    is_comment = text.startswith(("#", "//"))
    if re.match(r"""["'(\[]?\s*[-+.]?\d""", text) or not (is_comment or _WORD.search(text)):
        return False
    if any(not _WORD.search(gap) for gap in _NUMBER.split(text)[1:-1]):
        raise _title_or_point(line)
    return True


def require_titles(titles: list[Line], first_row: list[str], delimiter: str, axes: str) -> None:
    """Refuse a title above a bare table that could also be its first point or its header."""
    width = len(unpadded(first_row))
    for line in titles:
        text = _OTHER_DIGITS.sub("", line.text[:LONGEST_ROW]).lstrip("#/ ")
        cells = unpadded(split(text.replace('"', ""), delimiter))
        is_row_shaped = len(cells) == width and not _NUMBERED_TITLE.match(text)
        if len(_NUMBER.findall(text)) > 1 or (is_row_shaped and any(map(_NUMBER.match, cells))):
            raise _title_or_point(line)
        named = "".join(_AXIS.findall(text.lower()))
        is_wide = delimiter != SPACES or "\t" in text or width > 2
        # Two words could be "Sample Input" or "x_pos y_pos", but also "row column".
        is_harmless = not is_wide and (named == axes or _TITLE_WORD.search(text))
        is_header_shaped = line is titles[-1] and len(cells) == width and not is_harmless
        if is_header_shaped or list(named) != sorted(named):
            cause = _(
                "this could be a title, or a header that does not name {axes}; "
                "remove it or rename the columns",
                axes=and_list(axes),
            )
            raise InputError(cause, line.number)


def _title_or_point(line: Line) -> InputError:
    text = quoted(line.text.strip())
    cause = _("{text} could be a title or a point; remove it or its words", text=text)
    return InputError(cause, line.number)
