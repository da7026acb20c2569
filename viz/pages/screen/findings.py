"""A hunt on the page: the program that `debug` watches, or the rounds of Find my bug."""

import zlib

from debugger.evidence import SourceLine
from debugger.finding import Finding
from debugger.hunt.rounds import Round
from solvers.errors import counted
from solvers.problem import Case
from viz.pages import messages as m
from viz.pages.protocol import Control
from viz.pages.refusal import sentence
from viz.pages.results import Answers, Results
from viz.pages.screen import controls as c
from viz.pages.state import PageState

_MOST_LINES, _LONGEST_LINE = 60, 200


def round_controls(state: PageState[Case], now: Round[Case]) -> list[Control | None]:
    done = len(state.check.round_outputs)
    parts: list[Control | None] = [c.quiet(now.note) if now.note else None]
    if now.input is not None:
        key = f"{state.problem.name}-round-{zlib.crc32(now.input):x}"
        parts += [
            c.copy(f"Input of round {done + 1}", f"Copy input {done + 1}", now.input.decode()),
            c.area(key, "What your program printed", "Judge it", m.AnswerRound(done)),
        ]
    tools = c.row(
        "rounds",
        c.button("Download it", m.Download("round"), "ts-small") if now.input else None,
        c.button("Back a round", m.RewindRounds(done - 1), "ts-small") if done > 1 else None,
        c.button("Start again", m.RewindRounds(0), "ts-small") if done else None,
    )
    return [*parts, tools]


def strip(state: PageState[Case], results: Results[Case]) -> list[Control]:
    """The cause, the line, and the program's answer beside the right one."""
    finding, work, watched, right = results.finding, state.work, results.watched, results.answers
    if right is None:
        return []
    if not watched:
        if not (finding and finding.failed):
            return []
        printed = work.output.data if work.output and not work.edited else None
        return c.present(
            [_cause(state, results, finding), *_answers(right, printed, "Your output")]
        )
    status, tried = watched.status, watched.attempt
    if not finding:
        words = f"{watched.name}: {status.progress or 'starting'}"
        cause = c.group("cause", "ts-down ts-cause", [c.progress(words)])
    else:
        cause = _cause(state, results, finding)
        if finding.compiler_message:
            return [cause, c.listing("The compiler says", _lines(finding.compiler_message))]
    source = (
        _source(finding.line, watched.name, status.source) if finding and finding.line else None
    )
    printed = tried.output if tried else b""
    return c.present([cause, source, *_answers(right, printed, f"Yours: {_mark(tried)}")])


def _mark(tried: Finding[Case] | None) -> str:
    if not tried:
        return "running…"
    if not tried.judged:
        return "not judged"
    return f"✗ {tried.verdict.value}" if tried.failed else "✓ passes this"


def _cause(state: PageState[Case], results: Results[Case], finding: Finding[Case]) -> Control:
    work, watched, title = state.work, results.watched, finding.verdict.value.capitalize()
    said = finding.explanation or [sentence(finding.reason)]
    look = "ts-title ts-bad" if finding.failed else "ts-title"
    if finding.passed:
        said, look = [f"It passed {counted(finding.cases_tried, 'case')}."], "ts-title ts-good"
        if finding.seconds is not None and finding.megabytes is not None:
            said[0] += f" Slowest run {finding.seconds:.2f} s, peak {finding.megabytes:.0f} MB."
    if watched and not finding.judged:
        said.append("This says nothing about your program. Save the file to try again.")
    parts = [c.text(f"{title} in {watched.name}" if watched else title, look)]
    is_away = finding.cases and (work.edited or work.file.key != state.check.opened_failure)
    buttons = [c.button("Back to the failure", m.OpenFailure(), "ts-small")] if is_away else []
    twins = [(at, clue) for at, clue in enumerate(finding.clues) if clue.twin]
    for at, clue in twins:
        label = "Open the twin that passes" if len(twins) == 1 else f"Open the {clue.kind} twin"
        buttons.append(c.button(label, m.OpenTwin(at), "ts-small"))
    warnings = [
        *(watched.attempt.warnings if watched and watched.attempt else []),
        *finding.warnings,
    ]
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


def _answers(right: Answers, printed: bytes | None, label: str) -> list[Control | None]:
    title = "A right answer" if right.proved else "Not proved: ? best bound"
    theirs = None if printed is None else c.listing(label, _lines(printed.decode(errors="replace")))
    return [theirs, c.listing(title, _lines(right.text[:20_000].decode()))]


def _lines(text: str) -> list[str]:
    lines = text.split("\n", _MOST_LINES)
    shown = [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]]
    return [*shown, "…"] if len(lines) > _MOST_LINES else shown
