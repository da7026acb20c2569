import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def trickshot(tmp_path):
    """Runs the command in an empty folder."""

    def run(*arguments, given=b""):
        command = [sys.executable, "-m", "trickshot", *map(str, arguments)]
        return subprocess.run(command, input=given, capture_output=True, cwd=tmp_path, timeout=120)

    return run


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("TRICKSHOT_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
