"""What is the same for every submission to one server."""

from collections.abc import Mapping
from typing import NamedTuple

from debugger.running import Confinement
from debugger.running.languages import Language
from debugger.running.limits import Limits, limits_for


class Settings(NamedTuple):
    samples: Mapping[str, bytes]  # each problem's, by its name
    confinement: Confinement | None = None  # None: the sandbox if this machine has one
    seed: int = 1
    seconds: float | None = None  # these two replace the judge's limits
    megabytes: float | None = None
    idle_builds: int = 32  # kept for attempts; each holds a folder and about 20 MB of fork servers

    def limits(self, language: Language, judge_seconds: float) -> Limits:
        return limits_for(language, judge_seconds, self.seconds, self.megabytes)
