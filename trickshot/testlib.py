"""`check` as a testlib checker: its files, its report and its exit codes. It needs no click."""

import math
import os
from typing import Any

from solvers import Budget, InputError
from solvers.i18n import _
from solvers.judging import WrongAnswerFileError, judge_file
from solvers.problem import Problem
from solvers.verdicts import Judgement, Verdict
from trickshot import terminal

_EXIT_CODES = (Verdict.OK, Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT, Verdict.NOT_JUDGED)
_APPES_OUTCOMES = ("accepted", "wrong-answer", "presentation-error", "fail")  # by exit code
_ORDER = _("the order is INPUT OUTPUT ANSWER, with the jury's output last")


def print_verdict(
    problem: Problem[Any],
    given: str,
    output: str,
    answer: str | None = None,
    report: str | None = None,
    *,
    time_limit: float | None = None,
    ignore_answer: bool = False,
    as_xml: bool = False,
) -> int:
    """Judge an output, print the verdict's line and write the report. Gives the exit code."""
    inputs = [given, output, *([answer] if answer else [])]
    try:
        if inputs.count("-") > 1:
            raise InputError(_("only one of the files can be standard input"))
        answer = None if ignore_answer else answer
        judgement = _judge(problem, given, output, answer, time_limit or math.inf)
        verdict, reason = judgement.outcome, str(judgement.reason)
    except (InputError, OSError) as fault:
        from debugger.errors import describe_error

        verdict, reason = Verdict.NOT_JUDGED, describe_error(fault)
    if report:
        from pathlib import Path

        from trickshot.atomic_write import write_whole

        write_whole(Path(report), _report(verdict, reason, as_xml), inputs)
    terminal.say(f"{verdict.label} {reason}", err=True)
    return _EXIT_CODES.index(verdict)


def _judge(
    problem: Problem[Any], given: str, output: str, answer: str | None, seconds: float
) -> Judgement:
    if answer and os.path.isdir(answer):  # noqa: PTH112 (pathlib is slow to import)
        raise InputError(_("ANSWER {path} is a folder; {order}", path=answer, order=_ORDER))
    cases, printed = terminal.load(problem, given), terminal.read_bytes(output)
    jurys = terminal.read_bytes(answer) if answer else None
    with terminal.progress_line() as show:
        try:
            return judge_file(problem, cases, printed, Budget(seconds, show), jurys)
        except WrongAnswerFileError as fault:
            reason = _(
                "ANSWER {path} is wrong in {fault} ({order}; --ignore-answer skips it)",
                path=answer,
                fault=fault.message,
                order=_ORDER,
            )
            raise InputError(reason) from None


def _report(verdict: Verdict, reason: str, as_xml: bool) -> bytes:
    reason = terminal.printable(reason)
    if not as_xml:
        return reason.encode()
    from html import escape

    outcome = _APPES_OUTCOMES[_EXIT_CODES.index(verdict)]
    return (
        '<?xml version="1.0" encoding="windows-1251"?>'
        f'<result outcome = "{outcome}">{escape(reason)}</result>\n'
    ).encode("ascii", "xmlcharrefreplace")
