"""Share links. Version 1 is `1.` and then the saved case, zlib-compressed, in URL-safe base64."""

import base64
import re
import zlib

from solvers import InputError
from solvers.problem import Case, Problem

VERSION = "1"
MOST_CHARACTERS = 32_000  # any judge-sized case fits, and common proxies pass it
MOST_DECODED_BYTES = 2**20
_MOST_NUMBERS = 60_000  # beyond this a case is not worth compressing to find out


def encode(problem: Problem[Case], case: Case) -> str | None:
    """The value of the `case` parameter, or None if the case is too large for a link."""
    if case.table.size > _MOST_NUMBERS:
        return None
    packed = zlib.compress(problem.save(case), level=3)
    link = f"{VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return link if len(link) <= MOST_CHARACTERS else None


def decode(problem: Problem[Case], link: str) -> Case:
    if len(link) > MOST_CHARACTERS:
        raise InputError(f"This link is past the limit of {MOST_CHARACTERS:,} characters.")
    version, dot, body = link.partition(".")
    if dot and version != VERSION and re.fullmatch(r"[1-9][0-9]?", version):
        raise InputError("This link was made by a newer Trickshot. Upgrade to open it.")
    damaged = InputError("This link is damaged or cut short. Ask for it again, or for the file.")
    if version != VERSION or not re.fullmatch(r"[\w-]+", body, re.ASCII):
        raise damaged
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(body + "=="), MOST_DECODED_BYTES)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(data) == MOST_DECODED_BYTES:
        raise InputError("This link unpacks past the limit of 1 MB.")
    if not stream.eof:
        raise damaged
    try:
        return problem.restore(data)
    except InputError as fault:
        raise InputError(f"This link holds no {problem.title} case: {fault}") from None
