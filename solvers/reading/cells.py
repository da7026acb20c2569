"""A line as cells, and a cell as a whole number."""

import re

from solvers.errors import InputError, quoted
from solvers.i18n import Message, _
from solvers.reading.text import ODD_SPACE, half_width, plain_characters

SPACES = " "  # as a delimiter, any run of white space
LONGEST_ROW = 10_000

_LARGEST = 2**62  # past every limit, and still an int64
_DECIMAL = r"(?a)[-+]?\d{1,40}([.,]\d{0,40})?([eE][-+]?\d{1,2})?"
_GROUPED = r"(?a)[-+]?[1-9]\d{0,2}([.,'’\s]\d{3})+"
_BRACKETED = r"\s*[(\[]([^()\[\]]*)[)\]][\s,]*"


def whole_number(text: str) -> int:
    """What one cell means. Raises InputError with the cause."""
    if text.isascii() and len(text) < 18 and text.removeprefix("-").isdigit():
        return int(text)
    text = half_width(plain_characters(text)).replace(ODD_SPACE, " ").strip()
    if not text:
        raise InputError(_("the cell is empty"))
    if is_grouped(text):
        raise InputError(_why_ambiguous(text))
    if not re.fullmatch(_DECIMAL, text):
        if re.fullmatch(r"(?a)[-+]?\d+", text):
            return _LARGEST
        raise InputError(why_not_a_number(text))
    from decimal import Decimal

    value = Decimal(text.replace(",", "."))
    if value != int(value):
        raise InputError(
            _("{text} is a fraction; only whole numbers can be used", text=quoted(text))
        )
    return max(-_LARGEST, min(int(value), _LARGEST))


def is_number(cell: str) -> bool:
    """Whether this is a number of any kind, whole or not."""
    return bool(re.fullmatch(r"[-+]?\d[\d.,]*([eE][-+]?\d+)?", cell))


def is_grouped(text: str) -> bool:
    """Whether this could be one number with its digits in threes."""
    return bool(re.fullmatch(_GROUPED, text))


def _why_ambiguous(grouped: str) -> Message:
    text = quoted(grouped)
    if " " in grouped or len(grouped) > 8:
        return _("{text} could be thousands or several numbers; write only its digits", text=text)
    return _("{text} could be thousands or a fraction; write only its digits", text=text)


def why_not_a_number(word: str) -> Message:
    text = quoted(word)
    if re.fullmatch(r"(?a)[-+]?\d*[.,/]\d+", word):
        return _(
            "{text} is not a plain whole number; fractions and separators cannot be used", text=text
        )
    if re.search("[,;]", word):
        return _(
            "{text} is not a whole number; separate the numbers of every line alike", text=text
        )
    return _("{text} is not a whole number", text=text)


def delimiter_of(numbers: str) -> str:
    """What separates the cells in lines that hold only numbers."""
    if ";" in numbers:
        return ";"
    if re.search('[,"]', numbers) and re.search(r'[\d"]\t+[-+\d"]', numbers):
        return "\t"  # and any comma is inside a number
    return "," if re.search('[,"]', numbers) else SPACES


def split(line: str, delimiter: str) -> list[str]:
    """The cells of one line. A quotation never runs on to the next."""
    if len(line) > LONGEST_ROW:
        raise InputError(_("this row is past the limit of {most:,} characters", most=LONGEST_ROW))
    if (")" in line or "]" in line) and (inside := re.fullmatch(_BRACKETED, line)):
        line = inside[1]
    if delimiter == SPACES:
        return line.split()
    if '"' in line:
        import csv

        cells = next(csv.reader([line + "\n"], delimiter=delimiter, skipinitialspace=True))
        if "\n" in cells[-1]:
            raise InputError(_("a quotation mark is left open; a row must fit on one line"))
    else:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def unpadded(cells: list[str]) -> list[str]:
    """The cells without the empty ones that a spreadsheet adds to make its rows equally long."""
    width = len(cells)
    while width and not cells[width - 1]:
        width -= 1
    return cells[:width]
