"""Files as people save them, turned into plain text."""

import re

from solvers.errors import InputError
from solvers.i18n import _
from solvers.limits import MAX_FILE_BYTES

# Stands in for a non-breaking or thin space. It separates numbers as any white space does, but a
# table can still tell that it may group digits instead.
ODD_SPACE = "\v"

# UTF-16 needs its mark, GB18030 includes GBK, and Latin-1 fits any bytes.
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252", "latin_1"]
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LOOK_ALIKES = {
    "-": "\u2212\u2010\u2011\u2012\u2013\uff0d",
    "\n": "\x85\u2028\u2029",
    "": "\u200b\u200e\u200f\u2060\ufeff",
}
_ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_FULL_WIDTH_SHIFT = 0xFEE0


def plain_text(data: bytes, odd_space: str = " ") -> str:
    """The decoded text, with ASCII spaces, minus signs and line ends."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(_("the file is past the limit of {most} MB", most=MAX_FILE_BYTES >> 20))
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise InputError(_("this is a spreadsheet workbook or an archive; save it as CSV"))
    text = decoded(data)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(_("this is a binary file, not text; save it as UTF-8 text"), line)
    text = plain_characters(text, odd_space)
    if text[-2:-1].isalnum() and text.endswith("\n"):  # a clean ending needs no copy
        return text
    return text.rstrip("\x1a \t\n\v\f").removesuffix("\n```").rstrip()


def decoded(data: bytes) -> str:
    """The text, in the first of the encodings that fits every byte."""
    if data.isascii():  # spares a judge's file the import
        return data.decode()
    from charset_normalizer import from_bytes

    # An empty sample keeps out the library's guess at the language, which takes some short
    # UTF-8 tables for GBK.
    matches = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    return str(matches.best())


def plain_characters(text: str, odd_space: str = " ") -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for plain, look_alikes in (_LOOK_ALIKES | {odd_space: _ODD_SPACES}).items():
            for character in look_alikes:
                text = text.replace(character, plain)
    return text


def half_width(text: str) -> str:
    """Turn full-width characters into ASCII. Unlike NFKC, this never makes 10² into 102."""
    if not text.isascii():
        search, at = re.compile("[！-～]").search, 0
        while wide := search(text, at):
            text, at = text.replace(wide[0], chr(ord(wide[0]) - _FULL_WIDTH_SHIFT)), wide.end()
    return text
