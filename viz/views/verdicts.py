"""A checker's verdict as a story."""

from solvers.i18n import _, as_sentence
from solvers.problem import Case
from solvers.verdicts import Judgement, Verdict
from viz.views.timeline import Tone
from viz.views.view import Story, View

_HEADLINES: dict[Verdict, tuple[str, Tone]] = {
    Verdict.OK: (_("Right"), "good"),
    Verdict.WRONG_ANSWER: (_("Wrong answer"), "bad"),
    Verdict.WRONG_FORMAT: (_("Wrong output format"), "bad"),
    Verdict.NOT_JUDGED: (_("Not judged"), "unsure"),
}


def verdict_story(view: View[Case], case: Case, verdict: Judgement, solved: Story | None) -> Story:
    """The program's own moves or, where it printed none, those of `solved` against its number."""
    headline, tone = _HEADLINES[verdict.outcome]
    detail = as_sentence(verdict.reason)
    if verdict.moves is not None:
        return Story(verdict.moves, headline, detail, tone, True, verdict.fault, verdict.illegal)
    if solved is None:
        return Story(view.problem.no_moves, headline, detail, tone)
    return Story(solved.moves, headline, detail, tone, solved.proved, solution=solved.solution)
