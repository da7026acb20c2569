"""A hunt on the page: the program that `debug` watches, or the rounds of Find my bug."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from solvers.errors import counted
from solvers.hunt.evidence import SourceLine
from solvers.hunt.finding import Finding
from solvers.hunt.rounds import Round, next_round
from solvers.problem import Case, Outcome
from viz.pages import controls as c
from viz.pages import searches
from viz.pages.desk import Desk, Handlers, content_of
from viz.pages.protocol import Control
from viz.state.edits import Message
from viz.state.work import File, Output, Work

_FOUND = "found"  # begins the key of every file that a hunt opens
_MOST_LINES, _LONGEST_LINE = 60, 200


def attempt(desk: Desk[Case]) -> Finding[Case] | None:
    """What the watched program does with the open file, once that is known."""
    return desk.bench.attempt(desk.work.cases) if desk.bench else None


def _round(desk: Desk[Case]) -> Round[Case]:
    desk.round = desk.round or next_round(desk.problem, desk.outputs)
    return desk.round


def _finding(desk: Desk[Case]) -> Finding[Case] | None:
    if desk.bench:
        return desk.bench.status().finding
    return _round(desk).finding if desk.outputs else None


def _file(desk: Desk[Case], name: str, cases: Sequence[Case]) -> File[Case]:
    return File(name, cases, key=f"{_FOUND}{zlib.crc32(desk.problem.format(cases)):x}")


def _failure(desk: Desk[Case], finding: Finding[Case]) -> Work[Case]:
    work = Work.of(desk.view, _file(desk, "Smallest failure", finding.cases), finding.culprit)
    return work if desk.bench else replace(work, output=Output("Your output", finding.output))


def adopt(desk: Desk[Case]) -> None:
    """Open each failing input once, when it is found."""
    finding = _finding(desk)
    if finding and finding.cases and (work := _failure(desk, finding)).file.key != desk.adopted:
        desk.adopted = work.file.key
        desk.arrive(work)


def _answer_round(desk: Desk[Any], message: Message) -> None:
    """A second click on the button names a round that is over."""
    if int(message["value"]) == len(desk.outputs) and _round(desk).input is not None:
        outputs = (*desk.outputs, content_of(message))
        desk.round, desk.outputs = next_round(desk.problem, outputs), outputs


def _rewind(desk: Desk[Any], message: Message) -> None:
    desk.outputs, desk.round, desk.adopted = desk.outputs[: int(message["value"])], None, ""


def _open_found(desk: Desk[Any], message: Message) -> None:
    finding = _finding(desk)
    if finding and finding.cases and not message["value"]:
        desk.record(_failure(desk, finding))
    for index, clue in enumerate(finding.clues if finding else []):
        if clue.twin and message["value"] == str(index):
            desk.record(Work.of(desk.view, _file(desk, "Passing twin", clue.twin)))


HANDLERS: Handlers = {"round": _answer_round, "rewind": _rewind, "open found": _open_found}


def round_controls(desk: Desk[Case]) -> list[Control | None]:
    now, done = _round(desk), len(desk.outputs)
    parts: list[Control | None] = [c.quiet(now.note) if now.note else None]
    if now.input is not None:
        key = f"{desk.problem.name}-round-{zlib.crc32(now.input):x}"
        parts += [
            c.copy(f"Input of round {done + 1}", f"Copy input {done + 1}", now.input.decode()),
            c.area(key, "What your program printed", "Judge it", c.message("round", done)),
        ]
    download = c.button("Download it", c.message("download", "round"), "ts-small")
    back = c.button("Back a round", c.message("rewind", done - 1), "ts-small")
    again = c.button("Start again", c.message("rewind", 0), "ts-small")
    tools = [download] * (now.input is not None) + [back] * (done > 1) + [again] * (done > 0)
    return [*parts, c.row("rounds", *tools)]


def strip(desk: Desk[Case]) -> list[Control]:
    """The cause, the line, and the program's answer beside the right one."""
    finding, work = _finding(desk), desk.work
    if desk.mode == "play":  # the right answer would give the game away
        return []
    if not desk.bench:
        if not (finding and finding.failed and work.file.key.startswith(_FOUND)):
            return []
        printed = work.output.data if work.output and not work.edited else None
        return c.present([_cause(desk, finding, ""), *_answers(desk, printed, "Your output")])
    status, tried = desk.bench.status(), attempt(desk)
    if not finding:
        words = f"{desk.bench.name}: {status.progress or 'starting'}"
        cause = c.group("cause", "ts-down ts-cause", [c.progress(words)])
    else:
        cause = _cause(desk, finding, desk.bench.name)
        if finding.compiler_message:
            return [cause, c.listing("The compiler says", _lines(finding.compiler_message))]
    source = finding and finding.line and _source(finding.line, desk.bench.name, status.source)
    printed = tried.output if tried else b""
    return c.present([cause, source or None, *_answers(desk, printed, f"Yours: {_mark(tried)}")])


