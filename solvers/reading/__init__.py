"""The one reader behind upload, paste and the command line.

It guesses as little as it can. A skipped line holds nothing that could be a point. In a file of
several lines, a line is one row. Cells keep their places. Where two readings are possible, it
refuses and names both.
"""

import re

from solvers.errors import InputError
from solvers.i18n import _
from solvers.problem import Case, Reading
from solvers.reading.cells import whole_number
from solvers.reading.judge_format import read_judge_format
from solvers.reading.spec import InputSpec
from solvers.reading.text import ODD_SPACE, half_width, plain_text

__all__ = ["read_cases", "whole_number"]


def read_cases(data: bytes, spec: InputSpec[Case]) -> Reading[Case]:
    """The cases of a judge's file, or the one case of a table of points."""
    text = half_width(plain_text(data, ODD_SPACE))
    try:
        if re.match(r"[0-9]+\n[-0-9 ]+\n", text):  # as every clean file starts
            return Reading(read_judge_format(text, 1, spec))
        from solvers.reading.free_form import read_free_form

        return read_free_form(text, spec)
    except InputError as fault:
        raise _output_below(text, fault) or fault from None


def _output_below(text: str, fault: InputError) -> InputError | None:
    """A better refusal, if the fault is the title of a sample's output copied with its input."""
    head = text[:100_000]
    title = re.search(r"(?im)^[^\d\n]{0,20}(output|输出)[^\n]{0,20}$", head)
    if title and head.count("\n", 0, title.start()) + 1 == fault.line != 1:
        cause = _("the output seems to be pasted here too; remove this line and all below it")
        return InputError(cause, fault.line)
    return None
