"""A judge's file, every case at once.

The counts say how many numbers each line must hold. A wrong count, or a row laid out in another
way, breaks that somewhere. Only a file that is all on one line goes unchecked.
"""

from typing import Generic

import numpy as np

from solvers.arrays import Ints
from solvers.errors import InputError, RowError
from solvers.i18n import Message, _, and_list, count_cases, ngettext
from solvers.limits import CASE_COUNTS, MAX_CASES, outside_limit
from solvers.problem import Case
from solvers.reading.cells import why_not_a_number
from solvers.reading.numbers import Numbers
from solvers.reading.spec import InputSpec


def _count_numbers(count: int) -> Message:
    return ngettext("{count:,} number", "{count:,} numbers", count)


def _ends_early(read: int, declared: Message) -> Message:
    return _("the input ends after {read:,} of {declared}", read=read, declared=declared)


def read_judge_format(text: str, first_line: int, spec: InputSpec[Case]) -> list[Case]:
    return _JudgeFile(Numbers(text, first_line), spec).cases()


class _JudgeFile(Generic[Case]):
    """Splits a file's numbers into cases.

    A place is an index into the numbers. A run is a case's line of sizes, or one of its parts.
    """

    def __init__(self, numbers: Numbers, spec: InputSpec[Case]) -> None:
        self._numbers, self._spec = numbers, spec
        self._starts: list[int] = []  # the place of each case whose sizes are valid

    def cases(self) -> list[Case]:
        numbers, spec = self._numbers, self._spec
        end, fault = self._follow_counts()
        starts = np.array(self._starts, np.int64)
        sizes = {n: numbers.values[starts + at].astype(np.int64) for at, n in enumerate(spec.sizes)}
        rows, widths = np.ones((2, len(starts), 1 + len(spec.parts)), np.int64)
        rows[:, 1:], widths[:, 0] = next(iter(sizes.values()))[:, None], len(sizes)
        for run, part in enumerate(spec.parts, 1):
            widths[:, run] = sizes[part.width] if isinstance(part.width, str) else part.width
        self._check_lines(rows, widths, end)
        if fault:
            raise fault
        runs = np.arange(rows.shape[1], dtype=np.int8)
        run_of = np.repeat(np.tile(runs, len(starts)), (rows * widths).ravel())
        body = numbers.values[int(spec.declares_cases) :]
        try:
            return spec.make_many(*sizes.values(), *(body[run_of == run] for run in runs[1:]))
        except RowError as bad:
            case = (bad.case or 1) - 1
            run = 1 + int(np.searchsorted(np.cumsum(widths[case, 1:]), bad.column, "right"))
            first, width = starts[case] + rows[case, :run] @ widths[case, :run], widths[case, run]
            raise bad.in_file(lambda row: numbers.line(first + row * width), case + 1) from None

    def _follow_counts(self) -> tuple[int, InputError | None]:
        """Jump from case to case. Gives the place reached, and why it is not the file's end."""
        spec, starts, values = self._spec, self._starts, self._numbers.values.data
        at, total, most = int(spec.declares_cases), len(values), MAX_CASES
        if spec.declares_cases and total:
            most = values[0]
            if most not in CASE_COUNTS:
                raise self._error(outside_limit(_("the number of cases"), CASE_COUNTS), 0, 0)
        count, lengths = len(spec.sizes), dict[tuple[int, ...], int]()
        for _case in range(most):
            sizes = tuple(values[at : at + count])
            if sizes not in lengths:
                if len(sizes) < count:
                    break
                for (name, allowed), size in zip(spec.sizes.items(), sizes, strict=True):
                    if size not in allowed:
                        cause = self._with_hint(outside_limit(name, allowed), len(starts))
                        return at, self._error(cause, at, len(starts) + 1)
                named = dict(zip(spec.sizes, sizes, strict=True))
                widths = (named[w] if isinstance(w, str) else w for _name, _count, w in spec.parts)
                lengths[sizes] = count + sizes[0] * sum(widths)
            starts.append(at)
            at += lengths[sizes]
        return at, self._fault_at_end(at, most)

    def _fault_at_end(self, at: int, most: int) -> InputError | None:
        numbers, declared, cases = self._numbers, self._spec.declares_cases, len(self._starts)
        total = len(numbers.values)
        if at < total and cases == most:
            if declared:
                cause = _("there is more input after the {cases} declared", cases=count_cases(most))
                return self._error(self._with_hint(cause, cases), at, cases)
            cause = _("the file is past the limit of {most:,} cases", most=most)
            return self._error(cause, at, cases + 1)
        if numbers.bad_word:
            case = cases if at > total or cases == most else cases + 1
            return self._error(why_not_a_number(numbers.bad_word), total, case)
        if at > total:
            cause = _("the input ends in the middle of this case")
            return self._error(self._with_hint(cause, cases), total, cases)
        if declared and cases < most:
            return self._error(_ends_early(cases, count_cases(most)), total, cases + 1)
        return None

    def _check_lines(self, rows: Ints, widths: Ints, end: int) -> None:
        """Refuse the first line that holds more or fewer numbers than the counts call for."""
        numbers, spec = self._numbers, self._spec
        starts_line, total = numbers.starts_line, len(numbers.values)
        if not starts_line[1:-1].any():
            return
        # After the valid cases come the sizes of the next, if anything does.
        within_file = np.minimum(rows.ravel(), total)  # a declared count allocates nothing
        repeats = np.concatenate([[spec.declares_cases], within_file, [end < total]])
        run_widths = np.concatenate([[1], widths.ravel(), [len(spec.sizes)]])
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
        found = _count_numbers(1 + int(np.append(starts_line[place + 1 :], True).argmax()))
        if not run:
            cause = _(
                "the number of cases must stand alone, and this line has {found}", found=found
            )
        elif not part:
            if spec.declares_cases and case == numbers.values[0]:
                return  # the fault is that there is another case at all
            cause = _(
                "a case must start with only {sizes}, and this line has {found}",
                sizes=and_list(list(spec.sizes)),
                found=found,
            )
        elif place == total:
            cause = _ends_early(row, spec.parts[part - 1].count_rows(int(rows[case, part])))
        else:
            cause = _(
                "{row} {number:,} needs {needed}, and this line has {found}",
                row=spec.parts[part - 1].row_name,
                number=row + 1,
                needed=_count_numbers(int(run_widths[run])),
                found=found,
            )
        raise self._error(self._with_hint(cause, case + bool(part and run)), place, case + 1)

    def _with_hint(self, cause: Message, case: int) -> Message:
        """The cause, and a doubt about the count of this case. Case 0 is none."""
        if case < 1:
            return cause
        place = self._starts[case - 1]
        count, line = int(self._numbers.values[place]), self._numbers.line(place)
        return _(
            "{cause}; is the count {count:,} on line {line} right?",
            cause=cause,
            count=count,
            line=line,
        )

    def _error(self, cause: Message, place: int, case: int) -> InputError:
        return InputError(cause, self._numbers.line(place), case or None)
