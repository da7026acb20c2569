"""One problem's page: messages change its state, and the state and its results make a screen."""

from dataclasses import replace
from typing import Generic

from solvers.problem import Case
from viz.pages import update
from viz.pages.exchange.channel import Request, Response
from viz.pages.model.code import VisitorProgram
from viz.pages.model.results import Evaluator, Results
from viz.pages.screen import build_screen
from viz.pages.startup import Startup
from viz.pages.update.address import load_kept
from viz.pages.update.inputs import first_state
from viz.views.view import View

_POLL_SECONDS = 0.25
_ATTEMPT_POLL_SECONDS = 0.04  # while the program runs on an edited case
_QUEUE_POLL_SECONDS = 1.0  # a whole class may be waiting


class ProblemPage(Generic[Case]):
    def __init__(
        self,
        view: View[Case],
        startup: Startup,
        program: VisitorProgram,
        is_watching: bool = False,
        is_homework: bool = False,
    ) -> None:
        self.state = replace(first_state(view, startup, is_watching), is_homework=is_homework)
        self.evaluator = Evaluator(view.problem, program)

    def respond(self, request: Request) -> Response:
        hello, messages, rows, secret, locale = request
        program = self.evaluator.program
        program.offer(secret)
        self.state = replace(self.state, code=program.code, locale=locale)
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
        program.code = self.state.code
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
    if program := results.program:
        if program.is_attempting and not program.attempt:
            return _ATTEMPT_POLL_SECONDS
        if program.status.place:
            return _QUEUE_POLL_SECONDS
        if program.status.progress or program.is_watched:
            return _POLL_SECONDS
    return _POLL_SECONDS if results.search and results.search.running else 0
