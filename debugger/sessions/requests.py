"""What the server asks of the worker process."""

from collections.abc import Callable
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.sessions.submission import Submission

Step = Callable[..., Finding[Any]]  # a method of Build


class Call(NamedTuple):
    number: int
    key: int  # calls with the same key share a build
    submission: Submission
    step: Step
    arguments: tuple[Any, ...]


class Stop(NamedTuple):
    number: int


class End(NamedTuple):
    """Stops a build's calls, and deletes it."""

    key: int
