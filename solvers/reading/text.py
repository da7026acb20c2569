"""Files as people save them, turned into plain text."""

import re
from collections.abc import Sequence

import webencodings

from solvers.errors import InputError
from solvers.limits import MAX_FILE_BYTES

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LOOK_ALIKES = {
    " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000",
    "-": "\u2212\u2010\u2011\u2012\u2013\uff0d",
    "\n": "\x85\u2028\u2029",
    "": "\u200b\u200e\u200f\u2060\ufeff",
}
_FILLED_LINE = re.compile(r"[^\s,;][^\n]*")
_WORD = re.compile(r"[^\W\d_]{2}")
_NUMBER_FIRST = re.compile(r"""["'(\[]?\s*[-+.]?\d""")
_NUMBER_CELL = re.compile(r"""[,;\t]\s*"?[-+]?[\d.]+"?\s*\)?\s*(?:[,;\t]|$)""")
_CASE_DATA_AFTER_TITLE = re.compile(r"\s[-+]?\d+\s+[-+]?\d+\s+[-+]?\d+(?:\s|$)")
_MOST_TITLE_LINES = 50


def plain_text(data: bytes) -> str:
    """Decode UTF-8, or UTF-16 with its mark, with ASCII spaces, minus signs and line ends."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"the file is past the limit of {MAX_FILE_BYTES >> 20} MB")
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise InputError("this is a spreadsheet workbook or an archive; save it as CSV")
    text: str = webencodings.decode(data, "utf-8")[0]
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError("this is a binary file, not text; save it as UTF-8 text", line)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for plain, look_alikes in _LOOK_ALIKES.items():
            for character in look_alikes:
                text = text.replace(character, plain)
    if text[-2:-1].isalnum() and text.endswith("\n"):  # a clean ending needs no copy
        return text
    return text.rstrip("\x1a \t\n").removesuffix("\n```").rstrip()


def column_name(cell: str) -> str:
    return re.sub(r"""[\s_"'()#]""", "", cell).lower()


def is_header(line: str, axes: Sequence[str]) -> bool:
    """Whether the line names the coordinates as columns."""
    cells = re.split(r"[,;\t]" if re.search(r"[,;\t]", line) else " ", line[:4096].strip())
    names = set(map(column_name, cells))
    is_sentence = not re.search(r"[,;\t]", line) and any(len(name) > 7 for name in names)
    return len(names & set(axes)) >= min(2, len(names)) and not is_sentence and "and" not in names


def split_title(text: str, axes: Sequence[str]) -> tuple[int, str]:
    """Skip lines such as "Sample Input". Returns the next line's number and the rest.

    A line that might be mistyped data is never skipped: that would drop a point unseen.
    """
    title = ""
    for count, match in enumerate(_FILLED_LINE.finditer(text)):
        start = text.rfind("\n", 0, match.start()) + 1
        line = text[start : min(match.end(), start + 4096)]
        if count == _MOST_TITLE_LINES or is_header(line, axes) or not _is_title(line.strip()):
            number = text.count("\n", 0, start) + 1
            if not is_header(line, axes) and 1 < _filled_cells(title) == _filled_cells(line):
                names = ", ".join(axes)  # skipping it would guess which column is which
                raise InputError(f"the header above this line does not name {names}", number)
            return number, text[start:]
        title = line
    return text.count("\n") + 1 + bool(text.strip(",; \t\n")), ""


def _filled_cells(line: str) -> int:
    return sum(bool(cell.strip()) for cell in re.split(r"[,;\t]", line))


def _is_title(line: str) -> bool:
    if line.startswith(("#", "//")) or re.fullmatch(r"[-=`*_ ]{3,}", line):
        return True
    might_be_data = (
        _NUMBER_FIRST.match(line)
        or _NUMBER_CELL.search(line)
        or _CASE_DATA_AFTER_TITLE.search(line)
        or re.match(r"(?i)(nan?|n/a|null|none|inf)\b", line)
    )
    return bool(_WORD.search(line)) and not might_be_data
