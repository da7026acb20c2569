"""Check: a verdict on a program's output for each case."""

from collections.abc import Sequence
from itertools import islice

from solvers.i18n import _, count_cases, paragraph
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Judgement, Verdict
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control
from viz.pages.model.results import Results
from viz.pages.model.state import TRAPS_KEY, PageState
from viz.pages.screen import controls as c
from viz.state.work import Work
from viz.views.verdicts import verdict_story
from viz.views.view import Story

MARKS = {
    Verdict.OK: _("✓ right"),
    Verdict.WRONG_ANSWER: _("✗ wrong answer"),
    Verdict.WRONG_FORMAT: _("✗ unreadable"),
    Verdict.NOT_JUDGED: _("? not proved"),
}
_MOST_LISTED = 8
_RUN_IT = _("Run your program on in.txt, then paste or upload out.txt:\nprogram < in.txt > out.txt")


def story(state: PageState[Case], results: Results[Case]) -> Story:
    nothing = state.problem.no_moves
    if not results.verdicts:
        if state.work.last_output:
            detail = _("Undo the edit, or run your program on the input as it is now.")
            return Story(nothing, _("The input was edited after this output"), detail, "unsure")
        detail = _("Paste or upload what your program printed for this input, in the sidebar.")
        is_traps = state.work.file.key == TRAPS_KEY
        advice = None if is_traps else _("To look for a bug, start with Download traps.")
        return Story(nothing, _("Check an output"), paragraph(detail, advice))
    verdict = results.verdicts[state.work.current]
    solved = None if verdict.outcome is Verdict.NOT_JUDGED else results.solved
    return verdict_story(state.view, state.work.case, verdict, solved)


def panel(state: PageState[Case], results: Results[Case]) -> Control:
    work, key = state.work, f"{state.problem.name}-output"
    # Beside a file in use, the box's button would replace that file with whatever the box held.
    is_file_in_use = work.output is not None and work.output.name != ""
    box = c.textarea(key, _("Your program's output"), _("Check output"), m.TakeOutput())
    upload = c.upload(_("Upload the output"), m.TakeOutput())
    downloads = c.row(
        "downloads",
        c.button(_("Download traps"), m.Download("traps")),
        c.button(_("Download the test pack"), m.Download("pack")),
    )
    is_due = work.file.key == TRAPS_KEY and not work.output
    return c.column(
        "check",
        downloads,
        c.note(_RUN_IT) if is_due else None,
        None if is_file_in_use else box,
        c.row("files", upload),
        _tally(work, results.verdicts, results.output_notes) if results.verdicts else None,
    )


def _tally(work: Work[Case], verdicts: Sequence[Judgement], notes: Sequence[str]) -> Control:
    assert work.output
    right = sum(verdict.outcome is Verdict.OK for verdict in verdicts)
    cases = count_cases(len(verdicts))
    facts = {"name": work.output.name or _("Pasted output"), "right": right, "cases": cases}
    words = _("{name}: {right:,} of {cases} right.", **facts)
    if work.edited:
        words = _("{name}: {right:,} of {cases} right, for the input as edited.", **facts)
    failing = (case for case, verdict in enumerate(verdicts, 1) if verdict.outcome in WRONG_OUTPUT)
    buttons = map(_failing_case, islice(failing, _MOST_LISTED))
    remove = c.button(_("Remove output"), m.RemoveOutput(), "ts-small")
    if right == len(verdicts) and work.file.key == TRAPS_KEY:
        notes = [_("Small traps cannot show time, memory or a rare failure."), *notes]
    sentences = map(c.text, [words, *notes])
    return c.column("tally", *sentences, c.row("cases", *buttons, remove), classes="ts-notice")


def _failing_case(number: int) -> Control:
    title = _("Case {case} fails", case=number)
    return c.button(f"✗ {number}", m.PickCase(str(number)), "ts-small", title=title)
