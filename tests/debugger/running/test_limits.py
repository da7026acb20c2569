from pathlib import Path

import pytest

from debugger.running import language_of
from debugger.running.limits import limits_for, stack_for

BOTH = "Java is allowed 2 times the judge's time and 4 times the judge's memory."


@pytest.mark.parametrize(
    ("name", "seconds", "megabytes", "limits"),
    [
        ("a.c", None, None, (2, 64, "")),
        ("a.java", None, None, (4, 256, BOTH)),
        ("a.py", 1, None, (1, 128, "Python is allowed 2 times the judge's memory.")),
        ("a.py", None, 20, (4, 20, "Python is allowed 2 times the judge's time.")),
        ("a.py", 1, 20, (1, 20, "")),
    ],
)
def test_limits_are_the_judges_with_a_stated_allowance(name, seconds, megabytes, limits):
    assert limits_for(language_of(Path(name)), 2, seconds, megabytes) == limits


def test_the_stack_follows_the_memory_limit_within_bounds():
    assert (stack_for(1), stack_for(64.5)) == (16, 64)
    assert stack_for(10**6) <= 1024
