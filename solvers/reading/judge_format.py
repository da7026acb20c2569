"""A judge's file, every case at once.

The counts say how many numbers each line must hold. A wrong count, or a row laid out in another
way, breaks that somewhere. Only a file that is all on one line goes unchecked.
"""

from typing import Generic

import numpy as np

from solvers.arrays import Ints
from solvers.errors import InputError, RowError, counted
from solvers.limits import MAX_CASES, outside_limit
from solvers.problem import Case
from solvers.reading.cells import why_not_a_number
from solvers.reading.form import Form
from solvers.reading.numbers import Numbers

_CASES = "the number of cases"


def read_judge_format(text: str, first_line: int, form: Form[Case]) -> list[Case]:
    return _JudgeFile(Numbers(text, first_line), form).cases()


class _JudgeFile(Generic[Case]):
    """A place is an index into the file's numbers. A run is a case's sizes, or one of its parts."""

    def __init__(self, numbers: Numbers, form: Form[Case]) -> None:
        self._numbers, self._form = numbers, form
        self._starts: list[int] = []  # the place of each case whose sizes are sound

    def cases(self) -> list[Case]:
        numbers, form = self._numbers, self._form
        end, fault = self._follow_counts()
        starts = np.array(self._starts, np.int64)
        sizes = {n: numbers.values[starts + at].astype(np.int64) for at, n in enumerate(form.sizes)}
        rows, widths = np.ones((2, len(starts), 1 + len(form.parts)), np.int64)
        rows[:, 1:], widths[:, 0] = next(iter(sizes.values()))[:, None], len(sizes)
        for run, width in enumerate(form.parts.values(), 1):
            widths[:, run] = sizes[width] if isinstance(width, str) else width
        self._check_lines(rows, widths, end)
        if fault:
            raise fault
        runs = np.arange(rows.shape[1], dtype=np.int8)
        run_of = np.repeat(np.tile(runs, len(starts)), (rows * widths).ravel())
        body = numbers.values[int(form.declares_cases) :]
        try:
            return form.make_many(*sizes.values(), *(body[run_of == run] for run in runs[1:]))
        except RowError as bad:
            case = (bad.case or 1) - 1
            run = 1 + int(np.searchsorted(np.cumsum(widths[case, 1:]), bad.column, "right"))
            first = starts[case] + rows[case, :run] @ widths[case, :run]
            places = (first + row * widths[case, run] for row in (bad.row, bad.twin or 0))
            line, twin_line = map(numbers.line, places)
            raise bad.on_line(line, twin_line, case + 1) from None

    def _follow_counts(self) -> tuple[int, InputError | None]:
        """Jump from case to case. Gives the place reached, and why it is not the file's end."""
        form, starts, values = self._form, self._starts, self._numbers.values.data
        at, total, most = int(form.declares_cases), len(values), MAX_CASES
        if form.declares_cases and total:
            most = values[0]
            if not 1 <= most <= MAX_CASES:
                raise self._error(outside_limit(_CASES, range(1, MAX_CASES + 1)), 0, 0)
        count, lengths = len(form.sizes), dict[tuple[int, ...], int]()
        for _ in range(most):
            sizes = tuple(values[at : at + count])
            if sizes not in lengths:
                if len(sizes) < count:
                    break
                for (name, allowed), size in zip(form.sizes.items(), sizes, strict=True):
                    if size not in allowed:
                        cause = outside_limit(name, allowed) + self._hint(len(starts))
                        return at, self._error(cause, at, len(starts) + 1)
                named = dict(zip(form.sizes, sizes, strict=True))
                widths = (named[w] if isinstance(w, str) else w for w in form.parts.values())
                lengths[sizes] = count + sizes[0] * sum(widths)
            starts.append(at)
            at += lengths[sizes]
        return at, self._fault_at_end(at, most)

    def _fault_at_end(self, at: int, most: int) -> InputError | None:
        numbers, declared, cases = self._numbers, self._form.declares_cases, len(self._starts)
        total = len(numbers.values)
        if at < total and cases == most:
            if declared:
                cause = f"there is more input after the {counted(most, 'case')} declared"
                return self._error(cause + self._hint(cases), at, cases)
            return self._error(f"the file is past the limit of {most:,} cases", at, cases + 1)
        if numbers.bad_word:
            case = cases if at > total or cases == most else cases + 1
            return self._error(why_not_a_number(numbers.bad_word), total, case)
        if at > total:
            cause = "the input ends in the middle of this case"
            return self._error(cause + self._hint(cases), total, cases)
        if declared and cases < most:
            cause = f"the input ends after {cases:,} of {counted(most, 'case')}"
            return self._error(cause, total, cases + 1)
        return None

    def _check_lines(self, rows: Ints, widths: Ints, end: int) -> None:
        """Refuse the first line that holds more or fewer numbers than the counts call for."""
        numbers, form = self._numbers, self._form
        starts_line, total = numbers.starts_line, len(numbers.values)
        if not starts_line[1:-1].any():
            return
        # After the sound cases come the sizes of the next, if anything does.
        within_file = np.minimum(rows.ravel(), total)  # a declared count allocates nothing
        repeats = np.concatenate([[form.declares_cases], within_file, [end < total]])
        run_widths = np.concatenate([[1], widths.ravel(), [len(form.sizes)]])
        line_ends = np.cumsum(np.repeat(run_widths, repeats))
        expected = np.zeros(min(total, line_ends[-1]) + 1, bool)
        expected[0] = expected[line_ends[: np.searchsorted(line_ends, total, "right")]] = True
        wrong = expected != starts_line[: len(expected)]
        if not starts_line[-1] and len(wrong) > total:
            wrong[-1] = False  # the line goes on with a word, which is the better complaint
        if not wrong.any() and (end <= total or numbers.bad_word):
            return
        line = int(np.searchsorted(line_ends, wrong.argmax() if wrong.any() else total + 1))
        run = int(np.searchsorted(np.cumsum(repeats), line, "right"))
        place, row = int(line_ends[line] - run_widths[run]), line - int(repeats[:run].sum())
        case, part = divmod(run - 1, rows.shape[1])
        held = 1 + int(np.append(starts_line[place + 1 :], True).argmax())
        found = f", and this line has {counted(held, 'number')}"
        if not run:
            cause = f"{_CASES} must stand alone{found}"
        elif not part:
            if form.declares_cases and case == numbers.values[0]:
                return  # the fault is that there is another case at all
            names = " and ".join(form.sizes)
            cause = f"a case must start with only {names}{found}"
        elif place == total:
            noun = counted(int(rows[case, part]), list(form.parts)[part - 1])
            cause = f"the input ends after {row:,} of {noun}"
        else:
            needs = counted(int(run_widths[run]), "number")
            cause = f"{list(form.parts)[part - 1]} {row + 1:,} needs {needs}{found}"
        raise self._error(cause + self._hint(case + bool(part and run)), place, case + 1)

    def _hint(self, case: int) -> str:
        if case < 1:
            return ""
        place = self._starts[case - 1]
        count = self._numbers.values[place]
        return f"; is the count {count:,} on line {self._numbers.line(place)} right?"

    def _error(self, cause: str, place: int, case: int) -> InputError:
        return InputError(cause, self._numbers.line(place), case or None)
