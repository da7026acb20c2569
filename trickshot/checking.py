"""`check` itself, apart from its options: testlib's files, report and exit codes."""

import math
import os
from typing import Any

from debugger.errors import describe_error
from solvers import Budget, InputError
from solvers.judging import WrongAnswerFileError, judge_file
from solvers.problem import Problem
from solvers.verdicts import Judgement, Verdict
from trickshot import terminal

_EXIT_CODES = (Verdict.OK, Verdict.WRONG_ANSWER, Verdict.WRONG_FORMAT, Verdict.NOT_JUDGED)
_APPES_OUTCOMES = ("accepted", "wrong-answer", "presentation-error", "fail")  # by exit code
_ORDER = "the order is INPUT OUTPUT ANSWER, with the jury's output last"


def print_verdict(
    problem: Problem[Any],
    given: str,
    output: str,
    answer: str | None = None,
    report: str | None = None,
    *,
    seconds: float = math.inf,
    ignore_answer: bool = False,
    as_xml: bool = False,
) -> int:
    """Returns the exit code."""
    inputs = [given, output, *([answer] if answer else [])]
    try:
        if inputs.count("-") > 1:
            raise InputError("only one of the files can be standard input")
        verdict = _judge(problem, given, output, None if ignore_answer else answer, seconds)
    except (InputError, OSError) as fault:
        verdict = Judgement(Verdict.NOT_JUDGED, describe_error(fault))
    if report:
        from pathlib import Path

        from trickshot.files import write_whole

        write_whole(Path(report), _report(verdict, as_xml), inputs)
    terminal.say(f"{verdict.outcome.label} {verdict.reason}", err=True)
    return _EXIT_CODES.index(verdict.outcome)


def _judge(
    problem: Problem[Any], given: str, output: str, answer: str | None, seconds: float
) -> Judgement:
    if answer and os.path.isdir(answer):  # noqa: PTH112 (pathlib is slow to import)
        raise InputError(f"ANSWER {answer} is a folder; {_ORDER}")
    cases, printed = terminal.load(problem, given), terminal.read_bytes(output)
    jurys = terminal.read_bytes(answer) if answer else None
    with terminal.progress_line() as show:
        try:
            return judge_file(problem, cases, printed, Budget(seconds, show), jurys)
        except WrongAnswerFileError as fault:
            advice = f"{_ORDER}; --ignore-answer skips it"
            raise InputError(f"ANSWER {answer} is wrong in {fault} ({advice})") from None


def _report(verdict: Judgement, as_xml: bool) -> bytes:
    reason = terminal.printable(verdict.reason)
    if not as_xml:
        return reason.encode()
    from html import escape

    outcome = _APPES_OUTCOMES[_EXIT_CODES.index(verdict.outcome)]
    return (
        '<?xml version="1.0" encoding="windows-1251"?>'
        f'<result outcome = "{outcome}">{escape(reason)}</result>\n'
    ).encode("ascii", "xmlcharrefreplace")