def _mark(tried: Finding[Case] | None) -> str:
    if not tried:
        return "running…"
    if tried.verdict == Outcome.FAIL.label:
        return "not judged"
    return f"✗ {tried.verdict}" if tried.failed else "✓ passes this"


def _cause(desk: Desk[Case], finding: Finding[Case], program: str) -> Control:
    title = finding.verdict.capitalize() + (f" in {program}" if program else "")
    parts: list[Control | None] = [
        c.text(title, f"ts-title {'ts-bad' if finding.failed else 'ts-good'}")
    ]
    said = finding.explanation or [c.sentence(finding.reason)]
    if not finding.failed:
        said = [f"It passed {counted(finding.cases_tried, 'case')}."]
        if finding.seconds is not None and finding.megabytes is not None:
            said[0] += f" Slowest run {finding.seconds:.2f} s, peak {finding.megabytes:.0f} MB."
    opens = partial(c.message, "open found")
    away = finding.cases and (desk.work.edited or desk.work.file.key != desk.adopted)
    buttons = [c.button("Back to the failure", opens(), "ts-small")] if away else []
    twins = [(at, clue) for at, clue in enumerate(finding.clues) if clue.twin]
    for at, clue in twins:
        label = "Open the twin that passes" if len(twins) == 1 else f"Open the {clue.kind} twin"
        buttons.append(c.button(label, opens(at), "ts-small"))
    warnings = [*(tried.warnings if (tried := attempt(desk)) else []), *finding.warnings]
    words = [*map(c.text, said), *(c.quiet(f"Warning: {each}") for each in dict.fromkeys(warnings))]
    parts += [c.group("words", "ts-down ts-words", words), c.row("twins", *buttons)]
    return c.group("cause", "ts-down ts-cause", parts)


def _source(line: SourceLine, name: str, source: str) -> Control:
    excerpt = dict(line.excerpt(source if line.file == name else ""))
    first, shown = min(excerpt, default=1), excerpt.values()
    indent = min((len(text) - len(text.lstrip()) for text in shown if text.strip()), default=0)
    listing = c.listing(line.file, [text[indent:] for text in shown], first, line.number)
    listing["look"] = "ts-excerpt"
    return listing


def _answers(desk: Desk[Case], printed: bytes | None, label: str) -> list[Control | None]:
    right = searches.answer_job(desk).result
    title = "A right answer" if right.proved else "Not proved: ? best bound"
    theirs = None if printed is None else c.listing(label, _lines(printed.decode(errors="replace")))
    return [theirs, c.listing(title, _lines(right.text[:20_000].decode()))]


def _lines(text: str) -> list[str]:
    lines = text.split("\n", _MOST_LINES)
    return [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]] + ["…"] * (
        len(lines) > _MOST_LINES
    )
