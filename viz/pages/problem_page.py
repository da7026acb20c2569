"""One problem's page: messages change its state, and the state and its results make a screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from examples import EXAMPLES
from solvers.problem import Case
from viz.pages import update
from viz.pages.conversation import Response
from viz.pages.memo import Memo
from viz.pages.messages import Hello, Message
from viz.pages.opening import Opening
from viz.pages.refusal import Refusal, refusal_for
from viz.pages.results import Backend, Results
from viz.pages.screen import build_screen
from viz.pages.state import CheckState, PageState
from viz.pages.update.address import restore
from viz.state.work import File, History, Output, Work
from viz.views.view import View

_POLL_SECONDS = 0.25
_RUNNING_POLL_SECONDS = 0.04  # while the watched program runs on an edited case


class ProblemPage(Generic[Case]):
    def __init__(self, view: View[Case], opening: Opening) -> None:
        self.state = _first_state(view, opening)
        self.backend, self._memo = Backend(view.problem, opening.bench), Memo()

    def respond(
        self, hello: Hello | None, messages: Sequence[Message | Refusal], rows: tuple[int, int]
    ) -> Response:
        if hello:
            self.state = restore(self.state, hello)
            messages = [*messages, self.state.refusal] if self.state.refusal else messages
        self.state = update.receive(self.state, messages, self.backend)
        try:
            results = self._results()
            screen, poll = build_screen(self.state, results, rows, self._memo), _poll(results)
        except Exception as fault:  # the sidebar must still work, or the tab could never move on
            self.state = replace(self.state, refusal=refusal_for(fault), pending_answers=())
            screen, poll = build_screen(self.state, None, rows, self._memo), 0
        self.backend.searches.cancel_unwanted()
        return Response(screen, self.state.downloads, poll)

    def stop(self) -> None:
        self.backend.searches.stop()

    def _results(self) -> Results[Case]:
        """The results of the state, once it has taken in those that it was waiting for."""
        while True:
            self.backend.searches.begin()
            work, results = self.state.work, self.backend.results(self.state)
            self.state = update.take_results(self.state, results, self.backend)
            if self.state.work is work:
                return results._replace(search=self.backend.searches.status())


def _first_state(view: View[Case], opening: Opening) -> PageState[Case]:
    if opening.cases:
        file = File(opening.name, opening.cases, opening.note and f"Read as {opening.note}.")
    else:
        example = EXAMPLES[view.problem.name][0]
        file = File(example.title, view.problem.parse(example.read()), example.lesson)
    output = None if opening.output is None else Output("The output given", opening.output)
    history = History(replace(Work.of(view, file), output=output))
    return PageState(
        history,
        history,
        "check" if output or opening.bench else "watch",
        check=CheckState(jump_to_failure=bool(output)),
    )


def _poll(results: Results[Case]) -> float:
    watched = results.watched
    if watched and not watched.status.progress and not watched.attempt:
        return _RUNNING_POLL_SECONDS
    return _POLL_SECONDS if watched or (results.search and results.search.running) else 0
