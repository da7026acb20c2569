"""The program that `debug` watches."""

from collections.abc import Iterator

from debugger.evidence import SourceLine
from debugger.finding import Finding
from solvers.i18n import _, as_sentence, capitalized, ngettext
from solvers.problem import Case
from solvers.reading.text import decoded
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control
from viz.pages.model.results import Answers, Results, WatchedStatus
from viz.pages.model.state import PageState
from viz.pages.screen import controls as c

_MOST_LINES, _LONGEST_LINE = 60, 200


def panel(state: PageState[Case], results: Results[Case]) -> list[Control]:
    """The cause, the line, and the program's answer beside the right one."""
    finding, watched, right = results.finding, results.watched, results.answers
    if right is None or not watched:
        return []
    status, attempt = watched.status, watched.attempt
    answers = _answers(right, attempt.output if attempt else b"", _output_label(attempt))
    if not finding:
        words = _("{name}: {progress}", name=watched.name, progress=status.progress or "starting")
        return [c.column("cause", c.progress(words), classes="ts-cause"), *answers]
    cause = _cause(state, watched, finding)
    if finding.compiler_message:
        return [cause, c.listing("The compiler says", _lines(finding.compiler_message))]
    if finding.line:
        return [cause, _source(finding.line, watched.name, status.source), *answers]
    return [cause, *answers]


def _output_label(attempt: Finding[Case] | None) -> str:
    if not attempt:
        return "Yours: running…"
    if not attempt.judged:
        return "Yours: not judged"
    if attempt.failed:
        return _("Yours: ✗ {verdict}", verdict=attempt.verdict.value)
    return "Yours: ✓ passes this"


def _cause(
    state: PageState[Case], watched: WatchedStatus[Case] | None, finding: Finding[Case]
) -> Control:
    title, tone = capitalized(finding.verdict.value), "ts-bad" if finding.failed else ""
    sentences = [*(finding.explanation or [as_sentence(finding.reason)])]
    if finding.passed:
        sentences, tone = [*filter(None, [finding.changes_due]), _passed(finding)], "ts-good"
    warnings = finding.warnings
    if watched:
        title = _("{verdict} in {name}", verdict=title, name=watched.name)
        warnings = [*watched.attempt.warnings, *warnings] if watched.attempt else warnings
        if not finding.judged:
            sentences.append("This says nothing about your program. Save the file to try again.")
    muted = (c.muted(_("Warning: {warning}", warning=text)) for text in dict.fromkeys(warnings))
    return c.column(
        "cause",
        c.text(title, f"ts-title {tone}"),
        c.column("words", *map(c.text, sentences), *muted, classes="ts-explanation"),
        c.row("twins", *_input_buttons(state, finding)),
        classes="ts-cause",
    )


def _passed(finding: Finding[Case]) -> str:
    words = ngettext("It passed {count:,} case.", "It passed {count:,} cases.", finding.cases_tried)
    if finding.seconds is None or finding.megabytes is None:
        return words
    cost = {"seconds": finding.seconds, "megabytes": finding.megabytes}
    return " ".join([words, _("Slowest run {seconds:.2f} s, peak {megabytes:.0f} MB.", **cost)])


def _input_buttons(state: PageState[Case], finding: Finding[Case]) -> Iterator[Control]:
    """Buttons that open the failing input, and each input like it that the program passed."""
    if finding.cases and (state.work.edited or state.work.file.key != state.check.opened_failure):
        yield c.button("Back to the failure", m.OpenFailure(), "ts-small")
    kinds = {index: clue.kind for index, clue in enumerate(finding.clues) if clue.twin}
    for index, kind in kinds.items():
        label = _("Open the {clue} twin", clue=kind)
        yield c.button(
            "Open the twin that passes" if len(kinds) == 1 else label, m.OpenTwin(index), "ts-small"
        )


def _source(line: SourceLine, name: str, source: str) -> Control:
    excerpt = dict(line.excerpt(source if line.file == name else ""))
    first, shown = min(excerpt, default=1), excerpt.values()
    indent = min((len(text) - len(text.lstrip()) for text in shown if text.strip()), default=0)
    listing = c.listing(line.file, [text[indent:] for text in shown], first, line.number)
    return listing | {"classes": "ts-excerpt"}


def _answers(right: Answers, printed: bytes | None, label: str) -> list[Control]:
    title = "A right answer" if right.proved else "Not proved: ? best bound"
    theirs = None if printed is None else c.listing(label, _lines(decoded(printed)))
    return c.present([theirs, c.listing(title, _lines(right.text[:20_000].decode()))])


def _lines(text: str) -> list[str]:
    lines = text.split("\n", _MOST_LINES)
    shown = [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]]
    return [*shown, "…"] if len(lines) > _MOST_LINES else shown
