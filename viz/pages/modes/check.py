"""Check: a verdict on a program's output for each case. The page never runs the program."""

import io
import zipfile
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import streamlit as st

from solvers import Budget
from solvers.pack import pack_files
from solvers.problem import Case, Outcome, Problem, Verdict
from viz.pages.modes.watch import Watch, solved_story
from viz.pages.style import notice
from viz.pages.workspace import Workspace
from viz.scenes.scenery import Json, Story, Tone

_MARKS = {
    Outcome.OK: "✓ right",
    Outcome.WRONG_ANSWER: "✗ wrong answer",
    Outcome.WRONG_FORMAT: "✗ unreadable",
    Outcome.FAIL: "? not proved",
}
_HEADLINES: dict[Outcome, tuple[str, Tone]] = {
    Outcome.OK: ("Right", "good"),
    Outcome.WRONG_ANSWER: ("Wrong answer", "bad"),
    Outcome.WRONG_FORMAT: ("Wrong output format", "bad"),
    Outcome.FAIL: ("Not judged", "unsure"),
}
_UNJUDGED = Verdict(Outcome.FAIL, "this case has not been reached yet")
_MOST_LISTED = 8


class Report(NamedTuple):
    verdicts: list[Verdict]
    proved: bool


def judge(problem: Problem[Case], cases: Sequence[Case], output: bytes, budget: Budget) -> Report:
    verdicts = []
    for verdict in problem.check(cases, output, budget):
        verdicts.append(verdict)
        budget.report(lambda: f"{len(verdicts):,} of {len(cases):,} cases judged")
        if budget.left <= 0:
            break
    verdicts += [_UNJUDGED] * (len(cases) - len(verdicts))
    return Report(verdicts, all(verdict.outcome is not Outcome.FAIL for verdict in verdicts))


class Check(Watch[Case]):
    label = "Check"
    name = "check"

    def __init__(self, workspace: Workspace[Case]) -> None:
        super().__init__(workspace)
        self._verdicts: list[Verdict] = []
        self._toured: bytes | None = None

    def story(self) -> Story:
        workspace, now = self.workspace, self.workspace.now
        if now.output is None:
            self._verdicts = []
            detail = "Paste or upload what your program printed for this input, in the sidebar."
            return Story(workspace.problem.no_moves, "Check an output", detail)
        task = partial(judge, workspace.problem, now.cases, now.output)
        report = workspace.jobs.result(("check", now.cases, now.output), task)
        self._verdicts = report.verdicts
        if self._toured is not now.output and (report.proved or self._failures()):
            self._toured = now.output  # a new output opens on its first failure
            workspace.pick(next(iter(self._failures()), now.current))
        verdict = report.verdicts[workspace.now.current]
        moves = verdict.moves
        if moves is None:  # the output has none, so show the best plan against its number
            moves = solved_story(workspace).moves if report.proved else workspace.problem.no_moves
        headline, tone = _HEADLINES[verdict.outcome]
        detail = verdict.reason[0].upper() + verdict.reason[1:] + "."
        return Story(moves, headline, detail, tone, fault=verdict.fault, illegal=verdict.illegal)

    def extras(self, story: Story) -> Json:
        if story.fault is None:
            return {}
        return {"playhead": [max(0, story.fault - 8), story.fault + (not story.illegal)]}

    def marks(self) -> Sequence[str]:
        return [_MARKS[verdict.outcome] for verdict in self._verdicts]

    def _failures(self) -> list[int]:
        wrong = (Outcome.WRONG_ANSWER, Outcome.WRONG_FORMAT)
        return [index for index, verdict in enumerate(self._verdicts) if verdict.outcome in wrong]

    def sidebar(self) -> None:
        workspace, name = self.workspace, self.workspace.problem.name
        pasted, uploaded = f"output-text-{name}", f"output-file-{name}"

        def take_text() -> None:
            workspace.set_output(st.session_state[pasted].encode())

        def take_file() -> None:
            if file := st.session_state[uploaded]:
                workspace.set_output(file.getvalue())

        with st.form(f"output-{name}", border=False):
            st.text_area("Your program's output", key=pasted, height=110)
            st.form_submit_button(
                "Check output", type="primary", width="stretch", on_click=workspace.later(take_text)
            )
        if len(self._verdicts) > 1:
            right = sum(verdict.outcome is Outcome.OK for verdict in self._verdicts)
            lines = [f"{right:,} of {len(self._verdicts):,} cases are right."]
            for index in self._failures()[:_MOST_LISTED]:
                lines.append(f"Case {index + 1}: {_MARKS[self._verdicts[index].outcome]}")
            notice("\n".join(lines), "note")
        st.file_uploader("Or upload the output", key=uploaded, on_change=workspace.later(take_file))
        st.download_button(
            "Download the test pack",
            partial(_zipped_pack, workspace.problem),
            f"{name}-tests.zip",
            "application/zip",
            on_click="ignore",
            width="stretch",
        )
        st.divider()


def _zipped_pack(problem: Problem[Case]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in pack_files(problem).items():
            archive.writestr(name, data)
    return buffer.getvalue()
