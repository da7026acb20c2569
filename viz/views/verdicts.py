"""A checker's verdict as a story."""

from solvers.i18n import as_sentence
from solvers.problem import Case
from solvers.verdicts import Judgement, Verdict
from viz.views.timeline import Tone
from viz.views.view import Story, View

_HEADLINES: dict[Verdict, tuple[str, Tone]] = {
    Verdict.OK: ("Right", "good"),
    Verdict.WRONG_ANSWER: ("Wrong answer", "bad"),
    Verdict.WRONG_FORMAT: ("Wrong output format", "bad"),
    Verdict.NOT_JUDGED: ("Not judged", "unsure"),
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
