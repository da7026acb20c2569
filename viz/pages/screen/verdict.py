"""Above the source in My code: one verdict, one cause, and the fix on request."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from debugger.finding import Finding
from debugger.fix import Fix
from debugger.sessions.status import Denial, Status
from solvers import PROBLEMS
from solvers.i18n import _, as_sentence, capitalized, count_cases
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control, Option
from viz.pages.model.results import ProgramResults
from viz.pages.model.state import PageState
from viz.pages.screen import controls as c

_DENIALS = {
    Denial.NO_SECRET: _(
        "Only the person who started Trickshot can run code here. If that is you, "
        "open the whole address that it printed, which ends in #key=…"
    ),
    Denial.NO_JUDGE: _(
        "This server runs no code. To have yours run, start Trickshot on your own "
        "computer with: trickshot app"
    ),
}
_EDITED = _("Edited since this verdict. Run it again.")  # the browser shows it from the first key
_HOMEWORK = _("This is homework, so the change is yours to find.")


def panel(state: PageState[Case], program: ProgramResults[Case]) -> Control:
    status = program.status
    if program.denial:
        onward = c.button(_("Run it yourself, in Check"), m.SetMode("check"), "ts-small")
        words = c.text(_DENIALS[program.denial])
        return _card("unsure", _head(_("This tab cannot run code")), words, c.row("inputs", onward))
    if status.refusal:
        return _card("unsure", _head(_("Not run")), c.text(as_sentence(status.refusal)))
    if status.finding:
        return _verdict(state, program, status.finding)
    if status.place:
        words = c.progress(_("You are number {place:,} in the queue.", place=status.place))
        return _card("plain", _head(_("Waiting to run")), words)
    if status.progress:
        title = _("Testing {name}", name=status.name)
        return _card("plain", _head(title), _progress(status))
    if state.code.source.text.strip():
        return _card("plain", _head(_("Ready to run")), c.muted(_("Press Run, or Ctrl+Enter.")))
    words = c.muted(_("Trickshot finds the smallest input that breaks it, and the line at fault."))
    return _card("plain", _head(_("Wrong Answer? Drop your program here.")), words)


def _progress(status: Status) -> Control:
    return c.progress(_("{step}…", step=capitalized(status.progress)))


def _card(tone: str, *parts: Control | None) -> Control:
    return c.column("verdict", *parts, classes=f"ts-verdict ts-{tone}")


def _head(title: str, *beside: Control | None) -> Control:
    return c.row("head", c.text(title, "ts-title"), *beside, classes="ts-verdict-head")


def _verdict(
    state: PageState[Case], program: ProgramResults[Case], finding: Finding[Case]
) -> Control:
    status, line = program.status, finding.line
    title, tone = capitalized(finding.verdict.words), "bad"
    # The marked line's note stands beside the first cause, and never takes its place.
    causes, leading = replace(finding, fix=None).explanation, 2 if line else 1
    shown, more = causes[:leading] or [as_sentence(finding.reason)], causes[leading:]
    if finding.passed:
        title, tone = _("✓ Passed all {cases}", cases=count_cases(finding.cases_tried)), "good"
        shown = [_cost(finding)]
    if finding.changes_due:
        title, tone = _("Passed, with lines to change"), "unsure"
        shown = [finding.changes_due]
    if not finding.judged:
        tone = "unsure"
        shown.append(_("This says nothing about your program. Run it again."))
    for warning in finding.warnings:
        (shown if finding.passed else more).append(warning.message)
    errors = c.excerpt(_("Its standard error"), finding.errors) if finding.errors.strip() else None
    is_in_header = line and line.file != status.name
    return _card(
        tone,
        _head(title, c.text(_EDITED, "ts-edited")),
        *map(c.text, filter(None, shown)),
        c.listing(line.file, [line.text], line.number) if line and is_in_header else None,
        _fix(state, status, finding),
        c.row("inputs", *_input_buttons(state, program, finding)),
        c.details(_("More clues"), *map(c.text, more), errors) if more or errors else None,
    )


def _cost(finding: Finding[Case]) -> str:
    if finding.seconds is None or finding.megabytes is None:
        return ""
    cost = {"seconds": finding.seconds, "megabytes": finding.megabytes}
    return _("Slowest run {seconds:.2f} s, peak {megabytes:.0f} MB.", **cost)


def _fix(state: PageState[Case], status: Status, finding: Finding[Case]) -> Control | None:
    if not (fix := finding.fix):
        if status.progress:
            return _progress(status)
        return c.muted(as_sentence(finding.fix_note)) if finding.fix_note else None
    headline, is_edited = c.text(fix.headline, "ts-name"), status.source != state.code.source.text
    if state.is_homework:
        return c.column("fix", headline, c.muted(_HOMEWORK), classes="ts-fix")
    if not state.code.shows_fix:
        show = c.button(_("Show the fix"), m.ShowFix(status.version), "ts-small ts-primary")
        return c.column("fix", c.row("offer", headline, show), classes="ts-fix")
    take = c.button(
        _("Take the fix"), m.TakeFix(), "ts-small ts-primary ts-take", disabled=is_edited
    )
    diff: Control = {"kind": "listing", "label": _("The fix"), "options": _diff(fix)}
    return c.column("fix", c.row("offer", headline, take), diff, classes="ts-fix")


def _diff(fix: Fix) -> list[Option]:
    """The changed lines, without their shared indent."""
    lines = fix.diff
    indent = min(len(line.text) - len(line.text.lstrip()) for line in lines)
    options: list[Option] = [
        {"value": str(line.number), "label": line.text[indent:], "group": line.sign}
        for line in lines
    ]
    for old, new in pairwise(options):
        if (old["group"], new["group"]) == ("-", "+"):
            old["parts"] = _around_change(old["label"], new["label"])
            new["parts"] = _around_change(new["label"], old["label"])
    return options


def _around_change(line: str, other: str) -> list[str]:
    """The line in three: the tokens that start both, those that differ, and those that end both."""

    def shared(one: list[str], two: list[str]) -> int:
        return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, two, strict=False))))

    ours, theirs = (re.findall(r'"\w+"|\w+|[<>=!]=|.', text) for text in (line, other))
    start = shared(ours, theirs)
    end = len(ours) - shared(ours[start:][::-1], theirs[start:][::-1])
    return ["".join(part) for part in (ours[:start], ours[start:end], ours[end:])]


def _input_buttons(
    state: PageState[Case], program: ProgramResults[Case], finding: Finding[Case]
) -> Iterator[Control]:
    """Buttons that open the failing input, and each input like it that the program passed."""
    if (problem := program.status.problem) and problem != state.problem.name:
        label = _("Go to {problem}, which it was run for", problem=PROBLEMS[problem].title)
        yield c.button(label, m.OpenFailure(), "ts-small")
        return
    if program.failure and not program.is_failure_open:
        yield c.button(_("Back to the failure"), m.OpenFailure(), "ts-small")
    kinds = {index: clue.kind for index, clue in enumerate(finding.clues) if clue.twin}
    for index, kind in kinds.items():
        label = _("Open the {clue} twin", clue=kind)
        yield c.button(
            _("Open the twin that passes") if len(kinds) == 1 else label,
            m.OpenTwin(index),
            "ts-small",
        )
