"""One problem's page: messages change its state, and the state and its results make a screen."""

from collections.abc import Sequence
from typing import Generic

from solvers.problem import Case
from viz.pages import update
from viz.pages.exchange.channel import Response
from viz.pages.exchange.messages import Hello, PageMessage
from viz.pages.exchange.refusal import Refusal
from viz.pages.model.results import Evaluator, Results
from viz.pages.screen import build_screen
from viz.pages.startup import Startup
from viz.pages.update.address import load_kept
from viz.pages.update.inputs import first_state
from viz.views.view import View

_POLL_SECONDS = 0.25
_RUNNING_POLL_SECONDS = 0.04  # while the watched program runs on an edited case


class ProblemPage(Generic[Case]):
    def __init__(self, view: View[Case], startup: Startup) -> None:
        self.state = first_state(view, startup)
        self.evaluator = Evaluator(view.problem, startup.program)

    def respond(
        self, hello: Hello | None, messages: Sequence[PageMessage | Refusal], rows: tuple[int, int]
    ) -> Response:
        if hello:
            self.state = load_kept(self.state, hello)
            messages = [*messages, self.state.refusal] if self.state.refusal else messages
        self.state = update.receive(self.state, messages, self.evaluator)
        cache = self.evaluator.cache
        try:
            results = self._results()
            screen, poll = build_screen(self.state, results, rows, cache), _poll(results)
        except Exception as fault:  # the sidebar must still work, or the tab could never move on
            self.state = update.take_failure(self.state, fault)
            screen, poll = build_screen(self.state, None, rows, cache), 0
        self.evaluator.searches.cancel_unwanted()
        return Response(screen, self.state.downloads, poll)

    def stop(self) -> None:
        self.evaluator.searches.stop()

    def _results(self) -> Results[Case]:
        """The results of the state, once it has taken in those that it was waiting for."""
        while True:
            self.evaluator.searches.begin()
            work, results = self.state.work, self.evaluator.results(self.state)
            self.state = update.take_results(self.state, results, self.evaluator)
            if self.state.work is work:
                return results._replace(search=self.evaluator.searches.status())


def _poll(results: Results[Case]) -> float:
    watched = results.watched
    if watched and not watched.status.progress and not watched.attempt:
        return _RUNNING_POLL_SECONDS
    return _POLL_SECONDS if watched or (results.search and results.search.running) else 0
